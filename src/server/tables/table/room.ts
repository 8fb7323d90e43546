import { setTimeout as sleep } from 'node:timers/promises';
import { secureRandom } from '../../../core/random.ts';
import { HOUR, type Limits } from '../limits.ts';
import type { Change, RequestOf } from '../messages.ts';
import { Refusal } from '../refusals.ts';
import type { Store } from '../store/store.ts';
import type { BotPools } from './bot-pool.ts';
import { Broadcaster, type Client } from './broadcaster.ts';
import { entryFor, moveEntry, type Situation } from './decide.ts';
import type { LogEntry } from './log-entries.ts';
import { Presence } from './presence.ts';
import type { ReplayedLog } from './read-log.ts';
import { type Proposal, Replica } from './replica.ts';
import type { TableState } from './table-state.ts';

/** What one process tells the others of a table. It holds no move: they read the log for that. */
export interface RoomStatus {
  readonly code: string;
  readonly length: number;
  readonly people: readonly string[];
}

/** What a room needs from the process around it. */
export interface RoomServices {
  readonly store: Store;
  readonly limits: Limits;
  readonly bots: BotPools;
  /** Whether the statuses of the other processes can reach this one. */
  readonly hearsOthers: boolean;
  publish(status: RoomStatus): void;
  report(error: unknown, code: string): void;
  unload(room: Room): void;
}

/** Without these a series could not go on, so no limit refuses them. */
const ESSENTIAL: readonly Change['kind'][] = ['move', 'bots', 'again', 'rematch', 'setup'];

/** A table while it is loaded in this process: its copy, its clients and its bots. */
export class Room implements Situation {
  readonly code: string;
  readonly limits: Limits;
  readonly presence: Presence;
  readonly replica: Replica;
  /** When a client last asked for the table or left it. */
  usedAt = Date.now();
  isClosed = false;
  readonly #services: RoomServices;
  readonly #broadcaster = new Broadcaster(this);
  readonly #timer: NodeJS.Timeout;
  #touchedAt = 0;
  #isMoving = false;

  constructor(code: string, loaded: ReplayedLog, services: RoomServices) {
    this.code = code;
    this.limits = services.limits;
    this.#services = services;
    this.presence = new Presence(services.limits);
    this.replica = new Replica(services.store, code, loaded, {
      applied: (entry) => {
        this.#broadcaster.sendEntry(entry);
        void this.#makeAutomaticMoves();
      },
      lost: () => {
        services.unload(this);
        // The pages reconnect by themselves, and then learn what the store does have.
        for (const { socket } of this.#broadcaster.clients) socket.conn.close();
      },
    });
    this.#timer = setInterval(() => this.#heartbeat(), this.limits.heartbeat).unref();
  }

  get table(): TableState {
    return this.replica.table;
  }

  get isEmpty(): boolean {
    return this.presence.local.length === 0;
  }

  async join(client: Client, request: RequestOf<'join'>): Promise<void> {
    // Watchers never lock a player out.
    const isWatcher = this.table.seatOf(client.person) === undefined && !request.key;
    const isCrowded = this.presence.local.length >= this.limits.connectionsPerTable;
    if (isWatcher && isCrowded) throw new Refusal('table-full');
    this.presence.arrive(client.person);
    this.#publish();
    try {
      await this.ask(client, request);
      if (this.isClosed) throw new Refusal('unavailable');
      this.#broadcaster.add(client);
    } catch (error) {
      this.leave(client);
      throw error;
    }
    this.#update();
  }

  leave(client: Client): void {
    this.usedAt = Date.now();
    this.#broadcaster.remove(client);
    this.presence.depart(client.person);
    this.#publish();
    this.#update();
  }

  ask({ person }: Client, request: Change): Promise<void> {
    return this.#propose(async () => {
      const entry = await entryFor(this, person, request);
      const { length, firstIndex, moves } = this.table;
      const hasRoom = length - firstIndex - moves.length <= this.limits.changesPerGame;
      if (!entry || hasRoom || ESSENTIAL.includes(request.kind)) return entry;
      // A player who comes back always gets in, if need be under their old name.
      if (request.kind === 'join' && !request.key) return undefined;
      throw new Refusal('too-long');
    });
  }

  sendPast(client: Client, request: RequestOf<'past'>): Promise<void> {
    return this.#broadcaster.sendPast(client, request);
  }

  receive(process: string, { length, people }: RoomStatus): void {
    const isNew = !this.presence.knows(process);
    this.presence.setRemote(process, people);
    // A process that is new to the table does not yet know who is here.
    if (isNew) this.#publish();
    if (length > this.table.length) void this.#refresh();
    else this.#update();
  }

  close(): void {
    this.isClosed = true;
    clearInterval(this.#timer);
  }

  /** Makes up for lost statuses, dead processes and failed moves, and notices who is overdue. */
  #heartbeat(): void {
    if (this.isEmpty && Date.now() - this.usedAt > this.limits.lingerTime) {
      this.#services.unload(this);
      return;
    }
    this.presence.heartbeat(this.#services.hearsOthers);
    this.#publish();
    void this.#refresh();
  }

  async #refresh(): Promise<void> {
    try {
      await this.replica.refresh();
      this.#update();
    } catch (error) {
      this.#services.report(error, this.code);
    }
  }

  #update(): void {
    this.#broadcaster.sendRoster();
    void this.#makeAutomaticMoves();
    const isInUse = this.presence.local.some((person) => this.table.seatOf(person) !== undefined);
    if (!isInUse || Date.now() - this.#touchedAt < HOUR) return;
    this.#touchedAt = Date.now();
    this.#services.store.touch(this.code).catch((error) => this.#services.report(error, this.code));
  }

  #publish(): void {
    const { code, table, presence } = this;
    this.#services.publish({ code, length: table.length, people: presence.local });
  }

  async #propose(proposal: Proposal): Promise<void> {
    if (await this.replica.propose(proposal)) this.#publish();
  }

  /**
   * Whether this process should deal or move for a bot now. That falls to the process of the first
   * player who is here, or to any if nobody is. If two take it on, the log accepts only one.
   */
  #isAutomaticMoveDue(): boolean {
    const { table, presence } = this;
    const { turn } = table;
    const mover = table.personAt(turn);
    if (this.isClosed || turn === 'waiting' || turn === undefined) return false;
    if (mover && !mover.standIn) return false;
    const first = table.people.find(({ person }) => presence.isHere(person));
    return !first || presence.local.includes(first.person);
  }

  async #makeAutomaticMoves(): Promise<void> {
    if (this.#isMoving) return;
    this.#isMoving = true;
    try {
      while (this.#isAutomaticMoveDue()) {
        const { length } = this.table;
        const entry = await this.#automaticMove();
        // While a bot thought, its player may have come back, or another process been quicker.
        await this.#propose(async () => (this.table.length === length ? entry : undefined));
      }
    } catch (error) {
      this.#services.report(error, this.code);
    } finally {
      this.#isMoving = false;
    }
  }

  async #automaticMove(): Promise<LogEntry | undefined> {
    const { table, limits } = this;
    const { game, state, turn, header } = table;
    if (typeof turn !== 'number') return moveEntry(table, game.chance?.(state, secureRandom));
    const question = { game: header.game, level: header.level, view: game.view(state, turn) };
    const pause = table.personAt(turn) ? limits.standInPause : limits.botPause;
    const [move] = await Promise.all([
      this.#services.bots.think({ ...question, moves: game.moves(state) }),
      sleep(pause, undefined, { ref: false }),
    ]);
    return table.state === state ? moveEntry(table, move, true) : undefined;
  }
}
