import type { Roster, ServerEvents } from '../messages.ts';
import { type Entry, isMove } from './entries.ts';
import type { PresenceTracker } from './presence.ts';
import { encoderFor, type MoveEncoder, occupantsOf, snapshotOf } from './seat-updates.ts';
import { hasStarted, seatedPeople, seatOf, type Table } from './table.ts';

/** One connection. A person may have several, in several tabs. */
export interface Client {
  readonly person: string;
  readonly protocol: number;
  send<Event extends keyof ServerEvents>(
    event: Event,
    ...data: Parameters<ServerEvents[Event]>
  ): void;
  disconnect(): void;
}

/** Sends each of a table's clients on this process what its seat may know. */
export class Broadcaster {
  readonly #presence: PresenceTracker;
  readonly #encoders = new Map<Client, MoveEncoder>();
  /** The roster as it was last sent, so that it is sent only when it changes. */
  #lastRoster = '';

  constructor(presence: PresenceTracker) {
    this.#presence = presence;
  }

  get clients(): readonly Client[] {
    return [...this.#encoders.keys()];
  }

  add(client: Client, table: Table): void {
    this.sendRoster(table);
    this.#sendSnapshot(client, table);
  }

  remove(client: Client): void {
    this.#encoders.delete(client);
  }

  sendEntry(entry: Entry, before: Table, table: Table): void {
    if (isMove(entry)) {
      for (const [client, encode] of this.#encoders) {
        client.send('move', encode(table, table.state, entry));
      }
    } else if (entry.kind === 'rematch' || hasStarted(table) !== hasStarted(before)) {
      this.#presence.restartClocks();
      for (const client of this.clients) this.#sendSnapshot(client, table);
      this.#lastRoster = JSON.stringify([this.#roster(table), seatedPeople(table)]);
    } else this.sendRoster(table);
  }

  sendRoster(table: Table): void {
    const roster = this.#roster(table);
    const json = JSON.stringify([roster, seatedPeople(table)]);
    if (json === this.#lastRoster) return;
    this.#lastRoster = json;
    for (const client of this.clients) {
      client.send('company', { ...roster, you: seatOf(table, client.person) });
    }
  }

  #sendSnapshot(client: Client, table: Table): void {
    const you = seatOf(table, client.person);
    const encode = encoderFor(you);
    this.#encoders.set(client, encode);
    client.send('story', snapshotOf(table, { ...this.#roster(table), you }, encode));
  }

  #roster(table: Table): Omit<Roster, 'you'> {
    const presence = this.#presence;
    const watchers = [...presence.everyone].filter((it) => seatOf(table, it) === undefined);
    const seats = occupantsOf(table, (person) => presence.presenceOf(person));
    return { seats, watchers: watchers.length };
  }
}
