import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '../core/errors.ts';
import type { Match } from '../core/match.ts';
import type { GameRecord } from '../core/record.ts';
import { fromRecord, MAX_RECORD_BYTES, parseRecord, recordWords } from '../core/record.ts';
import { loadGame } from '../games/catalog.ts';
import { bestEffort, fileError, makeFolder, readText, stateFolder, writeWhole } from './files.ts';
import { repair, stampOf } from './shared-file.ts';

export const gamesFolder = (): string => join(stateFolder(), 'games');
/** Holds the path of the game last played, which `--save` may have put anywhere. */
const lastGameNote = (): string => join(stateFolder(), 'last-game');
/** Lists the games found to be over, so that looking for an unfinished one replays each only once. */
const finishedNote = (): string => join(stateFolder(), 'finished-games');

export interface SavedGame {
  readonly path: string;
  readonly match: Match;
}

function parseFile(path: string): GameRecord {
  const json = readText(path, MAX_RECORD_BYTES);
  if (json === undefined) throw new InputError(recordWords.tooLarge);
  return parseRecord(json);
}

/** `locked` says that the caller holds the file's lock. */
export function readRecord(path: string, { locked = false } = {}): GameRecord {
  const stamp = bestEffort(() => stampOf(path));
  try {
    return parseFile(path);
  } catch (error) {
    // It may have been caught in the middle of a write, or left there by a kill.
    if (stamp && !locked) {
      bestEffort(() => repair(path));
      if (stampOf(path) !== stamp) return readRecord(path);
    }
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

/** If this fails only a shortcut is lost: the game is saved, and resumes by its name. */
export function noteLastGame(path: string): void {
  bestEffort(() => {
    if (readNote(lastGameNote()) === resolve(path)) return;
    makeFolder(stateFolder());
    writeWhole(lastGameNote(), resolve(path));
  });
}

const readNote = (path: string): string => (existsSync(path) ? readFileSync(path, 'utf8') : '');

/** The game last played, finished or not. */
export async function findLastGame(): Promise<SavedGame | undefined> {
  const last = readNote(lastGameNote());
  return existsSync(last) ? openGame(last) : undefined;
}

/** The game last played if it is not over, else the newest such game in the state folder. */
export async function findUnfinished(): Promise<SavedGame | undefined> {
  const isOpen = ({ match }: SavedGame): boolean => match.game.turn(match.state) !== undefined;
  // A fault in this one is reported: it is the game that the player has in mind.
  const game = await findLastGame();
  if (game && isOpen(game)) return game;

  const names = existsSync(gamesFolder()) ? readdirSync(gamesFolder()) : [];
  const known = new Set(readNote(finishedNote()).split('\n'));
  const finished: string[] = [];
  try {
    for (const name of names
      .filter((name) => name.endsWith('.json'))
      .sort()
      .reverse()) {
      const path = join(gamesFolder(), name);
      const line = `${name} ${bestEffort(() => stampOf(path))}`;
      if (known.has(line)) continue;
      const older = await openGame(path).catch(() => undefined);
      if (older && isOpen(older)) return older;
      if (older) finished.push(line);
    }
    return undefined;
  } finally {
    if (finished.length > 0)
      bestEffort(() => appendFileSync(finishedNote(), `${finished.join('\n')}\n`));
  }
}
