import { compose, type Text, text } from '../../../core/text.ts';
import { roundIsOver, type TableView } from '../round.ts';
import { roundName } from '../words.ts';

/** When in its round a decision was made. */
export function momentOf({ phase, round }: TableView): Text {
  const trick = round.tricks.length + 1;
  if (phase === 'predicting') return text('Prediction', 'Annonce', 'Ansage');
  return round.contract
    ? text(`Trick ${trick}`, `Pli ${trick}`, `Stich ${trick}`)
    : text('Contract', "Choix de l'atout", 'Trumpfwahl');
}

/** How hints and the review fit every form. */
export const coaching = {
  advises: (_view: TableView, moves: readonly unknown[]): boolean => moves.length > 1,
  atBreak: roundIsOver,
  place: (view: TableView): Text =>
    compose((it) => `${roundName[it]} ${view.history.length + 1} · ${momentOf(view)[it]}`),
  costliestFirst: true,
};
