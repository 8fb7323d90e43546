// The Jass sheet's program, on the deal that the sheet prints. For a new one: shuffle(deck(36)).
import { cardName, deal, deck, parseCards, sorted } from 'tapis';
import { handPoints } from 'tapis/jass';

const shuffled = parseCards(
  `K♥ 7♠ Q♦ A♠ 7♣ J♥ 10♠ K♣ 7♦    10♥ 8♠ 6♣ A♥ J♦ Q♣ Q♠ 7♥ 10♣
   9♦ 6♠ A♣ 8♥ 6♦ 9♥ K♦ 8♣ 6♥     J♠ Q♥ 8♦ 9♣ K♠ A♦ 9♠ J♣ 10♦`,
  deck(36),
);

for (const [index, hand] of deal(shuffled, 4).entries()) {
  const points = handPoints(hand, 'spades');
  console.log(`Main du joueur n°${index + 1} (vaut un total de ${points} points).`);
  for (const card of sorted(hand)) console.log(`  ${cardName(card, 'fr')}`);
}
