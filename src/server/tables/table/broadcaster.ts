import type { SharedChanges } from '../../../core/delta.ts';
import type { Job } from '../background.ts';
import type { Request, Roster, ServerEvents } from '../messages.ts';
import { Refusal } from '../refusals.ts';
import { type Entry, isMove } from './entries.ts';
import type { PresenceTracker } from './presence.ts';
import { type Audience, type Json, MoveEncoder, occupantsOf } from './seat-updates.ts';
import { countOf, firstPosition, seatedPeople, seatOf, type Table } from './table.ts';
import { snapshotStart, Transcript } from './transcript.ts';

/** One connection. A person may have several, in several tabs. */
export interface Client {
  readonly person: string;
  readonly protocol: number;
  /** `json` is the event's data. */
  send(event: keyof ServerEvents, json: Json): void;
  disconnect(): void;
}

/** Sends each of a table's clients on this process what its seat may know. */
export class Broadcaster {
  readonly #presence: PresenceTracker;
  readonly #encoders = new Map<Client, MoveEncoder>();
  /** What recent joins were sent, for the next ones. */
  readonly #transcripts = new Map<string, Transcript>();
  #joining = 0;
  /** The roster as it was last sent, so that it is sent only when it changes. */
  #lastRoster = '';

  constructor(presence: PresenceTracker) {
    this.#presence = presence;
  }

  get clients(): readonly Client[] {
    return [...this.#encoders.keys()];
  }

  /** The table plays on meanwhile. The client is let in at the step that catches up with it. */
  *add(client: Client, source: { readonly table: Table }): Job<void> {
    this.sendRoster(source.table);
    this.#joining++;
    try {
      for (;;) {
        const { table } = source;
        const transcript = this.#transcriptFor(client, table);
        if (transcript.count === countOf(table)) {
          return this.#sendSnapshot(client, table, transcript);
        }
        yield* transcript.extend(table);
      }
    } finally {
      this.#joining--;
    }
  }

  remove(client: Client): void {
    this.#encoders.delete(client);
  }

  forgetTranscripts(): void {
    if (this.#joining === 0) this.#transcripts.clear();
  }

  sendEntry(entry: Entry, before: Table, table: Table): void {
    if (isMove(entry)) {
      const shared: SharedChanges = [];
      for (const [client, encoder] of this.#encoders) {
        client.send('move', encoder.next(table, entry, table.state, shared));
      }
    } else if (entry.kind === 'rematch' || table.started !== before.started) {
      this.#presence.restartClocks();
      for (const client of this.clients) {
        this.#sendSnapshot(client, table, new Transcript(table, audienceOf(client, table), 0));
      }
      this.#lastRoster = this.#rosterKey(table);
    } else this.sendRoster(table);
  }

  sendRoster(table: Table): void {
    const key = this.#rosterKey(table);
    if (key === this.#lastRoster) return;
    this.#lastRoster = key;
    const roster = this.#roster(table);
    for (const client of this.clients) {
      client.send('company', JSON.stringify(rosterFor(client, table, roster)));
    }
  }

  /** A stretch of the present game, from a whole view. */
  *sendPast(
    client: Client,
    table: Table,
    { position, count }: Extract<Request, { kind: 'past' }>,
  ): Job<void> {
    const from = position - firstPosition(table);
    if (!table.started || from < 0 || position + count > table.position) throw new Refusal('stale');
    const transcript = new Transcript(table, audienceOf(client, table), from);
    yield* transcript.extend(table, from + count);
    client.send('past', yield* transcript.whole({ position }));
  }

  #transcriptFor(client: Client, table: Table): Transcript {
    const audience = audienceOf(client, table);
    const from = snapshotStart(table, client.protocol);
    const key = [audience.seat, audience.protocol, firstPosition(table), from].join();
    const transcript = this.#transcripts.get(key) ?? new Transcript(table, audience, from);
    this.#transcripts.set(key, transcript);
    return transcript;
  }

  #sendSnapshot(client: Client, table: Table, transcript: Transcript): void {
    const { game, options, level, state } = table;
    this.#encoders.set(client, new MoveEncoder(game, audienceOf(client, table), state));
    const about = {
      game: game.name,
      options,
      company: rosterFor(client, table, this.#roster(table)),
      position: firstPosition(table),
      ...(client.protocol > 1 && { level, skipped: snapshotStart(table, client.protocol) }),
    };
    client.send(
      'story',
      table.started ? transcript.abridged(about) : JSON.stringify({ ...about, moves: [] }),
    );
  }

  #roster(table: Table): Omit<Roster, 'you'> {
    const presence = this.#presence;
    const watchers = [...presence.everyone].filter((it) => seatOf(table, it) === undefined);
    const seats = occupantsOf(table, (person) => presence.presenceOf(person));
    return { seats, watchers: watchers.length };
  }

  /** Two people can swap seats, and look alike. */
  #rosterKey(table: Table): string {
    return JSON.stringify([this.#roster(table), seatedPeople(table)]);
  }
}

function audienceOf({ person, protocol }: Client, table: Table): Audience {
  return { seat: seatOf(table, person), protocol };
}

function rosterFor({ person, protocol }: Client, table: Table, all: Omit<Roster, 'you'>): Roster {
  const host = protocol > 1 ? seatOf(table, table.host) : undefined;
  return { ...all, you: seatOf(table, person), host };
}
