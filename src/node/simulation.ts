import type { Lane } from '../core/simulation.ts';
import type { SimulationService } from '../games/simulators.ts';
import { startThread, type Thread } from './threads.ts';

/** Runs a simulation on `count` threads, and stops them afterwards. One is the calling thread. */
export async function withLanes<Result>(
  count: number,
  run: (lanes: readonly Lane[]) => Promise<Result>,
): Promise<Result> {
  if (count === 1) return run([]);
  const threads: Thread<SimulationService>[] = [];
  const lanes = Array.from({ length: count }, (_, place): Lane => {
    // Started by its first batch, since a short simulation leaves most lanes idle.
    return (name, plan, batch) => {
      threads[place] ??= startThread(new URL('./simulation-worker', import.meta.url));
      return threads[place].remote.play(name, plan, batch);
    };
  });
  try {
    // Twice each, so that a thread finds its next batch waiting when it finishes one.
    return await run([...lanes, ...lanes]);
  } finally {
    await Promise.all(threads.map((thread) => thread.stop()));
  }
}
