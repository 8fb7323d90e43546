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
  /** With this one. */
  readonly count: number;
  /** The state after it, kept for every `CHECKPOINT_EVERY`th move. */
  readonly checkpoint: unknown;
}

export const CHECKPOINT_EVERY = 64;

/** Where a table's log leads. */
export interface Table {
  readonly game: Game;
  readonly options: unknown;
  /** Of its bots. */
  readonly level: string;
  readonly host: string;
  /** Otherwise the game starts as soon as the seats are full. */
  readonly hostStarts: boolean;
  readonly started: boolean;
  readonly seats: readonly (SeatHolder | undefined)[];
  readonly state: unknown;
  readonly played: Played | undefined;
  /** Counts the moves of all its games, so that no position is ever named twice. */
  readonly position: number;
  readonly wantRematch: readonly string[];
  /** One of them waits for all the others, however long they are away. */
  readonly waitsForAll: boolean;
  /** The table at the end of the game before this one. */
  readonly previous: Table | undefined;
}

function human(person: string, name: string): SeatHolder {
  return { person, player: name ? { kind: 'human', name } : { kind: 'human' } };
}

export function openTable(game: Game, header: Header): Table {
  const { level, person, name, hostStarts = false } = header;
  const options = game.options(header.options);
  const seats = Array.from({ length: game.seats(options) }, (_, seat) =>
    seat === 0 ? human(person, name) : undefined,
  );
  const seating = { host: person, hostStarts, started: false, seats };
  return { game, options, level, ...seating, position: 0, ...newGame(game, options) };
}

function newGame(
  game: Game,
  options: unknown,
  previous?: Table,
): Pick<Table, 'state' | 'played' | 'wantRematch' | 'waitsForAll' | 'previous'> {
  const state = game.start(options as object);
  return { state, played: undefined, wantRematch: [], waitsForAll: false, previous };
}

/** The table one entry on. The game's rules throw for an illegal move. */
export function tableAfter(table: Table, entry: Entry): Table {
  const { game, seats, level } = table;
  switch (entry.kind) {
    case 'move':
    case 'chance': {
      const state = game.play(table.state, game.parseMove(entry.move));
      const count = countOf(table) + 1;
      const checkpoint = count % CHECKPOINT_EVERY === 0 ? state : undefined;
      const played = { entry, earlier: table.played, count, checkpoint };
      return { ...table, state, played, position: table.position + 1 };
    }
    case 'sit': {
      const others = replacing(table, entry.person, undefined);
      const seated = others.with(entry.seat, human(entry.person, entry.name));
      return { ...table, seats: seated, started: !table.hostStarts && !seated.includes(undefined) };
    }
    case 'swap': {
      const mover = seats.find((holder) => holder?.person === entry.person);
      const others = replacing(table, entry.person, seats[entry.seat]);
      return { ...table, seats: others.with(entry.seat, mover) };
    }
    case 'name':
      return { ...table, seats: replacing(table, entry.person, human(entry.person, entry.name)) };
    case 'leave':
      return { ...table, seats: replacing(table, entry.person, undefined) };
    case 'bots': {
      const bot: SeatHolder = { person: undefined, player: { kind: 'bot', level } };
      return { ...table, seats: seats.map((holder) => holder ?? bot), started: true };
    }
    case 'again': {
      const waitsForAll = table.waitsForAll || entry.waits === true;
      return { ...table, wantRematch: [...table.wantRematch, entry.person], waitsForAll };
    }
    case 'rematch': {
      // Everyone moves up one seat: the next player starts, and partners stay partners.
      const moved = [...seats.slice(1), ...seats.slice(0, 1)];
      return { ...table, seats: moved, ...newGame(game, table.options, table) };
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

export function turnAt(table: Table): Turn | 'waiting' {
  return table.started ? table.game.turn(table.state) : 'waiting';
}

/** How many moves the current game has. */
export function countOf({ played }: Table): number {
  return played?.count ?? 0;
}

/** Where the current game began. */
export function firstPosition(table: Table): number {
  return table.position - countOf(table);
}

/** The moves of the current game, in order, but for the first `skipped`. */
export function movesOf(table: Table, skipped = 0): MoveEntry[] {
  const entries: MoveEntry[] = [];
  for (let link = table.played; link && link.count > skipped; link = link.earlier) {
    entries.push(link.entry);
  }
  return entries.reverse();
}

/** The current game after some of its moves, replayed from the checkpoint before. */
export function stateAfter({ game, options, played }: Table, count: number): unknown {
  const since: MoveEntry[] = [];
  let link = played;
  for (; link && (link.count > count || link.checkpoint === undefined); link = link.earlier) {
    if (link.count <= count) since.push(link.entry);
  }
  return since.reduceRight(
    (state, { move }) => game.play(state, game.parseMove(move)),
    link?.checkpoint ?? game.start(options as object),
  );
}
