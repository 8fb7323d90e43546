import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import type { GameName } from '../../games/catalog.ts';
import type { Context } from '../cli/command.ts';
import { writeStudentPages } from '../feedback/student-page.ts';
import { fitted, print, printJson } from '../io/output.ts';
import { faultJson } from '../outside/faults.ts';
import { STUDENTS_FOLDER } from '../tournament/file-names.ts';
import type { Results } from '../tournament/results.ts';
import { type RunOptions, runTournament, savedLines } from '../tournament/run.ts';
import { csvLines, summarise, summaryLines } from '../tournament/summary.ts';
import { words } from '../tournament/words.ts';

function toJson({ loaded, options, seed, complete, result, absent }: Results): object {
  const standings = result.standings.map(({ firstFault, ...standing }) => ({
    ...standing,
    firstFault: firstFault && faultJson(firstFault),
  }));
  const names = absent.map(({ name }) => name);
  return { game: loaded.name, options, seed, complete, ...result, standings, absent: names };
}

/** Whether all who have not forfeited share one range of places, as they do after very few games. */
function isUndecided({ complete, result }: Results): boolean {
  const ranked = result.standings.filter(({ forfeited }) => !forfeited);
  const shareAll = ranked.every(({ rank, worstRank }) => rank === 1 && worstRank === ranked.length);
  return complete && ranked.length > 1 && shareAll;
}

export async function run(
  name: GameName,
  options: Omit<RunOptions, 'isArena'> & { readonly csv: boolean },
  context: Context,
): Promise<void> {
  const { csv, json, save } = options;
  if (csv && json) throw new InputError(words.oneForm);
  const results = await runTournament(name, { ...options, isArena: false }, context);
  const { language } = context;
  if (csv) print(...csvLines(results));
  else if (json) printJson(toJson(results));
  else {
    print(...summaryLines(summarise(results, language), process.stdout.columns ?? 100));
    if (isUndecided(results)) print('', ...fitted([words.moreGames[language]]));
  }
  if (save === undefined) return;
  const pages = results.complete ? await writeStudentPages(save, language) : 0;
  if (csv || json) return;
  const closing = [
    ...(results.complete ? [] : [words.resume]),
    ...(pages > 0 ? [words.studentPages(pages, join(save, STUDENTS_FOLDER))] : []),
  ];
  print('', ...fitted(closing.map((line) => line[language])), ...savedLines(save, language));
}
