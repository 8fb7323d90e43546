// Writes and reads the file of "Export all". README.md describes its format.

import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { type Text, text } from '../../core/text.ts';
import { transact } from './database.ts';
import { isDocumentKey } from './documents.ts';
import { listGames, readGames } from './games.ts';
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
    'the export is damaged or incomplete',
    "l'export est endommagé ou incomplet",
    'der Export ist beschädigt oder unvollständig',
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

/** The oldest games come last, since a browser that is short of room leaves out what comes last. */
export async function exportAll(): Promise<Blob> {
  const { carryovers, drills } = await gameData();
  const isExported = (key: string): boolean =>
    isDocumentKey(key) ||
    isLessonsKey(key) ||
    key.startsWith(DAMAGED_PREFIX) ||
    drills.some(({ name }) => name === key);
  const rows = (await transact('readonly', (it) => it.objectStore('ledger').getAll())) ?? [];
  const parts: BlobPart[] = [
    `${JSON.stringify({ format: FORMAT, version: VERSION })}\n`,
    ...deviceStore
      .keys()
      .filter(isExported)
      .map((key) => lineOf([key, deviceStore.read(key) ?? ''])),
    ...carryovers.flatMap(({ name, format }) =>
      rows.length > 0 ? lineOf([name, format(rows)]) : [],
    ),
  ];
  const ids = (await listGames()).map(({ id }) => id);
  for (let from = 0; from < ids.length; from += BATCH) {
    const games = await readGames(ids.slice(from, from + BATCH));
    parts.push(new Blob(games.flatMap((game) => (game ? gameLine(game) : []))));
    // The missing last line tells whoever opens the file that it is incomplete.
    if (games.includes(undefined)) return new Blob(parts);
  }
  return new Blob([...parts, `${LAST_LINE}\n`]);
}

const json = v.pipe(v.string(), v.trim(), v.parseJson());
const lineSchema = v.pipe(json, v.object({ key: v.string(), text: v.string() }));
const format1Schema = v.pipe(json, v.object({ entries: v.record(v.string(), v.string()) }));

/** Whether a text is meant as an export, whole or not. */
export function isBackup(start: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(start);
}

/**
 * The items of an export. If a line is damaged or the end is missing, `fault` says so and the other
 * items are still there. Throws an `InputError` if nothing can be read.
 */
export function readBackup(whole: string): { items: KeyedText[]; fault?: Text } {
  const version = Number(/"version"\s*:\s*(\d+)/.exec(whole)?.[1]);
  const format1 = version === 1 ? v.safeParse(format1Schema, whole) : undefined;
  if (format1?.success) return { items: Object.entries(format1.output.entries) };
  if (version !== VERSION) throw new InputError(version > VERSION ? words.newer : words.damaged);
  const lines = whole.split('\n').filter((line) => line.trim() !== '');
  const items = lines.flatMap((line): KeyedText[] => {
    const item = v.safeParse(lineSchema, line);
    return item.success ? [[item.output.key, item.output.text]] : [];
  });
  const isWhole = items.length === lines.length - 2 && lines.at(-1)?.trim() === LAST_LINE;
  return isWhole ? { items } : { items, fault: words.damaged };
}
