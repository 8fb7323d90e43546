import { QUEEN } from '../../../cards/card.ts';
import { type Pack, rankInPack } from '../../../cards/pack.ts';
import { compose, joinedBy, listed, type Text, text, verbatim } from '../../../core/text.ts';
import type { JassDescription } from '../description.ts';
import { cardsText, NO_TRUMP_TEXT, playText, trickText } from '../description.ts';
import { refusalOf } from '../round.ts';
import { TEAMS } from '../tricks.ts';
import { contractName, teamVerdict } from '../words.ts';
import { type JassOptions, multiplier, settingOf } from './options.ts';
import { jass } from './rules.ts';
import type { JassMove, JassState, JassView } from './state.ts';
import { moveName, narrate } from './words.ts';

const PARTNERS = text(
  'You and your partner, who sits opposite, score the cards in your tricks. The player who starts chooses the contract (the trump suit), or pushes that choice to the partner.',
  "Avec votre partenaire, en face, vous marquez les cartes de vos plis. Le joueur qui commence choisit l'atout, ou chibre (laisse le choix à son partenaire).",
  'Du und dein Partner gegenüber zählt die Karten eurer Stiche. Wer zuerst ausspielt, wählt den Trumpf oder schiebt die Wahl zum Partner.',
);

const RUNS = {
  modern: text(
    'A run of 3, 4 or 5 cards scores 20, 50 or 100, and each further card 50.',
    'Une suite de 3, 4 ou 5 cartes vaut 20, 50 ou 100, et chaque carte de plus 50.',
    'Eine Folge von 3, 4 oder 5 Karten zählt 20, 50 oder 100, jede weitere Karte 50.',
  ),
  old: text(
    'A run of 3, 4 or at least 5 cards scores 20, 50 or 100. No card counts in two melds, and four sixes, sevens or eights score nothing.',
    'Une suite de 3, 4 ou au moins 5 cartes vaut 20, 50 ou 100. Une carte ne compte que dans une annonce, et les carrés de six, sept ou huit ne valent rien.',
    'Eine Folge von 3, 4 oder mindestens 5 Karten zählt 20, 50 oder 100. Keine Karte zählt doppelt, und vier Sechser, Siebner oder Achter zählen nichts.',
  ),
};

function meldsText({ meldScale, sharedMelds }: JassOptions, pack: Pack): Text {
  const [runs, queen] = [RUNS[meldScale], rankInPack(QUEEN, pack)];
  const jacks =
    pack === 'swiss' ? text('Unders', "d'Under", 'Under') : text('jacks', 'de valets', 'Buben');
  const ties = sharedMelds
    ? text(', or both if they tie', ", ou les deux en cas d'égalité", ', bei Gleichstand beide')
    : verbatim('');
  return text(
    `Melds are announced for you. ${runs.en} Four of a kind scores 100, four nines 150 and four ${jacks.en} 200. Only the team with the best meld scores${ties.en}. The trump king and ${queen.en} in one hand (Stöck) add 20.`,
    `Les annonces sont automatiques. ${runs.fr} Un carré vaut 100, celui de neuf 150 et celui ${jacks.fr} 200. Seule l'équipe qui a la plus forte annonce marque${ties.fr}. Roi et ${queen.fr} d'atout dans une main (stöck) valent 20.`,
    `Gewiesen wird automatisch. ${runs.de} Vier Gleiche zählen 100, vier Neuner 150 und vier ${jacks.de} 200. Nur das Team mit dem besten Weis schreibt${ties.de}. Trumpf-König und -${queen.de} in einer Hand (Stöck) zählen 20.`,
  );
}

function multipliersText(options: JassOptions, pack: Pack): Text[] {
  const { contracts } = settingOf(options);
  const factors = [...new Set(contracts.map((contract) => multiplier(options, contract)))];
  if (factors.every((factor) => factor === 1)) return [];
  const groups = factors
    .sort((a, b) => a - b)
    .map((factor) => {
      const alike = contracts.filter((contract) => multiplier(options, contract) === factor);
      const names = listed(alike.map((contract) => contractName(contract, pack)));
      return compose((language) => `${names[language]} ×${factor}`);
    });
  const { en, fr, de } = joinedBy(', ', groups);
  return [
    text(
      `The contract multiplies all the points of the round: ${en}.`,
      `Le contrat multiplie tous les points de la donne : ${fr}.`,
      `Alle Punkte einer Runde zählen mehrfach: ${de}.`,
    ),
  ];
}

function endingText({ target, rounds, matchBonus }: JassOptions): Text {
  const match = text(
    'Taking all nine tricks (a match) adds 100.',
    'Faire les neuf plis (le match) rapporte 100 de plus.',
    'Alle neun Stiche (Match) geben 100 dazu.',
  );
  const byTarget = text(
    `The first team to reach ${target} points wins.`,
    `La première équipe à atteindre ${target} points gagne.`,
    `Das Team, das zuerst ${target} Punkte erreicht, gewinnt.`,
  );
  const byRounds = text(
    `The game ends after round ${rounds}, and the higher total wins.`,
    `La partie s'arrête après la donne ${rounds}, et le plus haut total gagne.`,
    `Das Spiel endet nach Runde ${rounds}, und das höhere Total gewinnt.`,
  );
  return joinedBy(' ', [
    ...(matchBonus ? [match] : []),
    ...(target ? [byTarget] : []),
    ...(rounds ? [byRounds] : []),
  ]);
}

function rulesText(options: JassOptions, pack: Pack = 'french'): readonly Text[] {
  return [
    trickText(PARTNERS),
    cardsText(pack),
    ...(settingOf(options).contracts.includes('obenabe') ? [NO_TRUMP_TEXT] : []),
    playText(pack),
    ...(options.melds ? [meldsText(options, pack)] : []),
    ...multipliersText(options, pack),
    endingText(options),
  ];
}

export const description: JassDescription<JassOptions, JassState, JassMove, JassView> = {
  game: jass,
  rules: rulesText,
  narrate,
  verdict: teamVerdict,
  moveName,
  refusal: refusalOf,
  presets: [
    { label: text('Plain, to 1000', 'Simple, en 1000', 'Einfach, bis 1000'), options: {} },
    {
      label: text('Swisslos, to 2500', 'Swisslos, en 2500', 'Swisslos, bis 2500'),
      options: { rules: 'swisslos' },
    },
    {
      label: text('Romandie, to 1000', 'Romandie, en 1000', 'Romandie, bis 1000'),
      options: { rules: 'romandie' },
    },
    { label: text('Without melds', 'Sans annonces', 'Ohne Weis'), options: { melds: false } },
  ],
  teams: TEAMS,
  privateHands: true,
  summary: ({ scores, history }) => ({ scores, rounds: history.length }),
};
