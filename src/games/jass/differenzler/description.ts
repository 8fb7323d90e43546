import type { Pack } from '../../../cards/pack.ts';
import { type Text, text } from '../../../core/text.ts';
import type { JassDescription } from '../description.ts';
import { cardsText, playText, trickText } from '../description.ts';
import { refusalOf } from '../round.ts';
import type { DifferenzlerOptions } from './options.ts';
import { differenzler } from './rules.ts';
import {
  type DifferenzlerMove,
  type DifferenzlerState,
  type DifferenzlerView,
  UNDER_TRUMP,
} from './state.ts';
import { moveName, narrate, verdict } from './words.ts';

function predictingText({ open }: DifferenzlerOptions): Text {
  const how = open
    ? text('aloud', 'à voix haute', 'offen')
    : text('in secret', 'en secret', 'verdeckt');
  return text(
    `Everyone plays alone, and the trump suit is drawn at random. Before the first card, each player predicts ${how.en} how many of the round's 157 points they will take. As a rule of thumb, count your trumps' points twice and add 11 for each other ace.`,
    `Chacun joue pour soi, et le hasard désigne l'atout. Avant la première carte, chacun annonce ${how.fr} combien il fera des 157 points de la donne. Pour vous aider, comptez deux fois les points de vos atouts et ajoutez 11 par autre as.`,
    `Alle spielen für sich, und der Zufall bestimmt den Trumpf. Vor der ersten Karte sagen alle ${how.de} an, wie viele der 157 Punkte sie machen. Faustregel: die Punkte deiner Trümpfe doppelt, dazu 11 für jedes andere Ass.`,
  );
}

function scoringText({ rounds, exactBonus }: DifferenzlerOptions): Text {
  const bonus = exactBonus
    ? text(
        ' An exact prediction scores −10, unless it is 0 without a trick.',
        ' Une annonce exacte vaut −10, sauf 0 sans aucun pli.',
        ' Eine genaue Ansage gibt −10, ausser 0 ohne Stich.',
      )
    : text('', '', '');
  return text(
    `You score the difference between your prediction and the points that you take.${bonus.en} The lowest total after round ${rounds} wins.`,
    `Chacun marque la différence entre son annonce et ses points.${bonus.fr} Le plus bas total après la donne ${rounds} gagne.`,
    `Alle schreiben die Differenz zwischen Ansage und Punkten.${bonus.de} Das tiefste Total nach Runde ${rounds} gewinnt.`,
  );
}

function rulesText(options: DifferenzlerOptions, pack: Pack = 'french'): readonly Text[] {
  const alone = text(
    'You count the cards in your own tricks.',
    'Vous comptez les cartes de vos plis.',
    'Du zählst die Karten deiner Stiche.',
  );
  return [
    predictingText(options),
    trickText(alone),
    cardsText(pack),
    playText(pack, UNDER_TRUMP),
    scoringText(options),
  ];
}

export const description: JassDescription<
  DifferenzlerOptions,
  DifferenzlerState,
  DifferenzlerMove,
  DifferenzlerView
> = {
  game: differenzler,
  rules: rulesText,
  narrate,
  verdict,
  moveName,
  refusal: (view, move) => refusalOf(view, move, UNDER_TRUMP),
  presets: [
    { label: text('Four, 12 rounds', 'À quatre, 12 donnes', 'Zu viert, 12 Runden'), options: {} },
    {
      label: text('Four, 4 rounds', 'À quatre, 4 donnes', 'Zu viert, 4 Runden'),
      options: { rounds: 4 },
    },
    {
      label: text('Three, 12 rounds', 'À trois, 12 donnes', 'Zu dritt, 12 Runden'),
      options: { players: 3 },
    },
    {
      label: text('Open predictions', 'Annonces ouvertes', 'Offene Ansagen'),
      options: { open: true },
    },
  ],
  privateHands: true,
  summary: ({ differences, history }) => ({ differences, rounds: history.length }),
};
