// The rules of a table: who may do what, and which entry each request adds to the log.
import type { Seat } from '../../../core/game.ts';
import { MAX_NAME_LENGTH } from '../../../core/match.ts';
import { oneOf } from '../../../core/options.ts';
import { cut, fold } from '../../../core/text.ts';
import { DEFAULT_LEVEL, describeGame } from '../../../games/catalog.ts';
import type { Limits } from '../limits.ts';
import type { Change, GameChoice, RequestOf } from '../messages.ts';
import { Refusal } from '../refusals.ts';
import { hashOf, newSalt } from '../secrets.ts';
import type { GameEntry, LogEntry, MoveEntry, SeatedPerson, Seating } from './log-entries.ts';
import type { Presence } from './presence.ts';
import { openingEntry, seatedPerson, type TableState, withBots } from './table-state.ts';

/** Everything that a decision about a request depends on. */
export interface TableContext {
  readonly table: TableState;
  readonly presence: Presence;
  readonly limits: Limits;
}

/** The entry to append, or none if the request changes nothing. */
export type Decision = LogEntry | undefined;

async function checkedChoice(asked: GameChoice): Promise<GameChoice & { seatCount: number }> {
  const { name, game, levels, opponent } = await describeGame(asked.game);
  const options = game.options(asked.options);
  const seatCount = game.seats(options);
  if (seatCount < 2) throw new Refusal('one-seat');
  const level = opponent === 'luck' ? DEFAULT_LEVEL : oneOf(levels, asked.level, 'level');
  return { game: name, options, level, seatCount };
}

export async function entryForOpen(person: string, request: RequestOf<'open'>): Promise<GameEntry> {
  const choice = await checkedChoice(request);
  return openingEntry(choice, choice.seatCount, seatedPerson(person, request.name));
}

/** Throws if the rules forbid the move. A hidden move gets a salt for its seal. */
export function moveEntry(table: TableState, move: unknown, bot?: true): MoveEntry {
  const { game, state } = table;
  const isHidden = game.turn(state) === 'chance' || game.isSecret?.(state);
  const salt = isHidden ? newSalt() : undefined;
  return { kind: 'move', move: table.check(move), time: Date.now(), salt, bot };
}

/** The seat with the host's rights. While the host is away, the first player who is here has them. */
export function hostSeat({ table, presence }: TableContext): Seat | undefined {
  const { host } = table.seating;
  const present = table.people.map(({ person }) => person).filter((it) => presence.isHere(it));
  return table.seatOf(present.includes(host) ? host : (present[0] ?? host));
}

/** Whether the table has waited long enough for a person that the others may go on without them. */
export function isOverdue({ table, presence, limits }: TableContext, seat: Seat): boolean {
  const person = table.personAt(seat)?.person;
  if (person === undefined) return false;
  const since = presence.changedAt(person);
  if (!presence.isHere(person)) return Date.now() - since >= limits.absence;
  const waited = Date.now() - Math.max(since, table.moves.at(-1)?.time ?? 0);
  return table.turn === seat && waited >= limits.inactivity;
}

/** Throws if the request is refused. */
export async function entryFor(
  context: TableContext,
  person: string,
  request: Change,
): Promise<Decision> {
  const { table, presence, limits } = context;
  const { seats, started } = table.seating;
  if ('seat' in request && request.seat >= seats.length) throw new Refusal('malformed');
  if (request.kind === 'join') return join(table, person, request);
  if (request.kind === 'take') return take(table, person, request.seat, request.name);
  const seat = table.seatOf(person);
  if (seat === undefined) throw new Refusal('not-seated');
  const undecided = table.people.filter(({ wantsRematch }) => !wantsRematch);

  switch (request.kind) {
    case 'move':
      if (request.position !== table.position) throw new Refusal('stale');
      if (table.turn !== seat) throw new Refusal('not-your-turn');
      return moveEntry(table, table.game.parseMove(request.move));
    case 'name':
      return changePerson(table, seat, { name: uniqueName(table, person, request.name) });
    case 'swap': {
      if (started) throw new Refusal('not-now');
      const [own = null, other = null] = [seats[seat], seats[request.seat]];
      return changeSeating(table, { seats: seats.with(seat, other).with(request.seat, own) });
    }
    case 'free':
      if (started) throw new Refusal('not-now');
      if (request.seat !== seat) {
        if (hostSeat(context) !== seat) throw new Refusal('not-host');
        if (!isOverdue(context, request.seat)) throw new Refusal('not-now');
      }
      return changeSeating(table, { seats: seats.with(request.seat, null) });
    case 'bots':
      if (hostSeat(context) !== seat) throw new Refusal('not-host');
      return changeSeating(table, { seats: withBots(seats), started: true });
    case 'standIn':
      if (!started || table.isOver) throw new Refusal('not-now');
      if (request.seat === seat) return changePerson(table, seat, { standIn: 'asked' });
      if (table.personAt(request.seat)?.standIn) return undefined;
      if (!isOverdue(context, request.seat)) throw new Refusal('not-now');
      return changePerson(table, request.seat, { standIn: 'chosen' });
    case 'resume':
      return changePerson(table, seat, { standIn: undefined });
    case 'handOver': {
      const handOver = { hash: hashOf(request.key), until: Date.now() + limits.handOverTime };
      return changePerson(table, seat, { handOver });
    }
    case 'again':
      if (!table.isOver) throw new Refusal('not-now');
      if (undecided.every((it) => it.person === person)) return table.rematch();
      return changePerson(table, seat, { wantsRematch: true });
    case 'rematch':
      if (table.isOver && undecided.every((it) => !presence.isHere(it.person)))
        return table.rematch();
      throw new Refusal('not-now');
    case 'setup':
      if (hostSeat(context) !== seat) throw new Refusal('not-host');
      if (started && !table.isOver) throw new Refusal('not-now');
      return setUp(context, person, request);
  }
}

function join(table: TableState, person: string, request: RequestOf<'join'>): Decision {
  if (request.key !== undefined) return takeOver(table, person, request.key, request.name);
  const seat = table.seatOf(person);
  const own = table.personAt(seat);
  if (seat === undefined || !own) {
    const free = table.seating.seats.indexOf(null);
    return free < 0 ? undefined : take(table, person, free, request.name);
  }
  return changePerson(table, seat, {
    name: uniqueName(table, person, request.name || own.name),
    // A bot that the others chose leaves when the player is back. One that they asked for stays.
    standIn: own.standIn === 'chosen' ? undefined : own.standIn,
  });
}

function take(table: TableState, person: string, seat: Seat, name: string): Decision {
  if (table.seatOf(person) === seat) return undefined;
  if (table.seatOf(person) !== undefined) throw new Refusal('already-seated');
  if (table.personAt(seat)) throw new Refusal('seat-taken');
  const newcomer = seatedPerson(person, uniqueName(table, person, name));
  const seats = table.seating.seats.with(seat, newcomer);
  // The record of a finished game keeps its players, so the newcomer sits down for the next one.
  if (table.isOver) return table.nextGame(table.header, withoutBots(seats), false);
  // Teams need time to swap seats, and so does a group between two games.
  const startsWhenFull = !table.description.teams && table.position === 0;
  const started = table.seating.started || (startsWhenFull && !seats.includes(null));
  return changeSeating(table, { seats, started });
}

/** Moves a seat, with its score and the host's rights, to the device that has its key. */
function takeOver(table: TableState, person: string, key: string, ownName: string): Decision {
  const hash = hashOf(key);
  const giver = table.people.find(
    ({ handOver }) => handOver?.hash === hash && handOver.until > Date.now(),
  );
  const isSeated = table.seatOf(person) !== undefined;
  // A device that has used the key may send it again, if the reply was lost.
  if (isSeated && (!giver || giver.person === person)) return undefined;
  if (!giver) throw new Refusal('bad-key');
  if (isSeated) throw new Refusal('already-seated');
  const { host, seats, scores } = table.seating;
  const name = uniqueName(table, giver.person, ownName || giver.name);
  const taker = { ...giver, person, name, standIn: undefined, handOver: undefined };
  return changeSeating(table, {
    host: host === giver.person ? person : host,
    seats: seats.map((holder) => (holder === giver ? taker : holder)),
    scores: scores
      .filter((score) => score.person !== person)
      .map((score) => (score.person === giver.person ? { ...score, person } : score)),
  });
}

async function setUp(context: TableContext, host: string, asked: GameChoice): Promise<LogEntry> {
  const { table, presence } = context;
  const choice = await checkedChoice(asked);
  if (choice.seatCount === table.seating.seats.length) {
    return table.nextGame(choice, withoutBots(table.seating.seats), false);
  }
  // If there are too few seats, they go to the host and those who are here. The others watch.
  const rank = ({ person }: SeatedPerson): number =>
    Number(person === host) + Number(presence.isHere(person));
  const people = table.people.toSorted((one, other) => rank(other) - rank(one));
  const seats = Array.from({ length: choice.seatCount }, (_, seat) => people[seat] ?? null);
  return table.nextGame(choice, seats, false);
}

function withoutBots(seats: Seating['seats']): Seating['seats'] {
  return seats.map((holder) => (holder?.kind === 'human' ? holder : null));
}

/** A name that someone else at the table has gets a number: "Anna 2". */
function uniqueName(table: TableState, person: string, wanted: string): string {
  const taken = table.people.filter((it) => it.person !== person).map(({ name }) => fold(name));
  let name = wanted;
  for (let number = 2; name && taken.includes(fold(name)); number++) {
    name = `${cut(wanted, MAX_NAME_LENGTH - 2)} ${number}`;
  }
  return name;
}

function changePerson(table: TableState, seat: Seat, change: Partial<SeatedPerson>): Decision {
  const holder = table.personAt(seat);
  const seats = holder && table.seating.seats.with(seat, { ...holder, ...change });
  return seats && changeSeating(table, { seats });
}

function changeSeating(table: TableState, change: Partial<Seating>): Decision {
  const seating = { ...table.seating, ...change };
  const isSame = JSON.stringify(seating) === JSON.stringify(table.seating);
  return isSame ? undefined : { kind: 'seating', seating };
}
