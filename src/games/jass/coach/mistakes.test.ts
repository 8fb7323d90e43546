import { expect, test } from 'vitest';
import { kindOf } from './mistakes.ts';

/** Hearts are trumps. Seat 0 led, so after two cards its partner is to play. */
function viewOf(onTable, more = {}) {
  const cards = onTable.split(' ').filter(Boolean);
  const round = { contract: 'hearts', tricks: [], trick: { leader: 0, cards }, ...more };
  return { seat: cards.length, round };
}

test.each([
  ['', 'S6', 'H11', 'did not lead a trump when it should have'],
  ['', 'H6', 'S1', 'led a trump at the wrong time'],
  ['', 'S6', 'S1', 'led the wrong card'],
  ['S13', 'S6', 'S1', 'left a trick that it should have taken'],
  ['S7', 'H11', 'S6', 'took a trick that it should have left'],
  ['S1', 'H11', 'H6', 'took the trick with the wrong card'],
  ['S1', 'S10', 'S6', "gave points to the opponents' trick"],
  ['S1 S7', 'H6', 'S10', "overtook its partner's card"],
  ['S1 S7', 'S6', 'S10', "kept points from its partner's trick"],
  ['S1 S7', 'D1', 'C6', 'threw away the wrong card'],
])('on "%s", %s instead of %s: %s', (onTable, played, best, kind) => {
  expect(kindOf(viewOf(onTable), played, best).en).toBe(kind);
});

test('calls are told apart, and Differenzler has no partner', () => {
  const view = viewOf('S1 S7', { predictions: [] });
  expect(kindOf(view, 'H6', 'S10').en).toBe('took a trick that it should have left');
  expect(kindOf(view, 'predict 90', 'predict 40').en).toBe('predicted too many points');
  expect(kindOf(view, 'predict 0', 'predict 40').en).toBe('predicted too few points');
  expect(kindOf(viewOf('', { contract: undefined }), 'spades', 'push').en).toMatch(/contract/);
});
