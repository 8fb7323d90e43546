// A score is for the side to move, and 0 is a draw. A win with the winner's last possible disc scores
// 1, and each disc sooner adds 1. A loss is the opponent's win, negated.

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The columns that were played, in order and counted from 0. */
export type Moves = readonly number[];

/** Whether this is the board that is sold in shops, on which every position can be solved quickly. */
export function isClassic({ width, height }: Size): boolean {
  return width === 7 && height === 6;
}

/** Whether this is Tapis's default board. */
export function isSquare({ width, height }: Size): boolean {
  return width === 8 && height === 8;
}

/** The score of a win by the disc that is played after `played` others. */
export function winScore({ width, height }: Size, played: number): number {
  return (width * height + 1 - played) >> 1;
}

/** The same score for the other side. Unlike `-score`, this never gives -0. */
export function opposite(score: number): number {
  return 0 - score;
}

/**
 * How many more discs the two sides drop in perfect play, when the side to move after `played` discs
 * has `score`. An immediate win gives 1.
 */
export function pliesToEnd(size: Size, played: number, score: number): number {
  if (score === 0) return size.width * size.height - played;
  if (score > 0) return 2 * (winScore(size, played) - score) + 1;
  return 2 * (winScore(size, played + 1) + score) + 2;
}

/** The columns from the middle outwards, which is roughly from best to worst. */
export function centreFirst(width: number): number[] {
  const offCentre = (column: number): number => Math.abs(2 * column + 1 - width);
  return [...Array(width).keys()].sort((a, b) => offCentre(a) - offCentre(b));
}
