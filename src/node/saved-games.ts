import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../core/errors.ts';
import type { Match } from '../core/match.ts';
import type { GameRecord } from '../core/record.ts';
import {
  formatRecord,
  fromRecord,
  MAX_RECORD_BYTES,
  parseRecord,
  recordWords,
} from '../core/record.ts';
import { loadGame } from '../games/catalog.ts';
import { fileError, readText, stateFolder, writeWhole } from './files.ts';

/** How far back `tapis resume` looks for a game that is not over. */
const RECENT_GAMES = 50;

const gamesFolder = (): string => join(stateFolder(), 'games');
/** Holds the path of the game last played, which `--save` may have put anywhere. */
const lastGameNote = (): string => join(stateFolder(), 'last-game');

export interface SavedGame {
  readonly path: string;
  readonly match: Match;
}

function readRecord(path: string): GameRecord {
  try {
    const json = readText(path, MAX_RECORD_BYTES);
    if (json === undefined) throw new InputError(recordWords.tooLarge);
    return parseRecord(json);
  } catch (error) {
    throw fileError(path, error);
  }
}

export async function openGame(path: string): Promise<SavedGame> {
  const record = readRecord(path);
  try {
    return { path, match: fromRecord(await loadGame(record.game), record) };
  } catch (error) {
    throw error instanceof InputError ? fileError(path, error) : error;
  }
}

export function writeRecord(path: string, record: GameRecord): void {
  try {
    if (dirname(path) === gamesFolder()) mkdirSync(gamesFolder(), { recursive: true });
    writeWhole(path, formatRecord(record));
  } catch (error) {
    throw fileError(path, error);
  }
}

/** A fresh file name in the state folder. */
export function newGamePath(game: string): string {
  const time = new Date().toISOString().replace(/[:.]/g, '-');
  return join(gamesFolder(), `${time}-${process.pid}-${game}.json`);
}

/**
 * Frees `path` for a new game without losing anything: a game saved there is copied to the state
 * folder, whose path is returned, and a file of any other kind is refused.
 */
export function setAside(path: string): string | undefined {
  const existing = existsSync(path) ? statSync(path) : undefined;
  if (!existing?.isFile() || existing.size === 0) return undefined;
  const record = readRecord(path);
  const copy = newGamePath('replaced');
  writeRecord(copy, record);
  return copy;
}

export function noteLastGame(path: string): void {
  try {
    mkdirSync(stateFolder(), { recursive: true });
    writeWhole(lastGameNote(), resolve(path));
  } catch {
    // Only a shortcut is lost: the game is saved, and resumes by its name.
  }
}

/** The game last played if it is not over, else the newest such game in the state folder. */
export async function findUnfinished(): Promise<SavedGame | undefined> {
  const isOpen = ({ match }: SavedGame): boolean => match.game.turn(match.state) !== undefined;
  const last = existsSync(lastGameNote()) ? readFileSync(lastGameNote(), 'utf8') : '';
  // A fault in this one is reported: it is the game that the player has in mind.
  const game = existsSync(last) ? await openGame(last) : undefined;
  if (game && isOpen(game)) return game;

  const names = existsSync(gamesFolder()) ? readdirSync(gamesFolder()) : [];
  const recent = names.filter((name) => name.endsWith('.json')).sort();
  for (const name of recent.slice(-RECENT_GAMES).reverse()) {
    const older = await openGame(join(gamesFolder(), name)).catch(() => undefined);
    if (older && isOpen(older)) return older;
  }
  return undefined;
}

/** Rewrites a small file of the state folder. If `change` refuses its text, it is left as it is. */
export function updateStored(name: string, change: (stored: string | undefined) => string): void {
  const path = join(stateFolder(), `${name}.json`);
  try {
    const changed = change(existsSync(path) ? (readText(path, MAX_RECORD_BYTES) ?? '') : undefined);
    mkdirSync(stateFolder(), { recursive: true });
    writeWhole(path, changed);
  } catch (error) {
    throw fileError(path, error);
  }
}
