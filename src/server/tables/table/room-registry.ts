import { InputError } from '../../../core/errors.ts';
import type { Limits } from '../limits.ts';
import { causeOf, type Logger, tableTag } from '../logger.ts';
import type { Request } from '../messages.ts';
import { Refusal } from '../refusals.ts';
import { CODE, newCode } from '../secrets.ts';
import type { Store } from '../store/store.ts';
import { BotPool } from './bot-pool.ts';
import type { Client } from './broadcaster.ts';
import { headerFor } from './decide.ts';
import { Replica } from './replica.ts';
import { Room, type RoomServices, type RoomStatus } from './room.ts';

/** A room is kept for as long as a client is in it or on the way in. */
interface RoomHandle {
  readonly loading: Promise<Room>;
  room?: Room;
  clients: number;
}

/** All the tables that this process has clients at. The others exist only in the store. */
export class RoomRegistry implements RoomServices {
  readonly limits: Limits;
  readonly bots: BotPool;
  readonly publish: RoomServices['publish'];
  readonly #store: Store;
  readonly #log: Logger;
  readonly #handles = new Map<string, RoomHandle>();
  #closing = false;

  constructor(store: Store, limits: Limits, log: Logger, publish: RoomServices['publish']) {
    this.#store = store;
    this.limits = limits;
    this.#log = log;
    this.publish = publish;
    this.bots = new BotPool(limits.thinkingTime);
  }

  get rooms(): readonly Room[] {
    return [...this.#handles.values()].flatMap(({ room }) => room ?? []);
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
    const { code } = request;
    if (!CODE.test(code)) throw new Refusal('no-table');
    const handle = this.#handles.get(code) ?? this.#load(code);
    handle.clients++;
    try {
      handle.room = await handle.loading;
      await handle.room.join(client, request);
      return handle.room;
    } catch (error) {
      this.#release(code);
      throw error;
    }
  }

  leave(client: Client, room: Room): void {
    room.leave(client);
    this.#release(room.replica.code);
  }

  receive(process: string, statuses: readonly RoomStatus[]): void {
    for (const status of statuses) this.#handles.get(status.code)?.room?.receive(process, status);
  }

  /** `informed`: whether the other processes' statuses can reach this one. */
  async heartbeat(informed: boolean): Promise<void> {
    const { rooms } = this;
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
    await Promise.all(this.rooms.map((room) => room.replica.settled()));
  }

  #load(code: string): RoomHandle {
    const loading = Replica.load(this.#store, code).then((replica) => new Room(replica, this));
    const handle = { loading, clients: 0 };
    this.#handles.set(code, handle);
    return handle;
  }

  #release(code: string): void {
    const handle = this.#handles.get(code);
    if (handle && --handle.clients === 0) this.#handles.delete(code);
  }
}
