// What the best-first search of 8x8 and 8x7 believes of a position that it has not proved.

import { type Kernel, setPosition, type Workspace } from './kernel.ts';
import type { Moves } from './score.ts';

/** It is for the side to move. A cost is the logarithm in base 2 of a proof's nodes. */
export interface Outlook {
  /** The chance of a win less that of a loss. */
  readonly estimate: number;
  readonly winCost: number;
  readonly lossCost: number;
  /** The nodes that have been searched from this position. */
  readonly work: number;
}

/** `network` leaves out what the search has found since. */
export type Source = 'search' | 'network';

function chance(odds: number): number {
  return 1 / (1 + 2 ** -odds);
}

/** Undefined if the result takes no search. */
export function outlookOf(
  { kernel, workspace }: { readonly kernel: Kernel; readonly workspace: Workspace },
  moves: Moves,
  source: Source = 'search',
): Outlook | undefined {
  setPosition(kernel, moves);
  const address = kernel.outlook(source === 'network');
  if (address === 0) return undefined;
  const figures = new Float32Array(workspace.memory.buffer, address, 5);
  const [winOdds = 0, lossOdds = 0, winCost = 0, lossCost = 0, work = 0] = figures;
  // Engines differ in the last digit of a power, and a review must be the same in all of them.
  return { estimate: Math.fround(chance(winOdds) - chance(lossOdds)), winCost, lossCost, work };
}
