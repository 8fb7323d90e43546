// What a page and the server say to each other, as docs/table-protocol.md describes it.
// The web app imports this file, so it imports only types.
import type { Delta } from '../../core/delta.ts';
import type { Outcome, Seat, Turn } from '../../core/game.ts';
import type { Participant } from '../../core/match.ts';
import type { GameRecord } from '../../core/record.ts';
import type { Text } from '../../core/text.ts';

/** The newest protocol. It includes every earlier one. */
export const PROTOCOL: number = 2;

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
  /** Before the start: takes any seat, whose occupant gets the sender's. */
  | { readonly kind: 'swap'; readonly seat: Seat }
  | { readonly kind: 'name'; readonly name: string }
  /** Starts the game, with bots in any free seats. */
  | { readonly kind: 'bots' }
  | { readonly kind: 'move'; readonly position: number; readonly move: string }
  | { readonly kind: 'again' }
  /** Starts the rematch without those who are away. */
  | { readonly kind: 'rematch' }
  /** Asks for a `past` event. */
  | { readonly kind: 'past'; readonly position: number; readonly count: number }
  /** Asks for a `Summary`, without joining. `from` is the first position of the games wanted. */
  | { readonly kind: 'peek'; readonly code: string; readonly from: number };

/** The most moves that one `past` brings. */
export const MAX_PAST_MOVES = 1000;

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

/** `ok` means stored, and a refusal that it never will be. `code` is the table's. */
export type Reply =
  { readonly ok: true; readonly code: string; readonly summary?: Summary } | Refused;

/** `replaced`: away for so long that a bot stands in. */
export type Presence = 'here' | 'away' | 'replaced';

export interface Occupant {
  readonly player: Participant;
  readonly presence: Presence;
  readonly wantsRematch: boolean;
}

/** Who is at the table. */
export interface Roster {
  /** `null` for a free seat. */
  readonly seats: readonly (Occupant | null)[];
  /** Absent for a watcher. */
  readonly you: Seat | undefined;
  /** From protocol 2: the seat of whoever opened the table. */
  readonly host?: Seat | undefined;
  readonly watchers: number;
}

/** One move, as one seat may know it. */
export interface SeenMove {
  /** A seat's move, as text. Never chance's, nor another seat's secret one. */
  readonly move?: string;
  /** For chance's move and a secret one: the SHA-256 of a salt, a space and that move. */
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
  /** One for each seal. */
  readonly salts: readonly string[];
  /** From protocol 2: the places in the record of the moves that a bot made for a person. */
  readonly standIns?: readonly number[];
  /** From protocol 2: when the game ended, in milliseconds since 1970, if its log says. */
  readonly time?: number | undefined;
}

export interface FinishedGame {
  /** Where it began. */
  readonly position: number;
  /** The sender's. */
  readonly seat: Seat;
  readonly ending: Ending;
}

/** A table as seen from outside. It holds nothing of a game that is still being played. */
export interface Summary {
  readonly game: string;
  /** `null` for a free seat. */
  readonly players: readonly (Participant | null)[];
  readonly you: Seat | undefined;
  readonly turn: Turn | 'waiting';
  readonly wantRematch: readonly Seat[];
  /** The first of the games asked for that is over, if the sender sat in it. */
  readonly finished: FinishedGame | undefined;
}

/** Some moves of a game in a row. */
export interface Past {
  readonly position: number;
  /** The state at `position`, told as a change from nothing. */
  readonly start: SeenMove;
  readonly moves: readonly SeenMove[];
}

/** The game so far, for someone who joins or whose game has just begun. */
export interface Snapshot {
  readonly game: string;
  readonly options: unknown;
  readonly company: Roster;
  /** Where the game began. Each move at the table adds one, and rematches count on. */
  readonly position: number;
  /** From protocol 2: the level of its bots. */
  readonly level?: string;
  /** From protocol 2: how many of the game's first moves are left out. */
  readonly skipped?: number;
  /** By key, how many first items are left out of the long lists in the view of `start`. */
  readonly cut?: Readonly<Record<string, number>>;
  /** The state before `moves`, told as a change from nothing. Absent until the game starts. */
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
  past(past: Past): void;
}
