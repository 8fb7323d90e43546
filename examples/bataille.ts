// The Bataille sheet's exercises: cards, piles, the deck of 32 and a game.
import {
  card,
  cardName,
  deck,
  drawAll,
  drawRandom,
  formatPile,
  playMatch,
  putOnTop,
  putUnder,
  randomCard,
  seededRandom,
  startMatch,
  top,
} from 'tapis';
import { bataille, bots } from 'tapis/bataille';

const random = seededRandom(1);

const queen = card('hearts', 12);
const tenAtRandom = Array.from({ length: 10 }, () => randomCard(32, random));
for (const each of [queen, ...tenAtRandom]) console.log(`${cardName(each, 'fr')} (${each})`);

const pile = putUnder([queen], [card('spades', 7), card('clubs', 1)]);
console.log(formatPile(pile));
console.log(formatPile(pile, 'fr'));
console.log(`Sommet : ${top(pile)}`);
const emptied = drawAll(pile);
console.log(`Vidée : ${emptied.cards.length} cartes prises, ${emptied.rest.length} restante`);

const drawn = drawRandom(deck(32), random);
if (drawn) {
  const again = putOnTop(drawn.rest, [drawn.card]);
  console.log(`${drawn.rest.length} cartes sans ${drawn.card}, puis ${again.length}`);
}

const { state } = await playMatch(startMatch(bataille), [bots.medium, bots.medium], { seed: 1 });
console.log(`${state.tricks} plis : ${state.piles.map((cards) => cards.length).join(' à ')}`);
