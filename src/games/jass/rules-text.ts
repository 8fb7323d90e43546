// The paragraphs that the rules of all forms share.

import { JACK, KING, QUEEN, type Rank } from '../../cards/card.ts';
import { indexInPack, type Pack, rankInPack } from '../../cards/pack.ts';
import { compose, type Text, text } from '../../core/text.ts';
import type { UnderTrump } from './tricks.ts';

/** The paragraph about a trick, which goes on with who scores it. */
export function trickText(scoring: Text): Text {
  return text(
    `Each player lays a card. The highest trump takes this trick, or else the highest card of the suit led. ${scoring.en}`,
    `Chacun pose une carte. Le plus fort atout fait le pli, ou sinon la plus forte carte de la couleur demandée. ${scoring.fr}`,
    `Alle legen eine Karte. Den Stich macht der höchste Trumpf, sonst die höchste Karte der ausgespielten Farbe. ${scoring.de}`,
  );
}

export function cardsText(pack: Pack): Text {
  const valued = (rank: Rank, points: number): Text =>
    compose((language) => `${indexInPack(rank, pack)[language]}=${points}`);
  const top = compose((it) => `A=11, ${valued(KING, 4)[it]}, ${valued(QUEEN, 3)[it]}`);
  const trumps = compose((it) => `${valued(JACK, 20)[it]}, 9=14, ${top[it]}, 10=10`);
  const others = compose((it) => `${top[it]}, ${valued(JACK, 2)[it]}, 10=10`);
  return text(
    `Trumps, strongest first: ${trumps.en}, then 8 7 6. Other suits: ${others.en}, then 9 8 7 6. The last trick adds 5.`,
    `Atouts, du plus fort au plus faible : ${trumps.fr}, puis 8 7 6. Autres couleurs : ${others.fr}, puis 9 8 7 6. Le dernier pli vaut 5 de plus.`,
    `Trumpf, vom stärksten an: ${trumps.de}, dann 8 7 6. Andere Farben: ${others.de}, dann 9 8 7 6. Der letzte Stich gibt 5 dazu.`,
  );
}

export const NO_TRUMP_TEXT = text(
  'Top-down and bottom-up have no trumps, and eights count 8. In bottom-up the six is strongest and counts 11, the ace nothing.',
  "De haut en bas et de bas en haut, il n'y a pas d'atout et les huit valent 8. De bas en haut, le six est le plus fort et vaut 11, l'as rien.",
  'Obenabe und Undenufe haben keinen Trumpf, die Acht zählt 8. Bei Undenufe ist die Sechs am stärksten und zählt 11, das Ass nichts.',
);

const UNDER_TRUMPING: Readonly<Record<UnderTrump, Text>> = {
  'only-trumps': text(
    'Once a trick is trumped, a lower trump is allowed only if you hold nothing else.',
    "On ne sous-coupe qu'en n'ayant que des atouts.",
    'Untertrumpfen nur mit lauter Trümpfen.',
  ),
  'when-void': text(
    'Once a trick is trumped, a lower trump is allowed only if you cannot follow.',
    "On ne sous-coupe que si l'on ne peut pas fournir.",
    'Untertrumpfen darf nur, wer nicht angeben kann.',
  ),
};

export function playText(pack: Pack, underTrump: UnderTrump = 'only-trumps'): Text {
  const [lower, jack] = [UNDER_TRUMPING[underTrump], rankInPack(JACK, pack)];
  return text(
    `Follow suit if you can; you may always trump instead. ${lower.en} The trump ${jack.en} is never forced out.`,
    `Fournissez la couleur si possible ; vous pouvez toujours couper. ${lower.fr} Le bour (${jack.fr} d'atout) n'est jamais forcé.`,
    `Farbe angeben, wenn möglich; stechen darf man immer. ${lower.de} Der Puur (Trumpf-${jack.de}) muss nie angegeben werden.`,
  );
}
