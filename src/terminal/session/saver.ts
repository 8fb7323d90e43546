import { resolve } from 'node:path';
import { InputError } from '../../core/errors.ts';
import type { Match } from '../../core/match.ts';
import { toRecord } from '../../core/record.ts';
import type { Language, Text } from '../../core/text.ts';
import type { Account } from '../../games/carryover.ts';
import {
  newGamePath,
  noteLastGame,
  type SavedGame,
  setAside,
  updateStored,
  writeRecord,
} from '../../node/saved-games.ts';
import type { LoadedGame } from '../games/terminal-game.ts';
import { warn } from '../io/output.ts';
import { words } from '../words.ts';

/** Keeps one match in one file. A failure never stops the game: the next move tries again. */
export class Saver {
  readonly path: string;
  /** Why the latest save failed, if it did. */
  failure: Text | undefined;
  private noted = false;
  private account: Account | undefined;
  private readonly remarks: Text[] = [];

  constructor(path: string) {
    this.path = path;
  }

  /** A saver for the file that the person named, else for a new one in the state folder. */
  static fresh(game: string, path: string | undefined, language: Language): Saver {
    if (path === undefined) return new Saver(newGamePath(game));
    try {
      const copy = setAside(path);
      if (copy) warn(words.setAside(copy)[language]);
    } catch (error) {
      throw error instanceof InputError ? new InputError(words.notOverwritten(error.text)) : error;
    }
    return new Saver(path);
  }

  /** A saver that goes on in a game's own file, unless the person named another. */
  static resumed(saved: SavedGame, path: string | undefined, language: Language): Saver {
    const elsewhere = path !== undefined && resolve(path) !== resolve(saved.path);
    return elsewhere ? Saver.fresh(saved.match.game.name, path, language) : new Saver(saved.path);
  }

  /** The match to play, with what its person brings from others. `given` are the typed options. */
  begin(match: Match, { carryover }: LoadedGame, given: object = {}): Match {
    const tell = (remark: Text): void => void this.remarks.push(remark);
    let failed = false;
    const update = (change: (stored: string | undefined) => string): void => {
      try {
        if (carryover) updateStored(carryover.name, change);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (!failed) tell(error.text);
        failed = true;
      }
    };
    this.account = carryover?.open(match, { update, tell }, given);
    return this.account?.match ?? match;
  }

  /** What the person has not been told yet. */
  takeRemarks(): Text[] {
    return this.remarks.splice(0);
  }

  save(match: Match): void {
    const known = this.failure;
    try {
      writeRecord(this.path, toRecord(match));
      this.failure = undefined;
      if (!this.noted) noteLastGame(this.path);
      this.noted = true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.failure = words.notSaved(error.text);
    }
    if (!known && this.failure) this.remarks.push(this.failure);
    this.account?.book(match);
  }
}
