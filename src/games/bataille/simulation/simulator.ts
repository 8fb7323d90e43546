import { aceHigh, deck } from '../../../cards/card.ts';
import { QuickRandom } from '../../../core/quick-random.ts';
import { addCounts, type Batch, type Simulator } from '../../../core/simulation.ts';
import { type BatailleOptions, cardsEach, parsePiles } from '../options.ts';
import { Duel } from './duel.ts';
import { Melee } from './melee.ts';
import { DRAW, ENDLESS, playOut } from './packed.ts';

const ACE_HIGH = 14;

export interface BatailleTally {
  /** The games that ended, by their number of tricks. */
  readonly lengths: Float64Array;
  readonly endless: number;
  readonly draws: number;
  /** All games, and those that the first player won, by the aces dealt to that player. */
  readonly dealtAces: Float64Array;
  readonly wonWithAces: Float64Array;
  /** The first deal to have lasted so long, as ranks with the ace high; -1 tricks if none ended. */
  readonly longest: { readonly tricks: number; readonly batch: number; readonly ranks: Uint8Array };
}

/** The cards in play, and how many of them each player gets. */
export function cardsOf(options: BatailleOptions): { ranks: Uint8Array; sizes: number[] } {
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
  // Set piles and larger tables can make game after game run to the limit of tricks.
  batchSize: ({ players, piles }) => (players === 2 && piles === undefined ? 10_000 : 250),
  play,
  merge,
};
