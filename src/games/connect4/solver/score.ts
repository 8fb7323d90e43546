// A score is for the side to move. 0 is a draw. A win scores 1 with the winner's last possible
// stone and 1 more for each stone sooner. A loss is the opponent's win, negated.

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The board that is sold in shops, on which play is perfect. */
export function isClassic({ width, height }: Size): boolean {
  return width === 7 && height === 6;
}

/** The exercise sheet's board. */
export function isSquare({ width, height }: Size): boolean {
  return width === 8 && height === 8;
}

/** Columns from 0, in the order played. */
export type Moves = readonly number[];

/** The score of a win by the stone played after `played` others. */
export function winScore({ width, height }: Size, played: number): number {
  return (width * height + 1 - played) >> 1;
}

/** The same result from the other side, without JavaScript's -0. */
export function opposite(score: number): number {
  return 0 - score;
}

/**
 * How many more stones perfect play drops, counting both sides', when the side to move after
 * `played` stones has `score`. A win at once gives 1.
 */
export function pliesToEnd(size: Size, played: number, score: number): number {
  if (score === 0) return size.width * size.height - played;
  if (score > 0) return 2 * (winScore(size, played) - score) + 1;
  return 2 * (winScore(size, played + 1) + score) + 2;
}

/** The columns from the middle outwards, which is roughly from best to worst. */
export function centreFirst(width: number): number[] {
  const offCentre = (column: number) => Math.abs(2 * column + 1 - width);
  return Array.from({ length: width }, (_, column) => column).sort(
    (a, b) => offCentre(a) - offCentre(b),
  );
}
