import { MAX_TRICKS } from '../options.ts';

/** The size of a pile's ring buffer: the first power of two above 52. */
export const PLACES = 64;

/** Results other than a winner's seat. */
export const PLAYING = -1;
export const DRAW = -2;
export const ENDLESS = -3;

/** Bataille for the simulator, without any allocation. A card is its rank, with the ace as 14. */
export interface PackedGame {
  /** The number of tricks that have been picked up. */
  readonly tricks: number;
  /** Starts a game with consecutive parts of `ranks`, of the given sizes. */
  deal(ranks: Uint8Array, sizes: readonly number[]): void;
  /** Plays at most this many tricks. Returns the winner's seat, `DRAW` or `PLAYING`. */
  play(tricks: number): number;
  remember(): void;
  /** Whether the piles are as they were when last remembered. */
  isAsRemembered(): boolean;
}

/** The search for cycles starts after this many tricks, so that most games never pay for it. */
const UNWATCHED_TRICKS = 512;

/** Plays to the end, until a position comes back (Brent's method), or up to `MAX_TRICKS`. */
export function playOut(game: PackedGame, mayRepeat: boolean): number {
  let result = game.play(UNWATCHED_TRICKS);
  while (result === PLAYING && !mayRepeat) result = game.play(UNWATCHED_TRICKS);
  for (let watch = UNWATCHED_TRICKS / 4; result === PLAYING; watch *= 2) {
    game.remember();
    for (let trick = 0; trick < watch && result === PLAYING; trick++) {
      result = game.play(1);
      if (result === PLAYING && (game.isAsRemembered() || game.tricks >= MAX_TRICKS))
        return ENDLESS;
    }
  }
  return result;
}
