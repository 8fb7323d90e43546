// Spreads a tournament's fixtures over threads. Even a single one is a worker, so that the main
// thread hears Ctrl-C whatever a player is doing.
import type { Fixture, FixtureRunner } from '../../core/rating/fixtures.ts';
import { startThread, type Thread } from '../../node/threads.ts';
import type { FullReport, Logs, RunnerService, Setup } from './worker.ts';

/** So that a thread finds its next fixture waiting when it finishes one. */
const LOAD = 2;

interface Member {
  readonly thread: Thread<RunnerService>;
  load: number;
}

export class Pool implements FixtureRunner<unknown, FullReport> {
  readonly #setup: Setup;
  readonly #size: number;
  readonly #members: Member[] = [];
  readonly #retired: number[] = [];
  readonly #waiting: { readonly index: number; start(member: Member): void }[] = [];

  constructor(setup: Setup, size: number) {
    this.#setup = setup;
    this.#size = size;
  }

  async play(fixture: Fixture): Promise<FullReport> {
    const member = this.#claim() ?? (await this.#wait(fixture));
    try {
      return await member.thread.remote.play(fixture);
    } finally {
      const next = this.#waiting.shift();
      if (next) next.start(member);
      else member.load--;
    }
  }

  retire(player: number): void {
    this.#retired.push(player);
    for (const member of this.#members) this.#tell(member, player);
  }

  /** Lets the bots end by themselves, and gives the last of their logs. */
  close(): Promise<Logs[]> {
    return Promise.all(this.#members.map(({ thread }) => thread.remote.close()));
  }

  /** Rejects the fixtures under way. A thread's bots end with it. */
  async stop(): Promise<void> {
    await Promise.all(this.#members.map(({ thread }) => thread.stop()));
  }

  /** The least busy thread that has room. A new one starts only when all are busy. */
  #claim(): Member | undefined {
    if (this.#members.length < this.#size && this.#members.every(({ load }) => load > 0)) {
      const thread = startThread<RunnerService>(new URL('./worker', import.meta.url), this.#setup);
      const member = { thread, load: 0 };
      this.#members.push(member);
      for (const player of this.#retired) this.#tell(member, player);
    }
    const member = this.#members.reduce((least, it) => (it.load < least.load ? it : least));
    if (member.load === LOAD) return undefined;
    member.load++;
    return member;
  }

  /** In the fixtures' order: one that is played again holds up the count of all after it. */
  #wait({ index }: Fixture): Promise<Member> {
    const place = this.#waiting.findLastIndex((it) => it.index < index) + 1;
    return new Promise((start) => this.#waiting.splice(place, 0, { index, start }));
  }

  #tell({ thread }: Member, player: number): void {
    // A thread that has died says so through its fixtures.
    thread.remote.retire(player).catch(() => {});
  }
}
