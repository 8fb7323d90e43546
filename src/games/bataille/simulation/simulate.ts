import { aceHigh, type Card, deck } from '../../../cards/card.ts';
import { itemAt } from '../../../core/errors.ts';
import { QuickRandom } from '../../../core/quick-random.ts';
import {
  addCounts,
  type Batch,
  estimate,
  type SimulationSettings,
  type Simulator,
  simulate,
} from '../../../core/simulation.ts';
import { sum } from '../../../core/statistics.ts';
import { type BatailleOptions, cardsEach, parsePiles, readBatailleOptions } from '../options.ts';
import { Duel } from './duel.ts';
import { Melee } from './melee.ts';
import { DRAW, ENDLESS, playOut } from './packed.ts';

const ACE_HIGH = 14;

interface BatailleTally {
  /** How many games ended after each number of tricks. */
  readonly lengths: Float64Array;
  readonly endless: number;
  readonly draws: number;
  /** All games, and those that the first player won, by the aces dealt to that player. */
  readonly dealtAces: Float64Array;
  readonly wonWithAces: Float64Array;
  /** The longest game that ended, with the ranks of its deal. It has -1 tricks if none ended. */
  readonly longest: { readonly tricks: number; readonly batch: number; readonly ranks: Uint8Array };
}

/** The cards in play, and how many of them each player gets. */
function cardsOf(options: BatailleOptions): { ranks: Uint8Array; sizes: number[] } {
  const piles = options.piles === undefined ? undefined : parsePiles(options.piles);
  return {
    ranks: Uint8Array.from(piles?.flat() ?? deck(options.cards), aceHigh),
    sizes: piles?.map((pile) => pile.length) ?? new Array(options.players).fill(cardsEach(options)),
  };
}

function play(options: BatailleOptions, { seed, index, games }: Batch): BatailleTally {
  const random = new QuickRandom(seed, index);
  const game = options.players === 2 ? new Duel(options, random) : new Melee(options, random);
  const { ranks, sizes } = cardsOf(options);
  const firstSize = sizes[0] ?? 0;
  const [dealtAces, wonWithAces] = [new Float64Array(5), new Float64Array(5)];
  const longest = { tricks: -1, batch: index, ranks: ranks.slice() };
  let lengths: Float64Array = new Float64Array(1024);
  let [endless, draws] = [0, 0];
  for (let played = 0; played < games; played++) {
    if (options.piles === undefined) random.shuffle(ranks, ranks.length);
    game.deal(ranks, sizes);
    const result = playOut(game, options.pickup !== 'random');
    let aces = 0;
    for (let place = 0; place < firstSize; place++) aces += Number(ranks[place] === ACE_HIGH);
    dealtAces[aces] = (dealtAces[aces] ?? 0) + 1;
    wonWithAces[aces] = (wonWithAces[aces] ?? 0) + Number(result === 0);
    if (result === DRAW) draws++;
    if (result === ENDLESS) {
      endless++;
      continue;
    }
    const { tricks } = game;
    if (tricks >= lengths.length) lengths = addCounts(lengths, new Float64Array(2 * tricks));
    lengths[tricks] = (lengths[tricks] ?? 0) + 1;
    if (tricks > longest.tricks) {
      longest.tricks = tricks;
      longest.ranks.set(ranks);
    }
  }
  return { lengths, endless, draws, dealtAces, wonWithAces, longest };
}

function merge(a: BatailleTally, b: BatailleTally): BatailleTally {
  const lead = a.longest.tricks - b.longest.tricks || b.longest.batch - a.longest.batch;
  return {
    lengths: addCounts(a.lengths, b.lengths),
    endless: a.endless + b.endless,
    draws: a.draws + b.draws,
    dealtAces: addCounts(a.dealtAces, b.dealtAces),
    wonWithAces: addCounts(a.wonWithAces, b.wonWithAces),
    longest: lead > 0 ? a.longest : b.longest,
  };
}

export const batailleSimulator: Simulator<BatailleOptions, BatailleTally> = {
  name: 'bataille',
  // With given piles or more players, game after game can run to the limit of tricks.
  batchSize: ({ players, piles }) => (players === 2 && piles === undefined ? 10_000 : 250),
  play,
  merge,
};

/** Games of `from` to `to` tricks, both included. */
export interface LengthBar {
  readonly from: number;
  readonly to: number;
  readonly games: number;
}

/** The results of many games of Bataille. Lengths are those of the games that end, if any does. */
export interface BatailleSimulation {
  readonly games: number;
  readonly meanTricks: number | undefined;
  /** The 95 % confidence interval of the mean. */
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
  /** The longest game that ended. Its `piles` can be given to the option of that name. */
  readonly longest: { readonly tricks: number; readonly piles: string } | undefined;
}

const MOST_BARS = 12;
const BAR_WIDTHS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000];

/** The smallest length that this share of the games do not exceed. */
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

/** Writes a deal as cards. Suits make no difference, so each rank takes the first free suit. */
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
