import { signal } from '@preact/signals';
import { withDelta } from '../../../core/delta.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Game, Seat, Turn } from '../../../core/game.ts';
import type { Participant } from '../../../core/match.ts';
import { playerName } from '../../../core/words.ts';
import type { Ending, Past, SeenMove } from '../../../server/tables/messages.ts';
import { type LoadedGame, narration } from '../../games/loaded-game.ts';
import type { AnyScene, Step } from '../../games/web-game.ts';
import { announce } from '../../shell/announcer.tsx';
import { pace } from '../../shell/settings.ts';
import { playSound } from '../../shell/sounds.ts';
import type { SeenGame } from './seen-game.ts';

/** One position of an online game, as this page received it. */
export interface Frame {
  readonly view: unknown;
  readonly turn: Turn;
  /** None unless this page's seat is to move. */
  readonly moves: readonly unknown[];
  /** What led here. The start has none. */
  readonly step: Step<unknown, unknown> | undefined;
  readonly seal: string | undefined;
  readonly ending: Ending | undefined;
}

function frameAfter(game: Game, last: Frame | undefined, seen: SeenMove): Frame {
  const { turn, seal, ending } = seen;
  const view = withDelta(last?.view, seen.delta);
  const move = seen.move === undefined ? undefined : game.parseMove(seen.move);
  const step = last && { by: last.turn ?? 'chance', move, before: last.view, after: view };
  const moves = (seen.moves ?? []).map((written) => game.parseMove(written));
  return { view, turn, moves, step, seal, ending };
}

/** A scene that waits for a button cannot wait for ever here, as the others would too. */
const LONGEST_PAUSE_MS = { seated: 30_000, watching: 6000 };
/** With more of other people's moves than this still to show, the pauses are dropped. */
const TOLERATED_LAG = 6;
/** The saved copy of an unfinished game has this many of its latest moves, about 50 rounds of Jass. */
const MAX_SAVED_MOVES = 2000;

/** The part of a game that a playback begins with. A watcher has no `seat`. */
type Beginning = Pick<SeenGame, 'options' | 'position' | 'skipped' | 'start' | 'moves'> & {
  readonly seat: Seat | undefined;
};

/** One game's moves as they arrive, shown at this person's own speed. */
export class Playback {
  readonly loaded: LoadedGame;
  readonly seat: Seat | undefined;
  /** Where the game began. */
  readonly gamePosition: number;
  frames: Frame[] = [];
  /** How many of the game's moves came before the first frame. */
  skipped: number;
  /** The index of the frame on the table. */
  readonly shown = signal(0);
  readonly #options: unknown;
  readonly #players: () => readonly Participant[];
  readonly #latestTurn = signal<Turn>(undefined);
  #seen: SeenMove[] = [];
  #pauseOver = true;
  #pause: ReturnType<typeof setTimeout> | undefined;

  /** Starts at the last move: whoever arrives or comes back wants the present. */
  constructor(loaded: LoadedGame, beginning: Beginning, players: () => readonly Participant[]) {
    this.loaded = loaded;
    this.seat = beginning.seat;
    this.gamePosition = beginning.position;
    this.skipped = beginning.skipped;
    this.#options = loaded.game.options(beginning.options);
    this.#players = players;
    for (const seen of [beginning.start, ...beginning.moves]) this.#push(seen);
    this.shown.value = beginning.moves.length;
  }

  /** Of the first frame. */
  get firstPosition(): number {
    return this.gamePosition + this.skipped;
  }

  /** Of the frame on the table. */
  get position(): number {
    return this.firstPosition + this.shown.value;
  }

  /** Of the last frame that has arrived. */
  get lastPosition(): number {
    return this.firstPosition + this.frames.length - 1;
  }

  /** Whose turn it is at the server, which may be ahead of the frame on the table. */
  get latestTurn(): Turn {
    return this.#latestTurn.value;
  }

  get isOver(): boolean {
    return this.latestTurn === undefined;
  }

  /** How many more of the skipped moves are wanted, for the board or for the saved copy. */
  get missing(): number {
    if (this.loaded.drawsPast) return this.skipped;
    if (this.seat === undefined || this.isOver) return 0;
    return Math.min(this.skipped, Math.max(MAX_SAVED_MOVES - (this.frames.length - 1), 0));
  }

  /** Each with the place of its move in the game. */
  get seals(): [index: number, seal: string][] {
    return this.frames.flatMap(({ seal }, at) => (seal ? [[this.skipped + at - 1, seal]] : []));
  }

  get frame(): Frame {
    return itemAt(this.frames, this.shown.value);
  }

  get scene(): AnyScene {
    const { view, turn, ending } = this.frame;
    const players = this.#players();
    return {
      options: this.#options,
      players,
      names: players.map((_, seat) => playerName(players, seat)),
      seat: this.seat ?? 0,
      online: this.#role,
      view,
      turn,
      outcome: ending?.outcome,
      steps: this.frames.slice(0, this.shown.value + 1).flatMap(({ step }) => step ?? []),
    };
  }

  add(seen: SeenMove): void {
    this.#push(seen);
    this.#advance();
  }

  /** The move that answered a position, if it has arrived and was shown to this seat. */
  moveAt(position: number): string | undefined {
    return this.#seen[position - this.firstPosition + 1]?.move;
  }

  /** Takes in the moves that lead to the first frame. */
  prepend({ start, moves }: Past): void {
    const later = this.#seen.slice(1);
    [this.#seen, this.frames] = [[], []];
    for (const seen of [start, ...moves, ...later]) this.#push(seen);
    this.skipped -= moves.length;
    this.shown.value += moves.length;
  }

  /** The copy to save. A watcher keeps none, and a finished game goes into the history whole. */
  toSeenGame(table: string): SeenGame | undefined {
    if (this.seat === undefined || this.isOver || this.missing > 0) return undefined;
    if (this.frames.length === 1) return undefined;
    const dropped = Math.max(this.frames.length - 1 - MAX_SAVED_MOVES, 0);
    const { view, turn } = itemAt(this.frames, dropped);
    return {
      version: 1,
      table,
      updated: Date.now(),
      game: this.loaded.name,
      options: this.#options,
      players: this.#players(),
      seat: this.seat,
      position: this.gamePosition,
      skipped: this.skipped + dropped,
      start: { delta: [view], turn },
      moves: this.#seen.slice(dropped + 1),
    };
  }

  /** Ends the current pause. */
  readonly proceed = (): void => {
    this.#pauseOver = true;
    this.#advance();
  };

  stop(): void {
    clearTimeout(this.#pause);
  }

  get #role(): 'seated' | 'watching' {
    return this.seat === undefined ? 'watching' : 'seated';
  }

  #push(seen: SeenMove): void {
    this.#seen.push(seen);
    this.#latestTurn.value = seen.turn;
    this.frames.push(frameAfter(this.loaded.game, this.frames.at(-1), seen));
  }

  #advance(): void {
    const from = this.shown.peek();
    while (this.#nextIsDue()) this.#showNext();
    const sound = this.shown.peek() > from && this.loaded.sound(this.scene);
    if (sound) playSound(sound);
  }

  #nextIsDue(): boolean {
    const players = this.#players();
    const movers = this.frames.slice(this.shown.peek(), -1).map(({ turn }) => turn);
    const people = movers.filter((by) => typeof by === 'number' && players[by]?.kind === 'human');
    if (movers.length === 0) return false;
    return this.#pauseOver || movers[0] === this.seat || people.length > TOLERATED_LAG;
  }

  #showNext(): void {
    this.stop();
    this.shown.value++;
    const { scene, loaded } = this;
    announce(...narration(loaded, scene));
    const wanted = loaded.pause(scene);
    const pause = Number.isFinite(wanted) ? wanted * pace.peek() : LONGEST_PAUSE_MS[this.#role];
    this.#pauseOver = pause === 0;
    if (pause > 0) this.#pause = setTimeout(this.proceed, pause);
  }
}
