// All that leaves the server about a game is written here, out of `game.view`.
import { deltaOf } from '../../../core/delta.ts';
import type { Seat } from '../../../core/game.ts';
import { RECORD_VERSION } from '../../../core/record.ts';
import type { Ending, Presence, Roster, SeenMove, Snapshot } from '../messages.ts';
import { sealOf } from '../secrets.ts';
import type { MoveEntry } from './entries.ts';
import { hasStarted, movesOf, type Table } from './table.ts';

/** Encodes a game for one client, each state as a delta from the last. */
export type MoveEncoder = (table: Table, state: unknown, entry?: MoveEntry) => SeenMove;

/** Without a seat, the client is a watcher. */
export function encoderFor(seat: Seat | undefined): MoveEncoder {
  let lastView: unknown;
  return (table, state, entry) => {
    const { game } = table;
    const [view, turn] = [game.view(state, seat), game.turn(state)];
    const delta = deltaOf(lastView, view);
    lastView = view;
    const toMove = seat !== undefined && turn === seat;
    return {
      move: entry?.kind === 'move' ? entry.move : undefined,
      seal: entry?.kind === 'chance' ? sealOf(entry.salt, entry.move) : undefined,
      delta,
      turn,
      moves: toMove ? game.moves(state).map((move) => game.formatMove(move)) : undefined,
      ending: turn === undefined ? endingOf(table) : undefined,
    };
  };
}

/** No sooner: only the end tells, whatever the game, that a deal holds no card still in play. */
function endingOf(table: Table): Ending | undefined {
  const { game, options, seats, state } = table;
  const outcome = game.outcome(state);
  if (!outcome) return undefined;
  const entries = movesOf(table);
  const players = seats.flatMap((holder) => holder?.player ?? []);
  const moves = entries.map(({ move }) => move);
  return {
    outcome,
    record: { version: RECORD_VERSION, game: game.name, options, players, moves },
    salts: entries.flatMap((entry) => (entry.kind === 'chance' ? entry.salt : [])),
  };
}

/** Takes a new encoder through the game so far. */
export function snapshotOf(table: Table, roster: Roster, encode: MoveEncoder): Snapshot {
  const { game, options } = table;
  const entries = movesOf(table);
  let state = game.start(options as object);
  const start = hasStarted(table) ? encode(table, state) : undefined;
  const moves = entries.map((entry) => {
    state = game.play(state, game.parseMove(entry.move));
    return encode(table, state, entry);
  });
  const position = table.position - moves.length;
  return { game: game.name, options, company: roster, position, start, moves };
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
