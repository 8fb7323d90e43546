import { InputError } from '../../core/errors.ts';
import type { Match } from '../../core/match.ts';
import { toRecord } from '../../core/record.ts';
import type { Language, Text } from '../../core/text.ts';
import { newGamePath, noteLastGame, setAside, writeRecord } from '../../node/saved-games.ts';
import { warn } from '../io/output.ts';
import { words } from '../words.ts';

/** Keeps one match in one file. A failure never stops the game: the next move tries again. */
export class Saver {
  readonly path: string;
  /** Why the latest save failed, if it did. */
  failure: Text | undefined;
  private noted = false;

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

  /** Returns what to tell the player, when saving has just begun to fail. */
  save(match: Match): Text | undefined {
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
    return known ? undefined : this.failure;
  }
}
