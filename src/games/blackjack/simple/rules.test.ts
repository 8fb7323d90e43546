import { expect, test } from 'vitest';
import { deck } from '../../../cards/card.ts';
import { parseCards } from '../../../cards/notation.ts';
import { stack } from '../../../cards/shuffle-move.ts';
import { blackjack } from '../rules.ts';
import { score } from '../score.ts';

function hand(cards, moves) {
  const shuffle = { shuffled: stack(deck(), parseCards(cards)) };
  return [shuffle, ...moves.split(' ')].reduce(blackjack.play, blackjack.start());
}

test.each([
  ['over 21 loses at once', 'S10 S11 S2', 'draw draw draw', 22, 0, 'lost'],
  ['the computer stops once ahead', 'S10 H5 H6', 'draw stand', 10, 11, 'lost'],
  ['at a tie it draws on', 'S10 H10 H1', 'draw stand', 10, 11, 'lost'],
  ['even at 21', 'S10 S11 S1 H10 H11 H1 D1', 'draw draw draw stand', 21, 22, 'won'],
  ['standing without a card loses', 'S1', 'stand', 0, 1, 'lost'],
])('%s', (_rule, cards, moves, ...expected) => {
  const { player, computer, result } = hand(cards, moves);
  expect([score(player), score(computer), result]).toEqual(expected);
});

test('a move out of its time is refused with the legal ones', () => {
  expect(() => hand('S1', 'stand draw')).toThrow('legal moves: again, leave');
});

test('a shuffle must be of the whole deck', () => {
  const shuffled = deck().with(0, 'H1');
  expect(() => blackjack.play(blackjack.start(), { shuffled })).toThrow('H1 is given twice');
  expect(() => blackjack.play(blackjack.start(), { shuffled: ['H1'] })).toThrow('52 cards');
});
