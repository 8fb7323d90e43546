// The rules of thumb that speak for a move of a team's player.

import { JACK, rankOf } from '../../../cards/card.ts';
import type { Pile } from '../../../cards/pile.ts';
import type { Seat } from '../../../core/game.ts';
import type { Text } from '../../../core/text.ts';
import { cardByRule } from '../bots/carding.ts';
import { type Convention, conventionsOf } from '../bots/conventions.ts';
import { sureTricks } from '../bots/hand.ts';
import { type AnyContract, isContract, isTrump, trumpSuit } from '../contracts.ts';
import type { TableView } from '../round.ts';
import { callReasons, cardReasons } from './words.ts';

/** In points of lead before the multiplier. */
const BENEFIT_OF_DOUBT = 4;

export function reasonToCall(hand: Pile, contract: AnyContract): Text | undefined {
  if (!isContract(contract) || !trumpSuit(contract)) {
    const tricks = sureTricks(hand, contract);
    return tricks >= 3 ? callReasons.sureTricks(tricks) : undefined;
  }
  const trumps = hand.filter((card) => isTrump(card, contract)).map(rankOf);
  const { length } = trumps;
  const jack = trumps.includes(JACK);
  if (jack && trumps.includes(9) && length >= 3) return callReasons.jackAndNine(length);
  if (jack && length >= 4) return callReasons.jack(length);
  return length >= 5 ? callReasons.length(length) : undefined;
}

function followedBy(move: unknown, view: TableView, chooser: Seat): Convention | undefined {
  return conventionsOf(view, chooser).find(({ favoured }) => favoured.some((it) => it === move));
}

export function reasonToPlay(view: TableView, chooser: Seat, card: unknown): Text | undefined {
  const usual = cardByRule(view, chooser);
  const convention = followedBy(card, view, chooser);
  // What a card does for the trick says more than what it signals.
  const forTheTrick = usual.maxim === 'only-card' || usual.maxim === 'give-points';
  const name = usual.card === card && (forTheTrick || !convention) ? usual.maxim : convention?.name;
  return name && cardReasons[name];
}

/** The lead that a move may lose. Following a convention is no mistake at the computer's price. */
export function allowanceFor(view: TableView, chooser: Seat, move: unknown): number {
  return Math.max(BENEFIT_OF_DOUBT, followedBy(move, view, chooser)?.allowance ?? 0);
}
