import { type Remote, wrap } from 'comlink';
import type { Prompt } from '../../core/game.ts';
import type { GameName } from '../../games/catalog.ts';
import type { Thinker } from './worker.ts';

/** Started by the first question and kept for the next, with whatever its searches have learnt. */
let running: { readonly worker: Worker; readonly thinker: Remote<Thinker> } | undefined;

function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return { worker, thinker: wrap<Thinker>(worker) };
}

/** Puts one question to the worker. A search cannot hear a message, so aborting ends the worker. */
async function ask<Answer>(
  question: (thinker: Remote<Thinker>) => Promise<Answer>,
  signal: AbortSignal | undefined,
): Promise<Answer> {
  signal?.throwIfAborted();
  running ??= start();
  const { worker, thinker } = running;
  const answered = new AbortController();
  try {
    return await new Promise<Answer>((resolve, reject) => {
      const giveUp = (reason: unknown): void => {
        worker.terminate();
        if (running?.worker === worker) running = undefined;
        reject(reason);
      };
      const untilAnswered = { signal: answered.signal };
      signal?.addEventListener('abort', () => giveUp(signal.reason), untilAnswered);
      worker.addEventListener('error', () => giveUp(new Error('No worker')), untilAnswered);
      question(thinker).then(resolve, giveUp);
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
  return ask((thinker) => thinker.move(game, level, view, moves), signal);
}
