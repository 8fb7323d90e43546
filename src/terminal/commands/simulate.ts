import { availableParallelism } from 'node:os';
import type { SimulationSettings } from '../../core/simulation.ts';
import type { GameName } from '../../games/catalog.ts';
import { withBatchRunners } from '../../node/engines.ts';
import { withProgress } from '../io/progress.ts';

export interface SimulateOptions {
  readonly games: number;
  readonly threads: number | undefined;
  readonly seed: number | undefined;
  readonly plain: boolean;
  readonly json: boolean;
}

/** Runs a simulation on threads, under a progress bar. Ctrl-C ends it with the games so far. */
export function runSimulation<Result>(
  game: GameName,
  { games, seed, threads = availableParallelism() }: SimulateOptions,
  simulate: (settings: SimulationSettings<Result>) => Promise<Result>,
): Promise<Result> {
  return withBatchRunners(game, threads, (runners) =>
    withProgress(({ signal, show }) =>
      simulate({ games, seed, runners, signal, onProgress: (done) => void show(done, games) }),
    ),
  );
}
