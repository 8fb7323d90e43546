import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../core/errors.ts';
import type { Match } from '../core/match.ts';
import { formatRecord, type GameRecord, toRecord } from '../core/record.ts';
import { fileError, flushFolder, stampOf, writeWhole } from './files.ts';
import { gamesFolder, newGamePath, readRecord } from './saved-games.ts';

/** Why a file must stay as it is: it holds moves that the match lacks, or a result that it undid. */
export type Conflict = 'changed' | 'finished';

function startsWith(moves: readonly unknown[], first: readonly unknown[]): boolean {
  return first.length <= moves.length && first.every((move, index) => move === moves[index]);
}

/** The file that one match is saved to. It never overwrites a move that the match has not seen. */
export class RecordFile {
  readonly path: string;
  /** Where `--save` put the game that the file held. */
  setAside: string | undefined;
  /** The match that this object last wrote, and the file's stamp just after that. */
  private saved: Match | undefined;
  private stamp: string | undefined;

  constructor(path: string) {
    this.path = path;
  }

  /** A new file in the state folder. */
  static fresh(game: string): RecordFile {
    return new RecordFile(newGamePath(game));
  }

  /**
   * Frees `path` for a new game without losing anything: a game saved there is copied to the state
   * folder, and a file of any other kind is refused.
   */
  static replacing(path: string): RecordFile {
    const file = new RecordFile(path);
    file.stamp = stampOf(path);
    if (file.stamp === undefined) return file;
    const copy = RecordFile.fresh('replaced');
    copy.write(readRecord(path));
    file.setAside = copy.path;
    return file;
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
      // While the other line of play contains this one, there is nothing to add.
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
    try {
      return readRecord(this.path);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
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
