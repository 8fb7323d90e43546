import type { ColumnValue, Size } from './solver/index.ts';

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
