// What a page and the server say to each other, as docs/table-protocol.md describes it.
// The web app imports this file, so it imports only types.
import type { Delta } from '../../core/delta.ts';
import type { Outcome, Seat, Turn } from '../../core/game.ts';
import type { Participant } from '../../core/match.ts';
import type { GameRecord } from '../../core/record.ts';
import type { Text } from '../../core/text.ts';

export const PROTOCOL = 2;

/** A table is deleted when none of its players has come to it for this many days. */
export const DAYS_KEPT = 90;

/** Who can open a link. */
export type Reach = 'computer' | 'network' | 'anyone';

/** The answer to `GET server.json`. The app ships a file of that name for static hosts. */
export interface ServerInfo {
  readonly tables: boolean;
  /** The address for invitations, if it is not the page's own. */
  readonly url?: string | undefined;
  readonly reach?: Reach;
}

/** Sent once, on connecting. */
export interface Credentials {
  readonly protocol: number;
  /** 128 random bits in hexadecimal, drawn by the browser. They hold its seats. */
  readonly token: string;
  /** From a browser: the file name of the app's script, which changes with every version. */
  readonly app?: string | undefined;
}

/** What is played at a table. `level` is that of its bots. */
export interface GameChoice {
  readonly game: string;
  readonly options: unknown;
  readonly level: string;
}

/** A request that can change the table that its sender has joined. */
export type Change =
  /** Takes a seat if one is free, and watches otherwise. With a `key`, takes over that seat. */
  | {
      readonly kind: 'join';
      readonly code: string;
      readonly name: string;
      readonly key?: string | undefined;
    }
  /** From a watcher: takes a free seat, or a bot's. */
  | { readonly kind: 'take'; readonly seat: Seat; readonly name: string }
  /** Before the start: takes any seat, whose occupant gets the sender's. */
  | { readonly kind: 'swap'; readonly seat: Seat }
  /** Before the start: frees the sender's seat or, from the host, that of someone overdue. */
  | { readonly kind: 'free'; readonly seat: Seat }
  | { readonly kind: 'name'; readonly name: string }
  /** Starts the game, with bots in any free seats. */
  | { readonly kind: 'bots' }
  | { readonly kind: 'move'; readonly position: number; readonly move: string }
  /** Has a bot play for the sender, or for someone overdue. */
  | { readonly kind: 'standIn'; readonly seat: Seat }
  /** Takes the sender's seat back from the bot. */
  | { readonly kind: 'resume' }
  /** Lets the device that joins with this key take over the sender's seat. */
  | { readonly kind: 'handOver'; readonly key: string }
  | { readonly kind: 'again' }
  /** Starts the rematch without waiting for those who are away. */
  | { readonly kind: 'rematch' }
  /** Between games: chooses the next game, and returns to the waiting room. */
  | ({ readonly kind: 'setup' } & GameChoice);

/** No request names who makes it: the server knows that from the token. */
export type Request =
  | Change
  | ({ readonly kind: 'open'; readonly name: string } & GameChoice)
  /** Asks for a `past` event. */
  | { readonly kind: 'past'; readonly position: number; readonly count: number }
  /** Asks for a `Summary`, without joining. `from` is the first position of the games wanted. */
  | { readonly kind: 'peek'; readonly code: string; readonly from: number };

export type RequestOf<Kind extends Request['kind']> = Extract<Request, { kind: Kind }>;

/** The most moves that one `past` brings. */
export const MAX_PAST_MOVES = 1000;

export type Reason =
  | 'protocol'
  /** The page is not the version of the app that the server has. */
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
  | 'bad-key'
  | 'already-seated'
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

/** `replaced`: a bot stands in. */
export type Presence = 'here' | 'away' | 'replaced';

export interface Occupant {
  readonly player: Participant;
  readonly presence: Presence;
  readonly wantsRematch: boolean;
  /** The table has waited for this person for so long that the others may go on without them. */
  readonly overdue?: boolean;
  /** How many moves a bot has made for this person in the current game. */
  readonly standInMoves?: number;
}

/** One person's results at a table. */
export interface Score {
  readonly name: string;
  /** Absent for someone who no longer has a seat. */
  readonly seat: Seat | undefined;
  readonly won: number;
  readonly played: number;
}

/** Who is at the table. */
export interface Roster {
  /** `null` for a free seat. */
  readonly seats: readonly (Occupant | null)[];
  /** Absent for a watcher. */
  readonly you: Seat | undefined;
  /** The seat of whoever has the host's rights at the moment. */
  readonly host: Seat | undefined;
  readonly watchers: number;
  readonly scores: readonly Score[];
}

/** One move, as one seat may know it. */
export interface SeenMove {
  /** A seat's move, as text. Never chance's, nor another seat's secret one. */
  readonly move?: string | undefined;
  /** For chance's move and a secret one: the SHA-256 of a salt, a space and that move. */
  readonly seal?: string | undefined;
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
  /** The places in the record of the moves that a bot made for a person. */
  readonly standIns: readonly number[];
  /** When the game ended, in milliseconds since 1970, if its log says. */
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
  /** The state at `position`, as a delta from nothing. */
  readonly start: SeenMove;
  readonly moves: readonly SeenMove[];
}

/** The game so far, for someone who joins or whose game has just begun. */
export interface Snapshot extends GameChoice {
  readonly company: Roster;
  /** Where the game began. Each move at the table adds one, and rematches count on. */
  readonly position: number;
  /** How many of the game's first moves are left out. */
  readonly skipped: number;
  /** The state before `moves`, as a delta from nothing. Absent until the game starts. */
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
