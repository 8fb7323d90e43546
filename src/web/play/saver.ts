import type { Match } from '../../core/match.ts';
import type { Account } from '../../games/carryover.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import type { AnyScene } from '../games/web-game.ts';
import { currentId, setCurrent } from '../storage/current.ts';
import { type Bookable, type Conflict, GameWriter } from '../storage/game-writer.ts';
import { newId } from '../storage/ids.ts';
import { hasSameMoves, type SavedGame, type StoredGame } from '../storage/saved-game.ts';
import { toSavedGame } from './saving.ts';
import { personHasMoved } from './scene.ts';

/** A saved game as it was last written. Taking back a finished game's move starts another branch. */
interface Branch {
  readonly writer: GameWriter;
  readonly game: SavedGame | undefined;
  readonly draft: 0 | 1;
}

/**
 * Saves one match as it is played. A result is never overwritten: if the last move is taken back,
 * the match continues under a new id.
 */
export class Saver {
  readonly #loaded: LoadedGame;
  #branch: Branch;
  readonly #finished: Branch[] = [];
  /** False for a finished game that may have been imported, whose chips were never this browser's. */
  readonly #carries: boolean;
  #account: Account | undefined;

  constructor(loaded: LoadedGame, resumed?: StoredGame) {
    const writer = new GameWriter(resumed?.id ?? newId(), resumed?.revision);
    this.#loaded = loaded;
    this.#branch = { writer, game: resumed, draft: resumed?.draft ?? 1 };
    this.#carries = !resumed?.over || currentId(loaded.name) === resumed.id;
    if (resumed?.over) this.#finished.push(this.#branch);
  }

  get id(): string {
    return this.#branch.writer.id;
  }

  get booksChips(): boolean {
    return this.#account !== undefined;
  }

  /** Opens the match's account, if it is played for chips. */
  async open(match: Match): Promise<Conflict | undefined> {
    this.#account = this.#carries ? this.#loaded.carryover?.open(match) : undefined;
    return this.#account && (await this.#branch.writer.sync(this.#bookable(match)));
  }

  /** The opened match, with all of the person's chips. */
  start(match: Match): Match {
    return this.#account?.start() ?? match;
  }

  /** Checks for the changes of other tabs. */
  sync(): Promise<Conflict | undefined> {
    return this.#branch.writer.sync();
  }

  save(match: Match, scene: AnyScene): Promise<Conflict | undefined> {
    const game = toSavedGame(this.#loaded, match, scene);
    const { game: last, writer, draft: wasDraft } = this.#branch;
    // Opening a game must not change its date.
    if (last && hasSameMoves(game, last)) return writer.sync(this.#bookable(match));

    // An ending that is taken back and played again counts as one result.
    const again = this.#finished.find((it) => it.game && hasSameMoves(game, it.game));
    if (again) {
      if (!last?.over) void writer.discard();
      this.#moveTo(again);
      return this.sync();
    }

    // Taking moves back adds no game to the history, and leaves no empty one there.
    const undone = last !== undefined && game.record.moves.length < last.record.moves.length;
    const unplayed = !personHasMoved(scene) || (undone && (last.over || wasDraft));
    const draft = unplayed && !game.over ? 1 : 0;
    this.#moveTo({ writer: last?.over ? new GameWriter(newId()) : writer, game, draft });
    if (game.over) this.#finished.push(this.#branch);
    return this.#branch.writer.write(game, draft, this.#bookable(match));
  }

  #moveTo(branch: Branch): void {
    this.#branch = branch;
    void setCurrent(this.#loaded.name, branch.writer.id);
  }

  #bookable(match: Match): Bookable | undefined {
    const [{ carryover }, account] = [this.#loaded, this.#account];
    return carryover && account && { carryover, account, match };
  }
}
