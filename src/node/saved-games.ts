// Opens saved games, and finds those of the state folder.

import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
} from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../core/errors.ts';
import type { Match } from '../core/match.ts';
import type { GameRecord } from '../core/record.ts';
import { fromRecord, MAX_RECORD_BYTES, parseRecord, recordWords } from '../core/record.ts';
import { loadGame } from '../games/catalog.ts';
import { bestEffort, fileError, readUpTo, stampOf, stateFolder, writeWhole } from './files.ts';
import { parseOrRollBack } from './old-files.ts';

export const gamesFolder = (): string => join(stateFolder(), 'games');
/** Holds the path of the game last played, which `--save` may have put anywhere. */
const lastGameNote = (): string => join(stateFolder(), 'last-game');
/** Lists the games found to be over, so that looking for an unfinished one replays each only once. */
const finishedNote = (): string => join(stateFolder(), 'finished-games');

interface SavedGame {
  readonly path: string;
  readonly match: Match;
}

export function readRecord(path: string): GameRecord {
  try {
    const bytes = readUpTo(path, MAX_RECORD_BYTES);
    if (bytes === undefined) throw new InputError(recordWords.tooLarge);
    return parseOrRollBack(path, bytes, parseRecord);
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

/** A fresh file name in the state folder. */
export function newGamePath(game: string): string {
  const time = new Date().toISOString().replace(/[:.]/g, '-');
  return join(gamesFolder(), `${time}-${process.pid}-${game}.json`);
}

const readNote = (path: string): string => (existsSync(path) ? readFileSync(path, 'utf8') : '');

/** The path of the game last played, if its file is still there. */
export function lastGamePath(): string | undefined {
  const path = readNote(lastGameNote());
  return existsSync(path) ? path : undefined;
}

/** A failure is harmless, because the game is saved and can be resumed by its file name. */
export function noteLastGame(path: string): void {
  bestEffort(() => {
    if (lastGamePath() === resolve(path)) return;
    mkdirSync(stateFolder(), { recursive: true });
    writeWhole(lastGameNote(), resolve(path));
  });
}

/** The paths of the state folder's games, the oldest first. */
function gamePaths(): string[] {
  const names = existsSync(gamesFolder()) ? readdirSync(gamesFolder()) : [];
  return names
    .filter((name) => name.endsWith('.json'))
    .sort()
    .map((name) => join(gamesFolder(), name));
}

/** The state folder's records of one game that have changed since `time`, in epoch milliseconds. */
export function gamesChangedSince(game: string, time: number): string[] {
  return gamePaths()
    .filter((path) => path.endsWith(`-${game}.json`))
    .filter((path) => (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) >= time);
}

const finishedLine = (path: string): string => `${basename(path)} ${stampOf(path)}`;

/** Keeps `findUnfinished` from offering a game of the state folder, until its file changes. */
export function noteFinished(path: string): void {
  bestEffort(() => appendFileSync(finishedNote(), `${finishedLine(path)}\n`));
}

/** The game last played, finished or not. */
export async function findLastGame(): Promise<SavedGame | undefined> {
  const path = lastGamePath();
  return path === undefined ? undefined : openGame(path);
}

/**
 * The game last played if it is not over, or else the newest unfinished game in the state folder.
 * If there is none but a file could not be opened, it throws that file's error.
 */
export async function findUnfinished(): Promise<SavedGame | undefined> {
  const isOpen = ({ match }: SavedGame): boolean => match.game.turn(match.state) !== undefined;
  const game = await findLastGame();
  if (game && isOpen(game)) return game;

  const finished = new Set(readNote(finishedNote()).split('\n'));
  const errors: unknown[] = [];
  for (const path of gamePaths().reverse()) {
    if (finished.has(finishedLine(path))) continue;
    const older = await openGame(path).catch((error: unknown) => void errors.push(error));
    if (older && isOpen(older)) return older;
    if (older) noteFinished(path);
  }
  if (errors.length > 0) throw errors[0];
  return undefined;
}
