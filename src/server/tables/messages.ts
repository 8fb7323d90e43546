// What a page and the server say to each other, as docs/table-protocol.md describes it.
// The web app imports this file, so it imports only types.
import type { Delta } from '../../core/delta.ts';
import type { Outcome, Seat, Turn } from '../../core/game.ts';
import type { Participant } from '../../core/match.ts';
import type { GameRecord } from '../../core/record.ts';
import type { Text } from '../../core/text.ts';

/** The newest protocol. It includes every earlier one. */
export const PROTOCOL: number = 1;

/** The answer to `GET server.json`. The app ships a file of that name for static hosts. */
export interface ServerInfo {
  readonly tables: boolean;
  /** Where others reach the app. Only a page on the server's own computer needs, and gets, it. */
  readonly networkUrl?: string | undefined;
}

/** Sent once, on connecting. */
export interface Credentials {
  /** The newest that the page knows. An installed app can be older than the server. */
  readonly protocol: number;
  /** 128 random bits in hexadecimal, drawn by the browser. They hold its seats. */
  readonly token: string;
}

/** No request names who makes it: the server knows that from the token. */
export type Request =
  | {
      readonly kind: 'open';
      readonly game: string;
      readonly options: unknown;
      readonly level: string;
      readonly name: string;
    }
  /** Takes a seat if one is free, and watches otherwise. A connection joins one table. */
  | { readonly kind: 'join'; readonly code: string; readonly name: string }
  | { readonly kind: 'sit'; readonly seat: Seat }
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'bots' }
  | { readonly kind: 'move'; readonly position: number; readonly move: string }
  | { readonly kind: 'again' };

export type Reason =
  /** The server does not know the page's protocol. */
  | 'protocol'
  /** The table needs a newer protocol than the page's. */
  | 'outdated'
  | 'malformed'
  | 'too-large'
  | 'long-name'
  | 'too-fast'
  | 'too-many-connections'
  | 'too-many-tables'
  | 'server-full'
  | 'table-full'
  | 'too-long'
  | 'no-table'
  | 'one-seat'
  | 'not-seated'
  | 'not-host'
  | 'seat-taken'
  | 'not-now'
  | 'not-your-turn'
  | 'stale'
  /** The game's own rules or options refuse it. */
  | 'rules'
  | 'unavailable';

export interface Refused {
  readonly ok: false;
  readonly reason: Reason;
  readonly text: Text;
}

/** `ok` means stored. `code` is the table's. */
export type Reply = { readonly ok: true; readonly code: string } | Refused;

/** `replaced`: away for so long that a bot stands in. */
export type Presence = 'here' | 'away' | 'replaced';

export interface Occupant {
  readonly player: Participant;
  readonly presence: Presence;
  readonly wantsRematch: boolean;
}

/** Who is at the table. */
export interface Roster {
  /** `null` for a free seat. The game is on once there is none. */
  readonly seats: readonly (Occupant | null)[];
  /** Absent for a watcher. */
  readonly you: Seat | undefined;
  readonly watchers: number;
}

/** One move, as one seat may know it. */
export interface SeenMove {
  /** A seat's move, as text. Chance's would give the deal away. */
  readonly move?: string;
  /** In place of chance's move: the SHA-256 of a salt, a space and that move. */
  readonly seal?: string;
  /** From the view before the move to the view after it. */
  readonly delta: Delta;
  readonly turn: Turn;
  /** The legal moves, for the seat to move alone. */
  readonly moves?: readonly string[];
  readonly ending?: Ending;
}

/** Comes with the last move, when nothing is hidden any more. */
export interface Ending {
  readonly outcome: Outcome;
  readonly record: GameRecord;
  /** One for each of chance's moves. */
  readonly salts: readonly string[];
}

/** The game so far, for someone who joins or whose game has just begun. */
export interface Snapshot {
  readonly game: string;
  readonly options: unknown;
  readonly company: Roster;
  /** Where the game began. Each move at the table adds one, and rematches count on. */
  readonly position: number;
  /** The state before any move, told as a change from nothing. Absent while seats are free. */
  readonly start: SeenMove | undefined;
  readonly moves: readonly SeenMove[];
}

export interface ClientEvents {
  ask(request: Request, answer: (reply: Reply) => void): void;
}

export interface ServerEvents {
  story(snapshot: Snapshot): void;
  company(roster: Roster): void;
  move(move: SeenMove): void;
}
