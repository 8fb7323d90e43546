// What follows from the rules and the cards seen. The coach says 100 % or 0 % of nothing else.

import type { Card } from '../../../cards/card.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import { knowledgeOf } from '../bots/knowledge.ts';
import { isTrump } from '../contracts.ts';
import { presentWay, type TableView } from '../round.ts';
import { beats, seatAfter, seatsFrom, type UnderTrump, winningTurn } from '../tricks.ts';

/** Whether a question has only one possible answer once the seat has played a card. */
type IsCertain = (played: unknown) => boolean;

interface Certainties {
  /** Whether the trick on the table goes to a seat that passes `test`. */
  trickGoesTo(test: (winner: Seat) => boolean): IsCertain;
  /** Whether a card in the hand takes a trick, now or later. */
  cardTakes(card: Card): IsCertain;
}

/** What the seat that is about to play a card can be certain of. */
export function certaintiesOf(view: TableView, underTrump?: UnderTrump): Certainties {
  const way = presentWay(view.round);
  if (!way) throw new TypeError('No card is played before a contract is named');
  const { unseen, possible } = knowledgeOf(view, underTrump);
  const { leader, cards: before } = view.round.trick;
  const seats = view.handSizes.length;

  /** Whoever is on top after `played`, and every later seat that may hold a better card. */
  const possibleWinners = (played: Card): Seat[] => {
    const cards = [...before, played];
    const top = winningTurn(cards, way);
    const rivals = seatsFrom(leader, seats)
      .slice(cards.length)
      .filter((seat) => itemAt(possible, seat).some((it) => beats(it, itemAt(cards, top), way)));
    return [seatAfter(leader, top, seats), ...rivals];
  };
  const trickGoesTo: Certainties['trickGoesTo'] = (test) => (played) =>
    new Set(possibleWinners(played as Card).map(test)).size === 1;

  return {
    trickGoesTo,
    cardTakes: (card) => (played) =>
      card === played
        ? trickGoesTo((winner) => winner === view.seat)(played)
        : isTrump(card, way) && !unseen.some((other) => beats(other, card, way)),
  };
}
