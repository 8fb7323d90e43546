import { centreFirst } from './score.ts';

/** What a column is worth to the side to move. Whatever their kind, higher values are better. */
export type ColumnValue =
  | { readonly exact: true; readonly score: number }
  | {
      readonly exact: false;
      /**
       * Between -1 and 1, so it sorts between the losses and the wins; 0 is even. Exactly 1 or -1
       * is a proven win or loss whose length is not known yet.
       */
      readonly estimate: number;
      /** Plies looked ahead, this move included. */
      readonly depth: number;
    };

export interface RankedColumn {
  readonly column: number;
  readonly value: ColumnValue;
  /** Exact scores and estimates on one scale: a win is 1 or more, a loss -1 or less. */
  readonly worth: number;
  /** 1, 0 or -1, if that is proven. */
  readonly result: number | undefined;
}

/** The open columns with their values, best first, and among equals the most central. */
export function ranked(values: readonly (ColumnValue | null)[]): RankedColumn[] {
  return centreFirst(values.length)
    .flatMap((column) => {
      const value = values[column];
      if (!value) return [];
      const worth = value.exact ? value.score + Math.sign(value.score) : value.estimate;
      const proven = value.exact || Math.abs(worth) === 1;
      return [{ column, value, worth, result: proven ? Math.sign(worth) : undefined }];
    })
    .sort((a, b) => b.worth - a.worth);
}
