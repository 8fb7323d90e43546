// The Blackjack sheet's exercises: cards, lists, the deck, points and a hand of the game.
import {
  card,
  deck,
  draw,
  formatPile,
  insert,
  playMatch,
  seededRandom,
  shuffle,
  startMatch,
  swap,
} from 'tapis';
import { blackjack, bots, isCasino, points, score } from 'tapis/blackjack';

const cards = [card(0, 1), card(1, 10), card(2, 11), card(3, 13)];
console.log(cards.join(' '));

const list = cards.toReversed();
console.log(formatPile(list));
console.log(formatPile(swap(list, 0, 3)));
console.log(formatPile(insert(list, card(1, 8), 2)));

console.log(formatPile(deck()));
console.log(formatPile(shuffle(deck(), seededRandom(1))));
const drawn = draw(deck());
if (drawn) {
  console.log(`Drew the card: ${drawn.card}`);
  console.log('The deck now contains:');
  console.log(formatPile(drawn.rest));
}

console.log(cards.map(points).join(' '));
console.log(score(list));

const { state } = await playMatch(startMatch(blackjack, { hands: 1 }), [bots.medium], { seed: 1 });
if (!isCasino(state)) {
  console.log(`${score(state.player)} against ${score(state.computer)}: ${state.result}`);
}
