import { Attendance } from './attendance.ts';
import { Audience, type Visitor } from './audience.ts';
import type { BotPool } from './bot-pool.ts';
import { choreAt, entryOf } from './chores.ts';
import { entryFor } from './decide.ts';
import type { Limits } from './limits.ts';
import type { Request } from './messages.ts';
import { Refusal } from './refusals.ts';
import type { Proposal, Replica } from './replica.ts';
import { seatOf } from './table.ts';

/** What one process tells the others of a table. It holds no move: they read the log for that. */
export interface News {
  readonly code: string;
  readonly length: number;
  readonly people: readonly string[];
}

export interface RoomServices {
  readonly limits: Limits;
  readonly bots: BotPool;
  /** Absent for a process on its own. */
  readonly spread: ((news: readonly News[]) => void) | undefined;
  report(error: unknown, code: string): void;
}

/** A table while this process has visitors at it. */
export class Room {
  readonly replica: Replica;
  readonly #services: RoomServices;
  readonly #attendance: Attendance;
  readonly #audience: Audience;
  #working = false;

  constructor(replica: Replica, services: RoomServices) {
    this.replica = replica;
    this.#services = services;
    this.#attendance = new Attendance(services.limits);
    this.#audience = new Audience(this.#attendance);
    replica.events = {
      grown: (entry, before) => {
        this.#audience.tellEntry(entry, before, replica.table);
        void this.#doChores();
      },
      // The pages reconnect by themselves, and then learn what the store does have.
      lost: () => {
        for (const { socket } of this.#audience.visitors) socket.conn.close();
      },
    };
  }

  get news(): News {
    const { code, length } = this.replica;
    return { code, length, people: this.#attendance.local };
  }

  async enter(visitor: Visitor, request: Extract<Request, { kind: 'join' }>): Promise<void> {
    await this.replica.refresh();
    // Watchers never lock a player out.
    const watching = seatOf(this.replica.table, visitor.person) === undefined;
    const crowded = this.#attendance.local.length >= this.#services.limits.connectionsPerTable;
    if (watching && crowded) throw new Refusal('table-full');
    // Present first and seated second, or a newcomer would look like someone long absent.
    this.#attendance.arrive(visitor.person);
    this.#spread();
    try {
      await this.ask(visitor.person, request);
    } catch (error) {
      this.leave(visitor);
      throw error;
    }
    this.#audience.add(visitor, this.replica.table);
    void this.#doChores();
  }

  leave(visitor: Visitor): void {
    this.#audience.remove(visitor);
    this.#attendance.depart(visitor.person);
    this.#spread();
    this.#review();
  }

  ask(person: string, request: Exclude<Request, { kind: 'open' }>): Promise<void> {
    return this.#propose((table) => entryFor(table, person, request));
  }

  hear(process: string, { length, people }: News): void {
    // A process that is new to the table does not yet know who is here.
    if (this.#attendance.setRemote(process, people)) this.#spread();
    if (length > this.replica.length) void this.#refresh();
    else this.#review();
  }

  /** Makes up for lost news, dead processes and failed chores, and notices long absences. */
  beat(): Promise<void> {
    this.#attendance.forgetSilentProcesses();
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
    if (replica.length > length) this.#spread();
  }

  async #refresh(): Promise<void> {
    try {
      await this.replica.refresh();
      this.#review();
    } catch (error) {
      // Without the store no news comes either, so silence is no sign of absence.
      this.#attendance.restartClocks();
      this.#services.report(error, this.replica.code);
    }
  }

  #spread(): void {
    this.#services.spread?.([this.news]);
  }

  #review(): void {
    this.#audience.tellCompany(this.replica.table);
    void this.#doChores();
  }

  async #doChores(): Promise<void> {
    if (this.#working) return;
    this.#working = true;
    try {
      for (;;) {
        const { table } = this.replica;
        const chore = choreAt(table, this.#attendance);
        if (!chore) return;
        const entry = await entryOf(chore, table, this.#services);
        // While a bot thought, its player may have come back, or another process been quicker.
        const stillDue = (): boolean => choreAt(table, this.#attendance)?.kind === chore.kind;
        await this.#propose((now) => (now === table && stillDue() ? entry : undefined));
      }
    } catch (error) {
      this.#services.report(error, this.replica.code);
    } finally {
      this.#working = false;
    }
  }
}
