// The games' searches and simulations on worker threads.
import type { BatchRunner } from '../core/simulation.ts';
import type { GameName } from '../games/catalog.ts';
import type { Threads } from '../games/description.ts';
import { Engines, remoteTasks, type TaskService } from '../games/engines.ts';
import { canStartThreads, startThread, type Thread, usualThreads } from './threads.ts';

function startWorker(): Thread<TaskService> {
  return startThread(new URL('./worker', import.meta.url));
}

/** `threads` counts the calling one too, which in a bundle is the only one. */
export function workerThreads(game: GameName, threads: number = usualThreads()): Threads {
  return {
    count: (canStartThreads ? threads : Math.min(threads, 1)) - 1,
    start() {
      const { remote, stop } = startWorker();
      return { remote: remoteTasks(remote, game), stop };
    },
  };
}

export const engines = new Engines(workerThreads);

/** Runs a simulation on `count` threads, and stops them afterwards. One is the calling thread. */
export async function withBatchRunners<Result>(
  game: GameName,
  count: number,
  run: (runners: readonly BatchRunner[]) => Promise<Result>,
): Promise<Result> {
  if (count === 1) return run([]);
  const threads: Thread<TaskService>[] = [];
  const runners = Array.from({ length: count }, (_, place): BatchRunner => {
    // Started by its first batch, since a short simulation leaves most of them idle.
    return (name, plan, batch) => {
      threads[place] ??= startWorker();
      return threads[place].remote.playBatch(game, name, plan, batch);
    };
  });
  try {
    // Twice each, so that a thread finds its next batch waiting when it finishes one.
    return await run([...runners, ...runners]);
  } finally {
    await Promise.all(threads.map((thread) => thread.stop()));
  }
}
