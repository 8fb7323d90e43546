// Runs a round robin for `tapis tournament` and `tapis arena`: checks the players, plays the games
// that are missing, and saves them.
import { on } from 'node:events';
import { join } from 'node:path';
import { MessageChannel } from 'node:worker_threads';
import { transfer } from 'comlink';
import { itemAt } from '../../core/errors.ts';
import { type Deal, type Pairing, seating } from '../../core/rating/encounter.ts';
import { gameCount, type Plan, runRoundRobin } from '../../core/rating/schedule.ts';
import type { Scoreboard } from '../../core/rating/scoreboard.ts';
import { drawSeed } from '../../core/rating/seeds.ts';
import { standingsOf } from '../../core/rating/standings.ts';
import { parseRecord } from '../../core/record.ts';
import { type Language, type Text, text } from '../../core/text.ts';
import { type GameName, loadGame } from '../../games/catalog.ts';
import { startThread, type Thread, usualThreads } from '../../node/threads.ts';
import { type Context, givenAmong } from '../cli/command.ts';
import type { RatingOptions } from '../commands/rating-fields.ts';
import { MAX_GAMES } from '../feedback/examine.ts';
import { say } from '../io/lines.ts';
import { print, shellWord } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { showLog } from '../outside/faults.ts';
import { contestOf } from '../outside/players.ts';
import { admit } from './admission.ts';
import { type Folder, lockFolder, openFolder, saveFile } from './folder.ts';
import { readJournal, withLabels } from './journal.ts';
import { publicPage } from './page.ts';
import { type KeptGame, type Results, readResults } from './results.ts';
import { csvLines } from './summary.ts';
import type { DealReport, LogReport, WorkerService, WorkerSetup } from './worker.ts';

const PAGE = 'index.html';

const saved = (page: string): Text =>
  text(
    `The standings are in ${page}. To watch the games in a browser:`,
    `Le classement est dans ${page}. Pour regarder les parties dans un navigateur :`,
    `Die Rangliste steht in ${page}. So siehst du dir die Spiele im Browser an:`,
  );

export function printWhereSaved(folder: string, language: Language): void {
  say(language, saved(join(folder, PAGE)));
  print(`  tapis results ${shellWord(folder)}`);
}

/** Even a single thread is a worker, so that the main one hears Ctrl-C whatever a player does. */
function playOnThreads(
  plan: Plan,
  setup: WorkerSetup,
  count: number,
  { known, addDeal, addLog }: Folder,
): Promise<{ readonly board: Scoreboard; readonly isStopped: boolean }> {
  const threads: Thread<WorkerService>[] = [];
  // A thread's bots end with it.
  const stopThreads = (): Promise<unknown> => Promise.all(threads.map((thread) => thread.stop()));
  const total = gameCount(plan);

  return withProgress(async ({ signal, show }) => {
    async function* playOn(
      thread: number,
      pairing: Pairing,
      deals: readonly Deal[],
    ): AsyncGenerator<DealReport> {
      signal.throwIfAborted();
      threads[thread] ??= startThread(new URL('./worker', import.meta.url), setup);
      const { port1, port2 } = new MessageChannel();
      const messages = on(port1, 'message', { close: ['close'] });
      const playing = threads[thread].remote.play(pairing, deals, transfer(port2, [port2]));
      // A failure is thrown below, once the deals before it are counted.
      playing.catch(() => port2.close());
      for await (const [report] of messages as AsyncIterable<[DealReport | LogReport]>) {
        if ('log' in report) addLog(report);
        else yield report;
      }
      await playing;
    }
    function onDeal(report: DealReport, done: number, pairing: Pairing): Promise<void> {
      addDeal(pairing, report);
      return show(done, total);
    }
    const runners = Array.from({ length: count }, (_, thread) => playOn.bind(null, thread));
    signal.addEventListener('abort', stopThreads);
    const board = await runRoundRobin(plan, { runners, known, signal, onDeal }).finally(
      stopThreads,
    );
    return { board, isStopped: signal.aborted };
  });
}

export async function runTournament(
  name: GameName,
  settings: RatingOptions,
  context: Context,
): Promise<Results> {
  const { games, timeout, threads = usualThreads(), save, isArena, kaggle = false } = settings;
  const chosen = givenAmong((await loadGame(name)).fields, context);
  const trial = await contestOf({ game: name, options: chosen, timeout, seed: 0 });
  // A wrong folder is refused before the bots are built, which can take minutes.
  if (save !== undefined) await readJournal(save);
  const { players: checked, absent } = await admit(trial, settings, context);
  if (save !== undefined) lockFolder(save);
  const journal = save === undefined ? undefined : await readJournal(save);

  const seed = settings.seed ?? journal?.terms.seed ?? drawSeed();
  const given = Object.assign({}, ...checked.map(({ options }) => options), chosen);
  const contest = await contestOf({ game: name, options: given, timeout, seed });
  const terms = { game: name, options: { ...contest.options }, timeout, seed };
  // How a bot is started stays out of the journal.
  const players = withLabels(checked.map(({ program, options, ...info }) => info));
  const run = { games, kaggle, players, absent };
  const plan = { ...contest, ...run };
  const folder = save === undefined ? undefined : openFolder(save, journal, terms, run);

  // An arena that saves nothing keeps its first games in memory, to look for a bot's mistakes.
  const keeps = isArena && !settings.json && players.some(({ kind }) => kind !== 'level');
  const recordedDeals = folder ? Infinity : keeps ? MAX_GAMES : 0;
  const kept: KeptGame[] = [];
  const setup = { terms, players: checked, recordedDeals, wantsLogs: Boolean(folder ?? isArena) };
  const { board, isStopped } = await playOnThreads(plan, setup, threads, {
    known: (pairing, deal) => folder?.known(pairing, deal),
    addDeal(pairing, report) {
      if (folder) return folder.addDeal(pairing, report);
      for (const [first, json] of report.records.entries()) {
        const game = { seats: seating(plan, pairing, first), read: () => parseRecord(json) };
        kept[2 * report.number + itemAt(pairing, first)] = game;
      }
    },
    addLog(report) {
      folder?.addLog(report);
      if (isArena) showLog(itemAt(players, report.player).name, report.log);
    },
  });
  if (save === undefined) {
    const missing = isStopped ? gameCount(plan) - board.games : 0;
    const result = standingsOf(board, plan);
    return { ...plan, board, result, missing, kept: kept.filter(Boolean) };
  }

  const results = await readResults(save);
  // Without the byte order mark, Excel garbles accents.
  saveFile(join(save, 'standings.csv'), `\ufeff${csvLines(results).join('\n')}\n`);
  saveFile(join(save, PAGE), publicPage(results, context.language));
  return results;
}
