// One thread of a tournament: it plays one game at a time, with its own process for each bot.
import { workerData } from 'node:worker_threads';
import type { Fixture, FixtureReport } from '../../core/rating/fixtures.ts';
import { createRunner, tournamentFormat } from '../../core/rating/fixtures.ts';
import { formatRecord, toRecord } from '../../core/record.ts';
import { type GameName, loadGame } from '../../games/catalog.ts';
import { Engines } from '../../games/engines.ts';
import { workerThreads } from '../../node/engines.ts';
import { serve } from '../../node/threads.ts';
import { loadForTerminal } from '../games/list.ts';
import { type Checked, entrantOf } from '../outside/players.ts';

export interface Setup {
  readonly game: GameName;
  readonly given: object;
  readonly players: readonly Checked[];
  readonly milliseconds: number;
  /** Whether anyone wants the records and the logs. */
  readonly saves: boolean;
}

/** What players have written to their standard error since it was last handed over. */
export type Logs = ReadonlyMap<number, string>;

export interface FullReport extends FixtureReport {
  readonly records: readonly string[];
  readonly logs: Logs;
}

const MAX_LOG_BETWEEN_REPORTS = 250_000;

const logs = new Map<number, string>();

function takeLogs(): Logs {
  const taken = new Map(logs);
  logs.clear();
  return taken;
}

function log(player: number, text: string): void {
  const kept = logs.get(player) ?? '';
  if (kept.length < MAX_LOG_BETWEEN_REPORTS) logs.set(player, kept + text);
}

async function open({ game: name, given, players, milliseconds, saves }: Setup) {
  const game = await loadGame(name);
  const format = await tournamentFormat(game, given);
  const options = game.options(format.options);
  const setting = { loaded: await loadForTerminal({ game, options }), options, milliseconds };
  // The other threads have games of their own.
  const engines = new Engines(() => workerThreads(name, 1));
  const entrants = await Promise.all(
    players.map((player, index) =>
      entrantOf(player, setting, engines, saves ? (text) => log(index, text) : undefined),
    ),
  );
  return { runner: createRunner(game, format, entrants, { milliseconds }), entrants, saves };
}

const { runner, entrants, saves } = await open(workerData);
let last: Promise<unknown> = Promise.resolve();

const service = {
  play(fixture: Fixture): Promise<FullReport> {
    const report = last.then(async () => {
      const { takes, matches } = await runner.play(fixture);
      const records = saves ? matches.map((match) => formatRecord(toRecord(match))) : [];
      return { takes, records, logs: takeLogs() };
    });
    last = report;
    return report;
  },
  retire: runner.retire,
  async close(): Promise<Logs> {
    await Promise.all(entrants.map((it) => 'channel' in it && it.channel.close?.()));
    return takeLogs();
  },
};

export type RunnerService = typeof service;

serve(service);
