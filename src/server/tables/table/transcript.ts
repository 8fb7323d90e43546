import { itemAt } from '../../../core/errors.ts';
import type { Job } from '../background.ts';
import { type Audience, type Json, MoveEncoder } from './seat-updates.ts';
import { CHECKPOINT_EVERY, countOf, movesOf, stateAfter, type Table } from './table.ts';

/** A snapshot keeps this many items of a view's longer lists, such as the rounds played. */
const LONGEST_LIST = 24;
/** Moves are joined into pages, which are sent without being copied. */
const PAGE = 256;

/**
 * After how many moves a snapshot begins. Protocol 1 has the whole game. Later ones have at least
 * the last `CHECKPOINT_EVERY` moves, which hold the deal in play.
 */
export function snapshotStart(table: Table, protocol: number): number {
  if (protocol < 2) return 0;
  return Math.max(Math.floor(countOf(table) / CHECKPOINT_EVERY) - 1, 0) * CHECKPOINT_EVERY;
}

/** A game from some move on, written out for one audience. Those who join alike share one. */
export class Transcript {
  /** How many of the game's moves it has come to. */
  count: number;
  readonly #encoder: MoveEncoder;
  /** The view that it starts from, and the other keys of that start. */
  readonly #view: object;
  readonly #prospects: string;
  readonly #pages: Buffer[] = [];
  #page: string[] = [];

  constructor(table: Table, audience: Audience, from: number) {
    this.count = from;
    this.#encoder = new MoveEncoder(table.game, audience, stateAfter(table, from));
    this.#view = this.#encoder.view as object;
    this.#prospects = this.#encoder.prospects(table);
  }

  /** An object with the keys of `about`, `start` and `moves`, and `cut` for the view's long lists. */
  abridged(about: object): Json {
    const long = longListsOf(this.#view);
    const ends = Object.fromEntries(long.map(([key, list]) => [key, list.slice(-LONGEST_LIST)]));
    const cut = Object.fromEntries(long.map(([key, list]) => [key, list.length - LONGEST_LIST]));
    const view = JSON.stringify({ ...this.#view, ...ends });
    return this.#json(long.length > 0 ? { ...about, cut } : about, [Buffer.from(view)]);
  }

  /** The same with nothing cut. The long lists are written a few items at a step. */
  *whole(about: object): Job<Json> {
    const long = longListsOf(this.#view);
    const rest = { ...this.#view, ...Object.fromEntries(long.map(([key]) => [key, undefined])) };
    const head = JSON.stringify(rest).slice(0, -1);
    const view = [Buffer.from(head)];
    for (const [index, [key, list]] of long.entries()) {
      let opening = `${index === 0 && head === '{' ? '' : ','}${JSON.stringify(key)}:[`;
      for (let at = 0; at < list.length; at += LONGEST_LIST, opening = ',') {
        const items = JSON.stringify(list.slice(at, at + LONGEST_LIST)).slice(1, -1);
        view.push(Buffer.from(opening + items));
        yield;
      }
      view.push(Buffer.from(']'));
    }
    return this.#json(about, [...view, Buffer.from('}')]);
  }

  #json(about: object, view: readonly Buffer[]): Json {
    return [
      Buffer.from(`${JSON.stringify(about).slice(0, -1)},"start":{"delta":[`),
      ...view,
      Buffer.from(`]${this.#prospects}},"moves":[`),
      ...this.#pages,
      Buffer.from(`${this.#page.join()}]}`),
    ];
  }

  /** Several jobs can extend it at once: each step takes whichever move is next. */
  *extend(table: Table, to: number = countOf(table)): Job<void> {
    const [{ game }, from, encoder] = [table, this.count, this.#encoder];
    const entries = movesOf(table, from);
    while (this.count < to) {
      const entry = itemAt(entries, this.count - from);
      const state = game.play(encoder.state, game.parseMove(entry.move));
      if (this.#page.length === PAGE) {
        this.#pages.push(Buffer.from(`${this.#page.join()},`));
        this.#page = [];
      }
      this.#page.push(encoder.next(table, entry, state));
      this.count++;
      yield;
    }
  }
}

/** The long lists of objects at the top of a view, by key. */
function longListsOf(view: object): [string, unknown[]][] {
  return Object.entries(view).filter(
    ([, part]) => Array.isArray(part) && part.length > LONGEST_LIST && typeof part[0] === 'object',
  );
}
