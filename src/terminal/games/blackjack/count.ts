import type { Language } from '../../../core/text.ts';
import type { Table } from '../../../games/blackjack/casino/table.ts';
import { analyseCount, type CountAnalysis } from '../../../games/blackjack/counting/analysis.ts';
import type { CountingOptions } from '../../../games/blackjack/counting/options.ts';
import { INSURANCE } from '../../../games/blackjack/counting/plays.ts';
import { initialCount, isBalanced } from '../../../games/blackjack/counting/systems.ts';
import {
  countReport,
  countWords,
  howToCount,
  playRows,
  playsLegend,
  tagsText,
} from '../../../games/blackjack/counting/words.ts';
import { tableName } from '../../../games/blackjack/words.ts';
import type { Context } from '../../cli/command.ts';
import { fitted, print, printJson } from '../../io/output.ts';
import { withProgress } from '../../io/progress.ts';
import { reportLines } from '../../io/report.ts';
import { Leave } from '../../io/stopping.ts';

interface CountOptions extends Table, CountingOptions {
  readonly plain: boolean;
  readonly json: boolean;
}

function asJson({ chart, system, plays, levels: _, ...figures }: CountAnalysis): object {
  const insurance = plays.find(({ hand }) => hand === INSURANCE);
  return {
    table: chart.table,
    ev: chart.ev,
    system: system.name,
    tags: system.tags,
    balanced: isBalanced(system),
    initialCount: initialCount(system, chart.table.decks),
    ...figures,
    insuranceIndex: insurance?.index ?? null,
    insuranceGain: insurance?.gain ?? 0,
    indices: plays.filter((play) => play !== insurance),
  };
}

function playLines({ plays, system }: CountAnalysis, language: Language): string[] {
  const ranked = playRows(plays).map((row, place) => [
    `${place + 1}`,
    ...row.map((it) => it[language]),
  ]);
  if (ranked.length === 0) return [countWords.noPlays[language]];
  const rows = [['', ...countWords.columns.map((it) => it[language])], ...ranked];
  const padded = (cell: string, column: number): string => {
    const width = Math.max(...rows.map((row) => row[column]?.length ?? 0));
    return [0, 2, 5].includes(column) ? cell.padStart(width) : cell.padEnd(width);
  };
  return [
    ...fitted([playsLegend(system)[language]]),
    ...rows.map((row) => row.map(padded).join('  ')),
  ];
}

export async function run(options: CountOptions, { language }: Context): Promise<void> {
  const analysis = await withProgress(({ signal, show }) =>
    analyseCount(options, async (done, total) => {
      await show(done, total);
      if (signal.aborted) throw new Leave();
    }),
  );
  if (options.json) return printJson(asJson(analysis));
  const heading = `${analysis.system.title} · ${tableName(analysis.chart.table)[language]}`;
  const [start, ...steps] = howToCount(analysis);
  print(
    ...fitted([heading]),
    '',
    ...fitted([start, tagsText(analysis.system), ...steps].map((step) => step[language])),
    '',
    ...reportLines(countReport(analysis), language, options.plain),
    '',
    countWords.plays[language],
    ...playLines(analysis, language),
    '',
    ...fitted([countWords.warning[language]]),
  );
}
