import { type Remote, wrap } from 'comlink';
import type { Advice } from '../../core/coach.ts';
import type { Prompt } from '../../core/game.ts';
import type { GameName } from '../../games/catalog.ts';
import { remoteTasks } from '../../games/engines.ts';
import type { WorkerApi } from './worker.ts';

/** Started by the first question and kept for the next, with whatever its searches have learnt. */
let running: { readonly worker: Worker; readonly api: Remote<WorkerApi> } | undefined;

/** Tells the other questions of a worker that one of them has ended it. */
const ENDED = 'ended';

function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return { worker, api: wrap<WorkerApi>(worker) };
}

/** Puts one question to the worker. A search cannot hear a message, so aborting ends the worker. */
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
      // A hint that is cancelled late must not take the bot's next move down with it.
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

/** A game's `tasks`, each call a question to the worker. */
export function tasksOf<Tasks>(game: GameName, signal: AbortSignal): Tasks {
  return remoteTasks({ runTask: (...task) => ask((api) => api.runTask(...task), signal) }, game);
}
