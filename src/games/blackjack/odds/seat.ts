// The odds as someone at the casino table can know them, from a view.

import { without } from '../../../cards/pile.ts';
import { itemAt } from '../../../core/errors.ts';
import { mostHands } from '../casino/actions.ts';
import { activeHand } from '../casino/round.ts';
import type { Action, CasinoView, Round } from '../casino/state.ts';
import { fullShoe } from '../casino/table.ts';
import { points } from '../score.ts';
import { HandEvs } from './hand-evs.ts';
import { holdingOf } from './holdings.ts';
import { type HandOdds, handOdds, lasts } from './odds.ts';
import { actionValues, hasPeeked } from './round.ts';
import { countsOf, insuranceValue, less } from './shoe.ts';

/** What insurance is worth per unit insured, given every card seen in this shoe. */
export function seatInsurance({ options, seen }: CasinoView): number {
  return insuranceValue(countsOf(without(fullShoe(options.decks), seen)));
}

/** The value of each open action for the hand being played, given every card seen in this shoe. */
export function seatOdds(view: CasinoView, round: Round, actions: readonly Action[]): HandOdds {
  const { options, seen, chips } = view;
  const place = activeHand(round, options);
  const { cards } = itemAt(round.hands, place);
  const hand = holdingOf(cards.map(points));
  const up = points(itemAt(round.dealer, 0));
  const waiting = round.hands.length - 1 - place;
  const stakes = Math.floor(chips / round.bet);
  const splits = actions.includes('split')
    ? Math.min(mostHands(hand.pair ?? 0, options) - round.hands.length, stakes)
    : 0;

  const full = fullShoe(options.decks);
  const unseen = countsOf([...without(full, seen), ...cards]);
  const others = round.hands.filter((_, other) => other !== place).flatMap((hand) => hand.cards);
  // A shoe that may run out within this hand is refilled, so all the discards are in play again.
  const refilled = less(countsOf(without(full, others)), up);
  const shoe = lasts(unseen, 1) ? unseen : refilled;
  const table = { ...options, das: options.das && stakes > 1 };
  const values = actionValues(new HandEvs(table, up, shoe), hand, actions, {
    peeked: hasPeeked(table, actions),
    room: { splits, waiting },
  });
  // A split's value takes it that the bankroll can double every hand.
  const affordable = splits === 0 || !table.das || stakes >= 2 * splits + 1 + waiting;
  return handOdds(values, affordable && lasts(unseen, 1 + splits + waiting));
}
