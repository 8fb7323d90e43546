// A saved tournament's `journal.jsonl`. Its first line says what is played. After that, each run adds
// a line with its players, and then a line for each deal of each pairing.
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import * as v from 'valibot';
import { InputError, itemAt } from '../../core/errors.ts';
import { FAULT_KINDS } from '../../core/rating/faults.ts';
import type { KnownScores } from '../../core/rating/schedule.ts';
import { text } from '../../core/text.ts';
import { GAME_NAMES } from '../../games/catalog.ts';
import { PLAYER_KINDS } from '../outside/players.ts';

export const JOURNAL = 'journal.jsonl';
export const JOURNAL_VERSION = 2;

const unreadableJournal = text(
  `${JOURNAL} is damaged or from a newer Tapis, so it is left as it is`,
  `${JOURNAL} est abîmé ou vient d'un Tapis plus récent ; il reste tel quel`,
  `${JOURNAL} ist beschädigt oder stammt von einem neueren Tapis und bleibt unverändert`,
);

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const textSchema = v.object({ en: v.string(), fr: v.string(), de: v.string() });

export const termsSchema = v.object({
  game: v.picklist(GAME_NAMES),
  options: v.looseObject({}),
  timeout: v.number(),
  seed: count,
});

export const faultSchema = v.object({
  kind: v.picklist(FAULT_KINDS),
  seat: count,
  view: v.unknown(),
  sent: v.string(),
  expected: v.array(v.string()),
  log: v.optional(v.string()),
});

const identity = { name: v.string(), source: v.string(), id: v.optional(v.string()) };
/** What goes into the name of a file can lead nowhere else. */
const label = v.pipe(v.string(), v.regex(/^[\p{L}\p{N}_-]*$/u));

const runSchema = v.object({
  games: v.pipe(count, v.minValue(1), v.maxValue(10_000_000)),
  kaggle: v.boolean(),
  players: v.array(
    v.object({
      ...identity,
      kind: v.picklist(PLAYER_KINDS),
      language: v.optional(v.string()),
      key: v.string(),
      label,
    }),
  ),
  absent: v.array(v.object({ ...identity, cause: textSchema, log: v.string() })),
});

const scoreSchema = v.object({
  part: v.number(),
  whole: v.number(),
  fingerprint: v.optional(count),
  stats: v.object({
    moves: count,
    faults: v.record(v.picklist(FAULT_KINDS), count),
    strikes: count,
    firstFault: v.optional(faultSchema),
    excuse: v.optional(textSchema),
  }),
});

/** The three lists go together. A player's file is the game in which it had the first seat. */
const dealSchema = v.pipe(
  v.object({
    deal: count,
    players: v.array(v.string()),
    scores: v.array(scoreSchema),
    files: v.array(label),
  }),
  v.check(({ players, scores, files }) =>
    [scores, files].every((it) => it.length === players.length),
  ),
);

/** What must be the same for a run to go on from an earlier one. */
export type Terms = v.InferOutput<typeof termsSchema>;
export type Run = v.InferOutput<typeof runSchema>;
export type SavedDeal = v.InferOutput<typeof dealSchema>;

export interface Journal {
  readonly version: number;
  readonly terms: Terms;
  /** The latest, if there has been one. */
  readonly run: Run | undefined;
  /** Of all runs, including those of players that have changed or gone since. */
  readonly deals: readonly SavedDeal[];
}

export const jsonLine = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.pipe(v.string(), v.trim(), v.parseJson(), schema);

export async function* linesOf(path: string): AsyncGenerator<string, undefined> {
  const input = createReadStream(path);
  try {
    yield* createInterface({ input, crlfDelay: Infinity });
  } finally {
    input.destroy();
  }
}

const headerLine = jsonLine(
  v.object({ version: v.literal(JOURNAL_VERSION), ...termsSchema.entries }),
);
const laterLine = jsonLine(v.union([dealSchema, runSchema]));

/** A line that a crash cut short is passed over, and so its deal is played again. */
export async function parseJournal(header: string, lines: AsyncIterable<string>): Promise<Journal> {
  const found = v.safeParse(headerLine, header);
  if (!found.success) throw new InputError(unreadableJournal);
  const { version, ...terms } = found.output;
  const deals: SavedDeal[] = [];
  let run: Run | undefined;
  for await (const line of lines) {
    const { success, output } = v.safeParse(laterLine, line);
    if (success && 'deal' in output) deals.push(output);
    else if (success && 'games' in output) run = output;
  }
  return { version, terms, run, deals };
}

/** Finds the saved deals of a pairing of these players, in whichever order they were named then. */
export function dealFinder(deals: readonly SavedDeal[], keys: readonly string[]) {
  const byKey = new Map(deals.map((it) => [`${it.players} ${it.deal}`, it]));
  return (pairing: readonly number[], deal: number): SavedDeal | undefined => {
    const players = pairing.map((player) => itemAt(keys, player));
    const same = byKey.get(`${players} ${deal}`);
    const swapped = byKey.get(`${players.toReversed()} ${deal}`);
    if (same || !swapped) return same;
    return {
      deal,
      players,
      scores: swapped.scores.toReversed(),
      files: swapped.files.toReversed(),
    };
  };
}

export function knownScores(deals: readonly SavedDeal[], keys: readonly string[]): KnownScores {
  const find = dealFinder(deals, keys);
  return (pairing, deal) => find(pairing, deal)?.scores;
}
