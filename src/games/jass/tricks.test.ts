import { expect, test } from 'vitest';
import { deck } from '../../cards/card.ts';
import { parseCards as cards } from '../../cards/notation.ts';
import { CONTRACTS, handPoints } from './contracts.ts';
import { brokenRule, legalCards, trickWinner } from './tricks.ts';

test.each([
  ['no under-trump while another card is held', 'diamonds', 'C6 D11 D10', 'D1 D9 D6 S10', 'S10'],
  ['a low trump follows the jack', 'hearts', 'H11', 'H6 S1', 'H6'],
  ['the jack alone is not forced out', 'hearts', 'H6', 'H11 S1', 'H11 S1'],
  ['with another trump, a trump is', 'hearts', 'H6', 'H11 H7 S1', 'H11 H7'],
  ['one may trump instead of following', 'hearts', 'S6', 'S7 H6 C1', 'S7 H6'],
  ['trumping is never compulsory', 'hearts', 'S6', 'H6 C1', 'H6 C1'],
  ["a partner's trump cannot be under-trumped either", 'hearts', 'S6 H10 S7', 'H6 H1 C6', 'H1 C6'],
  ['a hand of trumps may play any', 'hearts', 'S6 H10', 'H6 H11', 'H6 H11'],
  ['without trumps one follows suit', 'obenabe', 'S6', 'S7 H1', 'S7'],
  ['a side jack is not spared', 'undenufe', 'S6', 'S11 H1', 'S11'],
])('%s', (_rule, contract, trick, hand, legal) => {
  expect(legalCards(cards(hand), cards(trick), contract)).toEqual(cards(legal));
});

test.each([
  ['C6', 'not-in-hand'],
  ['H6', 'under-trump'],
  ['D6', 'follow-suit'],
])('%s breaks the rule %s', (card, rule) => {
  expect(brokenRule(card, cards('S7 H6 D6'), cards('S6 H10'), 'hearts')).toBe(rule);
});

test.each([
  ['hearts', 'H1 H9 H11 H13', 2],
  ['hearts', 'H1 H9 H10 H13', 1],
  ['hearts', 'S1 S13 C1 H6', 3],
  ['hearts', 'S9 S11 S10 C1', 1],
  ['obenabe', 'S6 S1 H1 S13', 1],
  ['undenufe', 'S8 S1 H6 S7', 3],
])('under %s, %s goes to card %d', (contract, trick, winner) => {
  expect(trickWinner({ leader: 0, cards: cards(trick) }, contract)).toBe(winner);
});

test.each(CONTRACTS)('the cards total 152 under %s', (contract) => {
  expect(handPoints(deck(36), contract)).toBe(152);
});
