import { type Fact, percentage } from '../../../core/figures.ts';
import { compose, type Text, text, verbatim } from '../../../core/text.ts';
import { casinoWords, softTotal, valueName } from '../casino/words.ts';
import { type Chart, type ChartEntry, ENTRIES, type RowPlace } from './chart.ts';

export const oddsWords = {
  wins(chance: number, digits = 1): Text {
    const { en, fr, de } = percentage(chance, { digits });
    return text(`wins ${en}`, `gagne à ${fr}`, `gewinnt zu ${de}`);
  },
  /** An expected gain per unit bet. */
  gain(gain: number, exact = true, digits = 1): Text {
    const written = percentage(gain, { digits, signed: true });
    return exact ? written : compose((language) => `≈ ${written[language]}`);
  },
  gains(gain: number, exact = true, digits = 1): Text {
    const { en, fr, de } = oddsWords.gain(gain, exact, digits);
    return text(`${en} of the bet`, `${fr} de la mise`, `${de} vom Einsatz`);
  },
  bestPlay: ({ en, fr, de }: Text): Text =>
    text(`With best play: ${en}`, `En jouant au mieux : ${fr}`, `Bei bestem Spiel: ${de}`),
  followingChart: text(
    'Gain by the chart, from a fresh shoe',
    'Gain selon le tableau, sur sabot neuf',
    'Gewinn nach Tabelle, bei frischem Schlitten',
  ),
  beyondChart: text(
    'With the best play for the exact cards in hand',
    'En jouant au mieux selon les cartes exactes de la main',
    'Bei bestem Spiel nach den genauen Karten der Hand',
  ),
  computing: text('Computing the chart…', 'Calcul du tableau…', 'Die Tabelle wird berechnet…'),
  byUpcard: text("by the dealer's card", 'selon la carte du croupier', 'nach Karte des Dealers'),
  kinds: {
    hard: text('Hard totals', 'Totaux durs', 'Harte Hände'),
    soft: text('Soft totals', 'Totaux souples', 'Weiche Hände'),
    pair: text('Pairs', 'Paires', 'Paare'),
  },
};

/** What a round gains for a player who follows the chart. Every page and command words it so. */
export function chartFact(value: number): Fact {
  return [oddsWords.followingChart, oddsWords.gains(value, true, 3)];
}

/** The chart goes by totals, so play that looks at the very cards gains a little more. */
export function bestPlayFact({ ev }: Chart): Fact {
  return [oddsWords.beyondChart, oddsWords.gains(ev, true, 3)];
}

export function against({ en, fr, de }: Text, up: number): Text {
  if (up === 1) return text(`${en} against an ace`, `${fr} contre un as`, `${de} gegen Ass`);
  return text(`${en} against ${up}`, `${fr} contre ${up}`, `${de} gegen ${up}`);
}

/** "16" for a total, "8,8" for a pair. */
export function rowLabel({ kind, value }: RowPlace): string {
  return kind === 'pair' ? `${valueName(value)},${valueName(value)}` : String(value);
}

/** The same where no heading says which totals are soft. */
export function rowTitle(row: RowPlace): Text {
  return row.kind === 'soft' ? softTotal(row.value) : verbatim(rowLabel(row));
}

export function entryName(entry: ChartEntry): Text {
  const [first, second] = ENTRIES[entry].map((action) => casinoWords.moves[action]);
  if (!first) return text('Play the total', 'Jouer le total', 'Nach der Summe spielen');
  if (!second) return first;
  const otherwise = text('else', 'sinon', 'sonst');
  return compose((it) => `${first[it]}, ${otherwise[it]} ${second[it].toLowerCase()}`);
}

/** The entries that a chart uses, for its legend. */
export function entriesOf({ rows }: Chart): ChartEntry[] {
  const used = new Set(rows.flatMap(({ entries }) => entries));
  return (Object.keys(ENTRIES) as ChartEntry[]).filter((entry) => used.has(entry));
}
