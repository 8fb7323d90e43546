import { type Card, JACK, rankOf } from '../../../cards/card.ts';
import type { Text } from '../../../core/text.ts';
import { cardByRule } from '../bots/carding.ts';
import { conventionsOf } from '../bots/conventions.ts';
import { sureTricks } from '../bots/hand.ts';
import { type Contract, isContract, isTrump, trumpSuit } from '../contracts.ts';
import { callByRule } from '../schieber/calling.ts';
import type { JassView } from '../schieber/state.ts';
import { declarer } from '../schieber/state.ts';
import type { Choice } from '../search/playouts.ts';
import { callReasons, cardReasons } from './words.ts';

/** The rule of thumb that speaks for a move, if one does. */
export function reasonFor(view: JassView, move: Choice): Text | undefined {
  const { contract } = view.round;
  if (move === 'push') return callByRule(view) === 'push' ? callReasons.weakHand : undefined;
  if (isContract(move)) return reasonToCall(view, move);
  return contract && reasonToPlay(view, contract, move);
}

function reasonToCall({ hand }: JassView, contract: Contract): Text | undefined {
  if (!trumpSuit(contract)) {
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

function reasonToPlay(view: JassView, contract: Contract, card: Card): Text | undefined {
  const usual = cardByRule(view, declarer(view.round));
  const convention = conventionsOf(view, contract).find(({ favoured }) => favoured.includes(card));
  // What a card does for the trick says more than what it signals.
  const forTheTrick = usual.maxim === 'only-card' || usual.maxim === 'give-points';
  const name = usual.card === card && (forTheTrick || !convention) ? usual.maxim : convention?.name;
  return name && cardReasons[name];
}
