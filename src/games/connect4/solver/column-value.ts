import { centreFirst } from './score.ts';

/** What a column is worth to the side to move. Whatever their kind, higher values are better. */
export type ColumnValue =
  | { readonly exact: true; readonly score: number }
  | {
      readonly exact: false;
      /**
       * It lies between -1 and 1, so it sorts between the losses and the wins, and 0 is even.
       * Exactly 1 or -1 is a proven win or loss whose length is not known yet.
       */
      readonly estimate: number;
      /** The number of plies to which every line was searched, including this move. */
      readonly depth: number;
      /** @internal The lowest score that the column can still have. */
      readonly floor?: number;
      /** @internal How hard the network expects the opponent's win to be to prove, from 0 to 1. */
      readonly resistance?: number;
    };

interface RankedColumn {
  readonly column: number;
  readonly value: ColumnValue;
  /** Exact scores and estimates on one scale: a win is 1 or more, a loss -1 or less. */
  readonly worth: number;
  /** What the columns are sorted by. It differs from `worth` only among moves that seem lost. */
  readonly rank: number;
  /** 1 for a win, 0 for a draw and -1 for a loss, if that is proven. */
  readonly result: number | undefined;
}

/** A move with this estimate or less seems lost. */
const HOPELESS = -0.9;

function worthOf(value: ColumnValue): number {
  return value.exact ? value.score + Math.sign(value.score) : value.estimate;
}

export function resultOf(value: ColumnValue): number | undefined {
  return value.exact || Math.abs(value.estimate) === 1 ? Math.sign(worthOf(value)) : undefined;
}

/**
 * A move that seems lost only beats the `slowestLoss` of known length if it is known to last as
 * long. Among losses of unknown length, the hardest to prove comes first.
 */
function rankOf(value: ColumnValue, slowestLoss: number): number {
  if (value.exact || value.estimate > HOPELESS) return worthOf(value);
  const { estimate, floor = 0, resistance = 0 } = value;
  if (floor < slowestLoss) return floor - 0.5;
  return estimate === -1 ? resistance - 2 : estimate;
}

/** The open columns with their values, best first. Among equals, the most central comes first. */
export function ranked(values: readonly (ColumnValue | null)[]): RankedColumn[] {
  const losses = values.flatMap((value) => (value?.exact && value.score < 0 ? [value.score] : []));
  return centreFirst(values.length)
    .flatMap((column) => {
      const value = values[column];
      if (!value) return [];
      const rank = rankOf(value, Math.max(...losses));
      return [{ column, value, worth: worthOf(value), rank, result: resultOf(value) }];
    })
    .sort((a, b) => b.rank - a.rank);
}
