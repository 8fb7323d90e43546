// Builds everything that the server sends about a table. Until a game is over, a receiver gets only
// what `game.view` shows to their seat.
import { deltaOf } from '../../../core/delta.ts';
import { type Seat, seesMove } from '../../../core/game.ts';
import { RECORD_VERSION } from '../../../core/record.ts';
import type { Ending, Occupant, Roster, SeenMove, Summary } from '../messages.ts';
import { sealOf } from '../secrets.ts';
import { hostSeat, isOverdue, type TableContext } from './decide.ts';
import type { MoveEntry } from './log-entries.ts';
import type { TableState } from './table-state.ts';

/** Follows a game for one seat, or for a watcher, and turns each move into a `SeenMove`. */
export class SeatFeed {
  readonly seat: Seat | undefined;
  /** The whole view at the point where the feed begins. */
  readonly start: SeenMove;
  readonly #table: TableState;
  #state: unknown;
  #view: unknown;

  /** Begins after the game's first `count` moves. */
  constructor(table: TableState, seat: Seat | undefined, count: number) {
    this.#table = table;
    this.seat = seat;
    this.#state = table.stateAfter(count);
    this.#view = table.game.view(this.#state, seat);
    this.start = { delta: [this.#view], ...this.#whatComesNext() };
  }

  /** `after` is the state that the move leads to, if the caller has it. */
  next({ move, salt }: MoveEntry, after = this.#table.play(this.#state, move)): SeenMove {
    const { game } = this.#table;
    const view = game.view(after, this.seat);
    const seen = {
      delta: deltaOf(this.#view, view),
      move: seesMove(game, this.#state, this.seat) ? move : undefined,
      seal: salt && sealOf(salt, move),
    };
    this.#state = after;
    this.#view = view;
    return { ...seen, ...this.#whatComesNext() };
  }

  #whatComesNext(): Pick<SeenMove, 'turn' | 'moves' | 'ending'> {
    const { game } = this.#table;
    const turn = game.turn(this.#state);
    if (turn === undefined) return { turn, ending: endingOf(this.#table) };
    if (turn !== this.seat) return { turn };
    return { turn, moves: game.moves(this.#state).map((move) => game.formatMove(move)) };
  }
}

/** Reveals the whole game, so it refuses one that is not over. */
function endingOf(table: TableState): Ending {
  const { game, options, moves, botMoves } = table;
  const outcome = game.outcome(table.state);
  if (!outcome) throw new Error('the game is not over');
  const players = table.players.filter((player) => player !== null);
  const written = moves.map(({ move }) => move);
  return {
    outcome,
    record: { version: RECORD_VERSION, game: game.name, options, players, moves: written },
    salts: moves.flatMap(({ salt }) => salt ?? []),
    standIns: botMoves
      .flatMap((its, seat) => (table.personAt(seat) ? its : []))
      .sort((a, b) => a - b),
    time: moves.at(-1)?.time,
  };
}

/** The part of the roster that is the same for every receiver. */
export function rosterOf(context: TableContext): Omit<Roster, 'you'> {
  const { table, presence } = context;
  const seats = table.players.map((player, seat): Occupant | null => {
    const holder = table.personAt(seat);
    if (!player || !holder) return player && { player, presence: 'here', wantsRematch: true };
    const whereabouts = presence.isHere(holder.person) ? 'here' : 'away';
    return {
      player,
      presence: holder.standIn && !table.isOver ? 'replaced' : whereabouts,
      wantsRematch: holder.wantsRematch === true,
      overdue: isOverdue(context, seat),
      standInMoves: table.botMoves[seat]?.length ?? 0,
    };
  });
  const scores = table.scores.map(({ person, name, won, played }) => {
    const seat = table.seatOf(person);
    return { name: table.personAt(seat)?.name ?? name, seat, won, played };
  });
  const watchers = [...presence.everyone].filter((person) => table.seatOf(person) === undefined);
  return { seats, host: hostSeat(context), watchers: watchers.length, scores };
}

export function summaryOf(table: TableState, person: string, finished?: TableState): Summary {
  return {
    game: table.game.name,
    players: table.players,
    you: table.seatOf(person),
    turn: table.turn,
    wantRematch: [...table.players.keys()].filter((it) => table.personAt(it)?.wantsRematch),
    finished: finished && {
      position: finished.header.position,
      seat: finished.seatOf(person),
      ending: endingOf(finished),
    },
  };
}
