import { expect, test } from 'vitest';
import { parseCards as cards } from '../../../cards/notation.ts';
import { bots } from '../schieber/levels.ts';
import { viewOf } from '../schieber/situation.ts';

test.each([
  ['draws trumps from the top', 'hearts', '', 'HJ H9 H6 SA D7', 'H11'],
  ['cashes a master', 'obenabe', '', 'SA D7 C9', 'S1'],
  ['cashes a six in bottom-up', 'undenufe', '', 'SA D6 C9', 'D6'],
  ["gives points to its partner's trick", 'hearts', 'S6 SA S7', 'S10 S8 H6', 'S10'],
  ["does not trump its partner's trick", 'hearts', 'S10 SA SK', 'HJ H6 D7', 'D7'],
  ["trumps an opponent's rich trick, cheaply", 'hearts', 'SA S6 S10', 'HJ H6 D7', 'H6'],
  ['keeps its points from a lost trick', 'obenabe', 'SA', 'S10 S7', 'S7'],
])('medium %s', (_maxim, contract, trick, hand, card) => {
  expect(bots.medium(viewOf({ contract, trick: cards(trick), hand: cards(hand) }))).toBe(card);
});

test.each([
  ['HJ H9 HA H7 H6 SA D6 C7 C8', 'hearts'],
  ['SA SK SQ DA DK CA C7 H6 H8', 'obenabe'],
  ['S6 S7 S8 D6 D7 C6 CK HA HQ', 'undenufe'],
  ['S7 S10 DQ D8 C9 CK H8 H10 HQ', 'push'],
])('with %s medium calls %s', (hand, call) => {
  expect(bots.medium(viewOf({ hand: cards(hand) }))).toBe(call);
});
