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
  readonly #head: string;
  readonly #pages: Buffer[] = [];
  #page: string[] = [];

  /** With `abridge`, its size does not depend on `from`. */
  constructor(table: Table, audience: Audience, from: number, { abridge = false } = {}) {
    this.count = from;
    this.#encoder = new MoveEncoder(table.game, audience, stateAfter(table, from));
    const { view, cut } = abridge ? abridged(this.#encoder.view) : { view: this.#encoder.view };
    const start = `"start":${this.#encoder.start(table, view)}`;
    this.#head = cut ? `"cut":${JSON.stringify(cut)},${start}` : start;
  }

  /** An object with the keys of `about`, then `start` and `moves`, and `cut` if anything is. */
  json(about: object): Json {
    const opening = `${JSON.stringify(about).slice(0, -1)},${this.#head},"moves":[`;
    return [Buffer.from(opening), ...this.#pages, Buffer.from(`${this.#page.join()}]}`)];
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

/** A view without the early items of its long lists of records, and by key how many are missing. */
function abridged(view: unknown): { view: unknown; cut?: Record<string, number> } {
  const long = Object.entries(view as object).filter(
    ([, part]) => Array.isArray(part) && part.length > LONGEST_LIST && typeof part[0] === 'object',
  );
  if (long.length === 0) return { view };
  const ends = Object.fromEntries(long.map(([key, list]) => [key, list.slice(-LONGEST_LIST)]));
  const cut = Object.fromEntries(long.map(([key, list]) => [key, list.length - LONGEST_LIST]));
  return { view: { ...(view as object), ...ends }, cut };
}
