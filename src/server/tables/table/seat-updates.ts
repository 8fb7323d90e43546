// All that leaves the server about a game is written here, out of `game.view`. It is written as
// JSON at once, so that what is the same for several clients is written only once.
import { deltaJson, type SharedChanges } from '../../../core/delta.ts';
import { type Game, type Seat, seesMove } from '../../../core/game.ts';
import { RECORD_VERSION } from '../../../core/record.ts';
import type { Ending, Presence, Roster, Summary } from '../messages.ts';
import { sealOf } from '../secrets.ts';
import type { MoveEntry } from './entries.ts';
import { firstPosition, movesOf, seatOf, type Table, turnAt } from './table.ts';

/** A long text comes in parts, which all its receivers share. */
export type Json = string | readonly Buffer[];

/** Whom a game is told to. Without a seat, a watcher. */
export interface Audience {
  readonly seat: Seat | undefined;
  readonly protocol: number;
}

/** Tells a game to one audience, each move as a `SeenMove` with a delta from the last view. */
export class MoveEncoder {
  readonly #game: Game;
  readonly #audience: Audience;
  state: unknown;
  view: unknown;

  constructor(game: Game, audience: Audience, state: unknown) {
    this.#game = game;
    this.#audience = audience;
    this.state = state;
    this.view = game.view(state, audience.seat);
  }

  /** The move that led to `state`. */
  next(table: Table, entry: MoveEntry, state: unknown, shared?: SharedChanges): string {
    const { seat } = this.#audience;
    const view = this.#game.view(state, seat);
    let json = `{"delta":${deltaJson(this.view, view, shared)}`;
    if (seesMove(this.#game, this.state, seat)) json += `,"move":${JSON.stringify(entry.move)}`;
    if (entry.salt) json += `,"seal":"${sealOf(entry.salt, entry.move)}"`;
    this.state = state;
    this.view = view;
    return `${json}${this.prospects(table)}}`;
  }

  /** The keys of a `SeenMove` that say what comes next, each after a comma. */
  prospects(table: Table): string {
    const game = this.#game;
    const { seat, protocol } = this.#audience;
    const turn = game.turn(this.state);
    if (turn === undefined) return `,"ending":${JSON.stringify(endingOf(table, protocol))}`;
    if (turn === 'chance') return ',"turn":"chance"';
    if (turn !== seat) return `,"turn":${turn}`;
    const moves = game.moves(this.state).map((move) => game.formatMove(move));
    return `,"turn":${turn},"moves":${JSON.stringify(moves)}`;
  }
}

/** No sooner: only the end tells, whatever the game, that a deal holds no card still in play. */
function endingOf(table: Table, protocol: number): Ending {
  const { game, options, seats, state } = table;
  const outcome = game.outcome(state);
  if (!outcome) throw new Error('the game is not over');
  const entries = movesOf(table);
  const players = seats.flatMap((holder) => holder?.player ?? []);
  const moves = entries.map(({ move }) => move);
  const record = { version: RECORD_VERSION, game: game.name, options, players, moves };
  const salts = entries.map(({ salt }) => salt).filter((salt) => salt !== undefined);
  if (protocol < 2) return { outcome, record, salts };
  const standIns = [...entries.keys()].filter((index) => {
    const entry = entries[index];
    return entry?.kind === 'move' && entry.standIn;
  });
  return { outcome, record, salts, standIns, time: entries.at(-1)?.time };
}

export function occupantsOf(
  { seats, wantRematch }: Table,
  presenceOf: (person: string) => Presence,
): Roster['seats'] {
  return seats.map((holder) => {
    if (!holder) return null;
    const { person, player } = holder;
    if (!person) return { player, presence: 'here', wantsRematch: true };
    return { player, presence: presenceOf(person), wantsRematch: wantRematch.includes(person) };
  });
}

/** For a person who is not at the table, with their first finished game from a position on. */
export function summaryOf(table: Table, person: string, from: number, protocol: number): Summary {
  let earliest: Table | undefined;
  for (let it: Table | undefined = table; it && firstPosition(it) >= from; it = it.previous) {
    if (turnAt(it) === undefined) earliest = it;
  }
  const seat = earliest && seatOf(earliest, person);
  return {
    game: table.game.name,
    players: table.seats.map((holder) => holder?.player ?? null),
    you: seatOf(table, person),
    turn: turnAt(table),
    wantRematch: table.wantRematch.flatMap((other) => seatOf(table, other) ?? []),
    finished:
      earliest && seat !== undefined
        ? { position: firstPosition(earliest), seat, ending: endingOf(earliest, protocol) }
        : undefined,
  };
}
