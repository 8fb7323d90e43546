import * as v from 'valibot';

/** Every later version must still read this one. It only adds to version 1: see docs/hosting.md. */
export const LOG_VERSION = 2;

const person = v.string();
const name = v.string();
const seat = v.pipe(v.number(), v.integer(), v.minValue(0));
const flag = v.optional(v.literal(true));
const time = v.optional(v.number());

const headerSchema = v.object({
  kind: v.literal('open'),
  version: v.picklist([1, LOG_VERSION]),
  game: v.string(),
  options: v.unknown(),
  level: v.string(),
  person,
  name,
  hostStarts: flag,
});

const entrySchema = v.variant('kind', [
  v.object({
    kind: v.literal('move'),
    move: v.string(),
    salt: v.optional(v.string()),
    standIn: flag,
    time,
  }),
  v.object({ kind: v.literal('chance'), move: v.string(), salt: v.string(), time }),
  v.object({ kind: v.literal('sit'), person, name, seat }),
  v.object({ kind: v.literal('swap'), person, seat }),
  v.object({ kind: v.literal('name'), person, name }),
  v.object({ kind: v.literal('leave'), person }),
  v.object({ kind: v.literal('bots') }),
  v.object({ kind: v.literal('again'), person, waits: flag }),
  v.object({ kind: v.literal('rematch') }),
]);

/** The first entry of a table's log. Its person, the host, has the first seat. */
export type Header = Readonly<v.InferOutput<typeof headerSchema>>;
/** Any later one. */
export type Entry = Readonly<v.InferOutput<typeof entrySchema>>;
export type MoveEntry = Extract<Entry, { kind: 'move' | 'chance' }>;

export function isMove(entry: Entry): entry is MoveEntry {
  return entry.kind === 'move' || entry.kind === 'chance';
}

const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(LOG_VERSION)) });

// These errors go to the server's log, so they cite nothing of an entry, which may hold a deal.

export function readHeader(data: unknown): Header {
  if (v.is(headerSchema, data)) return data;
  if (!v.is(newerSchema, data)) throw new Error('the log has no header');
  throw new Error(`the log has version ${data.version}, newer than this Tapis reads`);
}

export function readEntry(data: unknown): Entry {
  if (v.is(entrySchema, data)) return data;
  throw new Error('the log holds an unknown entry');
}
