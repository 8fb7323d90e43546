// Converts the logs of versions 1 and 2, in which each change of the seating had a kind of its own.
import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { loadGame } from '../../games/catalog.ts';
import { causeOf, type Logger, tableTag } from './logger.ts';
import { gameChoice } from './messages.ts';
import type { Store } from './store/store.ts';
import type { LogEntry, Seating } from './table/log-entries.ts';
import { openingEntry, seatedPerson, TableState, withBots } from './table/table-state.ts';

const [person, name, seat] = [v.string(), v.string(), v.number()];

const headerSchema = v.object({
  version: v.picklist([1, 2]),
  ...gameChoice.entries,
  person,
  name,
  hostStarts: v.optional(v.literal(true)),
});

const entrySchema = v.variant('kind', [
  v.object({
    kind: v.picklist(['move', 'chance']),
    move: v.string(),
    time: v.optional(v.number()),
    salt: v.optional(v.string()),
    standIn: v.optional(v.literal(true)),
  }),
  v.object({ kind: v.literal('sit'), person, name, seat }),
  v.object({ kind: v.literal('swap'), person, seat }),
  v.object({ kind: v.literal('name'), person, name }),
  v.object({ kind: v.picklist(['leave', 'again']), person }),
  v.object({ kind: v.picklist(['bots', 'rematch']) }),
]);

type OldEntry = v.InferOutput<typeof entrySchema>;

/** Imports each old log in a transaction of its own, and leaves the original as it is. */
export async function importOldLogs(store: Store, log: Logger): Promise<void> {
  for (const code of await store.oldCodes()) {
    try {
      await store.import(code, await convert(await store.readOld(code)));
      log('table-imported', { table: tableTag(code) });
    } catch (error) {
      const cause = error instanceof InputError ? error.text.en : causeOf(error);
      log('import-failed', { cause: `table ${tableTag(code)}: ${cause}` });
    }
  }
}

async function convert([header, ...rest]: readonly unknown[]): Promise<string[]> {
  if (!v.is(headerSchema, header)) throw new Error('the log has no header of version 1 or 2');
  const game = await loadGame(header.game);
  const seatCount = game.seats(game.options(header.options));
  const first = openingEntry(header, seatCount, seatedPerson(header.person, header.name));
  const entries: LogEntry[] = [first];
  let table = await TableState.from(first, 0);
  for (const old of rest) {
    if (!v.is(entrySchema, old)) throw new Error(`entry ${entries.length} of the log is damaged`);
    const entry = convertEntry(table, old, !header.hostStarts);
    if (entry.kind === 'game') table = await TableState.from(entry, entries.length);
    else table.apply(entry);
    entries.push(entry);
  }
  return entries.map((entry) => JSON.stringify(entry));
}

function convertEntry(table: TableState, old: OldEntry, startsWhenFull: boolean): LogEntry {
  const { seats, started } = table.seating;
  const own = 'person' in old ? table.personAt(table.seatOf(old.person)) : undefined;
  const replacingOwn = (by: Seating['seats'][number]): Seating['seats'] =>
    seats.map((holder) => (holder === own ? by : holder));
  const seating = (seats: Seating['seats'], starts = false): LogEntry => ({
    kind: 'seating',
    seating: { ...table.seating, seats, started: started || starts },
  });

  switch (old.kind) {
    case 'move':
    case 'chance': {
      const byBot = old.standIn || (old.kind === 'move' && !table.personAt(table.turn));
      const { move, time, salt } = old;
      return { kind: 'move', move, time, salt, bot: byBot || undefined };
    }
    case 'sit': {
      const seated = replacingOwn(null).with(old.seat, seatedPerson(old.person, old.name));
      return seating(seated, startsWhenFull && !seated.includes(null));
    }
    case 'swap':
      return seating(replacingOwn(seats[old.seat] ?? null).with(old.seat, own ?? null));
    case 'name':
      return seating(replacingOwn(own ? { ...own, name: old.name } : null));
    case 'again':
      return seating(replacingOwn(own ? { ...own, wantsRematch: true } : null));
    case 'leave':
      return seating(replacingOwn(null));
    case 'bots':
      return seating(withBots(seats), true);
    case 'rematch':
      return table.rematch();
  }
}
