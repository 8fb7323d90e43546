// The games' searches and simulations on worker threads.
import type { BatchRunner } from '../core/simulation.ts';
import type { GameName } from '../games/catalog.ts';
import type { Threads } from '../games/description.ts';
import { Engines, remoteTasks, type TaskService } from '../games/engines.ts';
import { canStartThreads, startThread, type Thread, usualThreads } from './threads.ts';

function startWorker(): Thread<TaskService> {
  return startThread(new URL('./worker', import.meta.url));
}

/** `threads` includes the calling thread, which is the only one in a bundle. */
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

/** Runs a simulation on `count` workers and then stops them. A count of 1 uses the calling thread. */
export async function withBatchRunners<Result>(
  game: GameName,
  count: number,
  run: (runners: readonly BatchRunner[]) => Promise<Result>,
): Promise<Result> {
  if (count === 1) return run([]);
  const threads: Thread<TaskService>[] = [];
  const runners = Array.from({ length: count }, (_, place): BatchRunner => {
    // A worker starts with its first batch, since a short simulation needs only a few of them.
    return (name, plan, batch) => {
      threads[place] ??= startWorker();
      return threads[place].remote.playBatch(game, name, plan, batch);
    };
  });
  try {
    // Each runner is listed twice, so that a worker always has its next batch waiting.
    return await run([...runners, ...runners]);
  } finally {
    await Promise.all(threads.map((thread) => thread.stop()));
  }
}
