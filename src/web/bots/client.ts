import { proxy, type Remote, wrap } from 'comlink';
import type { Advice } from '../../core/coach.ts';
import type { Prompt } from '../../core/game.ts';
import type { GameRecord } from '../../core/record.ts';
import type { GameName } from '../../games/catalog.ts';
import type { Judged } from '../coach/coaching.ts';
import type { Thinker } from './worker.ts';

/** Started by the first question and kept for the next, with whatever its searches have learnt. */
let running: { readonly worker: Worker; readonly thinker: Remote<Thinker> } | undefined;

/** Tells the other questions of a worker that one of them has ended it. */
const ENDED = 'ended';

function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return { worker, thinker: wrap<Thinker>(worker) };
}

/** Puts one question to the worker. A search cannot hear a message, so aborting ends the worker. */
export async function ask<Answer>(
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

export function askCoach(
  game: GameName,
  view: unknown,
  moves: readonly unknown[],
  signal: AbortSignal,
): Promise<readonly Advice<unknown>[]> {
  return ask((thinker) => thinker.advise(game, view, moves), signal);
}

export function askReview(
  game: GameName,
  record: GameRecord,
  places: readonly number[],
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<readonly Judged[]> {
  return ask((thinker) => thinker.review(game, record, places, proxy(onProgress)), signal);
}
