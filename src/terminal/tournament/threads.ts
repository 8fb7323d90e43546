// Plays a tournament on worker threads. Even a single one is a worker, so that the main thread hears
// Ctrl-C whatever a player is doing.
import { on } from 'node:events';
import { MessageChannel } from 'node:worker_threads';
import { transfer } from 'comlink';
import {
  type KnownScores,
  type Plan,
  type Runner,
  runRoundRobin,
} from '../../core/rating/schedule.ts';
import type { Pairing, Scoreboard } from '../../core/rating/scoreboard.ts';
import { startThread, type Thread } from '../../node/threads.ts';
import { withProgress } from '../io/progress.ts';
import type { DealReport, LogReport, WorkerService, WorkerSetup } from './worker.ts';

export interface ThreadSettings {
  readonly count: number;
  readonly known: KnownScores | undefined;
  onDeal(pairing: Pairing, report: DealReport): void;
  onLog(report: LogReport): void;
}

export function playOnThreads(
  plan: Plan,
  setup: WorkerSetup,
  { count, known, onDeal, onLog }: ThreadSettings,
): Promise<{ readonly board: Scoreboard; readonly complete: boolean }> {
  const threads: Thread<WorkerService>[] = [];
  // A thread's bots end with it.
  const stopThreads = () => Promise.all(threads.map((thread) => thread.stop()));

  return withProgress(async ({ signal, show }) => {
    const runners = Array.from({ length: count }, (_, index): Runner => {
      return async function* (pairing, deals) {
        signal.throwIfAborted();
        threads[index] ??= startThread(new URL('./worker', import.meta.url), setup);
        const { port1, port2 } = new MessageChannel();
        const messages = on(port1, 'message', { close: ['close'] });
        const playing = threads[index].remote.play(pairing, deals, transfer(port2, [port2]));
        // A failure is thrown below, once the deals before it are counted.
        playing.catch(() => port2.close());
        for await (const [report] of messages as AsyncIterable<[DealReport | LogReport]>) {
          if ('log' in report) onLog(report);
          else {
            onDeal(pairing, report);
            yield report;
          }
        }
        await playing;
      };
    });
    signal.addEventListener('abort', stopThreads);
    try {
      const board = await runRoundRobin(plan, { runners, known, signal, onProgress: show });
      return { board, complete: !signal.aborted };
    } finally {
      await stopThreads();
    }
  });
}
