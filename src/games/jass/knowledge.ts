import { type Card, JACK, rankOf, type Suit, suitOf } from '../../cards/card.ts';
import { type Pile, without } from '../../cards/pile.ts';
import type { Seat } from '../../core/game.ts';
import { type Contract, isTrump } from './contracts.ts';
import { JASS_DECK } from './rules.ts';
import type { JassView } from './state.ts';
import { SEATS, seatAfter } from './tricks.ts';

/** What an attentive player can tell from the view about the three other hands. */
export interface Knowledge {
  /** The cards that the others hold between them. */
  readonly unseen: Pile;
  /** By seat, the unseen cards that it may hold. */
  readonly possible: readonly Pile[];
}

export function knowledgeOf(view: JassView, contract: Contract): Knowledge {
  const { tricks, trick, melds } = view.round;
  const all = [...tricks, trick];
  const unseen = without(JASS_DECK, [...view.hand, ...all.flatMap(({ cards }) => cards)]);

  const voids = Array.from({ length: SEATS }, () => new Set<Suit>());
  for (const { leader, cards } of all) {
    const [lead] = cards;
    for (const [turn, card] of cards.entries()) {
      // Trumping proves nothing: it is allowed even to a player who could follow.
      const discarded = lead && suitOf(card) !== suitOf(lead) && !isTrump(card, contract);
      if (discarded) voids[seatAfter(leader, turn)]?.add(suitOf(lead));
    }
  }

  const mayHold = (seat: Seat, card: Card): boolean => {
    const shown = melds.find(({ cards }) => cards.includes(card));
    if (shown) return shown.seat === seat;
    const trumpJack = isTrump(card, contract) && rankOf(card) === JACK;
    return trumpJack || !voids[seat]?.has(suitOf(card));
  };
  const possible = voids.map((_, seat) =>
    seat === view.seat ? [] : unseen.filter((card) => mayHold(seat, card)),
  );
  return { unseen, possible };
}
