// What the solver's tests share.
import fc from 'fast-check';
import { pick, seededRandom } from '../../../core/random.ts';
import { type Connect4State, connect4 } from '../rules.ts';
import type { Size } from './index.ts';

export const columnsOf = (moves: string) => Array.from(moves, (digit) => Number(digit) - 1);

/** A random game with `empty` cells left, in which nobody could have won at once if it can be. */
export function gameLeaving(empty: number, { width, height }: Size, seed: number): Connect4State {
  const random = seededRandom(seed);
  // Random play almost never fills 12x12, so its low rows are laid in pairs, which make no four.
  const laid = Array.from({ length: width * height === 144 ? 108 : 0 }, (_, ply) => {
    const row = Math.floor(ply / 12);
    return (ply % 12) - (ply % 4) + ([0, 2, 1, 3][ply % 4] ^ (2 * (row % 2)));
  });
  let state = laid.reduce(connect4.play, connect4.start({ size: `${width}x${height}` }));
  while (state.played.length < width * height - empty) {
    const next = connect4.moves(state).map((column) => connect4.play(state, column));
    const open = next.filter((after) => !connect4.outcome(after));
    if (open.length === 0) return gameLeaving(empty, { width, height }, random(2 ** 32));
    const calm = (after: Connect4State) =>
      connect4.moves(after).every((column) => connect4.play(after, column).line.length === 0);
    state = [1, 2, 3].map(() => pick(open, random)).find(calm) ?? pick(open, random);
  }
  return state;
}

export function forSeeds(numRuns: number, check: (seed: number) => Promise<void>): Promise<void> {
  return fc.assert(fc.asyncProperty(fc.nat(), check), { seed: 4, numRuns, endOnFailure: true });
}

export const sizes = (list: string): Size[] =>
  list
    .split(' ')
    .map((size) => ({ width: parseInt(size, 10), height: Number(size.split('x')[1]) }));
