import { availableParallelism } from 'node:os';
import type { SimulationSettings } from '../core/simulation.ts';
import { withLanes } from '../node/simulation.ts';
import { withProgress } from './progress.ts';

export interface SimulateOptions {
  readonly games: number;
  readonly threads: number | undefined;
  readonly seed: number | undefined;
  readonly plain: boolean;
  readonly json: boolean;
}

/** Runs a simulation on threads, under a progress bar. Ctrl-C ends it with the games so far. */
export function runSimulation<Result>(
  { games, seed, threads = availableParallelism() }: SimulateOptions,
  simulate: (settings: SimulationSettings<Result>) => Promise<Result>,
): Promise<Result> {
  return withLanes(threads, (lanes) =>
    withProgress(({ signal, show }) =>
      simulate({ games, seed, lanes, signal, onProgress: (done) => void show(done, games) }),
    ),
  );
}
