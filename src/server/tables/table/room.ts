import { setTimeout as sleep } from 'node:timers/promises';
import { secureRandom } from '../../../core/random.ts';
import { HOUR, type Limits } from '../limits.ts';
import type { Change, RequestOf } from '../messages.ts';
import { Refusal } from '../refusals.ts';
import type { Store, TableStatus } from '../store/store.ts';
import type { BotPools } from './bot-pool.ts';
import { Broadcaster, type Client } from './broadcaster.ts';
import { type Decision, entryFor, moveEntry, type TableContext } from './decide.ts';
import { Presence } from './presence.ts';
import type { ReplayedLog } from './read-log.ts';
import { Replica } from './replica.ts';
import type { TableState } from './table-state.ts';

/** What a room needs from the process around it. */
export interface RoomServices {
  readonly store: Store;
  readonly limits: Limits;
  readonly bots: BotPools;
  /** Whether the statuses of the other processes can reach this one. */
  readonly hearsOthers: boolean;
  report(error: unknown, code: string): void;
  unload(room: Room): void;
}

/** Play could not go on without these requests, so the limit on changes does not apply to them. */
const ESSENTIAL: readonly Change['kind'][] = ['move', 'bots', 'again', 'rematch', 'setup'];

/** A table while it is loaded in this process: its replica, its clients and its bots. */
export class Room implements TableContext {
  readonly code: string;
  readonly limits: Limits;
  readonly presence: Presence;
  readonly replica: Replica;
  readonly broadcaster = new Broadcaster(this);
  /** When a client last asked for the table or left it. */
  usedAt = Date.now();
  isClosed = false;
  readonly #services: RoomServices;
  readonly #timer: NodeJS.Timeout;
  readonly #report = (error: unknown): void => this.#services.report(error, this.code);
  #touchedAt = 0;
  #isMoving = false;

  constructor(code: string, loaded: ReplayedLog, services: RoomServices) {
    this.code = code;
    this.limits = services.limits;
    this.#services = services;
    this.presence = new Presence(services.limits);
    this.replica = new Replica(services.store, code, loaded, {
      applied: (entry) => {
        this.broadcaster.sendEntry(entry);
        void this.#makeAutomaticMoves();
        const excess = this.table.firstIndex - this.limits.earlierEntries;
        if (entry.kind === 'game' && excess > 0)
          services.store.trim(code, excess).catch(this.#report);
      },
      lost: () => {
        services.unload(this);
        // The pages reconnect by themselves, and then get the table as the store has it.
        for (const { socket } of this.broadcaster.clients.keys()) socket.conn.close();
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
    // The limit applies only to watchers, so that they cannot lock a player out.
    const isWatcher = this.table.seatOf(client.person) === undefined && !request.key;
    const isCrowded = this.presence.local.length >= this.limits.connectionsPerTable;
    if (isWatcher && isCrowded) throw new Refusal('table-full');
    this.presence.arrive(client.person);
    this.#publish();
    try {
      await this.ask(client.person, request);
      if (this.isClosed) throw new Refusal('unavailable');
      this.broadcaster.add(client);
    } catch (error) {
      this.leave(client);
      throw error;
    }
    this.#update();
  }

  leave(client: Client): void {
    this.usedAt = Date.now();
    this.broadcaster.clients.delete(client);
    this.presence.depart(client.person);
    this.#publish();
    this.#update();
  }

  ask(person: string, request: Change): Promise<void> {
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

  receive({ length, people }: TableStatus, process: string): void {
    // A process that is new to the table does not yet know who is connected here.
    if (this.presence.setRemote(process, people)) this.#publish();
    if (length > this.table.length) this.#refresh();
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
    this.#refresh();
  }

  #refresh(): void {
    this.replica
      .refresh()
      .then(() => this.#update())
      .catch(this.#report);
  }

  #update(): void {
    this.broadcaster.sendRoster();
    void this.#makeAutomaticMoves();
    const isInUse = this.presence.local.some((person) => this.table.seatOf(person) !== undefined);
    if (!isInUse || Date.now() - this.#touchedAt < HOUR) return;
    this.#touchedAt = Date.now();
    this.#services.store.touch(this.code).catch(this.#report);
  }

  #publish(): void {
    const { code, table, presence } = this;
    this.#services.store.channel?.publish({ code, length: table.length, people: presence.local });
  }

  async #propose(decide: () => Promise<Decision>): Promise<void> {
    if (await this.replica.propose(decide)) this.#publish();
  }

  /**
   * Whether this process should deal or move for a bot now. That is the job of the first connected
   * player's process, or of any if nobody is connected. If two try, the log accepts only one move.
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
        // In the meantime the player may have come back, or another process may have moved.
        await this.#propose(async () => (this.table.length === length ? entry : undefined));
      }
    } catch (error) {
      this.#report(error);
    } finally {
      this.#isMoving = false;
    }
  }

  async #automaticMove(): Promise<Decision> {
    const { table, limits } = this;
    const { game, state, turn, header } = table;
    if (typeof turn !== 'number') return moveEntry(table, game.chance?.(state, secureRandom));
    const [view, moves] = [game.view(state, turn), game.moves(state)];
    const pause = table.personAt(turn) ? limits.standInPause : limits.botPause;
    const [move] = await Promise.all([
      this.#services.bots.think({ game: header.game, level: header.level, view, moves }),
      sleep(pause, undefined, { ref: false }),
    ]);
    return table.state === state ? moveEntry(table, move, true) : undefined;
  }
}
