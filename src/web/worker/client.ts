import { type Remote, wrap } from 'comlink';
import type { Advice } from '../../core/coach.ts';
import type { Prompt } from '../../core/game.ts';
import type { GameName } from '../../games/catalog.ts';
import { remoteTasks } from '../../games/engines.ts';
import type { WorkerApi } from './worker.ts';

/** The first request starts the worker. It is kept for later ones, with the caches of its searches. */
let running: { readonly worker: Worker; readonly api: Remote<WorkerApi> } | undefined;

/** This event tells a worker's other requests that one of them has terminated it. */
const ENDED = 'ended';

function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return { worker, api: wrap<WorkerApi>(worker) };
}

/** Sends one request to the worker. A running search reads no messages, so an abort terminates it. */
export async function ask<Answer>(
  question: (api: Remote<WorkerApi>) => Promise<Answer>,
  signal: AbortSignal | undefined,
): Promise<Answer> {
  signal?.throwIfAborted();
  running ??= start();
  const { worker, api } = running;
  const answered = new AbortController();
  try {
    return await new Promise<Answer>((resolve, reject) => {
      const giveUp = (reason: unknown): void => {
        answered.abort();
        worker.terminate();
        if (running?.worker === worker) running = undefined;
        reject(reason);
        worker.dispatchEvent(new Event(ENDED));
      };
      const untilAnswered = { signal: answered.signal };
      signal?.addEventListener('abort', () => giveUp(signal.reason), untilAnswered);
      worker.addEventListener('error', () => giveUp(new Error('No worker')), untilAnswered);
      // If a cancelled hint terminates the worker, the bot's request is sent again to a new one.
      worker.addEventListener(ENDED, () => resolve(ask(question, signal)), untilAnswered);
      question(api).then(resolve, giveUp);
    });
  } finally {
    answered.abort();
  }
}

export function askBot(
  game: GameName,
  level: string,
  view: unknown,
  { moves, signal }: Prompt<unknown>,
): Promise<unknown> {
  return ask((api) => api.move(game, level, view, moves), signal);
}

export function askCoach(
  game: GameName,
  view: unknown,
  moves: readonly unknown[],
  signal: AbortSignal,
): Promise<readonly Advice<unknown>[]> {
  return ask((api) => api.advise(game, view, moves), signal);
}

/** A game's `tasks`, which run in the worker. */
export function tasksOf<Tasks>(game: GameName, signal: AbortSignal): Tasks {
  return remoteTasks({ runTask: (...task) => ask((api) => api.runTask(...task), signal) }, game);
}
