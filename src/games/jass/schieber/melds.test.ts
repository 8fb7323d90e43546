import { expect, test } from 'vitest';
import { parseCards as cards } from '../../../cards/notation.ts';
import { compareMelds, findMelds } from './melds.ts';

test.each([
  ['SQ SK SA D6', [20], [20]],
  ['SK SA S6 D7 D8', [], []],
  ['S9 S10 SJ SQ', [50], [50]],
  ['S6 S7 S8 S9 S10 SJ', [150], [100]],
  ['S6 S7 S8 S9 S10 SJ SQ SK SA', [300], [100]],
  ['S6 S7 S8 S10 SJ SQ', [20, 20], [20, 20]],
  ['S9 D9 C9 H9 SJ DJ CJ HJ', [200, 150], [200, 150]],
  ['S6 D6 C6 H6', [100], []],
  ['SQ DQ CQ HQ SK SA', [100, 20], [100]],
  ['SA DA CA HA SK SQ SJ S10', [100, 100], [100, 50]],
])('%s melds %j, or %j on the old scale', (hand, modern, old) => {
  const points = (scale) => findMelds(cards(hand), scale).map((meld) => meld.points);
  expect([points('modern'), points('old')]).toEqual([modern, old]);
});

test.each([
  ['points', 'S6 S7 S8 S9', 'HQ HK HA', 'hearts'],
  ['more cards', 'S6 S7 S8 S9 S10', 'SA DA CA HA', 'hearts'],
  ['rank, before trump', 'S7 S8 S9', 'H6 H7 H8', 'hearts'],
  ['the lower rank in bottom-up', 'H6 H7 H8', 'S7 S8 S9', 'undenufe'],
  ['trump', 'H6 H7 H8', 'S6 S7 S8', 'hearts'],
])('the better meld by %s', (_rule, better, worse, contract) => {
  const [[a], [b]] = [findMelds(cards(better)), findMelds(cards(worse))];
  expect(compareMelds(a, b, contract)).toBeGreaterThan(0);
  expect(compareMelds(b, a, contract)).toBeLessThan(0);
});
