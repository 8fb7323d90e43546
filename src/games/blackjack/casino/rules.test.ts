import { describe, expect, test } from 'vitest';
import { stack } from '../../../cards/shuffle-move.ts';
import { seededRandom } from '../../../core/random.ts';
import { readFromShoe } from '../odds/notation.ts';
import { blackjack } from '../rules.ts';
import { handValue } from './hand.ts';
import { fullShoe } from './table.ts';

const cards = (ranks) => readFromShoe([ranks], fullShoe(8))[0];

/** Cards are dealt to the player, the dealer, the player and the hole, and then as they are due. */
function table(ranks, moves = '', options = {}) {
  const start = blackjack.start({ rules: 'casino', ...options });
  const shoe = fullShoe(start.options.decks);
  const shuffle = { shuffled: stack(shoe, readFromShoe([ranks], shoe)[0]) };
  return [shuffle, 'bet 10', ...moves.split(' ').filter(Boolean)].reduce(blackjack.play, start);
}

const EARLY = { earlySurrender: true };
const ORIGINAL = { holeCard: false, originalBetsOnly: true };

test.each([
  ['A 6', 17, true],
  ['A 6 K', 17, false],
  ['A A A 6', 19, true],
  ['A A', 12, true],
  ['K Q 2', 22, false],
])('%s counts %i', (hand, total, soft) => {
  expect(handValue(cards(hand))).toEqual({ total, soft });
});

test.each([
  ['a blackjack pays 3:2', 'A 9 K 9', '', {}, 15],
  ['or 6:5', 'A 9 K 9', '', { pays: '6:5' }, 12],
  ['blackjack against blackjack is a push', 'A K K A', '', {}, 0],
  ['21 after a split is no blackjack', 'A 9 A 9 K K', 'split', {}, 20],
  ['so it ties with 21', 'A 9 A 2 K K K', 'split', {}, 0],
  ['a bust and 19 against 19 lose one bet', '9 9 9 K 5 K K', 'split draw stand', {}, -10],
  ['a double takes one card', '6 9 5 9 2', 'double', {}, -20],
  ['a bust loses even if the dealer would bust', 'K 6 6 K K K', 'draw', {}, -10],
  ['the dealer stands on soft 17', 'K 6 8 A 4', 'stand', {}, 10],
  ['unless the table says otherwise', 'K 6 8 A 4', 'stand', { h17: true }, -10],
  ['surrender costs half', 'K K 6 K', 'surrender', { surrender: true }, -5],
  ['the peek ends the round at once', '6 K 5 A', '', {}, -10],
  ['insurance pays 2:1', 'K A K K', 'insure', {}, 0],
  ['and is lost otherwise', 'K A K 8', 'insure stand', {}, 5],
  ['an insured blackjack wins even money', 'A A K K', 'insure', {}, 10],
  ['with no hole card, blackjack takes a double', '6 K 5 K A', 'double', { holeCard: false }, -20],
  ['and both split hands', '8 K 8 K K A', 'split stand stand', { holeCard: false }, -20],
  ['and all of a surrender', 'K K 6 A', 'surrender', { holeCard: false, surrender: true }, -10],
  ['a blackjack may pay even money', 'A 9 K 9', '', { pays: '1:1' }, 10],
  ['or double', 'A 9 K 9', '', { pays: '2:1' }, 20],
  ['early surrender costs half against a blackjack', 'K K 6 A', 'surrender', EARLY, -5],
  ['with no hole card too', 'K K 6 A', 'surrender', { ...EARLY, holeCard: false }, -5],
  ['and leaves the insurance standing', 'K A 6 K', 'insure surrender', EARLY, 5],
  ['any other first move meets the peek, and stakes no more', '6 K 5 A', 'double', EARLY, -10],
  ['a blackjack does not wait for it', 'A K K A', '', EARLY, 0],
  ['with original bets only, a double comes back', '6 K 5 K A', 'double', ORIGINAL, -10],
  ['and so does a split hand that went over', '8 K 8 K 6 K A', 'split stand draw', ORIGINAL, -10],
  ['but only against a blackjack', '6 K 5 2 K', 'double', ORIGINAL, -20],
  ['resplit aces get one card each', 'A 9 A 9 A K K K', 'split split', { resplitAces: true }, 30],
])('%s', (_rule, ranks, moves, options, net) => {
  const { round, chips } = table(ranks, moves, options);
  expect([round.settlement.net, chips]).toEqual([net, 1000 + net]);
});

test.each([
  ['a king and a ten are a pair', 'K 9 10 9', '', {}, 'draw stand double split'],
  ['6 6 A cannot be split', '6 9 6 9 A', 'draw', { surrender: true }, 'draw stand'],
  [
    'a new pair can be split again',
    '8 9 8 9 8',
    'split',
    { surrender: true },
    'draw stand double split',
  ],
  ['up to the limit', '8 9 8 9 8', 'split', { maxHands: 2 }, 'draw stand double'],
  ['some tables allow no double after a split', '8 9 8 9 3', 'split', { das: false }, 'draw stand'],
  [
    'a move that the bankroll cannot cover is not offered',
    '8 9 8 9',
    '',
    { chips: 19 },
    'draw stand',
  ],
  ['9 doubles at 9-11', '4 9 5 9', '', { double: '9-11' }, 'draw stand double'],
  ['but not at 10-11', '4 9 5 9', '', { double: '10-11' }, 'draw stand'],
  ['nor does a soft 19', 'A 9 8 9', '', { double: '9-11' }, 'draw stand'],
  ['nor 12 after a split', '8 9 8 9 4', 'split', { double: '9-11' }, 'draw stand'],
  ['a new pair of aces may only split', 'A 9 A 9 A', 'split', { resplitAces: true }, 'stand split'],
  ['or only play on', 'A 9 A 9 A', 'split', { hitSplitAces: true }, 'draw stand double'],
  ['nor is insurance', '8 A 9 9', '', { chips: 14 }, 'draw stand'],
])('%s', (_rule, ranks, moves, options, offered) => {
  expect(blackjack.moves(table(ranks, moves, options)).join(' ')).toBe(offered);
});

test('split aces get one card each and are not split again', () => {
  const { round } = table('A 9 A 9 A 5', 'split');
  expect(round.settlement.hands.map(({ kind }) => kind)).toEqual(['lost', 'lost']);
});

test('a move while insurance is pending is refused with the legal ones', () => {
  expect(() => table('9 A 9 9', 'draw')).toThrow('legal moves: insure, decline');
});

test.each(['bet 15', 'bet 0', 'bet 510', 'draw', 'again'])('%s is no bet', (move) => {
  expect(() => blackjack.play(table('A 9 K 9'), move)).toThrow('multiple of 10, from 10 to 500');
});

test('the game ends when the chips no longer cover a bet', () => {
  expect(blackjack.outcome(table('K K 8 K', 'stand', { chips: 15 }))).toEqual({ winners: [] });
});

describe('the shoe', () => {
  test('is shuffled between rounds, once the cut card is out', () => {
    expect(table('A 9 K 9').phase).toBe('betting');
    expect(table('A 9 K 9', '', { penetration: 0 }).phase).toBe('shuffling');
  });

  test('never runs dry: the discards come back, and the round goes on', () => {
    const dealt = table('2 9 2 9', '', { decks: 1 });
    const late = { ...dealt, shoe: [], seen: [...dealt.seen, ...dealt.shoe] };
    const dry = blackjack.play(late, 'draw');
    const refill = blackjack.chance(dry, seededRandom(1));
    const { round, shoe, phase } = blackjack.play(dry, refill);
    expect(refill.shuffled.toSorted()).toEqual(dealt.shoe.toSorted());
    expect([phase, round.hands[0].cards[2], shoe.length]).toEqual([
      'playing',
      refill.shuffled[0],
      47,
    ]);
  });
});

describe('options', () => {
  test("the sheet's game records none of the casino's", () => {
    expect(JSON.stringify(blackjack.options({ rules: 'simple', decks: 6, hands: 2 }))).toBe(
      '{"hands":2}',
    );
  });

  test('a record that leaves a house rule out gets its default', () => {
    expect(blackjack.options({ rules: 'casino', decks: 2 })).toMatchObject({
      double: 'any',
      resplitAces: false,
    });
  });

  test.each([
    [{ surrender: true, earlySurrender: true }, 'either late or early'],
    [{ originalBetsOnly: true }, 'needs a table with no hole card'],
    [{ resplitAces: true, maxHands: 2 }, 'must allow 3 or 4 hands'],
    [{ hitSplitAces: true, maxHands: 1 }, 'must allow at least 2 hands'],
  ])('%j is refused', (given, cause) => {
    expect(() => blackjack.options(given)).toThrow(cause);
  });

  test('a table option asks for the casino, unless the rules say otherwise', () => {
    expect(blackjack.options({ decks: 6 }).rules).toBe('casino');
    expect(() => blackjack.options({ rules: 'simple', decks: 2 })).toThrow(
      'decks belongs to the casino',
    );
  });
});
