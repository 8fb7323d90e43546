import { InputError } from '../../core/errors.ts';
import type { Visitor } from './audience.ts';
import { BotPool } from './bot-pool.ts';
import { openingFor } from './decide.ts';
import type { Limits } from './limits.ts';
import { causeOf, type Log, tableTag } from './log.ts';
import type { Request } from './messages.ts';
import { Refusal } from './refusals.ts';
import { Replica } from './replica.ts';
import { type News, Room, type RoomServices } from './room.ts';
import { CODE, newCode } from './secrets.ts';
import type { Store } from './store.ts';

/** A room is kept for as long as a visitor is in it or on the way in. */
interface Booking {
  readonly loading: Promise<Room>;
  room?: Room;
  visitors: number;
}

/** All the tables that this process has visitors at. The others exist only in the store. */
export class Hall implements RoomServices {
  readonly limits: Limits;
  readonly bots: BotPool;
  readonly spread: RoomServices['spread'];
  readonly #store: Store;
  readonly #log: Log;
  readonly #bookings = new Map<string, Booking>();
  #closing = false;

  constructor(store: Store, limits: Limits, log: Log, spread: RoomServices['spread']) {
    this.#store = store;
    this.limits = limits;
    this.#log = log;
    this.spread = spread;
    this.bots = new BotPool(limits.thinkingTime);
  }

  get rooms(): readonly Room[] {
    return [...this.#bookings.values()].flatMap(({ room }) => room ?? []);
  }

  /** Gives the new table's code. */
  async open(
    person: string,
    address: string,
    request: Extract<Request, { kind: 'open' }>,
  ): Promise<string> {
    const [opening, code] = [await openingFor(person, request), newCode()];
    const result = await this.#store.create(code, opening, address, this.limits);
    if (result !== 'created') throw new Refusal(result);
    this.#log('table-opened', { table: tableTag(code), game: opening.game });
    return code;
  }

  async join(visitor: Visitor, request: Extract<Request, { kind: 'join' }>): Promise<Room> {
    const { code } = request;
    if (!CODE.test(code)) throw new Refusal('no-table');
    const booking = this.#bookings.get(code) ?? this.#book(code);
    booking.visitors++;
    try {
      booking.room = await booking.loading;
      await booking.room.enter(visitor, request);
      return booking.room;
    } catch (error) {
      this.#release(code);
      throw error;
    }
  }

  leave(visitor: Visitor, room: Room): void {
    room.leave(visitor);
    this.#release(room.replica.code);
  }

  hear(process: string, news: readonly News[]): void {
    for (const item of news) this.#bookings.get(item.code)?.room?.hear(process, item);
  }

  async beat(): Promise<void> {
    const { rooms } = this;
    if (rooms.length > 0) this.spread?.(rooms.map((room) => room.news));
    await Promise.all(rooms.map((room) => room.beat()));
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

  #book(code: string): Booking {
    const loading = Replica.load(this.#store, code).then((replica) => new Room(replica, this));
    const booking = { loading, visitors: 0 };
    this.#bookings.set(code, booking);
    return booking;
  }

  #release(code: string): void {
    const booking = this.#bookings.get(code);
    if (booking && --booking.visitors === 0) this.#bookings.delete(code);
  }
}
