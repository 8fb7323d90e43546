import { oneOf } from '../../../core/options.ts';
import { catalog, gameNamed, loadGame } from '../../../games/catalog.ts';
import { PROTOCOL, type Request } from '../messages.ts';
import { Refusal } from '../refusals.ts';
import { type Entry, type Header, LOG_VERSION } from './entries.ts';
import { hasStarted, protocolOf, seatOf, type Table, turnAt } from './table.ts';

type OpenRequest = Extract<Request, { kind: 'open' }>;

export async function headerFor(
  person: string,
  request: OpenRequest,
  protocol: number = PROTOCOL,
): Promise<Header> {
  const name = gameNamed(request.game);
  const game = await loadGame(name);
  const options = game.options(request.options);
  if (game.seats(options) < 2) throw new Refusal('one-seat');
  if (protocol < protocolOf({ game, options })) throw new Refusal('outdated');
  const level = oneOf(catalog[name].levels, request.level, 'level');
  const about = { game: name, options, level, person, name: request.name };
  return { kind: 'open', version: LOG_VERSION, ...about };
}

/** What a request adds to a table's log: nothing if it is already so. Throws if it is refused. */
export function entryFor(
  table: Table,
  person: string,
  request: Exclude<Request, OpenRequest>,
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
      const { game } = table;
      return { kind: 'move', move: game.formatMove(game.parseMove(request.move)) };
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
    case 'bots':
      if (person !== table.host) throw new Refusal('not-host');
      return hasStarted(table) ? undefined : { kind: 'bots' };
    case 'again':
      if (turnAt(table) !== undefined) throw new Refusal('not-now');
      return table.wantRematch.includes(person) ? undefined : { kind: 'again', person };
  }
}
