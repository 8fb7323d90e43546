import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Socket } from 'socket.io';
import type { ClientEvents, RequestOf, SeenMove, ServerEvents } from '../messages.ts';
import { Refusal } from '../refusals.ts';
import type { TableContext } from './decide.ts';
import type { LogEntry } from './log-entries.ts';
import { PAGE } from './read-log.ts';
import { rosterOf, SeatFeed } from './views.ts';

/** One connection. A person may have several, in several tabs. */
export interface Client {
  readonly person: string;
  readonly socket: Socket<ClientEvents, ServerEvents>;
}

/** Sends each of a table's clients on this process what its seat may know. */
export class Broadcaster {
  readonly #context: TableContext;
  /** A client has no feed until the game starts. */
  readonly clients = new Map<Client, SeatFeed | undefined>();
  /** The roster as it was last sent, so that it is sent only when it changes. */
  #lastRoster = '';
  #wasAnyoneOverdue = false;

  constructor(context: TableContext) {
    this.#context = context;
  }

  add(client: Client): void {
    this.sendRoster();
    this.#sendSnapshot(client);
  }

  sendEntry(entry: LogEntry): void {
    const { table } = this.#context;
    for (const [client, feed] of this.clients) {
      const isUpToDate = feed ? feed.seat === table.seatOf(client.person) : !table.seating.started;
      if (entry.kind === 'game' || !isUpToDate) this.#sendSnapshot(client);
      else if (entry.kind === 'move' && feed) {
        client.socket.emit('move', feed.next(entry, table.state));
      }
    }
    // Most entries are a person's move in mid-game, which changes the roster only if it was overdue.
    const isPlainMove = entry.kind === 'move' && !entry.bot && !table.isOver;
    if (!isPlainMove || this.#wasAnyoneOverdue) this.sendRoster();
  }

  sendRoster(): void {
    const { table } = this.#context;
    const roster = rosterOf(this.#context);
    // Two people without names can swap seats and leave the roster looking the same.
    const written = JSON.stringify([roster, table.people.map(({ person }) => person)]);
    if (written === this.#lastRoster) return;
    this.#lastRoster = written;
    this.#wasAnyoneOverdue = roster.seats.some((occupant) => occupant?.overdue);
    for (const { socket, person } of this.clients.keys()) {
      socket.emit('company', { ...roster, you: table.seatOf(person) });
    }
  }

  async sendPast(client: Client, { position, count }: RequestOf<'past'>): Promise<void> {
    const { table } = this.#context;
    const from = position - table.header.position;
    const isPast = table.seating.started && from >= 0 && position + count <= table.position;
    if (!isPast) throw new Refusal('stale');
    const feed = new SeatFeed(table, table.seatOf(client.person), from);
    const moves: SeenMove[] = [];
    for (const entry of table.moves.slice(from, from + count)) {
      if (moves.push(feed.next(entry)) % PAGE === 0) await nextTurn();
    }
    client.socket.emit('past', { position, start: feed.start, moves });
  }

  #sendSnapshot(client: Client): void {
    const { table } = this.#context;
    const { snapshotStart: skipped, options } = table;
    const { game, level, position } = table.header;
    const you = table.seatOf(client.person);
    const feed = table.seating.started ? new SeatFeed(table, you, skipped) : undefined;
    this.clients.set(client, feed);
    client.socket.emit('story', {
      game,
      options,
      level,
      company: { ...rosterOf(this.#context), you },
      position,
      skipped,
      start: feed?.start,
      moves: feed ? table.moves.slice(skipped).map((entry) => feed.next(entry)) : [],
    });
  }
}
