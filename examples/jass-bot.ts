// A Jass bot of your own, rated in the arena. It sees its seat's view and nothing else.
import { arena, type Card, type Player, SUITS, suitOf } from 'tapis';
import {
  bots,
  type Contract,
  cardPoints,
  type JassMove,
  type JassView,
  jass,
  legalCards,
  trickWinner,
} from 'tapis/jass';

/** Makes its longest suit trumps, and pushes if that has fewer than four cards. */
function call({ hand, round }: JassView): JassMove {
  const length = (suit: string): number => hand.filter((card) => suitOf(card) === suit).length;
  const longest = SUITS.reduce((best, suit) => (length(suit) > length(best) ? suit : best));
  return length(longest) < 4 && !round.pushed ? 'push' : longest;
}

/** Plays its richest card when its team would then hold the trick, and its poorest otherwise. */
function playCard({ hand, round: { trick }, seat = 0 }: JassView, contract: Contract): Card {
  const holds = (card: Card): boolean =>
    trickWinner({ ...trick, cards: [...trick.cards, card] }, contract) % 2 === seat % 2;
  const worth = (card: Card): number =>
    holds(card) ? 1 + cardPoints(card, contract) : -cardPoints(card, contract);
  const legal = legalCards(hand, trick.cards, contract);
  return legal.reduce((best, card) => (worth(card) > worth(best) ? card : best));
}

const greedy: Player<JassView, JassMove> = (view) =>
  view.round.contract ? playCard(view, view.round.contract) : call(view);

const percent = (share: number): string => `${(100 * share).toFixed(1)} %`;

for (const level of ['random', 'easy', 'medium'] as const) {
  const { share, low, high } = await arena(jass, greedy, bots[level], { games: 200, seed: 1 });
  console.log(`Against ${level}: ${percent(share)} (${percent(low)} to ${percent(high)})`);
}
