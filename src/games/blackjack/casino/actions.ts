// What a table lets a hand do. The game, the odds and the simulator all ask here.
import type { HandShape } from './hand.ts';
import { ACTIONS, type Action } from './state.ts';
import type { Table } from './table.ts';

/** Where a hand came from a split: the value that was split, and how many hands there are now. */
export interface Split {
  readonly value: number;
  readonly hands: number;
}

/** How many hands a pair of this value can become. Aces are split once, unless the table says more. */
export function mostHands(value: number, { maxHands, resplitAces }: Table): number {
  return value === 1 && !resplitAces ? Math.min(2, maxHands) : maxHands;
}

function mayDouble({ total, soft }: HandShape, { double }: Table): boolean {
  return double === 'any' || (!soft && total <= 11 && total >= (double === '9-11' ? 9 : 10));
}

export function offersSurrender({ surrender, earlySurrender }: Table): boolean {
  return surrender || earlySurrender;
}

export function allowedActions(hand: HandShape, table: Table, split?: Split): readonly Action[] {
  const fresh = hand.size === 2;
  const draws = split?.value !== 1 || table.hitSplitAces;
  const allowed = {
    draw: draws,
    stand: true,
    double: draws && fresh && (!split || table.das) && mayDouble(hand, table),
    split: hand.pair !== undefined && (split?.hands ?? 1) < mostHands(hand.pair, table),
    surrender: fresh && !split && offersSurrender(table),
  };
  return ACTIONS.filter((action) => allowed[action]);
}
