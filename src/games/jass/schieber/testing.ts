// Games and positions for the tests of this folder.

import { rankOf } from '../../../cards/card.ts';
import { parseCards } from '../../../cards/notation.ts';
import { deal, type Pile, sorted, without } from '../../../cards/pile.ts';
import type { Prompt } from '../../../core/game.ts';
import { randomPlayer } from '../../../core/game.ts';
import { advance, playMatch, startMatch } from '../../../core/match.ts';
import { pick, type Random, seededRandom, shuffle } from '../../../core/random.ts';
import { JASS_DECK } from '../contracts.ts';
import type { JassOptions } from './options.ts';
import { jass, legalMoves, singleRound } from './rules.ts';
import type { JassMatch, JassMove, JassView } from './state.ts';

/** A deck sorted by suit or by rank and then cut into packets: long runs and four alike abound. */
function richInMelds(random: Random): Pile {
  const bySuit = sorted(JASS_DECK);
  const four = pick(bySuit, random);
  const alike = random(2) === 0 ? bySuit.filter((card) => rankOf(card) === rankOf(four)) : [];
  const rest = without(bySuit, alike);
  const order = pick([rest, rest.toSorted((a, b) => rankOf(a) - rankOf(b))], random);
  return [...alike, ...shuffle(deal(order, order.length / 4), random).flat()];
}

export function randomMatch(
  seed: number,
  options: Partial<JassOptions>,
  manyMelds = false,
): Promise<JassMatch> {
  const chance = (_: unknown, random: Random): JassMove => ({
    shuffled: manyMelds ? richInMelds(random) : shuffle(JASS_DECK, random),
  });
  return playMatch(startMatch(jass, options), Array(4).fill(randomPlayer), { seed, chance });
}

/** One round in which seat 0 is forehand, after the given calls and cards. */
export function roundOf(
  hands: readonly string[],
  moves: string,
  options: Partial<JassOptions> = {},
): JassMatch {
  const dealt = hands.map((hand) => parseCards(hand));
  const start = singleRound(options, undefined, { forehand: 0, dealt });
  const played = moves.split(' ').filter((word) => word !== '');
  return played.reduce((match, move) => advance(match, jass.parseMove(move)), start);
}

export function promptFor(view: JassView, seed = 1): Prompt<JassMove> {
  return { moves: legalMoves(view), random: seededRandom(seed) };
}

/** A line of a jass-kit log, in which forehand makes a match in clubs. */
export const KIT_LINE = JSON.stringify({
  game: {
    version: 'V0.2',
    trump: 3,
    dealer: 0,
    currentPlayer: -1,
    forehand: 1,
    tricks: (
      [
        ['CJ C9 C7 C6', 34],
        ['CA C8 S6 S7', 11],
        ['CK H6 H7 H8', 4],
        ['CQ S8 S9 D6', 3],
        ['C10 D7 D8 D9', 10],
        ['SA S10 SJ SQ', 26],
        ['SK H9 H10 HJ', 16],
        ['DA D10 DJ DQ', 26],
        ['HA HQ HK DK', 27],
      ] as const
    ).map(([cards, points]) => ({ cards: cards.split(' '), points, win: 3, first: 3 })),
    jassTyp: 'SCHIEBER',
  },
  player_ids: [0, 11, 0, 33],
});
