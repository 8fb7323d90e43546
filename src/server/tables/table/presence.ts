import type { Limits } from '../limits.ts';
import type { Presence } from '../messages.ts';

/** A process that misses this many heartbeats is taken for dead, and its people for gone. */
const MISSED_BEATS = 3;

/** Who is connected to one table, process by process. None of it is stored. */
export class PresenceTracker {
  readonly #limits: Limits;
  #local: readonly string[] = [];
  readonly #remote = new Map<string, { readonly people: readonly string[]; readonly at: number }>();
  #everyone: ReadonlySet<string> = new Set();
  readonly #leftAt = new Map<string, number>();
  /** Nobody counts as absent from before this. */
  #since = Date.now();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  get local(): readonly string[] {
    return this.#local;
  }

  get everyone(): ReadonlySet<string> {
    return this.#everyone;
  }

  arrive(person: string): void {
    this.#local = [...this.#local, person];
    this.#count();
  }

  /** Ends one of the person's connections. */
  depart(person: string): void {
    this.#local = this.#local.toSpliced(this.#local.indexOf(person), 1);
    this.#count();
  }

  /** Says whether that process is new to this table. */
  setRemote(process: string, people: readonly string[]): boolean {
    const known = this.#remote.has(process);
    if (people.length > 0) this.#remote.set(process, { people, at: Date.now() });
    else this.#remote.delete(process);
    this.#count();
    return !known && people.length > 0;
  }

  forgetSilentProcesses(): void {
    const limit = Date.now() - MISSED_BEATS * this.#limits.heartbeat;
    for (const [process, { at }] of this.#remote) if (at < limit) this.setRemote(process, []);
  }

  /** Gives the absent their full time again. */
  restartClocks(): void {
    this.#since = Date.now();
    this.#leftAt.clear();
  }

  presenceOf(person: string): Presence {
    if (this.#everyone.has(person)) return 'here';
    const absence = Date.now() - (this.#leftAt.get(person) ?? this.#since);
    return absence < this.#limits.absence ? 'away' : 'replaced';
  }

  #count(): void {
    const remote = [...this.#remote.values()].flatMap(({ people }) => people);
    const everyone = new Set([...this.#local, ...remote]);
    // Only recent departures need a time, and passing watchers must not pile up here.
    for (const person of this.#leftAt.keys()) {
      if (this.presenceOf(person) !== 'away') this.#leftAt.delete(person);
    }
    for (const person of this.#everyone) {
      if (!everyone.has(person)) this.#leftAt.set(person, Date.now());
    }
    this.#everyone = everyone;
  }
}
