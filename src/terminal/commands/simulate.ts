import { availableParallelism } from 'node:os';
import type { Language } from '../../core/text.ts';
import type { GameName } from '../../games/catalog.ts';
import type { Simulation } from '../../games/description.ts';
import { withBatchRunners } from '../../node/engines.ts';
import { print, printJson } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { reportLines } from '../io/report.ts';

export interface SimulateOptions {
  readonly games: number;
  readonly threads: number | undefined;
  readonly seed: number | undefined;
  readonly plain: boolean;
  readonly json: boolean;
}

/**
 * Runs a simulation on threads under a progress bar, and prints its result. Ctrl-C ends it with the
 * games played so far.
 */
export async function printSimulation<Result extends { readonly games: number }>(
  game: GameName,
  { run, report }: Simulation<Result>,
  rules: object,
  { games, seed, threads = availableParallelism(), plain, json }: SimulateOptions,
  language: Language,
): Promise<Result> {
  const result = await withBatchRunners(game, threads, (runners) =>
    withProgress(({ signal, show }) =>
      run(rules, { games, seed, runners, signal, onProgress: (done) => void show(done, games) }),
    ),
  );
  // A figure that does not exist, such as the length of endless games, keeps its key as null.
  const entries = Object.entries(result).map(([key, value]) => [key, value ?? null]);
  if (json) printJson(Object.fromEntries(entries));
  else print(...reportLines(report(result), language, plain));
  return result;
}
