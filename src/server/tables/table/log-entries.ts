// The entries of a table's log. This is a stored format, which src/server/README.md describes.
import * as v from 'valibot';
import { count, gameChoice } from '../messages.ts';

export const LOG_VERSION = 3;

const personSchema = v.object({
  kind: v.literal('human'),
  /** The hash of the person's token. */
  person: v.string(),
  name: v.string(),
  /** A bot plays this seat, because its owner asked for that or because the others chose it. */
  standIn: v.optional(v.picklist(['asked', 'chosen'])),
  wantsRematch: v.optional(v.literal(true)),
  /** Until that time, whoever has the key with this hash can take over the seat. */
  handOver: v.optional(v.object({ hash: v.string(), until: v.number() })),
});

const seatingSchema = v.object({
  host: v.string(),
  started: v.boolean(),
  /** `null` is a free seat. */
  seats: v.array(
    v.nullable(v.variant('kind', [personSchema, v.object({ kind: v.literal('bot') })])),
  ),
  /** The results of the games before the current one. */
  scores: v.array(v.object({ person: v.string(), name: v.string(), won: count, played: count })),
});

const entrySchema = v.variant('kind', [
  // Begins a game. It sums up all the earlier entries, so a table is loaded from the last of these.
  v.object({
    kind: v.literal('game'),
    version: v.literal(LOG_VERSION),
    ...gameChoice.entries,
    position: count,
    seating: seatingSchema,
    /** The last finished game: the range of its entries, its first position, and who played it. */
    previous: v.optional(
      v.object({ from: count, to: count, position: count, people: v.array(v.string()) }),
    ),
  }),
  v.object({ kind: v.literal('seating'), seating: seatingSchema }),
  v.object({
    kind: v.literal('move'),
    move: v.string(),
    time: v.optional(v.number()),
    /** A deal or a secret move has a salt for its seal. */
    salt: v.optional(v.string()),
    bot: v.optional(v.literal(true)),
  }),
]);

export type LogEntry = Readonly<v.InferOutput<typeof entrySchema>>;
export type GameEntry = Extract<LogEntry, { kind: 'game' }>;
export type PlayEntry = Exclude<LogEntry, GameEntry>;
export type MoveEntry = Extract<LogEntry, { kind: 'move' }>;
export type Seating = Readonly<v.InferOutput<typeof seatingSchema>>;
export type SeatedPerson = Readonly<v.InferOutput<typeof personSchema>>;

const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(LOG_VERSION)) });

/** Its errors go to the server's log, so they quote nothing of an entry, which may hold a deal. */
export function parseEntry(json: string): LogEntry {
  const { output: data } = v.safeParse(v.pipe(v.string(), v.parseJson()), json);
  if (v.is(entrySchema, data)) return data;
  if (!v.is(newerSchema, data)) throw new Error('an entry of the log is damaged');
  throw new Error(`the log has version ${data.version}, newer than this Tapis reads`);
}
