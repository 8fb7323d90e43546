// Runs a round robin for `tapis tournament` and `tapis arena`: checks the players, plays what is
// missing, and saves it.
import { join } from 'node:path';
import { itemAt } from '../../core/errors.ts';
import type { Values } from '../../core/options.ts';
import { formatOf } from '../../core/rating/encounter.ts';
import type { Pairing } from '../../core/rating/scoreboard.ts';
import { drawSeed } from '../../core/rating/seeds.ts';
import { standingsOf } from '../../core/rating/standings.ts';
import type { Language } from '../../core/text.ts';
import { type GameName, loadGame } from '../../games/catalog.ts';
import { usualThreads } from '../../node/threads.ts';
import { type Context, givenAmong } from '../cli/command.ts';
import type { RatingFields } from '../commands/rating-fields.ts';
import { loadForTerminal } from '../games/list.ts';
import { fitted, shellWord } from '../io/output.ts';
import { showLog } from '../outside/faults.ts';
import type { Checked } from '../outside/players.ts';
import { admit } from './admission.ts';
import { labelsOf } from './file-names.ts';
import { Folder, readJournal } from './folder.ts';
import { lockFolder } from './lock.ts';
import { pageOf } from './page.ts';
import { type Results, readResults } from './results.ts';
import { csvLines } from './summary.ts';
import { playOnThreads } from './threads.ts';
import { words } from './words.ts';

const PAGE = 'index.html';

/** Says where the results are, and how to watch the games. */
export function savedLines(folder: string, language: Language): string[] {
  const page = words.saved(join(folder, PAGE))[language];
  return [...fitted([page]), `  tapis results ${shellWord(folder)}`];
}

export interface RunOptions extends Values<RatingFields> {
  /** In the arena a folder is one bot, a file is the user's own, and each bot's log is shown. */
  readonly isArena: boolean;
  /** Is given each deal's records as they are played: for each player, the one in which it began. */
  onRecords?(pairing: Pairing, deal: number, records: readonly string[]): void;
}

export async function runTournament(
  name: GameName,
  runOptions: RunOptions,
  context: Context,
): Promise<Results & { readonly checked: readonly Checked[] }> {
  const { games, timeout, threads = usualThreads(), save, isArena, onRecords } = runOptions;
  const game = await loadGame(name);
  const chosen = givenAmong(game.fields, context);
  const loaded = await loadForTerminal({ game, options: game.options(chosen) });
  const milliseconds = Math.round(1000 * timeout);
  // A wrong folder is refused before the bots are built, which can take minutes.
  if (save !== undefined) await readJournal(save);
  const trialSetting = { loaded, options: game.options(chosen), milliseconds };
  const { players: checked, absent, kaggle } = await admit(trialSetting, runOptions, context);

  const given = Object.assign({}, ...checked.map(({ options }) => options), chosen);
  const format = await formatOf(game, given);
  const options = game.options(format.options);
  if (save !== undefined) lockFolder(save);
  const journal = save === undefined ? undefined : await readJournal(save);
  const seed = runOptions.seed ?? journal?.terms.seed ?? drawSeed();
  const names = checked.map((player) => player.name);
  const labels = labelsOf(names);
  const players = checked.map(({ name, source, id, kind, language, key }, index) => {
    return { name, source, id, kind, language, key, label: itemAt(labels, index) };
  });
  const run = { games, kaggle, players, absent };
  const terms = { game: name, options: { ...(options as object) }, timeout, seed };
  const folder = save === undefined ? undefined : new Folder(save, journal, terms, run);

  const plan = { game, format, seed, milliseconds, games, players: players.length };
  const setup = {
    ...{ game: name, given, players: checked, seed, milliseconds },
    wantsRecords: Boolean(folder ?? onRecords),
    wantsLogs: Boolean(folder ?? isArena),
  };
  const { board, complete } = await playOnThreads(plan, setup, {
    count: threads,
    known: folder?.known,
    onDeal(pairing, report) {
      folder?.addDeal(pairing, report);
      onRecords?.(pairing, report.number, report.records);
    },
    onLog(report) {
      folder?.addLog(report);
      if (isArena) showLog(itemAt(names, report.player), report.log);
    },
  });

  const result = standingsOf(board, names, format.measure);
  const results = { ...run, loaded, options, milliseconds, format, seed, board, result, complete };
  // Without the byte order mark, Excel garbles accents.
  folder?.write('standings.csv', `\ufeff${csvLines(results).join('\n')}\n`);
  folder?.write(PAGE, pageOf(await readResults(folder.path), context.language));
  return { ...results, checked };
}
