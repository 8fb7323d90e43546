import { availableParallelism } from 'node:os';
import { startThread, type Thread } from '../../../node/threads.ts';

/** A bot is told what a person in its seat would be. */
export interface Question {
  readonly game: string;
  readonly level: string;
  readonly view: unknown;
  readonly moves: readonly unknown[];
}

type BotThread = Thread<{ think(question: Question): unknown }>;

/** One core is left to the event loop, and searches keep large tables, so four is enough. */
const POOL_SIZE = Math.min(Math.max(availableParallelism() - 1, 1), 4);

/** Bots take turns at a few threads. A table asks one question at a time, which bounds the queue. */
export class BotPool {
  readonly #thinkingTime: number;
  readonly #threads = new Set<BotThread>();
  /** A slot without a thread gets one with its next question. */
  readonly #free: (BotThread | undefined)[];
  readonly #waiting: ((thread: BotThread | undefined) => void)[] = [];
  #stopped = false;

  constructor(thinkingTime: number, size: number = POOL_SIZE) {
    this.#thinkingTime = thinkingTime;
    this.#free = Array.from({ length: size }, () => undefined);
  }

  /** How many threads are running. */
  get threads(): number {
    return this.#threads.size;
  }

  async think(question: Question): Promise<unknown> {
    let thread = await this.#takeSlot();
    let overdue: NodeJS.Timeout | undefined;
    try {
      if (this.#stopped) throw new Error('the server is stopping');
      thread ??= startThread(new URL('./bot-worker', import.meta.url));
      this.#threads.add(thread);
      overdue = setTimeout(thread.stop, this.#thinkingTime);
      return await thread.remote.think(question);
    } catch (error) {
      if (thread) this.#threads.delete(thread);
      await thread?.stop();
      thread = undefined;
      throw error;
    } finally {
      clearTimeout(overdue);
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
