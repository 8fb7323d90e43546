import { itemAt } from '../../../core/errors.ts';
import { sum } from '../../../core/statistics.ts';
import type { HandShape } from '../casino/hand.ts';
import type { Action } from '../casino/state.ts';
import { fullShoe, type Table, tableOf } from '../casino/table.ts';
import { valueName } from '../casino/words.ts';
import { LIMIT } from '../score.ts';
import type { Strategy } from './hand-evs.ts';
import { type ActionValues, type Opening, openings, ranked, roundValue } from './round.ts';
import { countsOf, VALUES } from './shoe.ts';

/** Each entry of a chart, as the actions to try in turn. `-` sends a pair to its total's row. */
export const ENTRIES = {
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
export type ChartEntry = keyof typeof ENTRIES;

/** The columns of a chart: the ace comes last. */
export const UPCARDS: readonly number[] = [...VALUES.slice(1), 1];

export const ROW_KINDS = ['hard', 'soft', 'pair'] as const;

export interface ChartRow {
  readonly kind: (typeof ROW_KINDS)[number];
  /** The hand's total, or the value of each card of a pair, the ace as 1. */
  readonly value: number;
  /** Against 2 to 10, then the ace. */
  readonly entries: readonly ChartEntry[];
}

/** Which row of a chart. */
export type RowPlace = Pick<ChartRow, 'kind' | 'value'>;

/** Basic strategy for one table. */
export interface Chart {
  readonly table: Table;
  readonly rows: readonly ChartRow[];
  /** A round's value off the top of the shoe with best play, which looks beyond the total. */
  readonly ev: number;
}

function bestOf(values: ActionValues, among: readonly Action[]): Action | undefined {
  return ranked(values).find(([action]) => among.includes(action))?.[0];
}

function pairEntry({ values }: Opening): ChartEntry {
  if (bestOf(values, ['draw', 'stand', 'double', 'split']) !== 'split') return '-';
  return bestOf(values, ['split', 'surrender']) === 'split' ? 'P' : 'Rp';
}

/** What is best over the two-card hands of a total, each weighed by how often it is played. */
function totalEntry(hands: readonly Opening[]): ChartEntry {
  const unsplit = hands.filter((opening) => pairEntry(opening) === '-');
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

/** The chart that the openings of a full shoe call for. */
export function chartFrom(table: Table, all: readonly Opening[]): Chart {
  const columns = UPCARDS.map((upcard) => all.filter(({ up }) => up === upcard));
  const row = (kind: ChartRow['kind'], value: number): ChartRow => {
    const belongs = ({ hand }: Opening): boolean =>
      kind === 'pair'
        ? hand.pair === value
        : hand.total === value && hand.soft === (kind === 'soft');
    const cells = columns.map((column) => column.filter(belongs));
    const entries = cells.map((it) =>
      kind === 'pair' ? pairEntry(itemAt(it, 0)) : totalEntry(it),
    );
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
    return row ? ENTRIES[itemAt(row.entries, UPCARDS.indexOf(up))] : [];
  };
  const tries = [...wanted('pair', pair), ...wanted(soft ? 'soft' : 'hard', total)];
  return (
    tries.find((action) => open.includes(action)) ?? (open.includes('stand') ? 'stand' : 'draw')
  );
}

/** The exact value of a round off the top of the shoe, for a player who follows the chart. */
export function chartValue(chart: Chart): number {
  const against =
    (up: number): Strategy =>
    (hand, open) =>
      chartAction(chart, hand, up, open);
  const { table } = chart;
  return roundValue(openings(table, countsOf(fullShoe(table.decks)), against), (opening) => {
    const { hand, up, values } = opening;
    const open = ranked(values).map(([action]) => action);
    return values[chartAction(chart, hand, up, open)] ?? 0;
  });
}

/** `hard16`, `soft18`, `pair8`: a row's name in CSV and JSON. */
export function rowName({ kind, value }: RowPlace): string {
  return `${kind}${value}`;
}

export function rowNamed(name: string): RowPlace | undefined {
  const kind = ROW_KINDS.find((it) => name.startsWith(it));
  return kind && { kind, value: Number(name.slice(kind.length)) };
}

export function chartCsv({ rows }: Chart): string {
  const header = ['hand', ...UPCARDS.map(valueName)];
  const lines = [header, ...rows.map((row) => [rowName(row), ...row.entries])];
  return lines.map((line) => `${line.join(',')}\n`).join('');
}
