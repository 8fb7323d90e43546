// `tapis tournament`: prints the standings, and writes a page for each student.
import { join } from 'node:path';
import stringWidth from 'fast-string-width';
import { InputError, itemAt } from '../../core/errors.ts';
import { COLUMNS } from '../../core/rating/published.ts';
import { type Language, labelled, type Text, text } from '../../core/text.ts';
import type { GameName } from '../../games/catalog.ts';
import type { Context } from '../cli/command.ts';
import { writeStudentPages } from '../feedback/student-page.ts';
import { indented, say } from '../io/lines.ts';
import { print, printJson } from '../io/output.ts';
import { endOfLog, faultJson, faultReport } from '../outside/faults.ts';
import { STUDENTS_FOLDER } from '../tournament/folder.ts';
import type { Results } from '../tournament/results.ts';
import { printWhereSaved, runTournament } from '../tournament/run.ts';
import {
  crossTable,
  csvLines,
  refusalText,
  rowsOf,
  words as standingWords,
  summarise,
} from '../tournament/summary.ts';
import type { RatingOptions } from './rating-fields.ts';

const words = {
  seed: text('seed', 'graine', 'Startwert'),
  moreGames: text(
    'There were too few games to rank anyone. Run the command again with a larger --games.',
    'Il y a trop peu de parties pour départager les joueurs. Relancez la commande en augmentant --games.',
    'Für eine Rangfolge waren es zu wenige Spiele. Starte den Befehl noch einmal mit einem grösseren --games.',
  ),
  studentPages: (count: number, folder: string): Text =>
    text(
      `Private pages, one for each student: ${count} in ${folder}`,
      `Pages privées, une par élève : ${count} dans ${folder}`,
      `Private Seiten, eine pro Abgabe: ${count} in ${folder}`,
    ),
  resume: text(
    'To continue, run the same command again.',
    'Pour continuer, relancez la même commande.',
    'Starte denselben Befehl noch einmal, um fortzufahren.',
  ),
  oneForm: text(
    'choose between --csv and --json',
    'choisissez entre --csv et --json',
    'gib entweder --csv oder --json an',
  ),
};

/** Sets columns two spaces apart. The second holds the names, and the others are right-aligned. */
function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = itemAt(rows, 0).map((_, at) =>
    Math.max(...rows.map((row) => stringWidth(row[at] ?? ''))),
  );
  function pad(cell: string, at: number): string {
    const spaces = ' '.repeat(itemAt(widths, at) - stringWidth(cell));
    return at === 1 ? cell + spaces : spaces + cell;
  }
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

/** Prints the cross table in as many blocks as it takes to fit the terminal. */
function printCrossTable(results: Results, names: readonly string[], language: Language): void {
  const { caption, cells } = crossTable(results);
  const numbers = names.map((_, index) => `${index + 1}`);
  const rows = [numbers, ...cells.map((row) => row.map((cell) => cell[language]))];
  const width = Math.max(2, ...rows.flat().map(({ length }) => length));
  const room =
    (process.stdout.columns ?? 100) - Math.max(...names.map((it) => stringWidth(it))) - 5;
  const step = Math.max(4, Math.floor(room / (width + 2)));
  say(language, '', labelled(standingWords.cross, caption));
  for (let from = 0; from < names.length; from += step) {
    const block = rows.map((row, at) => [
      numbers[at - 1] ?? '',
      names[at - 1] ?? '',
      ...row.slice(from, from + step).map((cell) => cell.padStart(width)),
    ]);
    print(...(from > 0 ? [''] : []), ...aligned(block));
  }
}

function printResults(results: Results, language: Language): void {
  const { title, size, headings, rows, notes, missing } = summarise(results);
  const seed = `${size[language]}, ${words.seed[language]} ${results.seed}`;
  say(language, title, seed, missing > 0 && standingWords.stopped, '');
  print(...aligned([headings, ...rows].map((row) => COLUMNS.map((it) => row[it][language]))));
  say(language, '', notes);
  const names = rows.map(({ name }) => name[language]);
  printCrossTable(results, names, language);
  for (const { index, stats, faults } of rowsOf(results)) {
    if (faults > 0) say(language, '', faultReport(itemAt(results.players, index), stats, results));
  }
  for (const it of results.absent) say(language, '', refusalText(it), indented(endOfLog(it.log)));

  const ranked = results.result.standings.filter(({ forfeited }) => !forfeited);
  const allTie = ranked.every(({ rank, worstRank }) => rank === 1 && worstRank === ranked.length);
  if (allTie && ranked.length > 1 && missing === 0) say(language, '', words.moreGames);
}

function toJson({ loaded, options, seed, missing, result, absent }: Results): object {
  const standings = result.standings.map((it) => ({ ...it, firstFault: faultJson(it.firstFault) }));
  const [complete, names] = [missing === 0, absent.map(({ name }) => name)];
  return { game: loaded.name, options, seed, complete, ...result, standings, absent: names };
}

export async function run(
  game: GameName,
  options: RatingOptions & { readonly csv: boolean },
  context: Context,
): Promise<void> {
  const { csv, json, save } = options;
  const { language } = context;
  if (csv && json) throw new InputError(words.oneForm);
  const results = await runTournament(game, options, context);
  if (csv) print(...csvLines(results));
  else if (json) printJson(toJson(results));
  else printResults(results, language);
  if (save === undefined) return;
  const pages = results.missing > 0 ? 0 : await writeStudentPages(save, results, language);
  if (csv || json) return;
  say(language, '', results.missing > 0 && words.resume);
  if (pages > 0) say(language, words.studentPages(pages, join(save, STUDENTS_FOLDER)));
  printWhereSaved(save, language);
}
