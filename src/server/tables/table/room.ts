import { inBackground } from '../background.ts';
import type { Limits } from '../limits.ts';
import type { Request } from '../messages.ts';
import { Refusal } from '../refusals.ts';
import { automaticMoveAt, entryOf } from './automatic-moves.ts';
import type { BotPools } from './bot-pool.ts';
import { Broadcaster, type Client } from './broadcaster.ts';
import { type Change, entryFor } from './decide.ts';
import { PresenceTracker } from './presence.ts';
import type { Proposal, Replica } from './replica.ts';
import { seatOf } from './table.ts';

/** What one process tells the others of a table. It holds no move: they read the log for that. */
export interface RoomStatus {
  readonly code: string;
  readonly length: number;
  readonly people: readonly string[];
}

export interface RoomServices {
  readonly limits: Limits;
  readonly bots: BotPools;
  /** Absent for a process on its own. */
  readonly publish: ((statuses: readonly RoomStatus[]) => void) | undefined;
  report(error: unknown, code: string): void;
}

/** A table while this process has clients at it. */
export class Room {
  readonly replica: Replica;
  readonly #services: RoomServices;
  readonly #presence: PresenceTracker;
  readonly #broadcaster: Broadcaster;
  #working = false;

  constructor(replica: Replica, services: RoomServices) {
    this.replica = replica;
    this.#services = services;
    this.#presence = new PresenceTracker(services.limits);
    this.#broadcaster = new Broadcaster(this.#presence);
    replica.events = {
      appended: (entry, before) => {
        this.#broadcaster.sendEntry(entry, before, replica.table);
        void this.#makeAutomaticMoves();
      },
      // The pages reconnect by themselves, and then learn what the store does have.
      lost: () => {
        for (const client of this.#broadcaster.clients) client.disconnect();
      },
    };
  }

  get status(): RoomStatus {
    const { code, length } = this.replica;
    return { code, length, people: this.#presence.local };
  }

  get empty(): boolean {
    return this.#presence.local.length === 0;
  }

  async join(client: Client, request: Extract<Request, { kind: 'join' }>): Promise<void> {
    // Watchers never lock a player out.
    const watching = seatOf(this.replica.table, client.person) === undefined;
    const crowded = this.#presence.local.length >= this.#services.limits.connectionsPerTable;
    if (watching && crowded) throw new Refusal('table-full');
    // Present first and seated second, or a newcomer would look like someone long absent.
    this.#presence.arrive(client.person);
    this.#publish();
    try {
      await this.ask(client, request);
      await inBackground(this.#broadcaster.add(client, this.replica));
    } catch (error) {
      this.leave(client);
      throw error;
    }
    void this.#makeAutomaticMoves();
  }

  leave(client: Client): void {
    this.#broadcaster.remove(client);
    this.#presence.depart(client.person);
    this.#publish();
    this.#sync();
  }

  ask({ person, protocol }: Client, request: Change): Promise<void> {
    return this.#propose((table) =>
      entryFor(table, person, request, { protocol, present: this.#presence.everyone }),
    );
  }

  sendPast(client: Client, request: Extract<Request, { kind: 'past' }>): Promise<void> {
    return inBackground(this.#broadcaster.sendPast(client, this.replica.table, request));
  }

  receive(process: string, { length, people }: RoomStatus): void {
    // A process that is new to the table does not yet know who is here.
    if (this.#presence.setRemote(process, people)) this.#publish();
    if (length > this.replica.length) void this.#refresh();
    else this.#sync();
  }

  /** Makes up for lost statuses, dead processes and failed moves, and notices long absences. */
  heartbeat(informed: boolean): Promise<void> {
    this.#broadcaster.forgetTranscripts();
    // While no status can come, silence is no sign of absence.
    if (informed) this.#presence.forgetSilentProcesses();
    else this.#presence.restartClocks();
    return this.#refresh();
  }

  async #propose(proposal: Proposal): Promise<void> {
    const { replica } = this;
    const { length } = replica;
    await replica.propose((table) => {
      const entry = proposal(table);
      const full = replica.length >= this.#services.limits.entriesPerTable;
      if (entry && full) throw new Refusal('too-long');
      return entry;
    });
    if (replica.length > length) this.#publish();
  }

  async #refresh(): Promise<void> {
    try {
      await this.replica.refresh();
      this.#sync();
    } catch (error) {
      this.#services.report(error, this.replica.code);
    }
  }

  #publish(): void {
    this.#services.publish?.([this.status]);
  }

  #sync(): void {
    this.#broadcaster.sendRoster(this.replica.table);
    void this.#makeAutomaticMoves();
  }

  async #makeAutomaticMoves(): Promise<void> {
    if (this.#working) return;
    this.#working = true;
    try {
      for (;;) {
        const { table } = this.replica;
        const due = automaticMoveAt(table, this.#presence);
        if (!due) return;
        const entry = await entryOf(due, table, this.#services);
        // While a bot thought, its player may have come back, or another process been quicker.
        const stillDue = (): boolean => automaticMoveAt(table, this.#presence)?.kind === due.kind;
        await this.#propose((now) => (now === table && stillDue() ? entry : undefined));
      }
    } catch (error) {
      this.#services.report(error, this.replica.code);
    } finally {
      this.#working = false;
    }
  }
}
