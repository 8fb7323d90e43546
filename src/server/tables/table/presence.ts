import type { Limits } from '../limits.ts';

/** When a process misses this many heartbeats, the people connected to it count as away. */
const MISSED_BEATS = 3;

/** Who is connected to one table, through any process. None of this is stored. */
export class Presence {
  /** The person of each connection to this process. */
  local: readonly string[] = [];
  everyone: ReadonlySet<string> = new Set();
  readonly #limits: Limits;
  readonly #remote = new Map<string, { readonly people: readonly string[]; readonly at: number }>();
  readonly #changes = new Map<string, number>();
  #knownSince = Date.now();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  isHere(person: string): boolean {
    return this.everyone.has(person);
  }

  /** When a person last arrived or left. If that is unknown, it is when this process began to look. */
  changedAt(person: string): number {
    return Math.max(this.#changes.get(person) ?? 0, this.#knownSince);
  }

  arrive(person: string): void {
    this.local = [...this.local, person];
    this.#recount();
  }

  /** Ends one of the person's connections. */
  depart(person: string): void {
    this.local = this.local.toSpliced(this.local.indexOf(person), 1);
    this.#recount();
  }

  /** Records who is connected through another process, and says whether that process is new. */
  setRemote(process: string, people: readonly string[]): boolean {
    const isNew = !this.#remote.has(process);
    this.#remote.set(process, { people, at: Date.now() });
    this.#recount();
    return isNew;
  }

  /** While the channel is down, the silence of another process does not mean that anyone has left. */
  heartbeat(hearsOthers: boolean): void {
    const now = Date.now();
    const { heartbeat, absence, inactivity } = this.#limits;
    if (!hearsOthers) this.#knownSince = now;
    for (const [process, { at }] of this.#remote) {
      if (hearsOthers && now - at > MISSED_BEATS * heartbeat) this.#remote.delete(process);
    }
    // Older times no longer matter, and this map must not grow with every watcher who has visited.
    for (const [person, at] of this.#changes) {
      if (now - at > Math.max(absence, inactivity)) this.#changes.delete(person);
    }
    this.#recount();
  }

  #recount(): void {
    const remote = [...this.#remote.values()].flatMap(({ people }) => people);
    const everyone = new Set([...this.local, ...remote]);
    for (const person of [...everyone, ...this.everyone]) {
      if (everyone.has(person) !== this.isHere(person)) this.#changes.set(person, Date.now());
    }
    this.everyone = everyone;
  }
}
