import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { workerSetup } from '../../../node/threads.ts';

/** A bot is told what a person in its seat would be. */
export interface Question {
  readonly game: string;
  readonly level: string;
  readonly view: unknown;
  readonly moves: readonly unknown[];
  /** Set while tables wait for one another. */
  readonly milliseconds?: number | undefined;
}

/** One core is left to the event loop, and searches keep large tables, so four is enough. */
const SEARCH_THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 4);
const THREADS = { best: SEARCH_THREADS, hard: Math.ceil(SEARCH_THREADS / 2), quick: 1 };
/** Under load, the tables that share a thread are all answered in about this time. */
const ROUND_MS = 1000;
const SHORTEST_THOUGHT_MS = 40;
const IDLE_THREAD_MS = 600_000;

function startPool(maxThreads: number): Piscina {
  const { file, execArgv } = workerSetup(new URL('./bot-worker', import.meta.url));
  const limits = { minThreads: 0, maxThreads, idleTimeout: IDLE_THREAD_MS };
  return new Piscina({ filename: file.href, execArgv, ...limits });
}

/** How long a bot may think. There is no limit while every open question has a thread. */
export function thinkingShare(questions: number, threads: number): number | undefined {
  if (questions <= threads) return undefined;
  return Math.max(Math.round((ROUND_MS * threads) / questions), SHORTEST_THOUGHT_MS);
}

/** The levels think for very different times, so each kind has a queue and threads of its own. */
export class BotPools {
  readonly #timeout: number;
  readonly #pools = new Map<string, { readonly threads: Piscina; questions: number }>();

  constructor(timeout: number) {
    this.#timeout = timeout;
  }

  async think(question: Question): Promise<unknown> {
    const kind = question.level === 'best' || question.level === 'hard' ? question.level : 'quick';
    const pool = this.#pools.get(kind) ?? {
      threads: startPool(THREADS[kind]),
      questions: 0,
    };
    this.#pools.set(kind, pool);
    const milliseconds = thinkingShare(++pool.questions, THREADS[kind]);
    const signal = AbortSignal.timeout(this.#timeout);
    return pool.threads.run({ ...question, milliseconds }, { signal }).finally(() => {
      pool.questions--;
    });
  }

  async stop(): Promise<void> {
    await Promise.all([...this.#pools.values()].map(({ threads }) => threads.destroy()));
  }
}
