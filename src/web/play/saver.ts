import type { Match } from '../../core/match.ts';
import type { Account } from '../../games/carryover.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import type { AnyScene } from '../games/web-game.ts';
import { currentId, setCurrent } from '../storage/current.ts';
import { type Conflict, GameWriter } from '../storage/game-writer.ts';
import { newId } from '../storage/ids.ts';
import type { Bookable } from '../storage/ledger.ts';
import { hasSameMoves, type SavedGame, type StoredGame } from '../storage/saved-game.ts';
import { toSavedGame } from './saving.ts';
import { personHasMoved } from './scene.ts';

/** A game as it was last saved, and what writes it. */
interface Line {
  readonly writer: GameWriter;
  readonly game: SavedGame | undefined;
  readonly draft: 0 | 1;
}

/**
 * Saves one match as it goes on. A result is never written over: after an undo of the last move, the
 * match goes on under a new id.
 */
export class Saver {
  readonly #loaded: LoadedGame;
  #line: Line;
  readonly #finished: Line[] = [];
  /** A finished game may be an imported one, whose chips were never this browser's. */
  readonly #carries: boolean;
  #account: Account | undefined;

  constructor(loaded: LoadedGame, resumed?: StoredGame) {
    const writer = new GameWriter(resumed?.id ?? newId(), resumed?.revision);
    this.#loaded = loaded;
    this.#line = { writer, game: resumed, draft: resumed?.draft ?? 1 };
    this.#carries = !resumed?.over || currentId(loaded.name) === resumed.id;
    if (resumed?.over) this.#finished.push(this.#line);
  }

  get id(): string {
    return this.#line.writer.id;
  }

  get booksChips(): boolean {
    return this.#account !== undefined;
  }

  /** Opens the match's account, if it is played for chips. */
  async open(match: Match): Promise<Conflict | undefined> {
    this.#account = this.#carries ? this.#loaded.carryover?.open(match) : undefined;
    return this.#account && (await this.#line.writer.sync(this.#bookable(match)));
  }

  /** The opened match, as it is to be played: with all the person's chips. */
  start(match: Match): Match {
    return this.#account?.start() ?? match;
  }

  /** Takes in what other tabs have done. */
  sync(): Promise<Conflict | undefined> {
    return this.#line.writer.sync();
  }

  save(match: Match, scene: AnyScene): Promise<Conflict | undefined> {
    const game = toSavedGame(this.#loaded, match, scene);
    const { game: last, writer, draft: wasDraft } = this.#line;
    // Opening a game must not change its date.
    if (last && hasSameMoves(game, last)) return writer.sync(this.#bookable(match));

    // An ending that is taken back and played again is one result.
    const again = this.#finished.find((line) => line.game && hasSameMoves(game, line.game));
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
    if (game.over) this.#finished.push(this.#line);
    return this.#line.writer.write(game, draft, this.#bookable(match));
  }

  #moveTo(line: Line): void {
    this.#line = line;
    void setCurrent(this.#loaded.name, line.writer.id);
  }

  #bookable(match: Match): Bookable | undefined {
    const [{ carryover }, account] = [this.#loaded, this.#account];
    return carryover && account && { carryover, account, match };
  }
}
