const SECOND = 1000;
const HOUR = 3600 * SECOND;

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
  /** Opening, joining or looking into a table can replay a log, so each address has a rate for it. */
  arrivalsPerSecond: 5,
  arrivalBurst: 100,
  connectionsPerAddress: 200,
  connectionsPerTable: 60,
  tablesPerAddress: 50,
  tables: 2000,
  entriesPerTable: 20_000,
  /** A table whose log has not grown for this long is deleted. */
  idleTime: 24 * HOUR,
  /** A table that nobody is at stays loaded for this long, for whoever comes back. */
  lingerTime: 60 * SECOND,
  /** After this, a bot stands in for an absent player, or a waiting guest loses the seat. */
  absence: 60 * SECOND,
  /** Keeps a table of bots from flooding its watchers. */
  botPause: 250,
  /** Longer, so that whoever comes back still finds some of the game left. */
  standInPause: 1500,
  /** A bot that thinks for longer is stopped and asked again. */
  thinkingTime: 30 * SECOND,
  /** How often a process rereads its tables and tells the others who is with it. */
  heartbeat: 5 * SECOND,
};

export type Limits = Readonly<typeof LIMITS>;
