import type { Pack } from '../../../cards/pack.ts';
import { itemAt } from '../../../core/errors.ts';
import { type Text, text } from '../../../core/text.ts';
import { whoWins, withVerb } from '../../../core/words.ts';
import { cardMoveName, contractName, narrateCard, narration } from '../words.ts';
import { lowestSeats } from './scoring.ts';
import {
  type DifferenzlerMove,
  type DifferenzlerView,
  predictedBy,
  predictionOf,
  seatToMove,
} from './state.ts';

/** The columns of a round's result. */
export const headings = {
  progress: text('taken/predicted', 'faits/annoncés', 'gemacht/angesagt'),
  prediction: text('Prediction', 'Annonce', 'Ansage'),
  taken: text('Points', 'Points', 'Punkte'),
  difference: text('Difference', 'Différence', 'Differenz'),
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
  wins: ({ en, fr, de }: Text, total: number): Text =>
    text(
      `${en} with a difference of ${total}.`,
      `${fr} avec une différence de ${total}.`,
      `${de} mit einer Differenz von ${total}.`,
    ),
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
