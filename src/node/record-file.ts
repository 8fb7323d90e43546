import { dirname } from 'node:path';
import { InputError } from '../core/errors.ts';
import type { Match } from '../core/match.ts';
import { formatRecord, type GameRecord, MAX_RECORD_BYTES, toRecord } from '../core/record.ts';
import { fileError, makeFolder, writeWhole } from './files.ts';
import { gamesFolder, newGamePath, readRecord } from './saved-games.ts';
import { replaceEnd, stampOf, withLock } from './shared-file.ts';

/** What follows the last move in `formatRecord`'s text. */
const END = '\n  ]\n}\n';

/** Why a file must stay as it is: it holds moves that the match lacks, or a result that it undid. */
export type Conflict = 'changed' | 'finished';

function startsWith(moves: readonly unknown[], first: readonly unknown[]): boolean {
  return first.length <= moves.length && first.every((move, index) => move === moves[index]);
}

/** The file that one match is saved to. It never overwrites a move that the match has not seen. */
export class RecordFile {
  readonly path: string;
  /** The record's length in bytes. */
  size = 0;
  /** Where `--save` put the game that the file held. */
  setAside: string | undefined;
  /** Whether the name is new and unwritten, so that no other process can know it. */
  private isUnused = false;
  private stamp: string | undefined;
  /** What this object last wrote, and whether the text has the usual end. */
  private saved: { readonly match: Match; readonly extensible: boolean } | undefined;

  constructor(path: string) {
    this.path = path;
  }

  /** A new file in the state folder. */
  static fresh(game: string): RecordFile {
    const file = new RecordFile(newGamePath(game));
    file.isUnused = true;
    return file;
  }

  /**
   * Frees `path` for a new game without losing anything: a game saved there is copied to the state
   * folder, and a file of any other kind is refused.
   */
  static replacing(path: string): RecordFile {
    const file = new RecordFile(path);
    file.naming(() => {
      file.stamp = stampOf(path);
    });
    if (file.stamp === undefined) return file;
    const record = readRecord(path);
    const copy = RecordFile.fresh('replaced');
    copy.locked(() => copy.rewrite(record));
    file.setAside = copy.path;
    return file;
  }

  /** Writes nothing if there is a conflict. Throws an `InputError` if writing fails. */
  save(match: Match): Conflict | undefined {
    const last = this.saved?.match;
    const goesOn = last !== undefined && startsWith(match.moves, last.moves);
    if (last && !goesOn && last.game.turn(last.state) === undefined) return 'finished';
    return this.locked(() => {
      const stamp = stampOf(this.path);
      const untouched = stamp === this.stamp;
      if (untouched && goesOn && this.append(match)) return undefined;
      const ours = toRecord(match);
      if (!untouched && stamp !== undefined) {
        const theirs = this.read();
        if (theirs?.game !== ours.game) return 'changed';
        // While the other line of play contains this one, there is nothing to add.
        if (!startsWith(ours.moves, theirs.moves)) {
          return startsWith(theirs.moves, ours.moves) ? undefined : 'changed';
        }
      }
      this.saved = { match, extensible: this.rewrite(ours).endsWith(END) };
      return undefined;
    });
  }

  private read(): GameRecord | undefined {
    try {
      return readRecord(this.path, { locked: true });
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  private rewrite(record: GameRecord): string {
    const json = formatRecord(record);
    writeWhole(this.path, json);
    this.isUnused = false;
    [this.size, this.stamp] = [Buffer.byteLength(json), stampOf(this.path)];
    return json;
  }

  /** Adds the new moves in place. If it cannot, a whole rewrite may yet succeed, or names the cause. */
  private append(match: Match): boolean {
    if (!this.saved?.extensible) return false;
    const added = match.moves.slice(this.saved.match.moves.length);
    if (added.length === 0) return true;
    const lines = added.map((move) => `,\n    ${JSON.stringify(match.game.formatMove(move))}`);
    const [offset, end] = [this.size - END.length, Buffer.from(lines.join('') + END)];
    if (offset + end.length > MAX_RECORD_BYTES) return false;
    try {
      replaceEnd(this.path, offset, Buffer.from(END), end);
    } catch {
      return false;
    } finally {
      this.stamp = stampOf(this.path);
    }
    [this.size, this.saved] = [offset + end.length, { match, extensible: true }];
    return true;
  }

  private locked<Result>(work: () => Result): Result {
    return this.naming(() => {
      if (dirname(this.path) === gamesFolder()) makeFolder(gamesFolder());
      // This also keeps the lock's library out of a new game's start.
      return this.isUnused ? work() : withLock(this.path, work);
    });
  }

  private naming<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw fileError(this.path, error);
    }
  }
}
