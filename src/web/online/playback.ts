import { signal } from '@preact/signals';
import { itemAt } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import type { Participant } from '../../core/match.ts';
import { playerName } from '../../core/words.ts';
import type { SeenMove, Story } from '../../server/tables/messages.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import { narration } from '../games/loaded-game.ts';
import type { AnyScene } from '../games/web-game.ts';
import { announce } from '../shell/announcer.tsx';
import { pace } from '../shell/settings.ts';
import { playSound } from '../shell/sounds.ts';
import { type Frame, frameAfter } from './frames.ts';

/** A scene that waits for a button cannot wait for ever here, as the others would too. */
const LONGEST_PAUSE_MS = { seated: 30_000, watching: 6000 };
/** With more of other people's moves than this still to show, the pauses are dropped. */
const TOLERATED_LAG = 6;

/** One game's moves as they arrive, shown at this person's own speed. */
export class Playback {
  readonly loaded: LoadedGame;
  readonly story: Story;
  readonly frames: Frame[] = [];
  /** The index of the frame on the table. */
  readonly shown = signal(0);
  readonly #players: () => readonly Participant[];
  #rested = true;
  #pause: ReturnType<typeof setTimeout> | undefined;

  /** Starts at the story's end: whoever arrives or comes back wants the present. */
  constructor(
    loaded: LoadedGame,
    story: Story,
    start: SeenMove,
    players: () => readonly Participant[],
  ) {
    this.loaded = loaded;
    this.story = story;
    this.#players = players;
    for (const seen of [start, ...story.moves]) this.#push(seen);
    this.shown.value = story.moves.length;
  }

  get seat(): Seat | undefined {
    return this.story.company.you;
  }

  get frame(): Frame {
    return itemAt(this.frames, this.shown.value);
  }

  get scene(): AnyScene {
    const { view, turn, ending } = this.frame;
    const players = this.#players();
    return {
      options: this.loaded.game.options(this.story.options),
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

  /** Ends the current pause. */
  readonly proceed = (): void => {
    this.#rested = true;
    this.#advance();
  };

  stop(): void {
    clearTimeout(this.#pause);
  }

  get #role(): 'seated' | 'watching' {
    return this.seat === undefined ? 'watching' : 'seated';
  }

  #push(seen: SeenMove): void {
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
    return this.#rested || movers[0] === this.seat || people.length > TOLERATED_LAG;
  }

  #showNext(): void {
    this.stop();
    this.shown.value++;
    const { scene, loaded } = this;
    announce(...narration(loaded, scene));
    const wanted = loaded.pause(scene);
    const pause = Number.isFinite(wanted) ? wanted * pace.peek() : LONGEST_PAUSE_MS[this.#role];
    this.#rested = pause === 0;
    if (pause > 0) this.#pause = setTimeout(this.proceed, pause);
  }
}
