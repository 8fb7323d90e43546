import type { Card } from '../../../cards/card.ts';
import { checkCards } from '../../../cards/notation.ts';
import { type Pile, without } from '../../../cards/pile.ts';
import { InputError, itemAt } from '../../../core/errors.ts';
import { type Text, text } from '../../../core/text.ts';
import {
  type Action,
  allowedActions,
  handValue,
  isBust,
  isNatural,
  mostHands,
} from '../casino/hand.ts';
import { activeHand, type CasinoView, decisionOf, type Round } from '../casino/state.ts';
import { fullShoe, type Table, tableOf } from '../casino/table.ts';
import { LIMIT, points, score } from '../score.ts';
import { HandEvs } from './hand-evs.ts';
import { holdingOf } from './kernel.ts';
import {
  type ActionValues,
  actionValues,
  blackjackValue,
  hasPeeked,
  openings,
  ranked,
  roundValue,
} from './round.ts';
import { type Counts, countsOf, insuranceValue, less, pointsIn, VALUES } from './shoe.ts';
import { winChances } from './simple.ts';

/** What each choice with a hand is worth, and the best of them. */
export interface HandOdds {
  readonly actions: ActionValues;
  readonly best: Action;
  /** False if split hands could use up the shoe, which the values do not allow for. */
  readonly exact: boolean;
  /** Against an ace, the expected gain of insurance per unit of that side bet. */
  readonly insurance?: number;
}

/** What a whole round is worth with best play, per unit bet and without insurance. */
export interface TableOdds {
  readonly ev: number;
  /** False if split hands could use up the shoe, which the value does not allow for. */
  readonly exact: boolean;
}

/** A hand at the casino table. `seen` are other cards that have left the shoe. */
export interface Situation {
  readonly hand: Pile;
  readonly up: Card;
  readonly seen?: Pile;
}

const words = {
  bust: (total: number): Text =>
    text(
      `the hand is already bust, with ${total}`,
      `la main a déjà sauté, avec ${total}`,
      `die Hand ist mit ${total} schon überkauft`,
    ),
  oneCard: text(
    'a casino hand has at least two cards',
    'au casino, une main compte au moins deux cartes',
    'im Casino hat eine Hand mindestens zwei Karten',
  ),
  tooFew: text(
    'too few cards are left to be sure of finishing the hand',
    'il reste trop peu de cartes pour être sûr de finir la main',
    'es bleiben zu wenige Karten, um die Hand sicher zu Ende zu spielen',
  ),
  sureBlackjack: text(
    'with the cards that are left, the dealer is sure to have blackjack',
    'avec les cartes qui restent, le croupier a forcément un blackjack',
    'mit den übrigen Karten hat der Dealer sicher Blackjack',
  ),
};

/** Whether the shoe must last the round. A hand takes at most 30 points, and the dealer draws on 16. */
function lasts(shoe: Counts, hands: number): boolean {
  return pointsIn(shoe) > 30 * hands + 16;
}

/** Whether the shoe lasts however often a pair of this value is split. */
function lastsSplitting(shoe: Counts, value: number, table: Table): boolean {
  return lasts(shoe, Math.min(mostHands(value, table), itemAt(shoe, value)));
}

/** The shoe before the cards on the table were dealt. */
function shoeAfter(decks: number, seen: Pile, onTable: Pile): Counts {
  const full = fullShoe(decks);
  checkCards([...onTable, ...seen], full);
  return countsOf(without(full, seen));
}

function handOdds(actions: ActionValues, exact = true): HandOdds {
  return { actions, best: itemAt(ranked(actions), 0)[0], exact };
}

/** The chance of winning the simple game by each choice. Without cards, it is for a whole hand. */
export function simpleOdds(hand: Pile = [], seen: Pile = []): HandOdds {
  const deck = shoeAfter(1, seen, hand);
  if (isBust(hand)) throw new InputError(words.bust(score(hand)));
  if (pointsIn(deck) <= 2 * LIMIT) throw new InputError(words.tooFew);
  return handOdds(winChances(holdingOf(hand.map(points)), deck));
}

/** The expected gain of each choice in the casino, per unit bet, after any peek by the dealer. */
export function casinoOdds({ hand, up, seen = [] }: Situation, rules?: Partial<Table>): HandOdds {
  const table = tableOf(rules);
  const shoe = shoeAfter(table.decks, seen, [...hand, up]);
  if (hand.length < 2) throw new InputError(words.oneCard);
  if (isBust(hand)) throw new InputError(words.bust(handValue(hand).total));
  if (!lasts(shoe, 1)) throw new InputError(words.tooFew);
  const held = holdingOf(hand.map(points));
  const evs = new HandEvs(table, points(up), less(shoe, points(up)));
  const actions = allowedActions(held, table);
  const peeked = hasPeeked(table, actions);
  if (peeked && evs.counted(held) === 0) throw new InputError(words.sureBlackjack);
  const odds = isNatural(hand)
    ? handOdds({ stand: blackjackValue(evs, held, peeked) })
    : handOdds(
        actionValues(evs, held, actions, peeked),
        held.pair === undefined || lastsSplitting(shoe, held.pair, table),
      );
  if (points(up) !== 1) return odds;
  const unseen = hand.reduce((left, card) => less(left, points(card)), evs.shoe);
  return { ...odds, insurance: insuranceValue(unseen) };
}

/** The expected gain of a casino round before the deal, from a shoe without the `seen` cards. */
export function tableOdds(rules?: Partial<Table>, seen: Pile = []): TableOdds {
  const table = tableOf(rules);
  const shoe = shoeAfter(table.decks, seen, []);
  if (!lasts(shoe, 1)) throw new InputError(words.tooFew);
  const exact = VALUES.every((value) => lastsSplitting(shoe, value, table));
  return { ev: roundValue(openings(table, shoe)), exact };
}

/** What insurance is worth per unit insured, given every card seen in this shoe. */
export function seatInsurance({ options, seen }: CasinoView): number {
  return insuranceValue(countsOf(without(fullShoe(options.decks), seen)));
}

/** The value of each open action for the hand being played, given every card seen in this shoe. */
export function seatOdds(view: CasinoView, round: Round, moves: readonly unknown[]): HandOdds {
  const { options, seen, chips } = view;
  const place = activeHand(round, options);
  const { cards, up, open } = decisionOf(round, options, moves);
  const hand = holdingOf(cards.map(points));
  const waiting = round.hands.length - 1 - place;
  const stakes = Math.floor(chips / round.bet);
  const splits = open.includes('split')
    ? Math.min(mostHands(hand.pair ?? 0, options) - round.hands.length, stakes)
    : 0;

  const full = fullShoe(options.decks);
  const unseen = countsOf([...without(full, seen), ...cards]);
  const others = round.hands.filter((_, other) => other !== place).flatMap((hand) => hand.cards);
  // A shoe that may run out within this hand is refilled, so all the discards are in play again.
  const refilled = less(countsOf(without(full, others)), up);
  const shoe = lasts(unseen, 1) ? unseen : refilled;
  const table = { ...options, das: options.das && stakes > 1 };
  const evs = new HandEvs(table, up, shoe);
  const values = actionValues(evs, hand, open, hasPeeked(table, open), { splits, waiting });
  // The value of a split assumes that the bankroll can double every hand.
  const affordable = splits === 0 || !table.das || stakes >= 2 * splits + 1 + waiting;
  return handOdds(values, affordable && lasts(unseen, 1 + splits + waiting));
}
