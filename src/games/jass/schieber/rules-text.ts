import { type Text, text } from '../../../core/text.ts';
import { type JassOptions, settingOf } from './options.ts';

const TABLE = text(
  'Each player lays a card. The highest trump takes this trick, or else the highest card of the suit led. You and the partner opposite you score the cards that you take. Whoever leads first picks the contract (the trump suit), or pushes that choice to the partner.',
  "Chacun pose une carte. Le plus fort atout fait le pli, ou sinon la plus forte carte de la couleur demandée. Avec votre partenaire, en face, vous marquez les cartes de vos plis. Qui entame choisit l'atout, ou chibre (laisse le choix à son partenaire).",
  'Alle legen eine Karte. Den Stich macht der höchste Trumpf, sonst die höchste Karte der ausgespielten Farbe. Du und dein Partner gegenüber zählt die Karten eurer Stiche. Wer zuerst ausspielt, wählt den Trumpf oder schiebt die Wahl zum Partner.',
);

const CARDS = text(
  'Trumps, strongest first: J=20, 9=14, A=11, K=4, Q=3, 10=10, then 8 7 6. Other suits: A=11, K=4, Q=3, J=2, 10=10, then 9 8 7 6. The last trick adds 5.',
  'Atouts, du plus fort au plus faible : V=20, 9=14, A=11, R=4, D=3, 10=10, puis 8 7 6. Autres couleurs : A=11, R=4, D=3, V=2, 10=10, puis 9 8 7 6. Le dernier pli vaut 5 de plus.',
  'Trumpf, vom stärksten an: B=20, 9=14, A=11, K=4, D=3, 10=10, dann 8 7 6. Andere Farben: A=11, K=4, D=3, B=2, 10=10, dann 9 8 7 6. Der letzte Stich gibt 5 dazu.',
);

const NO_TRUMP = text(
  'Top-down and bottom-up have no trumps, and eights count 8. In bottom-up the six is strongest and counts 11, the ace nothing.',
  "De haut en bas et de bas en haut, il n'y a pas d'atout et les huit valent 8. De bas en haut, le six est le plus fort et vaut 11, l'as rien.",
  'Obenabe und Undenufe haben keinen Trumpf, die Acht zählt 8. Bei Undenufe ist die Sechs am stärksten und zählt 11, das Ass nichts.',
);

const PLAY = text(
  'Follow suit if you can; you may always trump instead. Once a trick is trumped, a lower trump is allowed only if you hold nothing else. The trump jack is never forced out.',
  "Fournissez la couleur si possible ; vous pouvez toujours couper. On ne sous-coupe qu'en n'ayant que des atouts. Le bour (valet d'atout) n'est jamais forcé.",
  'Farbe angeben, wenn möglich; stechen darf man immer. Untertrumpfen nur mit lauter Trümpfen. Der Puur (Trumpf-Bube) muss nie angegeben werden.',
);

const MELDS = text(
  'Melds are announced for you: runs of 3, 4, 5 score 20, 50, 100; four alike 100, nines 150, jacks 200. Only the team with the best meld scores. Trump king and queen (Stöck) add 20.',
  "Les annonces sont automatiques : suites de 3, 4, 5 cartes 20, 50, 100 ; carré 100, de neuf 150, de valets 200. Seule marque l'équipe qui a la plus forte. Roi et dame d'atout (stöck) : 20.",
  'Gewiesen wird automatisch: Drei-, Vier-, Fünfblatt 20, 50, 100; vier Gleiche 100, Neuner 150, Buben 200. Nur das Team mit dem besten Weis schreibt. Trumpf-König und -Dame (Stöck): 20.',
);

function ending({ target, rounds, matchBonus }: JassOptions): Text {
  const match = matchBonus
    ? text(
        'All nine tricks (a match) add 100. ',
        'Les neuf plis (le match) valent 100 de plus. ',
        'Alle neun Stiche (Match) geben 100 dazu. ',
      )
    : text('', '', '');
  return target === undefined
    ? text(
        `${match.en}The higher total after round ${rounds} wins.`,
        `${match.fr}Le plus haut total après la donne ${rounds} gagne.`,
        `${match.de}Das höhere Total nach Runde ${rounds} gewinnt.`,
      )
    : text(
        `${match.en}The first team to reach ${target} wins.`,
        `${match.fr}La première équipe à atteindre ${target} gagne.`,
        `${match.de}Das Team, das zuerst ${target} erreicht, gewinnt.`,
      );
}

export function rulesText(options: JassOptions): readonly Text[] {
  const noTrump = settingOf(options).contracts.includes('obenabe') ? [NO_TRUMP] : [];
  return [TABLE, CARDS, ...noTrump, PLAY, ...(options.melds ? [MELDS] : []), ending(options)];
}
