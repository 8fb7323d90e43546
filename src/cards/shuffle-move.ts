import { IllegalMoveError, InputError, valueOrError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import type { Random } from '../core/random.ts';
import { fold, text } from '../core/text.ts';
import { unknownMoveError } from '../core/words.ts';
import { checkCards, splitCards } from './notation.ts';
import { type Pile, putOnTop, without } from './pile.ts';

/** Chance's move in a card game: the order that a shuffle left the cards in. */
export interface Shuffle {
  readonly shuffled: Pile;
}

export function isShuffle(move: unknown): move is Shuffle {
  return typeof move === 'object' && move !== null && 'shuffled' in move;
}

/** The text of a card game's move, which is a word or a shuffle. */
export function formatCardMove(move: string | Shuffle): string {
  return isShuffle(move) ? ['shuffle', ...move.shuffled].join(' ') : move;
}

/** Reads `shuffle S1 H7 …`, and returns `undefined` for any other move. */
export function findShuffle(typed: string): Shuffle | undefined {
  const cards = /^\s*shuffle\b(.*)$/is.exec(typed)?.[1];
  return cards === undefined ? undefined : { shuffled: splitCards(cards) };
}

/** Reads a move that is a shuffle or one of a few words. */
export function parseCardMove<Word extends string>(
  typed: string,
  words: readonly Word[],
): Word | Shuffle {
  const move = findShuffle(typed) ?? words.find((word) => word === fold(typed));
  if (move === undefined) throw unknownMoveError(typed);
  return move;
}

/** The new order of `cards`, provided that the move is a shuffle of exactly those. */
export function checkShuffle(move: unknown, cards: Pile): Pile {
  if (!isShuffle(move) || move.shuffled.length !== cards.length) {
    const cause = text(
      `a shuffle of ${cards.length} cards is expected here`,
      `il faut ici un mélange de ${cards.length} cartes`,
      `hier müssen ${cards.length} Karten gemischt werden`,
    );
    throw new IllegalMoveError('shuffle', cause);
  }
  const error = valueOrError(() => checkCards(move.shuffled, cards));
  if (error instanceof InputError) throw new IllegalMoveError('shuffle', error.text);
  return move.shuffled;
}

/** Moves `cards` to the top of a pile that holds them. */
export function stack(pile: Pile, cards: Pile): Pile {
  checkCards(cards, pile);
  return putOnTop(without(pile, cards), cards);
}

/** Wraps a game's `chance` so that its first shuffle leaves `cards` on top. */
export function stackedChance<O, S, M, V>(
  game: Game<O, S, M, V>,
  cards: Pile,
): (state: S, random: Random) => M {
  let stacked = false;
  return (state, random) => {
    if (!game.chance) throw new TypeError(`${game.name} has no cards to stack`);
    const move = game.chance(state, random);
    if (stacked || !isShuffle(move)) return move;
    stacked = true;
    return { ...move, shuffled: stack(move.shuffled, cards) };
  };
}
