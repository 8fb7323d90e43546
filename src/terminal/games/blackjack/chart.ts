import { styleText } from 'node:util';
import { InputError } from '../../../core/errors.ts';
import { type Language, text } from '../../../core/text.ts';
import type { Table } from '../../../games/blackjack/casino/table.ts';
import {
  type Chart,
  type ChartCell,
  chartValue,
  ROW_KINDS,
  rowName,
  strategyChart,
  UPCARDS,
} from '../../../games/blackjack/odds/chart.ts';
import {
  cellLetters,
  cellName,
  cellsOf,
  chartFacts,
  howToRead,
  rowKindNames,
  rowLabel,
} from '../../../games/blackjack/odds/words.ts';
import { tableName, valueName } from '../../../games/blackjack/words.ts';
import type { Context } from '../../cli/command.ts';
import { fitted, hasColour, print, printJson } from '../../io/output.ts';
import { factLines } from '../../io/report.ts';
import type { Style } from '../../screen/canvas.ts';

interface ChartOptions extends Table {
  readonly csv: boolean;
  readonly json: boolean;
  readonly plain: boolean;
}

const oneFormat = text(
  'choose either --csv or --json',
  'choisissez --csv ou --json, pas les deux',
  'entweder --csv oder --json wählen',
);

const COLOURS: Readonly<Record<ChartCell, Style>> = {
  H: ['black', 'bgWhiteBright'],
  S: ['black', 'bgYellowBright'],
  Dh: ['black', 'bgGreenBright'],
  Ds: ['black', 'bgGreen'],
  P: ['black', 'bgCyanBright'],
  Rh: ['black', 'bgRedBright'],
  Rs: ['black', 'bgRedBright'],
  Rp: ['black', 'bgRedBright'],
  '-': ['dim'],
};

const LABEL_WIDTH = 6;
const BLOCK_WIDTH = LABEL_WIDTH + 3 * UPCARDS.length;

/** Hard totals stand beside the rest, unless a screen reader is to follow the lines. */
function chartLines(chart: Chart, language: Language, plain: boolean): string[] {
  const cell = (entry: ChartCell): string => {
    const padded = ` ${cellLetters(entry)[language].padEnd(2)}`;
    return hasColour() && !plain ? styleText([...COLOURS[entry]], padded) : padded;
  };
  const line = (label: string, cells: readonly string[]): string =>
    `${label.padStart(LABEL_WIDTH - 1)} ${cells.join('')}`;
  const header = UPCARDS.map((up) => ` ${valueName(up).padEnd(2)}`);
  const [hard = [], soft = [], pairs = []] = ROW_KINDS.map((kind) => [
    rowKindNames[kind][language].padEnd(BLOCK_WIDTH),
    line('', header),
    ...chart.rows
      .filter((row) => row.kind === kind)
      .map((row) => line(rowLabel(row), row.entries.map(cell))),
  ]);
  const legend = cellsOf(chart).map((it) => `${cell(it)} ${cellName(it)[language]}`);
  if (plain) return [...hard, '', ...soft, '', ...pairs, '', ...legend];
  const right = [...soft, '', ...pairs];
  const blank = ' '.repeat(BLOCK_WIDTH);
  return [...right.map((line, row) => `${hard[row] ?? blank}    ${line}`), '', ...legend];
}

export async function run(options: ChartOptions, { language }: Context): Promise<void> {
  if (options.csv && options.json) throw new InputError(oneFormat);
  const chart = strategyChart(options);
  const { table, ev } = chart;
  const rows = chart.rows.map((row) => [rowName(row), row.entries] as const);
  const upcards = UPCARDS.map(valueName);
  if (options.csv) return print(`hand,${upcards}`, ...rows.map((row) => row.flat().join()));
  if (options.json) return printJson({ table, ev, upcards, rows: Object.fromEntries(rows) });
  print(
    ...fitted([tableName(table), howToRead].map((line) => line[language])),
    '',
    ...chartLines(chart, language, options.plain).map((line) => line.trimEnd()),
    '',
    ...factLines(chartFacts(chart, chartValue(chart)), language),
  );
}
