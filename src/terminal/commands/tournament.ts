import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import type { Values } from '../../core/options.ts';
import { SEED_RANGE, secureRandom } from '../../core/random.ts';
import { tournamentFormat } from '../../core/rating/fixtures.ts';
import type { Standing, TournamentResult } from '../../core/rating/standings.ts';
import { checkPlayerCount, type Plan, runTournament } from '../../core/rating/tournament.ts';
import { labelled } from '../../core/text.ts';
import { type GameName, loadGame } from '../../games/catalog.ts';
import { namedApart, readContestants } from '../../node/outside/contestant.ts';
import { usualThreads } from '../../node/threads.ts';
import { type Context, givenAmong } from '../cli/command.ts';
import { loadForTerminal } from '../games/list.ts';
import { fitted, print, printJson, warn } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { faultJson } from '../outside/conduct.ts';
import { checkContestants, optionsNeededBy } from '../outside/players.ts';
import { Folder } from '../tournament/folder.ts';
import { pageOf } from '../tournament/page.ts';
import { Pool } from '../tournament/pool.ts';
import { csvLines, summarise, summaryLines } from '../tournament/summary.ts';
import { words } from '../tournament/words.ts';
import type { Setup } from '../tournament/worker.ts';
import type { TOURNAMENT_FIELDS } from './rating.ts';

/** For each thread: how far the others may run ahead of a slow fixture. */
const FIXTURES_AHEAD = 32;
const PAGE = 'index.html';

function play(
  plan: Plan<unknown, unknown, unknown, unknown>,
  setup: Setup,
  threads: number,
  folder: Folder | undefined,
): Promise<{ result: TournamentResult; stopped: boolean }> {
  return withProgress(async ({ signal, show }) => {
    const pool = new Pool(setup, threads);
    signal.addEventListener('abort', () => void pool.stop());
    const earlier = folder?.reports(
      Math.min(2, plan.game.seats(plan.game.options(plan.format.options))),
    );
    try {
      const result = await runTournament(plan, {
        runner: pool,
        ahead: FIXTURES_AHEAD * threads,
        earlier,
        signal,
        onReport: async (fixture, report) => folder?.add(fixture, report),
        onProgress: show,
      });
      const stopped = signal.aborted;
      const logs = await pool
        .close()
        .catch((error) => (signal.aborted ? [] : Promise.reject(error)));
      for (const last of logs) folder?.addLogs(last);
      return { result, stopped };
    } finally {
      await Promise.all([pool.stop(), earlier?.return(undefined)]);
    }
  });
}

function standingJson({
  player: _player,
  moves: _moves,
  firstFault,
  ...standing
}: Standing): object {
  return { ...standing, firstFault: firstFault && faultJson(firstFault) };
}

export async function run(
  name: GameName,
  {
    games,
    timeout,
    threads = usualThreads(),
    save,
    csv,
    json,
    ...typed
  }: Values<typeof TOURNAMENT_FIELDS>,
  context: Context,
): Promise<void> {
  if (csv && json) throw new InputError(words.oneForm);
  const game = await loadGame(name);
  const chosen = givenAmong(game.fields, context);
  const loaded = await loadForTerminal({ game, options: game.options(chosen) });
  const milliseconds = Math.round(1000 * timeout);
  const found = context.args.flatMap((typed) => readContestants(typed, loaded.levels, true));
  checkPlayerCount(found.length);
  const { language } = context;
  if (process.stderr.isTTY && found.some(({ kind }) => kind !== 'level'))
    warn(words.checking[language]);
  const { players, absent } = await checkContestants(namedApart(found), loaded, milliseconds);
  for (const { cause } of absent) warn(labelled(words.leftOut, cause)[language]);
  const given = { ...optionsNeededBy(players), ...chosen };
  const format = await tournamentFormat(game, given);
  const options = game.options(format.options);

  const terms = {
    game: name,
    options,
    players,
    timeout,
    seed: typed.seed ?? secureRandom(SEED_RANGE),
  };
  const folder =
    save === undefined ? undefined : await Folder.open(save, terms, typed.seed !== undefined);
  const { seed } = folder ?? terms;
  const plan = { game, format, names: players.map((player) => player.name), games, seed };
  const setup = { game: name, given, players, milliseconds, saves: folder !== undefined };
  const { result, stopped } = await play(plan, setup, threads, folder);

  const circumstances = { loaded, options, milliseconds, format, players, absent, seed, stopped };
  const summary = summarise(result, circumstances, language);
  if (csv) print(...csvLines(result));
  else if (json) {
    const standings = result.standings.map(standingJson);
    const names = absent.map(({ contestant }) => contestant.name);
    printJson({
      game: name,
      options,
      seed,
      complete: !stopped,
      ...result,
      standings,
      absent: names,
    });
  } else print(...summaryLines(summary, process.stdout.columns ?? 100));
  if (!folder) return;
  folder.write('standings.csv', `${csvLines(result).join('\n')}\n`);
  folder.write(
    PAGE,
    pageOf(summary, (player) => folder.logFile(player)),
  );
  if (csv || json) return;
  const closing = [words.saved(join(folder.path, PAGE)), ...(stopped ? [words.resume] : [])];
  print('', ...fitted(closing.map((line) => line[language])));
}
