import { aceHigh, type Card } from '../../cards/card.ts';
import type { Pile } from '../../cards/pile.ts';
import { itemAt } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import { type BatailleOptions, FACE_DOWN } from './options.ts';

interface LaidCard {
  readonly seat: Seat;
  readonly card: Card;
}

/** Cards that the players laid together, one each. */
interface Layer {
  readonly faceUp: boolean;
  readonly cards: readonly LaidCard[];
}

export interface Trick {
  /** A battle has more than one layer. */
  readonly layers: readonly Layer[];
  /** Who takes the cards; nobody if the trick ends the game in a draw. */
  readonly winner: Seat | undefined;
  /** Those who had to lay a card and had none. */
  readonly ranOut: readonly Seat[];
}

/** A tie is a battle even if someone has no card to fight it with. */
export function isBattle(trick: { layers: readonly unknown[]; ranOut: readonly Seat[] }): boolean {
  return trick.layers.length > 1 || trick.ranOut.length > 0;
}

export function seatsWithCards(piles: readonly Pile[]): Seat[] {
  return [...piles.keys()].filter((seat) => itemAt(piles, seat).length > 0);
}

/** Lays cards until one player is left, and returns the piles before the pick-up. */
export function fight(
  before: readonly Pile[],
  { battle, runOut }: BatailleOptions,
): { trick: Trick; piles: readonly Pile[] } {
  const piles = before.map((pile) => [...pile]);
  const layers: Layer[] = [];
  const ranOut: Seat[] = [];
  let rivals = seatsWithCards(piles);
  while (rivals.length > 1) {
    const able = rivals.filter((seat) => itemAt(piles, seat).length > 0);
    if (able.length < rivals.length) {
      ranOut.push(...rivals.filter((seat) => !able.includes(seat)));
      if (runOut === 'draw') return { trick: { layers, winner: undefined, ranOut }, piles };
      // If everyone in the battle runs out, the players outside it play for its cards.
      rivals = able.length > 0 ? able : seatsWithCards(piles);
      continue;
    }
    const cards = rivals.map((seat) => ({
      seat,
      card: itemAt(itemAt(piles, seat).splice(0, 1), 0),
    }));
    const faceUp = layers.length % (FACE_DOWN[battle] + 1) === 0;
    layers.push({ faceUp, cards });
    if (faceUp) rivals = highest(cards);
  }
  return { trick: { layers, winner: rivals[0], ranOut }, piles };
}

/** Suits never settle a tie. */
function highest(cards: readonly LaidCard[]): Seat[] {
  const best = Math.max(...cards.map(({ card }) => aceHigh(card)));
  return cards.filter(({ card }) => aceHigh(card) === best).map(({ seat }) => seat);
}

/** The trick's cards in the order that they go under the winner's pile. */
export function gather({ layers, winner = 0 }: Trick, { players, pickup }: BatailleOptions): Pile {
  const first = pickup === 'seat-order' ? 0 : winner;
  const turnOf = ({ seat }: LaidCard): number => (seat - first + players) % players;
  const bySeat = (cards: readonly LaidCard[]): Pile =>
    cards.toSorted((a, b) => turnOf(a) - turnOf(b)).map(({ card }) => card);
  return pickup === 'last-pair-first'
    ? layers.toReversed().flatMap(({ cards }) => bySeat(cards))
    : bySeat(layers.flatMap(({ cards }) => cards));
}
