// What the descriptions of all forms share: their type, and some paragraphs of the rules.

import { JACK, rankOf, type Suit, suitOf } from '../../cards/card.ts';
import { indexInPack, type Pack, rankInPack } from '../../cards/pack.ts';
import type { Paragraph, Ranking } from '../../cards/ranking.ts';
import { capitalised, compose, joinedBy, labelled, type Text, text } from '../../core/text.ts';
import type { Description } from '../description.ts';
import { type Contract, cardPoints, JASS_DECK, strength } from './contracts.ts';
import { ROUND_POINTS } from './points.ts';
import type { UnderTrump } from './tricks.ts';
import { contractName } from './words.ts';

/** The description of a form of Jass. It names the cards as `pack` does, by default the French one. */
export interface JassDescription<Options, State, Move, View>
  extends Description<Options, State, Move, View> {
  rules(options: Options, pack?: Pack): readonly Text[];
  narrate(before: View, after: View, names: readonly Text[], pack?: Pack): readonly Text[];
  moveName(move: Move, pack: Pack): Text;
}

/** Explains a trick. `scoring` says who gets its points. */
export function trickText(scoring: Text): Text {
  return text(
    `Each player lays one card, and these cards are a trick. The highest trump takes it, or else the highest card of the suit led. Its winner leads next. ${scoring.en}`,
    `Chacun pose une carte : c'est un pli. Le plus fort atout le remporte, sinon la plus forte carte de la couleur demandée. Le gagnant entame le suivant. ${scoring.fr}`,
    `Alle legen eine Karte. Den Stich macht der höchste Trumpf, sonst die höchste Karte der ausgespielten Farbe. Wer ihn macht, spielt wieder aus. ${scoring.de}`,
  );
}

function ranking(title: Text, suit: Suit, contract: Contract): Ranking {
  const cards = JASS_DECK.filter((card) => suitOf(card) === suit)
    .sort((a, b) => strength(b, contract) - strength(a, contract))
    .map((card) => ({ card, points: cardPoints(card, contract) }));
  return { title, cards };
}

/** "Other suits: A=11 K=4 Q=3 J=2 10=10 9 8 7 6". */
function rankingText({ title, cards }: Ranking, pack: Pack): Text {
  const row = cards.map(({ card, points }) =>
    compose((it) => indexInPack(rankOf(card), pack)[it] + (points ? `=${points}` : '')),
  );
  return labelled(title, joinedBy(' ', row));
}

export function cardsText(pack: Pack): Paragraph {
  const trumps = text(
    'Trumps, strongest first, with their points',
    'Les atouts, du plus fort au plus faible, et leurs points',
    'Die Trümpfe, vom stärksten zum schwächsten, mit ihren Punkten',
  );
  const others = text('Other suits', 'Les autres couleurs', 'Andere Farben');
  const rankings = [ranking(trumps, 'hearts', 'hearts'), ranking(others, 'spades', 'hearts')];
  const caption = text(
    `With 5 for the last trick, a round has ${ROUND_POINTS} points.`,
    `Avec 5 pour le dernier pli, une donne compte ${ROUND_POINTS} points.`,
    `Mit 5 für den letzten Stich hat eine Runde ${ROUND_POINTS} Punkte.`,
  );
  const inWords = joinedBy('. ', [...rankings.map((it) => rankingText(it, pack)), caption]);
  return { ...inWords, figure: { rankings, caption } };
}

export const NO_TRUMP_TEXT: Paragraph = {
  ...text(
    'Top-down and bottom-up have no trumps, and eights count 8. In bottom-up the six is strongest and counts 11, and the ace counts 0.',
    "De haut en bas et de bas en haut, il n'y a pas d'atout et les huit valent 8. De bas en haut, le six est le plus fort et vaut 11, et l'as vaut 0.",
    'Obenabe und Undenufe haben keinen Trumpf, die Acht zählt 8. Bei Undenufe ist die Sechs am stärksten und zählt 11, das Ass nichts.',
  ),
  figure: {
    rankings: [
      ranking(capitalised(contractName('obenabe')), 'diamonds', 'obenabe'),
      ranking(capitalised(contractName('undenufe')), 'clubs', 'undenufe'),
    ],
    caption: text(
      'These two contracts have no trumps: all four suits go in that order.',
      'Ces deux contrats se jouent sans atout : les quatre couleurs suivent cet ordre.',
      'Diese zwei Spielarten haben keinen Trumpf: Die Reihenfolge gilt in allen vier Farben.',
    ),
  },
};

const UNDER_TRUMPING: Readonly<Record<UnderTrump, Text>> = {
  'only-trumps': text(
    'Once a trick is trumped, a lower trump is allowed only if you hold nothing but trumps.',
    "Sous-couper (couper moins fort) n'est permis que s'il ne vous reste que des atouts.",
    'Untertrumpfen darf nur, wer nichts als Trümpfe hat.',
  ),
  'when-void': text(
    'Once a trick is trumped, a lower trump is allowed only if you cannot follow.',
    "Sous-couper (couper moins fort) n'est permis que si vous ne pouvez pas fournir.",
    'Untertrumpfen darf nur, wer nicht angeben kann.',
  ),
};

export function playText(pack: Pack, underTrump: UnderTrump = 'only-trumps'): Text {
  const [lower, jack] = [UNDER_TRUMPING[underTrump], rankInPack(JACK, pack)];
  return text(
    `You must follow suit if you can, or play a trump. ${lower.en} You never have to play the trump ${jack.en}.`,
    `Si vous avez la couleur demandée, jouez-la ou coupez (jouez atout). ${lower.fr} Vous n'êtes jamais obligé de jouer le bour (${jack.fr} d'atout).`,
    `Wenn du kannst, musst du die Farbe angeben oder mit Trumpf stechen. ${lower.de} Der Puur (Trumpf-${jack.de}) muss nie angegeben werden.`,
  );
}
