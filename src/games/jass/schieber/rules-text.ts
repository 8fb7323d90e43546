import { JACK, QUEEN } from '../../../cards/card.ts';
import { type Pack, rankInPack } from '../../../cards/pack.ts';
import { compose, listed, type Text, text } from '../../../core/text.ts';
import { cardsText, NO_TRUMP_TEXT, playText, trickText } from '../rules-text.ts';
import { contractName } from '../words.ts';
import { type JassOptions, multiplier, settingOf } from './options.ts';

const NOTHING = text('', '', '');

const PARTNERS = text(
  'You and the partner opposite you score the cards that you take. Whoever leads first picks the contract (the trump suit), or pushes that choice to the partner.',
  "Avec votre partenaire, en face, vous marquez les cartes de vos plis. Qui entame choisit l'atout, ou chibre (laisse le choix à son partenaire).",
  'Du und dein Partner gegenüber zählt die Karten eurer Stiche. Wer zuerst ausspielt, wählt den Trumpf oder schiebt die Wahl zum Partner.',
);

const SCALES = {
  modern: text(
    'runs of 3, 4, 5 score 20, 50, 100, and each further card 50; four alike 100',
    'suites de 3, 4, 5 cartes 20, 50, 100, puis 50 par carte ; carré 100',
    'Drei-, Vier-, Fünfblatt 20, 50, 100, jede weitere Karte 50; vier Gleiche 100',
  ),
  old: text(
    'runs of 3, 4, 5 or more score 20, 50, 100; no card serves twice; four alike from the tens up 100',
    'suites de 3, 4, 5 cartes ou plus 20, 50, 100 ; aucune carte ne sert deux fois ; carré dès les dix 100',
    'Drei-, Vier-, Fünfblatt und länger 20, 50, 100; keine Karte zählt doppelt; vier Gleiche ab der Zehn 100',
  ),
};

function meldsText({ meldScale, sharedMelds }: JassOptions, pack: Pack): Text {
  const [scale, jack, queen] = [SCALES[meldScale], rankInPack(JACK, pack), rankInPack(QUEEN, pack)];
  const jacks =
    pack === 'swiss' ? text('Unders', "d'Under", jack.de) : text('jacks', 'de valets', 'Buben');
  const ties = sharedMelds
    ? text(', or both if they tie', ', ou les deux à égalité', ', bei Gleichstand beide')
    : NOTHING;
  return text(
    `Melds are announced for you: ${scale.en}, nines 150, ${jacks.en} 200. Only the team with the best meld scores${ties.en}. Trump king and ${queen.en} (Stöck) add 20.`,
    `Les annonces sont automatiques : ${scale.fr}, de neuf 150, ${jacks.fr} 200. Seule marque l'équipe qui a la plus forte${ties.fr}. Roi et ${queen.fr} d'atout (stöck) : 20.`,
    `Gewiesen wird automatisch: ${scale.de}, Neuner 150, ${jacks.de} 200. Nur das Team mit dem besten Weis schreibt${ties.de}. Trumpf-König und -${queen.de} (Stöck): 20.`,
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
  const { en, fr, de } = compose((language) => groups.map((group) => group[language]).join(', '));
  return [
    text(
      `The contract multiplies all that a round scores: ${en}.`,
      `Le contrat multiplie tous les points de la donne : ${fr}.`,
      `Alle Punkte einer Runde zählen mehrfach: ${de}.`,
    ),
  ];
}

function endingText({ target, rounds, matchBonus }: JassOptions): Text {
  const match = text(
    'All nine tricks (a match) add 100.',
    'Les neuf plis (le match) valent 100 de plus.',
    'Alle neun Stiche (Match) geben 100 dazu.',
  );
  const byTarget = text(
    `The first team to reach ${target} wins.`,
    `La première équipe à atteindre ${target} gagne.`,
    `Das Team, das zuerst ${target} erreicht, gewinnt.`,
  );
  const byRounds = target
    ? text(
        `Failing that, the higher total after round ${rounds} does.`,
        `À défaut, le plus haut total après la donne ${rounds} gagne.`,
        `Sonst gewinnt das höhere Total nach Runde ${rounds}.`,
      )
    : text(
        `The higher total after round ${rounds} wins.`,
        `Le plus haut total après la donne ${rounds} gagne.`,
        `Das höhere Total nach Runde ${rounds} gewinnt.`,
      );
  const sentences = [
    ...(matchBonus ? [match] : []),
    ...(target ? [byTarget] : []),
    ...(rounds ? [byRounds] : []),
  ];
  return compose((language) => sentences.map((sentence) => sentence[language]).join(' '));
}

export function rulesText(options: JassOptions, pack: Pack = 'french'): readonly Text[] {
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
