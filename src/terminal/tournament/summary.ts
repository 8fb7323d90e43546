// A tournament's result in a language's words and figures, for the terminal and the page alike.

import stringWidth from 'fast-string-width';
import { itemAt } from '../../core/errors.ts';
import { figure, percentage } from '../../core/figures.ts';
import { isSolo } from '../../core/rating/encounter.ts';
import type { Standing } from '../../core/rating/standings.ts';
import { type Language, labelled, printable, type Text, verbatim } from '../../core/text.ts';
import { fitted } from '../io/output.ts';
import { refusalText } from '../outside/check.ts';
import { faultLines, logLines, statsText } from '../outside/faults.ts';
import type { Results } from './results.ts';
import { repeatedGames, words } from './words.ts';

export interface Row {
  readonly standing: Standing;
  /** Its place in the list of players. */
  readonly player: number;
  readonly place: string;
  readonly name: string;
  readonly score: string;
  readonly interval: string;
  readonly games: string;
  readonly faults: string;
  readonly against: readonly string[];
  /** How many of its moves failed, by kind. */
  readonly faultCounts: string;
  /** Line by line. It can hold the bot's own output, such as a traceback. */
  readonly firstFault: readonly string[];
}

export interface Summary {
  readonly language: Language;
  readonly title: string;
  /** How many players and games there are. */
  readonly size: string;
  /** It has the seed, from which the cards of later games follow, so no page may show it. */
  readonly preface: readonly string[];
  readonly rows: readonly Row[];
  /** Below the standings. */
  readonly notes: readonly string[];
  readonly absent: readonly { name: string; cause: string; log: readonly string[] }[];
  readonly crossCaption: string;
  /** What a cell of the cross table holds between equals, and whether more is better. */
  readonly even: number;
  readonly lowestWins: boolean;
  formatScore(score: number): string;
}

export function meaningOfScore({ loaded, format }: Results): Text {
  const { measure, points } = format;
  if (measure) return measure.lowestWins ? words.lowestWins(measure.label) : measure.label;
  if (isSolo({ game: loaded.game, format })) return words.shareOfHands;
  return points ? words.shareOfPoints : words.shareOfWins;
}

export function summarise(results: Results, language: Language): Summary {
  const { loaded, format, players, absent, seed, complete, board } = results;
  const { games, repeated, standings } = results.result;
  const { measure } = format;
  const byLeads = isSolo({ game: loaded.game, format }) || measure !== undefined;
  const write = (score: number): Text =>
    measure ? figure(score, { digits: 1 }) : percentage(score);
  const cell = (value: number | null): string =>
    value === null
      ? '·'
      : figure(measure ? value : 100 * value, { digits: byLeads ? 1 : 0, signed: byLeads })[
          language
        ];

  const rows = standings.map((standing): Row => {
    const { rank, worstRank, low, high, forfeited } = standing;
    const player = players.findIndex(({ name }) => name === standing.name);
    const stats = itemAt(board.stats, player);
    const hasScore = standing.games > 0;
    return {
      standing,
      player,
      place: rank === worstRank ? `${rank}` : `${rank}–${worstRank}`,
      name: printable(standing.name),
      score: forfeited ? words.forfeit[language] : hasScore ? write(standing.score)[language] : '?',
      interval:
        hasScore && Number.isFinite(low) ? words.range(write(low), write(high))[language] : '',
      games: figure(standing.games)[language],
      faults: figure(standing.faults)[language],
      against: standing.against.map(cell),
      faultCounts: statsText(stats)[language],
      firstFault: faultLines(stats, itemAt(players, player), results, language),
    };
  });
  const notes = [
    labelled(words.score, meaningOfScore(results)),
    ...(standings.some(({ rank, worstRank }) => rank !== worstRank) ? [words.ties] : []),
    ...(standings.some(({ forfeited }) => forfeited) ? [words.forfeits] : []),
    ...players.flatMap(({ name }, player) => {
      const { excuse } = itemAt(board.stats, player);
      return excuse ? [labelled(verbatim(printable(name)), excuse)] : [];
    }),
    ...(repeated > 0 ? [repeatedGames(repeated)] : []),
  ];
  const size = words.size(players.length, figure(games))[language];
  const preface = [
    `${size}, ${words.seed(seed)[language]}`,
    ...(complete ? [] : [words.stopped[language]]),
  ];
  return {
    language,
    title: words.title(loaded.title)[language],
    size,
    preface,
    rows,
    notes: notes.map((note) => note[language]),
    absent: absent.map((refusal) => ({
      name: printable(refusal.name),
      cause: refusalText(refusal)[language],
      log: logLines(refusal.log),
    })),
    crossCaption: (byLeads ? words.crossLeads : words.crossShares)[language],
    even: byLeads ? 0 : 0.5,
    lowestWins: measure?.lowestWins === true,
    formatScore: (score) =>
      (measure
        ? figure(score, { digits: Number.isInteger(score) ? 0 : 1 })
        : percentage(score, { digits: 0 }))[language],
  };
}

/** Columns two spaces apart. The second holds the names, and the others are set to the right. */
function aligned(rows: readonly (readonly string[])[]): string[] {
  const lengthOf = (cell = ''): number => stringWidth(cell);
  const widths = itemAt(rows, 0).map((_, at) => Math.max(...rows.map((row) => lengthOf(row[at]))));
  const pad = (cell: string, at: number): string => {
    const spaces = ' '.repeat(itemAt(widths, at) - lengthOf(cell));
    return at === 1 ? cell + spaces : spaces + cell;
  };
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

/** In as many blocks as it takes to stay within `width`. */
function crossLines({ rows }: Summary, width: number): string[] {
  const names = Math.max(...rows.map(({ name }) => stringWidth(name)));
  const cells = Math.max(2, ...rows.flatMap(({ against }) => against.map((it) => it.length)));
  const step = Math.max(4, Math.floor((width - names - 5) / (cells + 2)));
  const lines: string[] = [];
  for (let from = 0; from < rows.length; from += step) {
    const part = (all: readonly string[]): string[] =>
      all.slice(from, from + step).map((it) => it.padStart(cells));
    const heading = ['', '', ...part(rows.map((_, index) => `${index + 1}`))];
    const body = rows.map(({ name, against }, index) => [`${index + 1}`, name, ...part(against)]);
    lines.push(...(from > 0 ? [''] : []), ...aligned([heading, ...body]));
  }
  return lines;
}

export function summaryLines(summary: Summary, width: number): string[] {
  const { language, title, preface, rows, notes, absent, crossCaption } = summary;
  const headings = [
    words.place,
    words.player,
    words.score,
    words.interval,
    words.games,
    words.faults,
  ];
  const faulty = rows.filter(({ standing }) => standing.faults > 0);
  const entry = (label: Text, said: string, details: readonly string[]): string[] =>
    fitted(['', labelled(label, verbatim(said))[language], ...details.map((line) => `  ${line}`)]);
  return [
    title,
    ...preface,
    '',
    ...aligned([
      headings.map((heading) => heading[language]),
      ...rows.map((it) => [it.place, it.name, it.score, it.interval, it.games, it.faults]),
    ]),
    '',
    ...fitted([...notes, '', labelled(words.cross, verbatim(crossCaption))[language]]),
    ...crossLines(summary, width),
    ...faulty.flatMap(({ name, faultCounts, firstFault }) =>
      entry(verbatim(name), faultCounts, firstFault),
    ),
    ...absent.flatMap(({ cause, log }) => entry(words.leftOut, cause, log)),
  ];
}

const CSV_COLUMNS = [
  'name',
  'rank',
  'worstRank',
  'games',
  'score',
  'low',
  'high',
  'faults',
] as const;

function csvCell(value: string | number): string {
  if (typeof value === 'number')
    return Number.isFinite(value) ? String(Number(value.toFixed(6))) : '';
  // A spreadsheet would take it for a formula.
  const inert = printable(value).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** Submissions from Moodle add a column with their ids. */
export function csvLines({ result, players }: Results): string[] {
  const ids = new Map(players.flatMap(({ name, id }) => (id ? [[name, id]] : [])));
  const rows = result.standings.map((standing) => [
    ...CSV_COLUMNS.map((column) => csvCell(standing[column])),
    ...(ids.size > 0 ? [csvCell(ids.get(standing.name) ?? '')] : []),
  ]);
  const heading = [...CSV_COLUMNS, ...(ids.size > 0 ? ['id'] : [])];
  return [heading, ...rows].map((row) => row.join(','));
}
