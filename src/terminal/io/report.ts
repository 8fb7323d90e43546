import stringWidth from 'fast-string-width';
import type { Bar, Fact, Report } from '../../core/figures.ts';
import type { Language } from '../../core/text.ts';
import { padded, wrap } from '../screen/canvas.ts';

const BAR_WIDTH = 48;

function widest(texts: readonly string[]): number {
  return Math.max(0, ...texts.map((it) => stringWidth(it)));
}

export function factLines(facts: readonly Fact[], language: Language): string[] {
  const width = widest(facts.map(([label]) => label[language]));
  const room = (process.stdout.columns || Infinity) - width - 2;
  return facts.flatMap(([label, value]) =>
    wrap(value[language], room).map(
      (line, row) => `${padded(row === 0 ? label[language] : '', width)}  ${line}`,
    ),
  );
}

/** Bars grow to the left of zero for values below it. `plain` gives the figures alone. */
function barLines(bars: readonly Bar[], language: Language, plain: boolean): string[] {
  const values = bars.map(({ value }) => value);
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const column = (value: number): number =>
    Math.round(((value - least) / (most - least || 1)) * BAR_WIDTH);
  const labels = widest(bars.map(({ label }) => label[language]));
  const captions = widest(bars.map(({ caption }) => caption[language]));
  return bars.map(({ label, value, caption }) => {
    const [from, to] = [column(Math.min(0, value)), column(Math.max(0, value))];
    const bar = plain ? '' : ' '.repeat(from) + (value < 0 ? '░' : '█').repeat(to - from);
    const figures = `${label[language].padStart(labels)}  ${caption[language].padStart(captions)}`;
    return `  ${figures}  ${bar}`.trimEnd();
  });
}

export function reportLines(
  { facts, charts }: Report,
  language: Language,
  plain: boolean,
): string[] {
  return [
    ...factLines(facts, language),
    ...charts.flatMap(({ title, bars }) => [
      '',
      title[language],
      ...barLines(bars, language, plain),
    ]),
  ];
}
