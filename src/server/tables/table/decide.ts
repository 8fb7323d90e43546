import { oneOf } from '../../../core/options.ts';
import { describeGame } from '../../../games/catalog.ts';
import { PROTOCOL, type Request } from '../messages.ts';
import { Refusal } from '../refusals.ts';
import { newSalt } from '../secrets.ts';
import { type Entry, type Header, LOG_VERSION, type MoveEntry } from './entries.ts';
import { protocolOf, seatedPeople, seatOf, type Table, turnAt } from './table.ts';

type OpenRequest = Extract<Request, { kind: 'open' }>;
/** A request that may add to the log of the table that its sender has joined. */
export type Change = Exclude<Request, { kind: 'open' | 'past' | 'peek' }>;

/** What a request is judged by beside the log. */
export interface Circumstances {
  readonly protocol: number;
  /** Who is connected to the table. */
  readonly present: ReadonlySet<string>;
}

export async function headerFor(
  person: string,
  request: OpenRequest,
  protocol: number = PROTOCOL,
): Promise<Header> {
  const { name, game, levels, teams } = await describeGame(request.game);
  const options = game.options(request.options);
  if (game.seats(options) < 2) throw new Refusal('one-seat');
  if (protocol < protocolOf({ game, options })) throw new Refusal('outdated');
  const level = oneOf(levels, request.level, 'level');
  const about = { game: name, options, level, person, name: request.name };
  // A page of protocol 1 has no button to start a full table with.
  const hostStarts = (teams && protocol > 1) || undefined;
  return { kind: 'open', version: LOG_VERSION, ...about, hostStarts };
}

/** The entry for the move that is due. One that not everyone may see gets the salt of its seal. */
export function moveEntry({ game, state }: Table, made: unknown, standIn?: true): MoveEntry {
  const [move, time] = [game.formatMove(made), Date.now()];
  if (game.turn(state) === 'chance') return { kind: 'chance', move, salt: newSalt(), time };
  const salt = game.isSecret?.(state) ? newSalt() : undefined;
  return { kind: 'move', move, salt, standIn, time };
}

/** What a request adds to a table's log: nothing if it is already so. Throws if it is refused. */
export function entryFor(
  table: Table,
  person: string,
  request: Change,
  { protocol, present }: Circumstances = { protocol: PROTOCOL, present: new Set() },
): Entry | undefined {
  const seat = seatOf(table, person);
  if (seat === undefined) {
    if (request.kind !== 'join') throw new Refusal('not-seated');
    const free = table.seats.indexOf(undefined);
    return free < 0 ? undefined : { kind: 'sit', person, name: request.name, seat: free };
  }
  const player = table.seats[seat]?.player;
  const name = (player?.kind === 'human' && player.name) || '';
  switch (request.kind) {
    case 'move': {
      if (request.position !== table.position) throw new Refusal('stale');
      if (turnAt(table) !== seat) throw new Refusal('not-your-turn');
      return moveEntry(table, table.game.parseMove(request.move));
    }
    case 'join':
    case 'name':
      return request.name === name ? undefined : { kind: 'name', person, name: request.name };
    case 'sit':
      if (request.seat === seat) return undefined;
      if (request.seat >= table.seats.length) throw new Refusal('malformed');
      if (table.seats[request.seat]) throw new Refusal('seat-taken');
      if (person === table.host) throw new Refusal('not-now');
      return { kind: 'sit', person, name, seat: request.seat };
    case 'swap':
      if (request.seat >= table.seats.length) throw new Refusal('malformed');
      if (table.started) throw new Refusal('not-now');
      return request.seat === seat ? undefined : { kind: 'swap', person, seat: request.seat };
    case 'bots':
      if (person !== table.host) throw new Refusal('not-host');
      return table.started ? undefined : { kind: 'bots' };
    case 'again':
      if (turnAt(table) !== undefined) throw new Refusal('not-now');
      if (table.wantRematch.includes(person)) return undefined;
      // A page of protocol 1 cannot choose to go on without someone, so it does not wait for ever.
      return { kind: 'again', person, waits: protocol > 1 || undefined };
    case 'rematch': {
      const undecided = seatedPeople(table).filter((it) => !table.wantRematch.includes(it));
      const agreed = table.wantRematch.includes(person) && !undecided.some((it) => present.has(it));
      if (!agreed) throw new Refusal('not-now');
      return { kind: 'rematch' };
    }
  }
}
