import { MAX_TRICKS } from '../options.ts';

/** A pile is a ring of this many places, more than the 52 cards that it may hold. */
export const PLACES = 64;

/** Results other than a winner's seat. */
export const PLAYING = -1;
export const DRAW = -2;
export const ENDLESS = -3;

/** Bataille on numbers and without allocation. A card is its rank with the ace high. */
export interface PackedGame {
  /** Completed pick-ups. */
  readonly tricks: number;
  /** Starts a game with consecutive parts of `ranks`, of the given sizes. */
  deal(ranks: Uint8Array, sizes: readonly number[]): void;
  /** Plays at most this many tricks. Returns the winner's seat, `DRAW` or `PLAYING`. */
  play(tricks: number): number;
  remember(): void;
  /** Whether the piles are as they were when last remembered. */
  isAsRemembered(): boolean;
}

/** Most games are over by then, and pay nothing for the search for cycles. */
const UNWATCHED_TRICKS = 512;

/** Plays to the end, until a position comes back (Brent's method), or until it is given up. */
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
