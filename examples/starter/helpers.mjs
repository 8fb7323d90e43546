// Talks to Tapis, and reads the board and the cards. You need not change this file.
import { createInterface } from 'node:readline';

export const [EMPTY, MINE, THEIRS] = [0, 1, 2];

// A card is its suit and its number: 'H1' is the ace of hearts, and 'S12' the queen of spades.
const SUITS = { H: 'hearts', D: 'diamonds', S: 'spades', C: 'clubs' };
const PLAIN_ORDER = [6, 7, 8, 9, 10, 11, 12, 13, 1];
const TRUMP_ORDER = [6, 7, 8, 10, 12, 13, 1, 9, 11];

const numberOf = (card) => Number(card.slice(1));

/** Answers each question from Tapis with choose(game, view, moves). */
export async function run(choose) {
  // Only moves may go to standard output, so console.log is sent to standard error.
  console.log = console.error;
  for await (const line of createInterface({ input: process.stdin })) {
    const { game, view, moves } = JSON.parse(line);
    process.stdout.write(`${await choose(game, view, moves)}\n`);
  }
}

/** The board as cells[row][column], from the bottom left. The move '1' is column 0. */
export function grid({ board, played }) {
  const mine = played.length % 2 === 0 ? 'blue' : 'red';
  const cellOf = (colour) => (colour === undefined ? EMPTY : colour === mine ? MINE : THEIRS);
  return Array.from({ length: board.height }, (_, row) =>
    board.columns.map((discs) => cellOf(discs[row])),
  );
}

export function isTrump(card, contract) {
  return SUITS[card[0]] === contract;
}

/** What a card is worth in Jass. */
export function cardPoints(card, contract) {
  const points = {
    ...{ 1: 11, 10: 10, 11: 2, 12: 3, 13: 4 },
    ...(isTrump(card, contract) && { 9: 14, 11: 20 }),
    ...(contract.endsWith('obenabe') && { 8: 8 }),
    ...(contract.endsWith('undenufe') && { 8: 8, 6: 11, 1: 0 }),
  };
  return points[numberOf(card)] ?? 0;
}

/** A card's rank in its suit, from 0 to 8. Slalom and Guschti turn with the tricks played. */
export function cardStrength(card, contract, tricks = 0) {
  const turned =
    (contract.startsWith('slalom') && tricks % 2 === 1) ||
    (contract.startsWith('guschti') && tricks >= 5);
  const place = (isTrump(card, contract) ? TRUMP_ORDER : PLAIN_ORDER).indexOf(numberOf(card));
  return contract.endsWith('undenufe') !== turned ? 8 - place : place;
}

/** A hand's total in Blackjack. Only in the casino can an ace count 11. */
export function handTotal(cards, casino) {
  const values = cards.map((card) => Math.min(numberOf(card), 10));
  const total = values.reduce((sum, value) => sum + value, 0);
  return casino && values.includes(1) && total <= 11 ? total + 10 : total;
}
