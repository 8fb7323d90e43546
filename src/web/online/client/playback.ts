import { batch, signal } from '@preact/signals';
import { withDelta } from '../../../core/delta.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Game, Seat, Turn } from '../../../core/game.ts';
import type { Participant } from '../../../core/match.ts';
import { playerName } from '../../../core/words.ts';
import type { Ending, Past, SeenMove, Snapshot } from '../../../server/tables/messages.ts';
import { type LoadedGame, narration } from '../../games/loaded-game.ts';
import type { AnyScene, Step } from '../../games/web-game.ts';
import { announce } from '../../shell/announcer.tsx';
import { pace } from '../../shell/settings.ts';
import { playSound } from '../../shell/sounds.ts';

/** One position of an online game, as this page was told it. */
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

/** Gives the lists that a snapshot has cut their length again, so that the deltas fit them. */
function padded(start: SeenMove, cut: Snapshot['cut']): SeenMove {
  if (!cut) return start;
  const view = withDelta(undefined, start.delta) as Readonly<Record<string, readonly unknown[]>>;
  const lists = Object.entries(cut).map(([key, missing]) => {
    const end = view[key] ?? [];
    return [key, [...Array(missing).fill(end[0]), ...end]];
  });
  return { ...start, delta: [{ ...view, ...Object.fromEntries(lists) }] };
}

/** A scene that waits for a button cannot wait for ever here, as the others would too. */
const LONGEST_PAUSE_MS = { seated: 30_000, watching: 6000 };
/** With more of other people's moves than this still to show, the pauses are dropped. */
const TOLERATED_LAG = 6;

/** One game's moves as they arrive, shown at this person's own speed. */
export class Playback {
  readonly loaded: LoadedGame;
  readonly snapshot: Snapshot;
  frames: Frame[] = [];
  /** How many of the game's moves came before the first frame. */
  skipped: number;
  /** Until `prepend` is called, the oldest items of the views' long lists are placeholders. */
  readonly abridged = signal(false);
  /** The index of the frame on the table. */
  readonly shown = signal(0);
  readonly #players: () => readonly Participant[];
  #seen: SeenMove[] = [];
  #pauseOver = true;
  #pause: ReturnType<typeof setTimeout> | undefined;

  /** Starts at the snapshot's end: whoever arrives or comes back wants the present. */
  constructor(
    loaded: LoadedGame,
    snapshot: Snapshot,
    start: SeenMove,
    players: () => readonly Participant[],
  ) {
    this.loaded = loaded;
    this.snapshot = snapshot;
    this.#players = players;
    this.skipped = snapshot.skipped ?? 0;
    this.abridged.value = snapshot.cut !== undefined;
    for (const seen of [padded(start, snapshot.cut), ...snapshot.moves]) this.#push(seen);
    this.shown.value = snapshot.moves.length;
  }

  get seat(): Seat | undefined {
    return this.snapshot.company.you;
  }

  /** Of the first frame. */
  get firstPosition(): number {
    return this.snapshot.position + this.skipped;
  }

  /** Of the frame on the table. */
  get position(): number {
    return this.firstPosition + this.shown.value;
  }

  /** Of the last frame that has arrived. */
  get lastPosition(): number {
    return this.firstPosition + this.frames.length - 1;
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
      options: this.loaded.game.options(this.snapshot.options),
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

  /** Takes in the moves that lead to the first frame, and with them the whole views. */
  prepend({ start, moves }: Past): void {
    const later = this.#seen.slice(1);
    [this.#seen, this.frames] = [[], []];
    for (const seen of [start, ...moves, ...later]) this.#push(seen);
    this.skipped -= moves.length;
    batch(() => {
      this.shown.value += moves.length;
      this.abridged.value = false;
    });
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
