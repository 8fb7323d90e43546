/** A score as Jass players chalk it on a Z: a stroke for each 100, 50 and 20, and a small rest. */
export interface Chalk {
  /** On the top line. */
  readonly hundreds: number;
  /** On the diagonal. */
  readonly fifties: number;
  /** On the bottom line. */
  readonly twenties: number;
  /** What is left under 20. It is written as a number, and rewritten after each round. */
  readonly rest: number;
}

/** Strokes are never wiped, so each round's points, plus the rest before them, add new strokes. */
export function chalk(rounds: readonly number[]): Chalk {
  let [hundreds, fifties, twenties, rest] = [0, 0, 0, 0];
  for (const points of rounds) {
    const due = rest + points;
    hundreds += Math.floor(due / 100);
    fifties += Math.floor((due % 100) / 50);
    twenties += Math.floor((due % 50) / 20);
    rest = (due % 50) % 20;
  }
  return { hundreds, fifties, twenties, rest };
}

type Point = readonly [x: number, y: number];

const STROKE_REACH = 7;
const STROKE_GAP = 5;

/**
 * The path of `count` strokes across a line. The last of each `bundle` crosses out the others, and
 * the strokes close up when the line gets full.
 */
export function strokes(count: number, bundle: number, from: Point, to: Point): string {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy);
  const gap = Math.min(STROKE_GAP, length / (count + Math.ceil(count / bundle) / 2));
  const at = (along: number, across: number): string => {
    const x = from[0] + (along * dx - across * dy) / length;
    const y = from[1] + (along * dy + across * dx) / length;
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  };
  const stroke = (index: number): string => {
    const along = (index + Math.floor(index / bundle) / 2) * gap;
    // The slant varies as in handwriting, but is the same each time that the slate is drawn.
    const slant = Math.sin(index * 12.9) * 1.1;
    return (index + 1) % bundle === 0
      ? `M${at(along - (bundle - 0.3) * gap, 4)}L${at(along - 0.3 * gap, -4)}`
      : `M${at(along + slant, -STROKE_REACH)}L${at(along - slant, STROKE_REACH + slant)}`;
  };
  return Array.from({ length: count }, (_, index) => stroke(index)).join('');
}
