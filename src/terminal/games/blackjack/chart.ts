import { styleText } from 'node:util';
import { InputError } from '../../../core/errors.ts';
import { type Language, labelled, text } from '../../../core/text.ts';
import type { Table } from '../../../games/blackjack/casino/table.ts';
import { tableName, valueName } from '../../../games/blackjack/casino/words.ts';
import type { Chart, ChartEntry, ChartRow } from '../../../games/blackjack/odds/chart.ts';
import {
  chartCsv,
  chartValue,
  ROW_KINDS,
  rowName,
  strategyChart,
  UPCARDS,
} from '../../../games/blackjack/odds/chart.ts';
import {
  bestPlayFact,
  chartFact,
  entriesOf,
  entryName,
  oddsWords,
  rowLabel,
} from '../../../games/blackjack/odds/words.ts';
import type { Context } from '../../cli/command.ts';
import { hasColour, print, printJson } from '../../io/output.ts';
import { type Style, wrap } from '../../screen/canvas.ts';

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

const COLOURS: Readonly<Record<ChartEntry, Style>> = {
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

function cell(entry: ChartEntry, colour: boolean): string {
  const padded = ` ${entry.padEnd(2)}`;
  return colour ? styleText([...COLOURS[entry]], padded) : padded;
}

function block(
  kind: ChartRow['kind'],
  { rows }: Chart,
  language: Language,
  colour: boolean,
): string[] {
  const header = UPCARDS.map((up) => ` ${valueName(up).padEnd(2)}`).join('');
  const label = (name: string): string => `${name.padStart(LABEL_WIDTH - 1)} `;
  const line = (row: ChartRow): string =>
    label(rowLabel(row)) + row.entries.map((entry) => cell(entry, colour)).join('');
  return [
    oddsWords.kinds[kind][language].padEnd(LABEL_WIDTH + header.length),
    label('') + header,
    ...rows.filter((row) => row.kind === kind).map(line),
  ];
}

/** Hard totals stand beside the rest, unless a screen reader is to follow the lines. */
function chartLines(chart: Chart, language: Language, plain: boolean): string[] {
  const colour = hasColour() && !plain;
  const [hard = [], soft = [], pairs = []] = ROW_KINDS.map((it) =>
    block(it, chart, language, colour),
  );
  const legend = entriesOf(chart).map((it) => `${cell(it, colour)} ${entryName(it)[language]}`);
  if (plain) return [...hard, '', ...soft, '', ...pairs, '', ...legend];
  const right = [...soft, '', ...pairs];
  const blank = ' '.repeat(LABEL_WIDTH + 3 * UPCARDS.length);
  return [...right.map((line, row) => `${hard[row] ?? blank}    ${line}`), '', ...legend];
}

export async function run(options: ChartOptions, { language }: Context): Promise<void> {
  if (options.csv && options.json) throw new InputError(oneFormat);
  const chart = strategyChart(options);
  const { table, ev } = chart;
  if (options.csv) print(chartCsv(chart).trimEnd());
  else if (options.json) {
    const rows = Object.fromEntries(chart.rows.map((row) => [rowName(row), row.entries]));
    printJson({ table, ev, upcards: UPCARDS.map(valueName), rows });
  } else {
    const facts = [chartFact(chartValue(chart)), bestPlayFact(chart)];
    const values = facts.map((fact) => labelled(...fact)[language]);
    const lines = chartLines(chart, language, options.plain).map((line) => line.trimEnd());
    print(...wrap(tableName(table)[language], 80), ...values, '', ...lines);
  }
}
