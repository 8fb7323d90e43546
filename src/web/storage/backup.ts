// The whole history, what games carry over and the progress in lessons and drills, as one file. See docs/web.md.

import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { secureRandom } from '../../core/random.ts';
import { fromRecord } from '../../core/record.ts';
import { quote, type Text, text } from '../../core/text.ts';
import { describeGame, GAME_NAMES, loadGame } from '../../games/catalog.ts';
import type { Mergeable } from '../../games/description.ts';
import { GAME_PREFIX, isStored, readArchive, storeGame } from './archive.ts';
import { type AnyCarryover, readCarried, updateCarried } from './carried.ts';
import { isDocumentKey, openDocument, readDocuments } from './documents.ts';
import { lessonProgress } from './lessons.ts';
import { deviceStore, directStore } from './local.ts';
import { leadsTo, parseSavedGame, type SavedGame } from './saved-game.ts';

const FORMAT = 'tapis-backup';
const VERSION = 1;
/** Some times what a browser can store. */
export const MAX_BACKUP_BYTES = 20_000_000;

const markSchema = v.pipe(
  v.string(),
  v.trim(),
  v.parseJson(),
  v.looseObject({ format: v.literal(FORMAT) }),
);
const backupSchema = v.object({
  version: v.literal(VERSION),
  entries: v.record(v.string(), v.string()),
});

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
  unknown: (key: string): Text =>
    text(
      `unknown entry ${quote(key)}`,
      `entrée inconnue : ${quote(key)}`,
      `unbekannter Eintrag ${quote(key)}`,
    ),
  full: text(
    'storage is full or blocked',
    'le stockage est plein ou bloqué',
    'der Speicher ist voll oder blockiert',
  ),
};

/** The texts that are merged, unlike games and documents, which stand side by side. */
async function mergeables(): Promise<{ carried: AnyCarryover[]; progress: Mergeable[] }> {
  const games = await Promise.all(GAME_NAMES.map(describeGame));
  return {
    carried: games.flatMap(({ carryover }) => carryover ?? []),
    progress: [...games.flatMap((it) => it.progress ?? []), ...GAME_NAMES.map(lessonProgress)],
  };
}

/** What cannot be read goes in as it is, since a later version may read it. */
export async function formatBackup(): Promise<string> {
  const { games, unreadable } = readArchive();
  const { carried, progress } = await mergeables();
  const entries = Object.fromEntries([
    ...carried.map((it) => [it.name, carriedText(it)]),
    ...progress.map(({ name }) => [name, deviceStore.read(name)]),
    ...games.map((game) => [GAME_PREFIX + game.id, JSON.stringify(game)]),
    ...unreadable.map(({ id, json }) => [GAME_PREFIX + id, json]),
    ...readDocuments(),
  ]);
  return `${JSON.stringify({ format: FORMAT, version: VERSION, entries }, undefined, 2)}\n`;
}

function carriedText(carryover: AnyCarryover): string | undefined {
  try {
    return readCarried(carryover);
  } catch (error) {
    if (error instanceof InputError) return deviceStore.read(carryover.name);
    throw error;
  }
}

/** Whether a text is meant as a backup, whole or not. */
export function isBackup(json: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(json);
}

export interface Restored {
  /** How many games and documents were added or brought up to date, and how many were there. */
  added: number;
  present: number;
  /** Whether it changed what a game carries over. */
  carried: boolean;
  /** Whether it added to the progress in lessons or drills. */
  progress: boolean;
  /** What was left out, by its key. */
  readonly refused: Map<string, Text>;
}

/**
 * Adds to this browser what a backup has and it lacks. It takes nothing away, so a second time
 * changes nothing. Throws an `InputError` if the text is no backup.
 */
export async function restoreBackup(json: string): Promise<Restored> {
  const entries = parseBackup(json);
  const [restoreGame, restoreDocument] = [gameRestorer(), documentRestorer()];
  const { carried, progress } = await mergeables();
  const restored: Restored = {
    added: 0,
    present: 0,
    carried: false,
    progress: false,
    refused: new Map(),
  };
  for (const [key, stored] of Object.entries(entries)) {
    try {
      const carryover = carried.find(({ name }) => name === key);
      const course = progress.find(({ name }) => name === key);
      if (carryover) restored.carried = restoreCarried(carryover, stored) || restored.carried;
      else if (course) restored.progress = restoreProgress(course, stored) || restored.progress;
      else if (key.startsWith(GAME_PREFIX)) restored[await restoreGame(stored)]++;
      else if (isDocumentKey(key)) restored[await restoreDocument(key, stored)]++;
      else throw new InputError(words.unknown(key));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      restored.refused.set(key, error.text);
    }
  }
  return restored;
}

function parseBackup(json: string): Record<string, string> {
  const marked = v.safeParse(markSchema, json);
  if (marked.success && Number(marked.output.version) > VERSION) throw new InputError(words.newer);
  if (marked.success && v.is(backupSchema, marked.output)) return marked.output.entries;
  throw new InputError(words.damaged);
}

function check(stored: boolean): void {
  if (!stored) throw new InputError(words.full);
}

function restoreCarried(carryover: AnyCarryover, imported: string): boolean {
  const before = readCarried(carryover);
  check(updateCarried(carryover, (stored) => carryover.merge(stored, imported)));
  return readCarried(carryover) !== before;
}

function restoreProgress({ name, merge }: Mergeable, imported: string): boolean {
  const before = deviceStore.read(name);
  const merged = merge(before, imported);
  check(directStore.write(name, merged));
  return merged !== before;
}

type Outcome = 'added' | 'present';

/** Two lines of one game are both kept. The second's id shows their kinship to a later import. */
const rootOf = (id: string): string => id.replace(/--.*/, '');
const kinTo = (id: string): string => `${rootOf(id)}--${secureRandom(36 ** 6).toString(36)}`;

function gameRestorer(): (json: string) => Promise<Outcome> {
  // As it was before: a backup's own games never stand in for one another.
  const { games } = readArchive();
  const extended = new Set<SavedGame>();
  return async (json) => {
    const game = parseSavedGame(json);
    fromRecord(await loadGame(game.record.game), game.record);
    const kin = games.filter(({ id }) => rootOf(id) === rootOf(game.id));
    if (kin.some((ours) => leadsTo(game, ours))) return 'present';
    const shorter = kin.find((ours) => leadsTo(ours, game) && !extended.has(ours));
    if (shorter) extended.add(shorter);
    const id = shorter?.id ?? (isStored(game.id) ? kinTo(game.id) : game.id);
    check(storeGame({ ...game, id }, directStore));
    return 'added';
  };
}

function documentRestorer(): (key: string, json: string) => Promise<Outcome> {
  const documents = [...readDocuments()];
  return async (key, json) => {
    await openDocument(key, json);
    const isTwin = ([ours, stored]: [string, string]): boolean =>
      rootOf(ours) === rootOf(key) && stored === json;
    if (documents.some(isTwin)) return 'present';
    check(directStore.write(deviceStore.read(key) === undefined ? key : kinTo(key), json));
    return 'added';
  };
}
