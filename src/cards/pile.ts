import { InputError, itemAt } from '../core/errors.ts';
import { type Random, secureRandom } from '../core/random.ts';
import { text } from '../core/text.ts';
import { type Card, compareCards } from './card.ts';

/** Cards in order, top card first. A deck and a hand are piles too. No function changes a pile. */
export type Pile = readonly Card[];

/** A card taken from a pile, and what is left. */
export interface Drawn {
  readonly card: Card;
  readonly rest: Pile;
}

export function top(pile: Pile): Card | undefined {
  return pile[0];
}

/** Takes the top card. It returns `undefined` if the pile is empty. */
export function draw(pile: Pile): Drawn | undefined {
  return pile.length === 0 ? undefined : drawAt(pile, 0);
}

/** Takes a card at random. It returns `undefined` if the pile is empty. */
export function drawRandom(pile: Pile, random: Random = secureRandom): Drawn | undefined {
  return pile.length === 0 ? undefined : drawAt(pile, random(pile.length));
}

/** Empties a pile. */
export function drawAll(pile: Pile): { readonly cards: Pile; readonly rest: Pile } {
  return { cards: pile, rest: [] };
}

function drawAt(pile: Pile, position: number): Drawn {
  return { card: itemAt(pile, position), rest: pile.toSpliced(position, 1) };
}

/** Exchanges the cards at two positions, counted from 0 at the top. */
export function swap(pile: Pile, i: number, j: number): Pile {
  for (const position of [i, j]) checkPosition(position, pile.length - 1);
  return pile.with(i, itemAt(pile, j)).with(j, itemAt(pile, i));
}

/** Adds a card so that it lies at `position`, counted from 0 at the top. */
export function insert(pile: Pile, card: Card, position: number): Pile {
  checkPosition(position, pile.length);
  return pile.toSpliced(position, 0, card);
}

/** The pile with `cards` under it, in their order. */
export function putUnder(pile: Pile, cards: Pile): Pile {
  return [...pile, ...cards];
}

/** The pile with `cards` on top of it, in their order. */
export function putOnTop(pile: Pile, cards: Pile): Pile {
  return [...cards, ...pile];
}

/** Removes one copy of each of `cards`. */
export function without(pile: Pile, cards: Pile): Pile {
  const rest = [...pile];
  for (const card of cards) {
    const position = rest.indexOf(card);
    if (position >= 0) rest.splice(position, 1);
  }
  return rest;
}

/** The cards in the order of `compareCards`. */
export function sorted(cards: Iterable<Card>): Pile {
  return [...cards].sort(compareCards);
}

/** Cuts a pile into consecutive parts of equal size, or throws if it cannot be done. */
export function deal(pile: Pile, parts: number): readonly Pile[] {
  const size = pile.length / parts;
  if (!Number.isInteger(parts) || !Number.isInteger(size) || size < 1) {
    throw new InputError(
      text(
        `${pile.length} cards cannot be dealt into ${parts} equal parts`,
        `impossible de distribuer ${pile.length} cartes en ${parts} parts égales`,
        `${pile.length} Karten lassen sich nicht in ${parts} gleiche Teile aufteilen`,
      ),
    );
  }
  return Array.from({ length: parts }, (_, part) => pile.slice(part * size, (part + 1) * size));
}

function checkPosition(position: number, last: number): void {
  if (Number.isInteger(position) && position >= 0 && position <= last) return;
  throw new InputError(
    text(
      `the pile has no position ${position}`,
      `la pile n'a pas de position ${position}`,
      `der Stapel hat keine Position ${position}`,
    ),
  );
}
