import { DAYS_KEPT } from './messages.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Times are in milliseconds. Apart from `tables`, each process counts for itself. */
export const LIMITS = {
  /** A larger message is refused with a reason. */
  messageBytes: 1024,
  /** A larger message is not even read, and its connection is closed. */
  frameBytes: 16_384,
  /** A connection that has left this much unread is closed. */
  backlogBytes: 16_000_000,
  /** The rate and the burst of one connection's messages. */
  messagesPerSecond: 20,
  messageBurst: 60,
  /** The rate and the burst, for one address, of the requests that can replay a log. */
  replaysPerSecond: 5,
  replayBurst: 100,
  connectionsPerAddress: 200,
  connectionsPerTable: 60,
  /** How many tables an address may open in a day. */
  tablesPerAddress: 50,
  tables: 100_000,
  /** Changes of seats and names in one game. The number of moves is not limited. */
  changesPerGame: 2000,
  /** How many log entries of earlier games a table keeps, for players who were away. */
  earlierEntries: 50_000,
  /** Once a process has `loadedMoves` in memory, it loads only games of up to `shortGameMoves`. */
  loadedMoves: 500_000,
  shortGameMoves: 2000,
  idleTime: DAYS_KEPT * DAY,
  /** How long a table stays in memory after its last client has left. */
  lingerTime: MINUTE,
  /** A player is overdue after being away for this long. */
  absence: MINUTE,
  /** A connected player is overdue after taking this long over a move. */
  inactivity: 10 * MINUTE,
  /** How long the link that moves a seat to another device is valid. */
  handOverTime: HOUR,
  /** A bot takes at least this long over a move, so that a table of bots floods nobody. */
  botPause: 250,
  /** A bot that plays for a person is slower, so that they can return before the game is over. */
  standInPause: 1500,
  /** A bot that has not answered by then is stopped and asked again. */
  thinkingTime: 30 * SECOND,
  /** How often a process rereads a table's log and tells the others who is connected to it. */
  heartbeat: 5 * SECOND,
};

export type Limits = Readonly<typeof LIMITS>;

/** A rate limit that allows a burst, and then a steady rate. */
export class TokenBucket {
  readonly #perSecond: number;
  readonly #burst: number;
  #taken = 0;
  #takenAt = performance.now();

  constructor(perSecond: number, burst: number) {
    this.#perSecond = perSecond;
    this.#burst = burst;
  }

  /** How many tokens have been taken and not yet refilled. */
  get missing(): number {
    const refilled = ((performance.now() - this.#takenAt) / SECOND) * this.#perSecond;
    return Math.max(this.#taken - refilled, 0);
  }

  take(): boolean {
    const taken = this.missing + 1;
    if (taken > this.#burst) return false;
    this.#taken = taken;
    this.#takenAt = performance.now();
    return true;
  }
}

/** What one address is using of this process. */
export class AddressUsage {
  connections = 0;
  readonly replays: TokenBucket;
  readonly tables: TokenBucket;

  constructor({ replaysPerSecond, replayBurst, tablesPerAddress }: Limits) {
    this.replays = new TokenBucket(replaysPerSecond, replayBurst);
    this.tables = new TokenBucket((tablesPerAddress * SECOND) / DAY, tablesPerAddress);
  }

  get isIdle(): boolean {
    return this.connections === 0 && this.replays.missing === 0 && this.tables.missing === 0;
  }
}
