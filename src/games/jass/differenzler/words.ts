import type { Pack } from '../../../cards/pack.ts';
import { itemAt } from '../../../core/errors.ts';
import { type Text, text } from '../../../core/text.ts';
import { whoWins, withVerb } from '../../../core/words.ts';
import { cardsText, playText, trickText } from '../rules-text.ts';
import { cardMoveName, contractName, narrateCard, narration } from '../words.ts';
import type { DifferenzlerOptions } from './options.ts';
import { lowestSeats } from './scoring.ts';
import {
  type DifferenzlerMove,
  type DifferenzlerView,
  predictedBy,
  predictionOf,
  seatToMove,
  UNDER_TRUMP,
} from './state.ts';

/** The columns of a round's result. */
export const headings = {
  progress: text('taken/predicted', 'faits/annoncés', 'gemacht/angesagt'),
  prediction: text('Prediction', 'Annonce', 'Ansage'),
  taken: text('Points', 'Points', 'Punkte'),
  difference: text('Difference', 'Différence', 'Differenz'),
  total: text('Total', 'Total', 'Total'),
};

const words = {
  trump: ({ en, fr, de }: Text): Text =>
    text(`Trumps are ${en}.`, `Atout ${fr}.`, `${de} ist Trumpf.`),
  predicts: (name: Text, points: number | undefined): Text =>
    points === undefined
      ? withVerb(
          name,
          text('has predicted.', 'a fait son annonce.', 'hat angesagt.'),
          text('have predicted.', 'avez fait votre annonce.', 'hast angesagt.'),
        )
      : withVerb(
          name,
          text(`predicts ${points}.`, `annonce ${points}.`, `sagt ${points} an.`),
          text(`predict ${points}.`, `annoncez ${points}.`, `sagst ${points} an.`),
        ),
  writes: (name: Text, said: number, taken: number, written: number, total: number): Text =>
    text(
      `${name.en}: predicted ${said}, took ${taken}, difference ${written}, total ${total}.`,
      `${name.fr} : ${said} annoncés, ${taken} faits, différence ${written}, total ${total}.`,
      `${name.de}: ${said} angesagt, ${taken} gemacht, Differenz ${written}, Total ${total}.`,
    ),
  wins({ en, fr, de }: Text, total: number): Text {
    return text(
      `${en} with a difference of ${total}.`,
      `${fr} avec une différence de ${total}.`,
      `${de} mit einer Differenz von ${total}.`,
    );
  },
};

export function moveName(move: DifferenzlerMove, pack: Pack = 'french'): Text {
  const points = predictedBy(move);
  if (points === undefined) return cardMoveName(move, pack);
  return text(`predict ${points}`, `annonce ${points}`, `Ansage ${points}`);
}

/** How the game ended, once it has. */
export function verdict(
  { phase, differences }: Pick<DifferenzlerView, 'phase' | 'differences'>,
  names: readonly Text[],
): Text | undefined {
  if (phase !== 'over') return undefined;
  const winners = lowestSeats(differences).map((seat) => itemAt(names, seat));
  return words.wins(whoWins(winners), Math.min(...differences));
}

/** What happened between two consecutive views. */
export function narrate(
  before: DifferenzlerView,
  after: DifferenzlerView,
  names: readonly Text[],
  pack: Pack = 'french',
): readonly Text[] {
  const { round, history, differences } = after;
  const seat = seatToMove(before);
  if (!round.contract) return [narration.dealt(history.length + 1, itemAt(names, round.forehand))];
  if (seat === undefined) return [words.trump(contractName(round.contract, pack))];
  if (before.phase === 'predicting') {
    return [words.predicts(itemAt(names, seat), predictionOf(round, seat))];
  }

  const ended = history[before.history.length];
  const results = ended?.differences.map((written, seat) => {
    const [said, taken] = [itemAt(ended.predictions, seat), itemAt(ended.taken, seat)];
    return words.writes(itemAt(names, seat), said, taken, written, itemAt(differences, seat));
  });
  const end = verdict(after, names);
  return [...narrateCard(before, after, names, pack), ...(results ?? []), ...(end ? [end] : [])];
}

function predictingText({ open }: DifferenzlerOptions): Text {
  const how = open
    ? text('aloud', 'à voix haute', 'offen')
    : text('in secret', 'en secret', 'verdeckt');
  return text(
    `Everyone plays alone, and chance names the trump suit. Before the first card, each predicts ${how.en} how many of the round's 157 points they will take. A rule of thumb: twice the points of your trumps, plus 11 for each other ace.`,
    `Chacun joue pour soi, et le hasard désigne l'atout. Avant la première carte, chacun annonce ${how.fr} combien il fera des 157 points de la donne. Un repère : deux fois les points de vos atouts, plus 11 par autre as.`,
    `Alle spielen für sich, und der Zufall bestimmt den Trumpf. Vor der ersten Karte sagen alle ${how.de} an, wie viele der 157 Punkte sie machen. Faustregel: die Punkte deiner Trümpfe doppelt, dazu 11 für jedes andere Ass.`,
  );
}

function scoringText({ rounds, exactBonus }: DifferenzlerOptions): Text {
  const bonus = exactBonus
    ? text(
        ' An exact prediction writes −10, unless it is 0 without a trick.',
        ' Une annonce exacte vaut −10, sauf 0 sans aucun pli.',
        ' Eine genaue Ansage gibt −10, ausser 0 ohne Stich.',
      )
    : text('', '', '');
  return text(
    `Each writes the difference between prediction and points taken.${bonus.en} The lowest total after round ${rounds} wins.`,
    `Chacun marque la différence entre son annonce et ses points.${bonus.fr} Le plus bas total après la donne ${rounds} gagne.`,
    `Alle schreiben die Differenz zwischen Ansage und Punkten.${bonus.de} Das tiefste Total nach Runde ${rounds} gewinnt.`,
  );
}

export function rulesText(options: DifferenzlerOptions, pack: Pack = 'french'): readonly Text[] {
  const alone = text(
    'You score the cards that you take.',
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
