import { InputError } from '../../../core/errors.ts';
import type { Limits } from '../limits.ts';
import { causeOf, type Logger, tableTag } from '../logger.ts';
import type { RequestOf, Summary } from '../messages.ts';
import { Refusal } from '../refusals.ts';
import { CODE, newCode } from '../secrets.ts';
import type { Store } from '../store/store.ts';
import { BotPools } from './bot-pool.ts';
import { entryForOpen } from './decide.ts';
import { firstFinishedGame, readGame } from './read-log.ts';
import { Room, type RoomServices } from './room.ts';
import { summaryOf } from './views.ts';

/** The tables that are loaded in this process. The others exist only in the store. */
export class Rooms implements RoomServices {
  readonly store: Store;
  readonly limits: Limits;
  readonly bots: BotPools;
  hearsOthers = true;
  readonly #log: Logger;
  readonly #rooms = new Map<string, Room>();
  readonly #loading = new Map<string, Promise<Room>>();
  #isClosing = false;

  constructor(store: Store, limits: Limits, log: Logger) {
    this.store = store;
    this.limits = limits;
    this.#log = log;
    this.bots = new BotPools(limits.thinkingTime);
    store.channel?.listen((status, from) => this.#rooms.get(status.code)?.receive(status, from));
  }

  /** Returns the new table's code. */
  async open(person: string, request: RequestOf<'open'>): Promise<string> {
    const [entry, code] = [await entryForOpen(person, request), newCode()];
    const isCreated = await this.store.create(code, JSON.stringify(entry), this.limits.tables);
    if (!isCreated) throw new Refusal('server-full');
    this.#log('table-opened', { table: tableTag(code), game: entry.game });
    return code;
  }

  /** Loads a table, or brings a loaded one up to date with its log. */
  async get(code: string): Promise<Room> {
    if (!CODE.test(code)) throw new Refusal('no-table');
    const room = this.#rooms.get(code);
    if (room) {
      room.usedAt = Date.now();
      await room.replica.refresh().catch((error: unknown) => {
        if (!room.isClosed) throw error;
      });
      if (!room.isClosed) return room;
    }
    const loading =
      this.#loading.get(code) ?? this.#load(code).finally(() => this.#loading.delete(code));
    this.#loading.set(code, loading);
    return loading;
  }

  async peek(person: string, { code, from }: RequestOf<'peek'>): Promise<Summary> {
    const { table } = await this.get(code);
    const finished = await firstFinishedGame(this.store, code, table, { person, from });
    return summaryOf(table, person, finished);
  }

  unload(room: Room): void {
    room.close();
    if (this.#rooms.get(room.code) === room) this.#rooms.delete(room.code);
  }

  async expire(): Promise<void> {
    try {
      const count = await this.store.expire(Date.now() - this.limits.idleTime);
      if (count > 0) this.#log('tables-expired', { count });
    } catch (error) {
      this.report(error);
    }
  }

  /** Logs the server's own failures. It skips refusals, whose messages could name a card. */
  report(error: unknown, code?: string): void {
    if (error instanceof InputError || this.#isClosing) return;
    this.#log('failure', { ...(code && { table: tableTag(code) }), cause: causeOf(error) });
  }

  /** Resolves when the entries that are under way have been stored. */
  async close(): Promise<void> {
    this.#isClosing = true;
    const rooms = [...this.#rooms.values()];
    for (const room of rooms) room.close();
    await this.bots.stop();
    await Promise.all(rooms.map(({ replica }) => replica.settled));
  }

  async #load(code: string): Promise<Room> {
    const length = await this.store.length(code);
    if (length === 0) throw new Refusal('no-table');
    const replayed = await readGame(this.store, code, length, (size) => this.#makeSpace(size));
    const room = this.#rooms.get(code) ?? new Room(code, replayed, this);
    this.#rooms.set(code, room);
    return room;
  }

  /** Unloads empty rooms until a long game fits in memory. Throws if that is not enough. */
  #makeSpace(moves: number): void {
    if (moves <= this.limits.shortGameMoves) return;
    const rooms = [...this.#rooms.values()];
    let total = rooms.reduce((sum, { table }) => sum + table.moves.length, moves);
    for (const room of rooms) {
      if (total <= this.limits.loadedMoves || !room.isEmpty) continue;
      total -= room.table.moves.length;
      this.unload(room);
    }
    if (total > this.limits.loadedMoves) throw new Refusal('server-full');
  }
}
