import { describe, expect, test } from 'vitest';
import { parseCards as cards } from '../../../cards/notation.ts';
import { verbatim } from '../../../core/text.ts';
import { playableCards } from '../round.ts';
import { differenzler } from './rules.ts';
import { differenceOf, ruleOfThumb, whyNotShared } from './scoring.ts';
import { UNDER_TRUMP } from './state.ts';
import { verdict } from './words.ts';

const suit = (letter) => [...'6789TJQKA'].map((rank) => letter + rank).join(' ');
/** Among four, seat 1 holds the diamonds, and so is forehand. */
const ONE_SUIT_EACH = [...'SDCH'].map(suit).join(' ');

function stateAfter(moves, options = {}) {
  const all = [`shuffle ${ONE_SUIT_EACH}`, 'trump hearts', ...moves].map(differenzler.parseMove);
  return all.reduce(differenzler.play, differenzler.start({ rounds: 1, ...options }));
}

function playOut(from) {
  let state = from;
  while (state.phase === 'playing') state = differenzler.play(state, differenzler.moves(state)[0]);
  return state;
}

describe('predicting', () => {
  const seen = (state, seat) => differenzler.view(state, seat).round.predictions;

  test('goes round from forehand, in secret until the round ends', () => {
    expect(seen(stateAfter(['predict 5', '0']), 1)).toEqual([null, 5, 'secret', null]);
    const playing = stateAfter(['5', '0', '150', '20']);
    expect(differenzler.turn(playing)).toBe(1);
    expect(seen(playing)).toEqual(Array(4).fill('secret'));
    expect(seen(playOut(playing))).toEqual([20, 5, 0, 150]);
  });

  test('can be open', () => {
    expect(seen(stateAfter(['5', '0'], { open: true }))).toEqual([null, 5, 0, null]);
  });

  test.each(['158', '-1', '12.5', 'predict 1000'])('%s is out of range', (typed) => {
    expect(() => stateAfter([typed])).toThrow('a whole number from 0 to 157');
  });

  test('the rule of thumb', () => {
    expect(ruleOfThumb(cards('HJ HA H6 SA DA S9 S10 C6 C7'), 'hearts')).toBe(84);
  });
});

test.each([
  ['without the suit led, a lower trump too', 'H6 HJ D7', 'SA H9', 'H6 HJ D7'],
  ['with it, only a higher one', 'H6 HJ S7 D7', 'SA H9', 'HJ S7'],
  ['the jack is not forced out', 'HJ S7', 'H6', 'HJ S7'],
  ['another trump is', 'HJ H7 S7', 'H6', 'HJ H7'],
])('legal cards: %s', (_, hand, trick, legal) => {
  const round = { contract: 'hearts', tricks: [], trick: { leader: 0, cards: cards(trick) } };
  expect(playableCards({ hand: cards(hand), round }, UNDER_TRUMP)).toEqual(cards(legal));
});

describe('writing', () => {
  test('all tricks are 157, and the lowest totals share the win', () => {
    const end = playOut(stateAfter(['5', '0', '157', '20']));
    expect([end.differences, differenzler.outcome(end).winners]).toEqual([
      [20, 5, 0, 0],
      [2, 3],
    ]);
    expect(verdict(end, [...'ABCD'].map(verbatim)).en).toMatch(/^C and D share the win/);
  });

  test('the bonus is not for 0 without a trick', () => {
    const end = playOut(stateAfter(['5', '0', '157', '20'], { exactBonus: true }));
    expect(end.differences).toEqual([20, 5, 0, -10]);
    expect(differenceOf({ exactBonus: true }, 0, 0, true)).toBe(-10);
  });

  test('three play twelve tricks for 157 points', () => {
    const { round } = playOut(stateAfter(['0', '0', '0'], { players: 3 }));
    expect([round.tricks.length, whyNotShared(round.taken)]).toEqual([12, undefined]);
  });

  test.each([
    [[50, 50, 50], 'add up to 150'],
    [[1, 56, 100], 'no card is worth a single point'],
    [[160, -3, 0], '0 to 157'],
  ])('%j cannot have been taken', (taken, cause) => {
    expect(whyNotShared(taken).en).toContain(cause);
  });
});
