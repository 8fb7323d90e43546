import { signal } from '@preact/signals';
import { withDelta } from '../../../core/delta.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Seat, Turn } from '../../../core/game.ts';
import type { Participant } from '../../../core/match.ts';
import { playerName } from '../../../core/words.ts';
import type { Past, SeenMove } from '../../../server/tables/messages.ts';
import { type LoadedGame, narration } from '../../games/loaded-game.ts';
import type { AnyScene, Step } from '../../games/web-game.ts';
import { announce } from '../../shell/announcer.tsx';
import { pace } from '../../shell/settings.ts';
import { playSound } from '../../shell/sounds.ts';
import type { SeenGame } from './seen-game.ts';

/** One position of an online game: the message that brought it, and the view that it results in. */
interface Frame {
  readonly seen: SeenMove;
  readonly view: unknown;
  /** The move that led here. The first frame has none. */
  readonly step: Step<unknown, unknown> | undefined;
}

/** A scene that waits for a button must not wait for ever, because the other players would too. */
const LONGEST_PAUSE_MS = { seated: 30_000, watching: 6000 };
/** When more than this many moves of other people wait to be shown, the pauses are skipped. */
const TOLERATED_LAG = 6;
/** The saved copy of an unfinished game has this many of its latest moves, about 50 rounds of Jass. */
const MAX_SAVED_MOVES = 2000;

/** The part of a game that a playback begins with. A watcher has no `seat`. */
interface Beginning extends Past {
  readonly options: unknown;
  readonly skipped: number;
  readonly seat: Seat | undefined;
}

/** Collects one game's moves as they arrive, and shows them at this person's own speed. */
export class Playback {
  readonly loaded: LoadedGame;
  readonly seat: Seat | undefined;
  /** The position at which the game began. */
  readonly gamePosition: number;
  readonly frames: Frame[] = [];
  /** How many of the game's moves came before the first frame. */
  skipped: number;
  /** The index of the frame that the board shows. */
  readonly shown = signal(0);
  /** Whose turn it is at the server, which may be ahead of the board. */
  readonly latestTurn = signal<Turn>(undefined);
  readonly #options: unknown;
  readonly #players: () => Participant[];
  #pause: ReturnType<typeof setTimeout> | undefined;

  /** It starts at the last move, since whoever joins wants to see the present position. */
  constructor(loaded: LoadedGame, beginning: Beginning, players: () => Participant[]) {
    this.loaded = loaded;
    this.seat = beginning.seat;
    this.gamePosition = beginning.position;
    this.skipped = beginning.skipped;
    this.#options = loaded.game.options(beginning.options);
    this.#players = players;
    for (const seen of [beginning.start, ...beginning.moves]) this.#push(seen);
    this.shown.value = beginning.moves.length;
  }

  get firstPosition(): number {
    return this.gamePosition + this.skipped;
  }

  get lastPosition(): number {
    return this.firstPosition + this.frames.length - 1;
  }

  get isOver(): boolean {
    return this.latestTurn.value === undefined;
  }

  /** How many of the skipped moves the board or the saved copy still needs. */
  get missing(): number {
    if (this.loaded.drawsPast) return this.skipped;
    if (this.seat === undefined || this.isOver) return 0;
    return Math.min(this.skipped, Math.max(MAX_SAVED_MOVES - (this.frames.length - 1), 0));
  }

  /** Each seal comes with the index of its move in the game. */
  get seals(): [index: number, seal: string][] {
    return this.frames.flatMap(({ seen: { seal } }, at) =>
      seal ? [[this.skipped + at - 1, seal]] : [],
    );
  }

  get frame(): Frame {
    return itemAt(this.frames, this.shown.value);
  }

  get scene(): AnyScene & { readonly online: 'seated' | 'watching' } {
    const { view, seen } = this.frame;
    const players = this.#players();
    return {
      options: this.#options,
      players,
      names: players.map((_, seat) => playerName(players, seat)),
      seat: this.seat ?? 0,
      online: this.seat === undefined ? 'watching' : 'seated',
      view,
      turn: seen.turn,
      outcome: seen.ending?.outcome,
      steps: this.frames.slice(0, this.shown.value + 1).flatMap(({ step }) => step ?? []),
    };
  }

  add(seen: SeenMove): void {
    this.#push(seen);
    this.#advance();
  }

  /** The move that was made at a position, if it has arrived and is no secret to this seat. */
  moveAt(position: number): string | undefined {
    return this.frames[position - this.firstPosition + 1]?.seen.move;
  }

  /** Adds the moves that lead to the first frame. */
  prepend({ start, moves }: Past): void {
    const [, ...later] = this.frames.splice(0).map(({ seen }) => seen);
    for (const seen of [start, ...moves, ...later]) this.#push(seen);
    this.skipped -= moves.length;
    this.shown.value += moves.length;
  }

  /** The copy to save. A watcher keeps none, and a finished game goes into the history instead. */
  toSeenGame(table: string): SeenGame | undefined {
    if (this.seat === undefined || this.isOver || this.missing > 0) return undefined;
    const [first, ...later] = this.frames.slice(-MAX_SAVED_MOVES - 1);
    if (!first || later.length === 0) return undefined;
    return {
      version: 1,
      table,
      updated: Date.now(),
      game: this.loaded.name,
      options: this.#options as SeenGame['options'],
      players: this.#players(),
      seat: this.seat,
      position: this.gamePosition,
      skipped: this.lastPosition - later.length - this.gamePosition,
      start: { delta: [first.view], turn: first.seen.turn },
      moves: later.map(({ seen }) => seen),
    };
  }

  /** Ends the current pause. */
  readonly proceed = (): void => {
    this.stop();
    this.#advance();
  };

  stop(): void {
    clearTimeout(this.#pause);
    this.#pause = undefined;
  }

  #push(seen: SeenMove): void {
    const last = this.frames.at(-1);
    const view = withDelta(last?.view, seen.delta);
    const move = seen.move === undefined ? undefined : this.loaded.game.parseMove(seen.move);
    const step = last && { by: last.seen.turn ?? 'chance', move, before: last.view, after: view };
    this.frames.push({ seen, view, step });
    this.latestTurn.value = seen.turn;
  }

  #advance(): void {
    const from = this.shown.peek();
    while (this.#isNextDue()) this.#showNext();
    const sound = this.shown.peek() > from && this.loaded.sound(this.scene);
    if (sound) playSound(sound);
  }

  /** A person's own move is shown at once. Any other waits for the pause to end. */
  #isNextDue(): boolean {
    const players = this.#players();
    const movers = this.frames.slice(this.shown.peek(), -1).map(({ seen }) => seen.turn);
    const people = movers.filter((by) => typeof by === 'number' && players[by]?.kind === 'human');
    if (movers.length === 0) return false;
    return !this.#pause || movers[0] === this.seat || people.length > TOLERATED_LAG;
  }

  #showNext(): void {
    this.stop();
    this.shown.value++;
    const { scene, loaded } = this;
    announce(...narration(loaded, scene));
    const wanted = loaded.pause(scene);
    const pause = Number.isFinite(wanted) ? wanted * pace.peek() : LONGEST_PAUSE_MS[scene.online];
    if (pause > 0) this.#pause = setTimeout(this.proceed, pause);
  }
}
