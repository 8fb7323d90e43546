import { InputError } from '../../../core/errors.ts';
import type { Limits } from '../limits.ts';
import { causeOf, type Logger, tableTag } from '../logger.ts';
import type { Request, Summary } from '../messages.ts';
import { Refusal } from '../refusals.ts';
import { CODE, newCode } from '../secrets.ts';
import type { Store } from '../store/store.ts';
import { BotPools } from './bot-pool.ts';
import type { Client } from './broadcaster.ts';
import { headerFor } from './decide.ts';
import { Replica } from './replica.ts';
import { Room, type RoomServices, type RoomStatus } from './room.ts';
import { summaryOf } from './seat-updates.ts';
import { protocolOf } from './table.ts';

interface LoadedTable {
  readonly replica: Promise<Replica>;
  usedAt: number;
}

/** All the tables that this process has or lately had clients at. The others exist only in the store. */
export class RoomRegistry implements RoomServices {
  readonly limits: Limits;
  readonly bots: BotPools;
  readonly publish: RoomServices['publish'];
  readonly #store: Store;
  readonly #log: Logger;
  readonly #loaded = new Map<string, LoadedTable>();
  /** A room is kept for as long as a client is in it or on the way in. */
  readonly #rooms = new Map<string, Room>();
  #closing = false;

  constructor(store: Store, limits: Limits, log: Logger, publish: RoomServices['publish']) {
    this.#store = store;
    this.limits = limits;
    this.#log = log;
    this.publish = publish;
    this.bots = new BotPools(limits.thinkingTime);
  }

  /** Gives the new table's code. */
  async open(
    { person, protocol }: Client,
    address: string,
    request: Extract<Request, { kind: 'open' }>,
  ): Promise<string> {
    const [header, code] = [await headerFor(person, request, protocol), newCode()];
    const result = await this.#store.create(code, header, address, this.limits);
    if (result !== 'created') throw new Refusal(result);
    this.#log('table-opened', { table: tableTag(code), game: header.game });
    return code;
  }

  async join(client: Client, request: Extract<Request, { kind: 'join' }>): Promise<Room> {
    const replica = await this.#upToDate(request.code, client);
    let room = this.#rooms.get(request.code);
    if (room?.replica !== replica) room = new Room(replica, this);
    this.#rooms.set(request.code, room);
    try {
      await room.join(client, request);
      return room;
    } catch (error) {
      this.#release(room);
      throw error;
    }
  }

  leave(client: Client, room: Room): void {
    room.leave(client);
    this.#release(room);
  }

  async peek(client: Client, { code, from }: Extract<Request, { kind: 'peek' }>): Promise<Summary> {
    const { table } = await this.#upToDate(code, client);
    return summaryOf(table, client.person, from, client.protocol);
  }

  receive(process: string, statuses: readonly RoomStatus[]): void {
    for (const status of statuses) this.#rooms.get(status.code)?.receive(process, status);
  }

  /** `informed`: whether the other processes' statuses can reach this one. */
  async heartbeat(informed: boolean): Promise<void> {
    const now = Date.now();
    for (const [code, loaded] of this.#loaded) {
      if (this.#rooms.has(code)) loaded.usedAt = now;
      else if (now - loaded.usedAt > this.limits.lingerTime) this.#loaded.delete(code);
    }
    const rooms = [...this.#rooms.values()];
    if (rooms.length > 0) this.publish?.(rooms.map((room) => room.status));
    await Promise.all(rooms.map((room) => room.heartbeat(informed)));
  }

  async expire(): Promise<void> {
    try {
      const count = await this.#store.expire(Date.now() - this.limits.idleTime);
      if (count > 0) this.#log('tables-expired', { count });
    } catch (error) {
      this.report(error);
    }
  }

  /** Logs the server's own failures. A refusal is none, and could cite a card. */
  report(error: unknown, code?: string): void {
    if (error instanceof InputError || this.#closing) return;
    this.#log('failure', { ...(code && { table: tableTag(code) }), cause: causeOf(error) });
  }

  /** Lets the entries under way reach the store. */
  async close(): Promise<void> {
    this.#closing = true;
    await this.bots.stop();
    const loaded = [...this.#loaded.values()];
    await Promise.allSettled(loaded.map(async ({ replica }) => (await replica).settled()));
  }

  /** A table with all that its log holds, for a client that can follow it. */
  async #upToDate(code: string, client: Client): Promise<Replica> {
    if (!CODE.test(code)) throw new Refusal('no-table');
    const loaded = this.#loaded.get(code) ?? {
      replica: Replica.load(this.#store, code),
      usedAt: 0,
    };
    this.#loaded.set(code, loaded);
    loaded.usedAt = Date.now();
    let replica: Replica | undefined;
    try {
      replica = await loaded.replica;
      await replica.refresh();
    } catch (error) {
      if (replica && !replica.lost) throw error;
      if (this.#loaded.get(code) === loaded) this.#loaded.delete(code);
      if (!replica) throw error;
      // After a failover, the store can still have an earlier state of it.
      return this.#upToDate(code, client);
    }
    if (client.protocol < protocolOf(replica.table)) throw new Refusal('outdated');
    return replica;
  }

  #release(room: Room): void {
    const { replica } = room;
    if (!room.empty || this.#rooms.get(replica.code) !== room) return;
    this.#rooms.delete(replica.code);
    replica.events = undefined;
  }
}
