import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, valueOrError } from '../core/errors.ts';
import type { Match } from '../core/match.ts';
import { formatRecord, type GameRecord, toRecord } from '../core/record.ts';
import { fileError, flushFolder, stampOf, writeWhole } from './files.ts';
import { gamesFolder, newGamePath, readRecord } from './saved-games.ts';

/** Why a file must not be overwritten: it has moves that the match lacks, or a finished game. */
export type Conflict = 'changed' | 'finished';

function startsWith(moves: readonly unknown[], first: readonly unknown[]): boolean {
  return first.length <= moves.length && first.every((move, index) => move === moves[index]);
}

/** The file that one match is saved to. It never overwrites a move that the match has not seen. */
export class RecordFile {
  readonly path: string;
  /** The match that this object last wrote, and the file's stamp just after that. */
  private saved: Match | undefined;
  private stamp: string | undefined;

  constructor(path: string) {
    this.path = path;
  }

  /**
   * Frees the file for a new game. If it holds a game, this copies it to the state folder and
   * returns the copy's path. If it holds anything else, this throws an `InputError`.
   */
  setAside(): string | undefined {
    this.stamp = stampOf(this.path);
    if (this.stamp === undefined) return undefined;
    const copy = new RecordFile(newGamePath('replaced'));
    copy.write(readRecord(this.path));
    return copy.path;
  }

  /**
   * Writes nothing if there is a conflict, and throws an `InputError` if writing fails. The caller
   * holds the database's lock, so that no other Tapis writes between the check and the write.
   */
  save(match: Match): Conflict | undefined {
    const last = this.saved;
    const wasOver = last !== undefined && last.game.turn(last.state) === undefined;
    if (wasOver && !startsWith(match.moves, last.moves)) return 'finished';
    const [ours, stamp] = [toRecord(match), stampOf(this.path)];
    if (stamp !== undefined && stamp !== this.stamp) {
      const theirs = this.read();
      if (theirs?.game !== ours.game) return 'changed';
      // If the file already has all of this match's moves, there is nothing to write.
      if (!startsWith(ours.moves, theirs.moves)) {
        return startsWith(theirs.moves, ours.moves) ? undefined : 'changed';
      }
    }
    this.write(ours);
    this.saved = match;
    return undefined;
  }

  /** The record that the file holds now, if it holds one. */
  read(): GameRecord | undefined {
    const record = valueOrError(() => readRecord(this.path));
    return record instanceof InputError ? undefined : record;
  }

  private write(record: GameRecord): void {
    try {
      if (dirname(this.path) === gamesFolder()) mkdirSync(gamesFolder(), { recursive: true });
      writeWhole(this.path, formatRecord(record));
      flushFolder(dirname(this.path));
    } catch (error) {
      throw fileError(this.path, error);
    }
    this.stamp = stampOf(this.path);
  }
}
