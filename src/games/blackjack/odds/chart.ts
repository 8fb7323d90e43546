import { itemAt } from '../../../core/errors.ts';
import { sum } from '../../../core/statistics.ts';
import type { Action, HandShape } from '../casino/hand.ts';
import { fullShoe, type Table, tableOf } from '../casino/table.ts';
import { LIMIT } from '../score.ts';
import type { Strategy } from './hand-evs.ts';
import { type ActionValues, type Opening, openIn, openings, ranked, roundValue } from './round.ts';
import { countsOf, VALUES } from './shoe.ts';

/** The actions that each cell of a chart says to try, in order. `-` plays a pair by its total. */
export const CELL_ACTIONS = {
  H: ['draw'],
  S: ['stand'],
  Dh: ['double', 'draw'],
  Ds: ['double', 'stand'],
  Rh: ['surrender', 'draw'],
  Rs: ['surrender', 'stand'],
  P: ['split'],
  Rp: ['surrender', 'split'],
  '-': [],
} as const satisfies Record<string, readonly Action[]>;
export type ChartCell = keyof typeof CELL_ACTIONS;

/** The columns of a chart: the ace comes last. */
export const UPCARDS: readonly number[] = [...VALUES.slice(1), 1];

export const ROW_KINDS = ['hard', 'soft', 'pair'] as const;

export interface ChartRow {
  readonly kind: (typeof ROW_KINDS)[number];
  /** The hand's total, or the value of each card of a pair, the ace as 1. */
  readonly value: number;
  /** The cells for the dealer's upcards 2 to 10, and then the ace. */
  readonly entries: readonly ChartCell[];
}

export type RowPlace = Pick<ChartRow, 'kind' | 'value'>;

/** Basic strategy for one table. */
export interface Chart {
  readonly table: Table;
  readonly rows: readonly ChartRow[];
  /** The expected gain of a round from a full shoe, with the best play for the exact cards. */
  readonly ev: number;
}

function bestOf(values: ActionValues, among: readonly Action[]): Action | undefined {
  return ranked(values).find(([action]) => among.includes(action))?.[0];
}

function pairCell({ values }: Opening): ChartCell {
  if (bestOf(values, ['draw', 'stand', 'double', 'split']) !== 'split') return '-';
  return bestOf(values, ['split', 'surrender']) === 'split' ? 'P' : 'Rp';
}

/** The best play for the two-card hands of one total, each weighted by how often it is dealt. */
function totalCell(hands: readonly Opening[]): ChartCell {
  const unsplit = hands.filter((opening) => pairCell(opening) === '-');
  const weighed = unsplit.length > 0 ? unsplit : hands;
  const worth = (action: Action): number =>
    sum(weighed.map((it) => it.chance * (it.values[action] ?? -Infinity)));
  const [draw, stand] = [worth('draw'), worth('stand')];
  const [double, surrender] = [worth('double'), worth('surrender')];
  const draws = draw > stand;
  if (Math.max(double, surrender) <= Math.max(draw, stand)) return draws ? 'H' : 'S';
  if (double > surrender) return draws ? 'Dh' : 'Ds';
  return draws ? 'Rh' : 'Rs';
}

/** Computes the basic strategy chart of a table, from the exact values of a full shoe. */
export function strategyChart(rules?: Partial<Table>): Chart {
  const table = tableOf(rules);
  return chartFrom(table, openings(table, countsOf(fullShoe(table.decks))));
}

/** Builds the chart from the openings of a full shoe. */
export function chartFrom(table: Table, all: readonly Opening[]): Chart {
  const columns = UPCARDS.map((upcard) => all.filter(({ up }) => up === upcard));
  const row = (kind: ChartRow['kind'], value: number): ChartRow => {
    const belongs = ({ hand }: Opening): boolean =>
      kind === 'pair'
        ? hand.pair === value
        : hand.total === value && hand.soft === (kind === 'soft');
    const cells = columns.map((column) => column.filter(belongs));
    const entries = cells.map((it) => (kind === 'pair' ? pairCell(itemAt(it, 0)) : totalCell(it)));
    return { kind, value, entries };
  };
  const totalsFrom = (first: number): number[] =>
    Array.from({ length: LIMIT - first }, (_, step) => first + step);
  const rows = [
    ...totalsFrom(4).map((total) => row('hard', total)),
    ...totalsFrom(12).map((total) => row('soft', total)),
    ...VALUES.map((value) => row('pair', value)),
  ];
  return { table, rows, ev: roundValue(all) };
}

/** The chart's choice among the actions that are open. */
export function chartAction(
  { rows }: Chart,
  { total, soft, pair }: HandShape,
  up: number,
  open: readonly Action[],
): Action {
  const wanted = (kind: ChartRow['kind'], value: number | undefined): readonly Action[] => {
    const row = rows.find((it) => it.kind === kind && it.value === value);
    return row ? CELL_ACTIONS[itemAt(row.entries, UPCARDS.indexOf(up))] : [];
  };
  const tries = [...wanted('pair', pair), ...wanted(soft ? 'soft' : 'hard', total)];
  return (
    tries.find((action) => open.includes(action)) ?? (open.includes('stand') ? 'stand' : 'draw')
  );
}

/** The expected gain of a round from a full shoe, for a player who follows the chart. */
export function chartValue(chart: Chart): number {
  const strategy: Strategy = (hand, up, open) => chartAction(chart, hand, up, open);
  const all = openings(chart.table, countsOf(fullShoe(chart.table.decks)), strategy);
  return roundValue(all, ({ hand, up, values }) => values[strategy(hand, up, openIn(values))] ?? 0);
}

/** `hard16`, `soft18`, `pair8`: a row's name in CSV and JSON. */
export function rowName({ kind, value }: RowPlace): string {
  return `${kind}${value}`;
}

export function rowNamed(name: string): RowPlace | undefined {
  const kind = ROW_KINDS.find((it) => name.startsWith(it));
  return kind && { kind, value: Number(name.slice(kind.length)) };
}
