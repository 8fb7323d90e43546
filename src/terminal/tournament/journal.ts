// Reads a saved tournament's `journal.jsonl`. Its first line says what is played. After that, each
// run adds a line with its players, and then a line for each deal of each pairing.
import { createReadStream, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import * as v from 'valibot';
import { InputError, itemAt } from '../../core/errors.ts';
import type { Pairing } from '../../core/rating/encounter.ts';
import { FAULT_KINDS } from '../../core/rating/faults.ts';
import { pairingsOf } from '../../core/rating/schedule.ts';
import { text } from '../../core/text.ts';
import { catalog, GAME_NAMES, loadGame } from '../../games/catalog.ts';
import { fileError } from '../../node/files.ts';
import { distinct } from '../../node/outside/contestant.ts';
import { PLAYER_KINDS } from '../outside/players.ts';

export const JOURNAL = 'journal.jsonl';
export const JOURNAL_VERSION = 2;

const unreadable = text(
  `${JOURNAL} is damaged or from a newer Tapis, so it is left as it is`,
  `${JOURNAL} est abîmé ou vient d'un Tapis plus récent ; il reste tel quel`,
  `${JOURNAL} ist beschädigt oder stammt von einem neueren Tapis und bleibt unverändert`,
);
const foreign = text(
  'this folder holds other files than a tournament; name a new or empty one',
  "ce dossier contient autre chose qu'un tournoi ; indiquez un dossier nouveau ou vide",
  'dieser Ordner enthält etwas anderes als ein Turnier; gib einen neuen oder leeren an',
);

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const textSchema = v.object({ en: v.string(), fr: v.string(), de: v.string() });

const termsSchema = v.object({
  game: v.picklist(GAME_NAMES),
  options: v.looseObject({}),
  timeout: v.number(),
  seed: count,
});

const faultSchema = v.object({
  kind: v.picklist(FAULT_KINDS),
  seat: count,
  view: v.unknown(),
  sent: v.string(),
  expected: v.array(v.string()),
  log: v.optional(v.string()),
});

const identity = { name: v.string(), source: v.string(), id: v.optional(v.string()) };
/** Part of a file's name. It has no dot or slash, so it cannot lead out of the folder. */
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

const share = { part: v.number(), whole: v.number(), fingerprint: v.optional(count) };
const counts = { moves: count, faults: v.record(v.picklist(FAULT_KINDS), count), strikes: count };
const stats = v.object({
  ...counts,
  firstFault: v.optional(faultSchema),
  excuse: v.optional(textSchema),
});

/** Each list has an item for each player. Its file is the game in which it had the first seat. */
const dealSchema = v.pipe(
  v.object({
    deal: count,
    players: v.array(v.string()),
    scores: v.array(v.object({ ...share, stats })),
    files: v.array(label),
  }),
  v.check((it) => it.scores.length === it.players.length && it.files.length === it.players.length),
);

const headerSchema = v.variant('version', [
  v.object({ version: v.literal(JOURNAL_VERSION), ...termsSchema.entries }),
  v.object({
    version: v.literal(1),
    ...termsSchema.entries,
    players: v.pipe(v.array(v.object(identity)), v.minLength(2)),
  }),
]);

const oldDealSchema = v.object({
  index: count,
  takes: v.array(
    v.object({ ...share, conduct: v.object({ ...counts, first: v.optional(faultSchema) }) }),
  ),
});

const json = [v.string(), v.trim(), v.parseJson()] as const;
const headerLine = v.pipe(...json, headerSchema);
const laterLine = v.pipe(...json, v.union([dealSchema, runSchema]));
const oldLine = v.pipe(...json, oldDealSchema);

/** What must stay the same for a run to continue an earlier one. */
export type Terms = v.InferOutput<typeof termsSchema>;
export type Run = v.InferOutput<typeof runSchema>;
type SavedDeal = v.InferOutput<typeof dealSchema>;

interface Runs {
  /** The latest run, if there has been one. */
  readonly run: Run | undefined;
  /** The deals of all runs, including those of players that have since changed or left. */
  readonly deals: readonly SavedDeal[];
}

export interface Journal extends Runs {
  readonly version: number;
  readonly terms: Terms;
}

/** Gives each player a label, which is its name as it is written in the names of files. */
export function withLabels<Player extends { name: string }>(
  all: readonly Player[],
): (Player & { label: string })[] {
  const safe = all.map(({ name }) => name.replace(/[^\p{L}\p{N}_-]+/gu, '_'));
  const short = safe.map((name) => [...name].slice(0, 24).join(''));
  return distinct(short, '-').map((label, index) => ({ ...itemAt(all, index), label }));
}

/** Names the games of a deal, such as `000001-ada-bo`, after `saved` games have been saved. */
export function gameNames(saved: number, players: Run['players']): string[] {
  const labels = players.map(({ label }) => label);
  return labels.map((_, first) => {
    const number = String(saved + first + 1).padStart(6, '0');
    return [number, ...(first === 0 ? labels : labels.toReversed())].join('-');
  });
}

/** A line that a crash has cut short is skipped, so its deal is played again. */
async function readRuns(lines: AsyncIterable<string>): Promise<Runs> {
  const deals: SavedDeal[] = [];
  let run: Run | undefined;
  for await (const line of lines) {
    const { success, output } = v.safeParse(laterLine, line);
    if (success && 'deal' in output) deals.push(output);
    else if (success && 'games' in output) run = output;
  }
  return { run, deals };
}

/**
 * Version 1 holds a single run, whose lines go through every pairing of one deal after another. It
 * has no hashes, so each player's key is its name.
 */
async function readVersion1(
  { game, options, players: named }: Terms & { players: { name: string; source: string }[] },
  lines: AsyncIterable<string>,
): Promise<Runs> {
  const players = withLabels(named).map((player) => {
    const isLevel = catalog[game].levels.includes(player.source);
    const kind = isLevel ? 'level' : /\.m?js$/.test(player.source) ? 'module' : 'program';
    return { ...player, kind, key: player.name } as const;
  });
  const rules = await loadGame(game);
  const pairings = pairingsOf({ players, isSolo: rules.seats(rules.options(options)) === 1 });
  const sides = itemAt(pairings, 0).length;
  const deals: SavedDeal[] = [];
  for await (const line of lines) {
    const { success, output } = v.safeParse(oldLine, line);
    if (!success || output.index !== deals.length || output.takes.length !== sides) continue;
    const paired = itemAt(pairings, output.index % pairings.length).map((it) =>
      itemAt(players, it),
    );
    deals.push({
      deal: Math.floor(output.index / pairings.length),
      players: paired.map(({ key }) => key),
      scores: output.takes.map(({ conduct: { first, ...stats }, ...score }) => ({
        ...score,
        stats: { ...stats, firstFault: first },
      })),
      files: gameNames(output.index * sides, paired),
    });
  }
  const games = sides * Math.max(1, Math.ceil(deals.length / pairings.length));
  return { run: { games, kaggle: false, players, absent: [] }, deals };
}

/** Returns nothing if the folder is empty or does not exist yet. */
export async function readJournal(folder: string): Promise<Journal | undefined> {
  try {
    if (!existsSync(join(folder, JOURNAL))) {
      const others = existsSync(folder) ? readdirSync(folder) : [];
      if (others.some((name) => !name.startsWith('.'))) throw new InputError(foreign);
      return undefined;
    }
    const input = createReadStream(join(folder, JOURNAL));
    const lines = createInterface({ input, crlfDelay: Infinity })[Symbol.asyncIterator]();
    const { success, output: header } = v.safeParse(headerLine, (await lines.next()).value);
    if (!success) {
      input.destroy();
      throw new InputError(unreadable);
    }
    const runs = await (header.version === 1 ? readVersion1(header, lines) : readRuns(lines));
    const { version, game, timeout, seed } = header;
    // As in a record, an option that is left out has its default.
    const options = { ...((await loadGame(game)).options(header.options) as object) };
    return { version, terms: { game, options, timeout, seed }, ...runs };
  } catch (error) {
    throw fileError(folder, error);
  }
}

/** Finds the saved deals of these players' pairings, in whichever order they were named then. */
export function dealFinder(
  deals: readonly SavedDeal[],
  players: Run['players'],
): (pairing: Pairing, deal: number) => Pick<SavedDeal, 'scores' | 'files'> | undefined {
  const byKey = new Map(deals.map((it) => [`${it.players} ${it.deal}`, it]));
  return (pairing, deal) => {
    const keys = pairing.map((player) => itemAt(players, player).key);
    const same = byKey.get(`${keys} ${deal}`);
    const swapped = byKey.get(`${keys.toReversed()} ${deal}`);
    return (
      same ??
      (swapped && { scores: swapped.scores.toReversed(), files: swapped.files.toReversed() })
    );
  };
}
