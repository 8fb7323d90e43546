// "Export all" and its way back. The file has one entry a line, so that neither direction needs to
// hold all of it in memory, and it has no limit of size. See docs/web.md.

import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { text } from '../../core/text.ts';
import { transact } from './database.ts';
import { isDocumentKey } from './documents.ts';
import { getGame, listGames, refusedGames } from './games.ts';
import { isLessonsKey } from './lessons.ts';
import { deviceStore } from './local.ts';
import { DAMAGED_PREFIX, GAME_PREFIX, gameData, type KeyedText } from './merge.ts';
import type { StoredGame } from './saved-game.ts';

const FORMAT = 'tapis-backup';
const VERSION = 2;
const LAST_LINE = '{"end":true}';
/** How many games are read in one transaction. */
const BATCH = 500;

const words = {
  damaged: text(
    'the export is damaged or cut short',
    "l'export est abîmé ou tronqué",
    'der Export ist beschädigt oder abgeschnitten',
  ),
  newer: text(
    'it was exported by a newer version of Tapis',
    "l'export vient d'une version plus récente de Tapis",
    'der Export stammt von einer neueren Version von Tapis',
  ),
};

const lineOf = ([key, json]: KeyedText): string => `${JSON.stringify({ key, text: json })}\n`;

function gameLine({ draft, revision, ...game }: StoredGame): string {
  return lineOf([GAME_PREFIX + game.id, JSON.stringify(game)]);
}

/**
 * The small things come first and the oldest games last, since those are what a browser without room
 * for all of it should leave out.
 */
export async function exportAll(): Promise<Blob> {
  const { carryovers, drills } = await gameData();
  const isExported = (key: string): boolean =>
    isDocumentKey(key) ||
    isLessonsKey(key) ||
    key.startsWith(DAMAGED_PREFIX) ||
    drills.some(({ name }) => name === key);
  const rows = (await transact('readonly', (it) => it.objectStore('ledger').getAll())) ?? [];
  const refused = refusedGames().filter(({ draft }) => !draft);
  const parts: BlobPart[] = [
    `${JSON.stringify({ format: FORMAT, version: VERSION })}\n`,
    ...deviceStore
      .keys()
      .filter(isExported)
      .map((key) => lineOf([key, deviceStore.read(key) ?? ''])),
    ...carryovers.flatMap(({ name, format }) =>
      rows.length > 0 ? lineOf([name, format(rows)]) : [],
    ),
    ...refused.map(gameLine),
  ];
  const ids = (await listGames()).flatMap(({ id }) =>
    refused.some((it) => it.id === id) ? [] : id,
  );
  for (let from = 0; from < ids.length; from += BATCH) {
    const games = await transact('readonly', (transaction) =>
      Promise.all(ids.slice(from, from + BATCH).map((id) => getGame(transaction, id))),
    );
    // Without its last line, the file is known to be incomplete when it is opened.
    if (!games) return new Blob(parts);
    parts.push(new Blob(games.flatMap((game) => (game ? gameLine(game) : []))));
  }
  return new Blob([...parts, `${LAST_LINE}\n`]);
}

const json = v.pipe(v.string(), v.trim(), v.parseJson());
const headerSchema = v.pipe(
  json,
  v.looseObject({ format: v.literal(FORMAT), version: v.number() }),
);
const entrySchema = v.pipe(json, v.object({ key: v.string(), text: v.string() }));
const format1Schema = v.object({
  version: v.literal(1),
  entries: v.record(v.string(), v.string()),
});

/** Whether a text is meant as an export, whole or not. */
export function isBackup(start: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(start);
}

/** Whether a file that starts like this has one entry a line. */
export function hasLines(start: string): boolean {
  const header = v.safeParse(headerSchema, start.trimStart().split('\n')[0]);
  return header.success && header.output.version === VERSION;
}

/**
 * The entries of an export, from its lines. If one is damaged or the end is missing, it gives all the
 * others and then throws an `InputError`.
 */
export async function* entriesInLines(lines: AsyncIterable<string>): AsyncGenerator<KeyedText> {
  let [ended, damaged] = [false, false];
  for await (const line of lines) {
    const entry = v.safeParse(entrySchema, line);
    if (entry.success) yield [entry.output.key, entry.output.text];
    else if (line.trim() === LAST_LINE) ended = true;
    else if (line.trim() !== '' && !v.is(headerSchema, line)) damaged = true;
  }
  if (damaged || !ended) throw new InputError(words.damaged);
}

/** The entries of an export of format 1, which is one JSON object. Throws an `InputError`. */
export function entriesInFormat1(whole: string): KeyedText[] {
  const header = v.safeParse(headerSchema, whole);
  if (header.success && v.is(format1Schema, header.output)) {
    // The games go last, so that they leave room for everything else.
    const isGame = ([key]: KeyedText): number => Number(key.startsWith(GAME_PREFIX));
    return Object.entries(header.output.entries).sort((a, b) => isGame(a) - isGame(b));
  }
  const version = Number(/"version"\s*:\s*(\d+)/.exec(whole)?.[1]);
  throw new InputError(version > VERSION ? words.newer : words.damaged);
}
