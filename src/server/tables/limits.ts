import { DAYS_KEPT } from './messages.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** docs/hosting.md states these. Times are in milliseconds. */
export const LIMITS = {
  /** A larger message is refused with a reason. */
  messageBytes: 1024,
  /** A larger one is not even read: its connection is closed. */
  frameBytes: 16_384,
  /** A connection that has left this much unread is closed. */
  backlogBytes: 16_000_000,
  messagesPerSecond: 20,
  /** How many messages a connection may send at once, after a quiet while. */
  messageBurst: 60,
  /** The requests that can replay a log have a rate for each address. */
  replaysPerSecond: 5,
  replayBurst: 100,
  connectionsPerAddress: 200,
  connectionsPerTable: 60,
  /** How many tables an address may open in a day. */
  tablesPerAddress: 50,
  tables: 100_000,
  /** Changes of seats and names in one game. Moves have no limit but the rules. */
  changesPerGame: 2000,
  /** The moves that a process keeps in memory. Past this, it loads only games that are short. */
  loadedMoves: 500_000,
  shortGameMoves: 2000,
  idleTime: DAYS_KEPT * DAY,
  /** A table that nobody is at stays loaded for this long, for whoever comes back. */
  lingerTime: MINUTE,
  /** Someone is overdue after being away for this long, or connected and to move for this long. */
  absence: MINUTE,
  inactivity: 10 * MINUTE,
  /** How long the link that moves a seat to another device is valid. */
  handOverTime: HOUR,
  /** Keeps a table of bots from flooding its watchers. */
  botPause: 250,
  /** Longer, so that whoever comes back still finds some of the game left. */
  standInPause: 1500,
  /** A bot that has not answered by then is stopped and asked again. */
  thinkingTime: 30 * SECOND,
  /** How often a process rereads a table's log and tells the others who is connected to it. */
  heartbeat: 5 * SECOND,
};

export type Limits = Readonly<typeof LIMITS>;
