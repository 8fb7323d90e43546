import { type Fact, percentage } from '../../../core/figures.ts';
import { compose, type Text, text } from '../../../core/text.ts';
import { moveNames, valueName } from '../words.ts';
import { CELL_ACTIONS, type Chart, type ChartCell, type RowPlace } from './chart.ts';

export function winChance(chance: number, digits = 1): Text {
  const { en, fr, de } = percentage(chance, { digits });
  return text(`wins ${en}`, `${fr} de chances de gagner`, `${de} Gewinnchance`);
}

export function ofTheBet({ en, fr, de }: Text): Text {
  return text(`${en} of the bet`, `${fr} de la mise`, `${de} des Einsatzes`);
}

export function gainText(gain: number, digits: number): Text {
  return ofTheBet(percentage(gain, { digits, signed: true }));
}

export const rowKindNames = {
  hard: text('Hard totals', 'Totaux durs', 'Harte Hände'),
  soft: text('Soft totals', 'Totaux souples', 'Softe Hände'),
  pair: text('Pairs', 'Paires', 'Paare'),
};

export const howToRead = text(
  "Find your hand on the left and the dealer's card at the top. A total is soft if it has an ace that counts 11, and hard otherwise.",
  "Cherchez votre main à gauche et la carte du croupier en haut. Un total est souple s'il contient un as qui vaut 11, et dur sinon.",
  'Suche links deine Hand und oben die Karte des Dealers. Eine Hand ist soft, wenn ein Ass darin 11 zählt, sonst ist sie hart.',
);

const followingChart = text(
  'Mean gain by the chart, on a fresh shoe',
  'Gain moyen selon le tableau, sur un sabot neuf',
  'Mittlerer Gewinn nach Tabelle, bei vollem Schlitten',
);

const beyondChart = text(
  'With the best play for the exact cards in hand',
  'En jouant au mieux selon les cartes exactes de la main',
  'Bei bestem Spiel nach den genauen Karten der Hand',
);

export function chartFact(value: number): Fact {
  return [followingChart, gainText(value, 3)];
}

/** The chart looks only at totals, so the best play for the exact cards gains a little more. */
export function chartFacts({ ev }: Chart, value: number): Fact[] {
  return [chartFact(value), [beyondChart, gainText(ev, 3)]];
}

/** "16" for a total, and "8,8" for a pair. */
export function rowLabel({ kind, value }: RowPlace): string {
  return kind === 'pair' ? `${valueName(value)},${valueName(value)}` : String(value);
}

/** A cell's letters. English has the customary ones, and other languages the initials of their moves. */
export function cellLetters(cell: ChartCell): Text {
  const initials = compose((it) => {
    const [first = '-', second = ''] = CELL_ACTIONS[cell].map((action) => moveNames[action][it][0]);
    return first + second.toLowerCase();
  });
  return { ...initials, en: cell };
}

export function cellName(cell: ChartCell): Text {
  const [first, second] = CELL_ACTIONS[cell].map((action) => moveNames[action]);
  if (!first) return text('Do not split', 'Ne pas séparer', 'Nicht teilen');
  if (!second) return first;
  const otherwise = text(' if allowed, else', ' si possible, sinon', ', wenn erlaubt, sonst');
  return compose((it) => `${first[it]}${otherwise[it]} ${second[it].toLowerCase()}`);
}

/** The kinds of cell that a chart uses, for its legend. */
export function cellsOf({ rows }: Chart): ChartCell[] {
  const used = new Set(rows.flatMap(({ entries }) => entries));
  return (Object.keys(CELL_ACTIONS) as ChartCell[]).filter((cell) => used.has(cell));
}
