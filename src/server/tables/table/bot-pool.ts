import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { workerSetup } from '../../../node/threads.ts';

/** A bot gets the same view and legal moves as a person in its seat would. */
export interface BotRequest {
  readonly game: string;
  readonly level: string;
  readonly view: unknown;
  readonly moves: readonly unknown[];
  /** A time limit, which is set while several tables share a thread. */
  readonly milliseconds?: number | undefined;
}

/** One core is left for the event loop. Each search needs much memory, so there are at most four. */
const SEARCH_THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 4);
const THREADS = { best: SEARCH_THREADS, hard: Math.ceil(SEARCH_THREADS / 2), quick: 1 };
/** Under load, the tables that share a thread are all answered in about this time. */
const ROUND_MS = 1000;
const MIN_THINKING_MS = 40;
const IDLE_THREAD_MS = 600_000;

function startPool(maxThreads: number): Piscina {
  const { file, execArgv } = workerSetup(new URL('./bot-worker', import.meta.url));
  const limits = { minThreads: 0, maxThreads, idleTimeout: IDLE_THREAD_MS };
  return new Piscina({ filename: file.href, execArgv, ...limits });
}

/** How long a bot may think. There is no limit while every open request has a thread. */
export function thinkingShare(requests: number, threads: number): number | undefined {
  if (requests <= threads) return undefined;
  return Math.max(Math.round((ROUND_MS * threads) / requests), MIN_THINKING_MS);
}

/** The levels think for very different times, so each kind has a queue and threads of its own. */
export class BotPools {
  readonly #timeout: number;
  readonly #pools = new Map<string, { readonly threads: Piscina; requests: number }>();

  constructor(timeout: number) {
    this.#timeout = timeout;
  }

  async think(request: BotRequest): Promise<unknown> {
    const kind = request.level === 'best' || request.level === 'hard' ? request.level : 'quick';
    const pool = this.#pools.get(kind) ?? { threads: startPool(THREADS[kind]), requests: 0 };
    this.#pools.set(kind, pool);
    const milliseconds = thinkingShare(++pool.requests, THREADS[kind]);
    const signal = AbortSignal.timeout(this.#timeout);
    return pool.threads
      .run({ ...request, milliseconds }, { signal })
      .finally(() => pool.requests--);
  }

  async stop(): Promise<void> {
    await Promise.all([...this.#pools.values()].map(({ threads }) => threads.destroy()));
  }
}
