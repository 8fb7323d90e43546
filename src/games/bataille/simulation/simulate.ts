import { aceHigh, type Card, deck } from '../../../cards/card.ts';
import { itemAt } from '../../../core/errors.ts';
import { estimate, type SimulationSettings, simulate } from '../../../core/simulation.ts';
import { sum } from '../../../core/statistics.ts';
import { type BatailleOptions, readBatailleOptions } from '../options.ts';
import { type BatailleTally, batailleSimulator, cardsOf } from './simulator.ts';

/** Games of `from` to `to` tricks, both included. */
export interface LengthBar {
  readonly from: number;
  readonly to: number;
  readonly games: number;
}

/** What many games of Bataille came to. Lengths are those of the games that end, if any does. */
export interface BatailleSimulation {
  readonly games: number;
  readonly meanTricks: number | undefined;
  /** The mean's 95 % interval. */
  readonly low: number | undefined;
  readonly high: number | undefined;
  readonly medianTricks: number | undefined;
  /** Shares of all games. */
  readonly endless: number;
  readonly draws: number;
  /** Bars of equal width, and a last one for the long tail. */
  readonly histogram: readonly LengthBar[];
  /** The first player's share of wins, by the aces dealt to that player. */
  readonly byAces: readonly { aces: number; games: number; wins: number }[];
  /** `piles` is ready for the option of that name. */
  readonly longest: { readonly tricks: number; readonly piles: string } | undefined;
}

const MOST_BARS = 12;
const BAR_WIDTHS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000];

/** The least length that this share of the games do not exceed. */
function quantile(lengths: readonly number[], share: number): number {
  let left = share * sum(lengths);
  return lengths.findIndex((games) => {
    left -= games;
    return left <= 0;
  });
}

function histogramOf(lengths: readonly number[]): LengthBar[] {
  const bulk = quantile(lengths, 0.95);
  const width = BAR_WIDTHS.find((it) => it * MOST_BARS > bulk) ?? bulk;
  const bars = Math.min(MOST_BARS + 1, Math.ceil(lengths.length / width));
  return Array.from({ length: bars }, (_, bar) => {
    const from = bar * width;
    const end = bar === MOST_BARS ? lengths.length : from + width;
    return { from, to: end - 1, games: sum(lengths.slice(from, end)) };
  });
}

/** Suits make no difference, so each rank takes the first that is still free. */
function pilesOf(ranks: Uint8Array, options: BatailleOptions): string {
  const free = [...deck()];
  const take = (rank: number): Card => {
    const place = free.findIndex((card) => aceHigh(card) === rank);
    return itemAt(free.splice(place, 1), 0);
  };
  const cards = [...ranks].map(take);
  const piles = cardsOf(options).sizes.map((size) => cards.splice(0, size).join(' '));
  return options.piles ?? piles.join(' / ');
}

function report(tally: BatailleTally, options: BatailleOptions): BatailleSimulation {
  const { tricks, ranks } = tally.longest;
  const lengths = [...tally.lengths.subarray(0, tricks + 1)];
  const games = sum(lengths) + tally.endless;
  const length = tricks < 0 ? undefined : estimate([...lengths.entries()]);
  const byAces = [...tally.dealtAces.entries()]
    .filter(([, dealt]) => dealt > 0)
    .map(([aces, dealt]) => ({
      aces,
      games: dealt,
      wins: itemAt(tally.wonWithAces, aces) / dealt,
    }));
  return {
    games,
    meanTricks: length?.mean,
    low: length?.low,
    high: length?.high,
    medianTricks: length && quantile(lengths, 0.5),
    endless: tally.endless / games,
    draws: tally.draws / games,
    histogram: histogramOf(lengths),
    byAces,
    longest: length && { tricks, piles: pilesOf(ranks, options) },
  };
}

/** Plays many deals of Bataille to their end, or until they repeat. */
export async function simulateBataille(
  input: Partial<BatailleOptions>,
  settings: SimulationSettings<BatailleSimulation>,
): Promise<BatailleSimulation> {
  const options = readBatailleOptions(input);
  return simulate(batailleSimulator, options, (tally) => report(tally, options), settings);
}
