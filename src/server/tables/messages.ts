// The messages between a page and the server, which docs/table-protocol.md describes. The web app
// imports this file, so it must not depend on Node.
import * as v from 'valibot';
import type { Delta } from '../../core/delta.ts';
import type { Outcome, Seat, Turn } from '../../core/game.ts';
import { MAX_NAME_LENGTH, type Participant } from '../../core/match.ts';
import type { GameRecord } from '../../core/record.ts';
import { printable } from '../../core/text.ts';
import type { Refused } from './refusals.ts';

export const PROTOCOL = 2;

/** A table is deleted when none of its players has opened it for this many days. */
export const DAYS_KEPT = 90;

/** The most moves that one `past` request can ask for. */
export const MAX_PAST_MOVES = 1000;

/** Who can open a link. */
export type Reach = 'computer' | 'network' | 'anyone';

/** The answer to `GET server.json`. The app includes a file of that name for static hosts. */
export interface ServerInfo {
  readonly tables: boolean;
  /** The address for invitations, if it differs from the page's own. */
  readonly url?: string | undefined;
  readonly reach?: Reach;
}

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** 128 random bits in hexadecimal. */
export const secret = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));
const name = v.pipe(v.string(), v.trim(), v.maxLength(MAX_NAME_LENGTH), v.transform(printable));
/** What is played at a table, and the level of its bots. */
export const gameChoice = v.object({ game: v.string(), options: v.unknown(), level: v.string() });

/** No request names its sender, whom the server knows from the connection's token. */
export const requestSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('move'), position: count, move: v.string() }),
  v.strictObject({ kind: v.literal('open'), ...gameChoice.entries, name }),
  v.strictObject({ kind: v.literal('setup'), ...gameChoice.entries }),
  v.strictObject({ kind: v.literal('join'), code: v.string(), name, key: v.optional(v.string()) }),
  v.strictObject({ kind: v.literal('take'), seat: count, name }),
  v.strictObject({ kind: v.picklist(['swap', 'free', 'standIn']), seat: count }),
  v.strictObject({ kind: v.literal('name'), name }),
  v.strictObject({ kind: v.literal('handOver'), key: secret }),
  v.strictObject({ kind: v.picklist(['bots', 'resume', 'again', 'rematch']) }),
  v.strictObject({
    kind: v.literal('past'),
    position: count,
    count: v.pipe(count, v.maxValue(MAX_PAST_MOVES)),
  }),
  v.strictObject({ kind: v.literal('peek'), code: v.string(), from: count }),
]);

export type GameChoice = Readonly<v.InferOutput<typeof gameChoice>>;
export type Request = Readonly<v.InferOutput<typeof requestSchema>>;
export type RequestOf<Kind extends Request['kind']> = Extract<Request, { kind: Kind }>;
/** A request that can change the table that its sender has joined. */
export type Change = Exclude<Request, { kind: 'open' | 'past' | 'peek' }>;

export type { Refused };

/** `ok` means that the request is stored, and a refusal means that it never will be. */
export type Reply =
  { readonly ok: true; readonly code: string; readonly summary?: Summary } | Refused;

export interface Occupant {
  readonly player: Participant;
  /** `replaced` means that a bot is playing for this person. */
  readonly presence: 'here' | 'away' | 'replaced';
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
  /** A free seat is `null`. */
  readonly seats: readonly (Occupant | null)[];
  /** The receiver's seat. A watcher has none. */
  readonly you: Seat | undefined;
  /** The seat of whoever has the host's rights at the moment. */
  readonly host: Seat | undefined;
  readonly watchers: number;
  readonly scores: readonly Score[];
}

/** What one seat may know of a move. */
export interface SeenMove {
  /** Absent for chance's move, and for another seat's secret one. */
  readonly move?: string | undefined;
  /** For chance's move and for a secret one: the SHA-256 of a salt, a space and the move. */
  readonly seal?: string | undefined;
  /** How the move changes the seat's view. */
  readonly delta: Delta;
  readonly turn: Turn;
  /** The legal moves, which only the seat to move receives. */
  readonly moves?: readonly string[];
  readonly ending?: Ending;
}

/** Comes with the last move, when nothing is hidden any more. */
export interface Ending {
  readonly outcome: Outcome;
  readonly record: GameRecord;
  /** The salt of each seal, in order. */
  readonly salts: readonly string[];
  /** The indices in the record of the moves that a bot made for a person. */
  readonly standIns: readonly number[];
  /** When the game ended, in milliseconds since 1970. Logs of version 1 have no times. */
  readonly time?: number | undefined;
}

export interface FinishedGame {
  /** The position at which the game began. */
  readonly position: number;
  /** The receiver's seat in that game. A watcher had none. */
  readonly seat: Seat | undefined;
  readonly ending: Ending;
}

/** The answer to `peek`. It holds no move of a game that is still being played. */
export interface Summary {
  readonly game: string;
  /** A free seat is `null`. */
  readonly players: readonly (Participant | null)[];
  readonly you: Seat | undefined;
  readonly turn: Turn | 'waiting';
  readonly wantRematch: readonly Seat[];
  /** The first finished game, from the position asked for, in which the sender had a seat. */
  readonly finished: FinishedGame | undefined;
}

/** A run of consecutive moves of a game. */
export interface Past {
  readonly position: number;
  /** Its delta holds the whole view at `position`. */
  readonly start: SeenMove;
  readonly moves: readonly SeenMove[];
}

/** The game so far, for someone who joins or whose game has just begun. */
export interface Snapshot extends GameChoice {
  readonly company: Roster;
  /** The position at which the game began. Positions count the moves of all the table's games. */
  readonly position: number;
  /** How many of the game's first moves are left out. */
  readonly skipped: number;
  /** Its delta holds the whole view before `moves`. It is absent until the game starts. */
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
