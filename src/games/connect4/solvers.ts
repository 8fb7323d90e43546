import {
  type ColumnValue,
  createSolver,
  type Size,
  type Solver,
  type SolverOptions,
} from './solver/index.ts';

/** Gives the solver for a board. */
export type SolverSource = (size: Size) => Solver;

/** Keeps the solver last asked for, so that each move builds on the table of the one before. */
export function keepSolver(create: (options: SolverOptions) => Solver): SolverSource {
  let kept: Solver | undefined;
  return ({ width, height }) => {
    if (kept?.width !== width || kept.height !== height) kept = create({ width, height });
    return kept;
  };
}

/** One thread, which works everywhere. Front ends that have threads bring their own source. */
export const sharedSolver = keepSolver(createSolver);

/** The board of the opening book, on which play is perfect. */
export function isClassic({ width, height }: Size): boolean {
  return width === 7 && height === 6;
}

/** Exact scores and estimates on one scale: a win is 1 or more, a loss -1 or less. */
function worthOf(value: ColumnValue): number {
  return value.exact ? value.score + Math.sign(value.score) : value.estimate;
}

/** The open columns with their values, best first, and among equals the most central. */
export function ranked(
  values: readonly (ColumnValue | null)[],
): { column: number; value: ColumnValue; worth: number }[] {
  const offCentre = (column: number): number => Math.abs(2 * column + 1 - values.length);
  return values
    .flatMap((value, column) => (value ? [{ column, value, worth: worthOf(value) }] : []))
    .sort((a, b) => b.worth - a.worth || offCentre(a.column) - offCentre(b.column));
}
