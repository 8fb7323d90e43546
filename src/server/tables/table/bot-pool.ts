import { availableParallelism } from 'node:os';
import { startThread, type Thread } from '../../../node/threads.ts';

/** A bot is told what a person in its seat would be. */
export interface Question {
  readonly game: string;
  readonly level: string;
  readonly view: unknown;
  readonly moves: readonly unknown[];
  /** Set by the pool while tables wait for one another. */
  readonly milliseconds?: number | undefined;
}

type BotThread = Thread<{ think(question: Question): unknown }>;

/** One core is left to the event loop, and searches keep large tables, so four is enough. */
const SEARCH_THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 4);
/** Under load, the tables that share a thread are all answered in about this time. */
const ROUND_MS = 1000;
const SHORTEST_THOUGHT_MS = 40;
/** Load is remembered, or the first question after a lull would hold up all that follow it. */
const LOAD_MEMORY_MS = 10_000;

/** The levels think for very different times, so each kind has a queue and threads of its own. */
export class BotPools {
  readonly #pools: Readonly<Record<'best' | 'hard' | 'quick', BotPool>>;

  constructor(thinkingTime: number) {
    this.#pools = {
      best: new BotPool(thinkingTime, SEARCH_THREADS),
      hard: new BotPool(thinkingTime, Math.ceil(SEARCH_THREADS / 2)),
      quick: new BotPool(thinkingTime, 1),
    };
  }

  think(question: Question): Promise<unknown> {
    const { level } = question;
    return this.#pools[level === 'best' || level === 'hard' ? level : 'quick'].think(question);
  }

  async stop(): Promise<void> {
    await Promise.all(Object.values(this.#pools).map((pool) => pool.stop()));
  }
}

/** How many questions have been open at once of late, and so how long each may take. */
export class Demand {
  readonly #threads: number;
  #open = 0;
  #peak = 0;
  #peakAt = 0;

  constructor(threads: number) {
    this.#threads = threads;
  }

  /** No limit while there is a thread for every question. */
  get milliseconds(): number | undefined {
    if (this.#peak <= this.#threads) return undefined;
    return Math.max(Math.round((ROUND_MS * this.#threads) / this.#peak), SHORTEST_THOUGHT_MS);
  }

  opened(now: number = Date.now()): void {
    this.#open++;
    if (this.#open < this.#peak && now - this.#peakAt < LOAD_MEMORY_MS) return;
    [this.#peak, this.#peakAt] = [this.#open, now];
  }

  closed(): void {
    this.#open--;
  }
}

/** Bots take turns at a few threads. A table asks one question at a time, which bounds the queue. */
export class BotPool {
  readonly #thinkingTime: number;
  readonly #demand: Demand;
  readonly #threads = new Set<BotThread>();
  /** A slot without a thread gets one with its next question. */
  readonly #free: (BotThread | undefined)[];
  readonly #waiting: ((thread: BotThread | undefined) => void)[] = [];
  #stopped = false;

  constructor(thinkingTime: number, size: number) {
    this.#demand = new Demand(size);
    this.#thinkingTime = thinkingTime;
    this.#free = Array.from({ length: size }, () => undefined);
  }

  /** How many threads are running. */
  get threads(): number {
    return this.#threads.size;
  }

  async think(question: Question): Promise<unknown> {
    this.#demand.opened();
    let thread = await this.#takeSlot();
    let overdue: NodeJS.Timeout | undefined;
    try {
      if (this.#stopped) throw new Error('the server is stopping');
      thread ??= startThread(new URL('./bot-worker', import.meta.url));
      this.#threads.add(thread);
      overdue = setTimeout(thread.stop, this.#thinkingTime);
      return await thread.remote.think({ ...question, milliseconds: this.#demand.milliseconds });
    } catch (error) {
      if (thread) this.#threads.delete(thread);
      await thread?.stop();
      thread = undefined;
      throw error;
    } finally {
      clearTimeout(overdue);
      this.#demand.closed();
      const next = this.#waiting.shift();
      if (next) next(thread);
      else this.#free.push(thread);
    }
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all([...this.#threads].map((thread) => thread.stop()));
  }

  async #takeSlot(): Promise<BotThread | undefined> {
    if (this.#free.length > 0) return this.#free.pop();
    return new Promise((resolve) => this.#waiting.push(resolve));
  }
}
