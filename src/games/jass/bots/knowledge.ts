import { aceHigh, type Card, JACK, rankOf, SUITS, type Suit, suitOf } from '../../../cards/card.ts';
import { type Pile, without } from '../../../cards/pile.ts';
import { InputError, itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import { sum } from '../../../core/statistics.ts';
import { text } from '../../../core/text.ts';
import { type Contract, isTrump, JASS_DECK, wayOf } from '../contracts.ts';
import type { TableView } from '../round.ts';
import type { Meld } from '../schieber/melds.ts';
import type { ShownMeld } from '../schieber/state.ts';
import { beats, seatAfter, type UnderTrump, winningCard } from '../tricks.ts';

/** What an attentive player can tell from the view about the other hands. */
export interface Knowledge {
  /** The cards that the others hold between them. */
  readonly unseen: Pile;
  /** By seat, the unseen cards that it may hold. */
  readonly possible: readonly Pile[];
}

/** The suits that a seat cannot hold after playing `card` on top of `before`. */
type Deduction = (card: Card, before: Pile, contract: Contract) => readonly Suit[];

/** Trumping proves nothing: it is allowed even to a player who could follow. */
const fromDiscard: Deduction = (card, [lead], contract) =>
  lead && suitOf(card) !== suitOf(lead) && !isTrump(card, contract) ? [suitOf(lead)] : [];

/** Only a hand of nothing but trumps may under-trump or, in Differenzler, one that cannot follow. */
const fromUnderTrump =
  (rule: UnderTrump): Deduction =>
  (card, before, contract) => {
    const [lead] = before;
    if (!lead || isTrump(lead, contract) || !isTrump(card, contract)) return [];
    if (beats(card, winningCard(before, contract), contract)) return [];
    return rule === 'when-void' ? [suitOf(lead)] : SUITS.filter((suit) => suit !== contract);
  };

/** A run is shown in full, so its holder lacks the cards at both its ends. */
function lengthens(card: Card, { kind, cards }: Meld): boolean {
  const touches = (other: Card): boolean =>
    suitOf(other) === suitOf(card) && Math.abs(aceHigh(other) - aceHigh(card)) === 1;
  return kind === 'run' && cards.some(touches);
}

export function unseenCards({ hand, round }: TableView): Pile {
  const played = [...round.tricks, round.trick].flatMap(({ cards }) => cards);
  return without(JASS_DECK, [...hand, ...played]);
}

export function knowledgeOf(view: TableView, underTrump: UnderTrump = 'only-trumps'): Knowledge {
  const strict = deduce(view, [fromDiscard, fromUnderTrump(underTrump)]);
  // jass-kit lets a few under-trumps pass that the rules forbid, and its players use them.
  return canBeDealt(strict, view) ? strict : deduce(view, [fromDiscard]);
}

/** Only Schieber has melds. */
type ViewWithMelds = TableView & { readonly round: { readonly melds?: readonly ShownMeld[] } };

function deduce(view: ViewWithMelds, deductions: readonly Deduction[]): Knowledge {
  const { tricks, trick, melds = [], contract } = view.round;
  const all = [...tricks, trick];
  const unseen = unseenCards(view);

  const voids = view.handSizes.map((): Suit[] => []);
  for (const [index, { leader, cards }] of all.entries()) {
    const way = contract && wayOf(contract, index);
    for (const [turn, card] of cards.entries()) {
      const before = cards.slice(0, turn);
      const suits = way ? deductions.flatMap((it) => it(card, before, way)) : [];
      itemAt(voids, seatAfter(leader, turn, voids.length)).push(...suits);
    }
  }

  const mayHold = (seat: Seat, card: Card): boolean => {
    const shown = melds.find(({ cards }) => cards.includes(card));
    if (shown) return shown.seat === seat;
    if (melds.some((meld) => meld.seat === seat && lengthens(card, meld))) return false;
    const trumpJack = suitOf(card) === contract && rankOf(card) === JACK;
    return trumpJack || !itemAt(voids, seat).includes(suitOf(card));
  };
  const possible = voids.map((_, seat) =>
    seat === view.seat ? [] : unseen.filter((card) => mayHold(seat, card)),
  );
  return { unseen, possible };
}

/** By Hall's theorem, the hands can be filled unless some seats have too few cards between them. */
export function canBeDealt({ possible }: Knowledge, { seat, handSizes }: TableView): boolean {
  const others = [...handSizes.keys()].filter((other) => other !== seat);
  const groups = others.reduce<Seat[][]>(
    (found, other) => found.flatMap((group) => [group, [...group, other]]),
    [[]],
  );
  return groups.every((group) => {
    const cards = new Set(group.flatMap((other) => itemAt(possible, other)));
    return cards.size >= sum(group.map((other) => itemAt(handSizes, other)));
  });
}

export function noDealError(): InputError {
  return new InputError(
    text(
      'no deal fits the cards that were played',
      'aucune donne ne correspond aux cartes jouées',
      'keine Kartenverteilung passt zu den gespielten Karten',
    ),
  );
}
