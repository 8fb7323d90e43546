import type { Engine, TaskThread, Threads } from '../../description.ts';
import { createCoach } from '../coach/coach.ts';
import { createPlayer } from '../search/player.ts';
import type { runPlayouts } from '../search/playouts.ts';
import { BEST } from './levels.ts';
import type { JassMove, JassView } from './state.ts';

/** Starts its thread with its first job. If the thread is lost, the search does without it. */
function helperOn(threads: Threads): typeof runPlayouts {
  let thread: TaskThread<{ runPlayouts: typeof runPlayouts }> | undefined;
  return (job) => {
    thread ??= threads.start();
    const batches = thread.remote.runPlayouts(job);
    return thread.lost ? Promise.race([batches, thread.lost.then(() => [])]) : batches;
  };
}

export function createEngine(threads: Threads): Engine<JassView, JassMove> {
  const helpers = Array.from({ length: threads.count }, () => helperOn(threads));
  return { best: createPlayer({ ...BEST, helpers }), coach: createCoach() };
}
