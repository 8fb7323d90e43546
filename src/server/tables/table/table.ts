import type { Game, Seat, Turn } from '../../../core/game.ts';
import type { Participant } from '../../../core/match.ts';
import type { Entry, Header, MoveEntry } from './entries.ts';

export interface SeatHolder {
  /** Absent for a bot. */
  readonly person: string | undefined;
  readonly player: Participant;
}

/** The moves of a game, last first. A chain grows without being copied. */
interface Played {
  readonly entry: MoveEntry;
  readonly earlier: Played | undefined;
}

/** Where a table's log leads. */
export interface Table {
  readonly game: Game;
  readonly options: unknown;
  /** Of its bots. */
  readonly level: string;
  readonly host: string;
  readonly seats: readonly (SeatHolder | undefined)[];
  readonly state: unknown;
  readonly played: Played | undefined;
  /** Counts the moves of all its games, so that no position is ever named twice. */
  readonly position: number;
  readonly wantRematch: readonly string[];
}

function human(person: string, name: string): SeatHolder {
  return { person, player: name ? { kind: 'human', name } : { kind: 'human' } };
}

export function openTable(game: Game, header: Header): Table {
  const { level, person, name } = header;
  const options = game.options(header.options);
  const seats = Array.from({ length: game.seats(options) }, (_, seat) =>
    seat === 0 ? human(person, name) : undefined,
  );
  return { game, options, level, host: person, seats, position: 0, ...newGame(game, options) };
}

function newGame(game: Game, options: unknown): Pick<Table, 'state' | 'played' | 'wantRematch'> {
  return { state: game.start(options as object), played: undefined, wantRematch: [] };
}

/** The table one entry on. The game's rules throw for an illegal move. */
export function tableAfter(table: Table, entry: Entry): Table {
  const { game, seats, level } = table;
  switch (entry.kind) {
    case 'move':
    case 'chance': {
      const state = game.play(table.state, game.parseMove(entry.move));
      const played = { entry, earlier: table.played };
      return { ...table, state, played, position: table.position + 1 };
    }
    case 'sit': {
      const others = replacing(table, entry.person, undefined);
      return { ...table, seats: others.with(entry.seat, human(entry.person, entry.name)) };
    }
    case 'name':
      return { ...table, seats: replacing(table, entry.person, human(entry.person, entry.name)) };
    case 'leave':
      return { ...table, seats: replacing(table, entry.person, undefined) };
    case 'bots': {
      const bot: SeatHolder = { person: undefined, player: { kind: 'bot', level } };
      return { ...table, seats: seats.map((holder) => holder ?? bot) };
    }
    case 'again':
      return { ...table, wantRematch: [...table.wantRematch, entry.person] };
    case 'rematch': {
      // Everyone moves up one seat: the next player starts, and partners stay partners.
      const moved = [...seats.slice(1), ...seats.slice(0, 1)];
      return { ...table, seats: moved, ...newGame(game, table.options) };
    }
  }
}

function replacing({ seats }: Table, person: string, by: SeatHolder | undefined): Table['seats'] {
  return seats.map((holder) => (holder?.person === person ? by : holder));
}

/** The oldest protocol whose pages can follow a table. Its game and options never change. */
export function protocolOf({ game, options }: Pick<Table, 'game' | 'options'>): number {
  return game.protocol?.(options) ?? 1;
}

export function seatOf({ seats }: Table, person: string): Seat | undefined {
  const seat = seats.findIndex((holder) => holder?.person === person);
  return seat < 0 ? undefined : seat;
}

/** The people who have a seat, in its order. */
export function seatedPeople({ seats }: Table): string[] {
  return seats.map((holder) => holder?.person).filter((person) => person !== undefined);
}

export function hasStarted({ seats }: Table): boolean {
  return !seats.includes(undefined);
}

export function turnAt(table: Table): Turn | 'waiting' {
  return hasStarted(table) ? table.game.turn(table.state) : 'waiting';
}

/** The moves of the current game, in order. */
export function movesOf(table: Table): MoveEntry[] {
  const entries: MoveEntry[] = [];
  for (let link = table.played; link; link = link.earlier) entries.push(link.entry);
  return entries.reverse();
}
