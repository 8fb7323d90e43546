import { type Board, COLOURS, DIRECTIONS } from './board.ts';
import { centreFirst } from './solver/score.ts';

const WIN = 1_000_000;
/** What a line of four cells is worth to the only colour in it, by its number of discs there. */
const LINE_WORTH = [0, 1, 6, 30, 0];

/**
 * A shallow alpha-beta search for the levels `easy` and `medium`, on any size of board. It counts the discs in
 * every line of four cells as it goes, which gives both the wins and the evaluation.
 */
export class Lookahead {
  private readonly height: number;
  private readonly heights: Uint8Array;
  /** The central columns come first. They are usually best, so the rest are cut off sooner. */
  private readonly order: readonly number[];
  private readonly linesByCell: readonly (readonly number[])[];
  /** The number of a seat's discs in a line, at the index `2 * line + seat`. */
  private readonly discs: Uint8Array;
  /** The worth of the position to seat 0. */
  private balance = 0;

  constructor(board: Board) {
    const { byCell, count } = linesOf(board);
    this.height = board.height;
    this.heights = new Uint8Array(board.width);
    this.order = centreFirst(board.width);
    this.linesByCell = byCell;
    this.discs = new Uint8Array(2 * count);
    for (const [column, colours] of board.columns.entries()) {
      for (const colour of colours) this.count(column, COLOURS.indexOf(colour), 1);
    }
  }

  /** Whether a disc of `seat` in this open column makes four. */
  wins(column: number, seat: number): boolean {
    return this.linesAtTop(column).some((line) => this.discs[2 * line + seat] === 3);
  }

  /** What an open column is worth to `seat`, looking `depth` moves ahead, including this one. */
  value(column: number, seat: number, depth: number, alpha = -Infinity, beta = Infinity): number {
    // The depth left is added so that a sooner win counts for more.
    if (this.wins(column, seat)) return WIN + depth;
    this.count(column, seat, 1);
    const standing = seat === 0 ? this.balance : -this.balance;
    const value = depth > 1 ? -this.bestValue(1 - seat, depth - 1, -beta, -alpha) : standing;
    this.count(column, seat, -1);
    return value;
  }

  /** Whether a value stands for a forced loss. */
  static loses(value: number): boolean {
    return value <= -WIN;
  }

  private bestValue(seat: number, depth: number, alpha: number, beta: number): number {
    let best = -Infinity;
    for (const column of this.order) {
      if (this.heights[column] === this.height) continue;
      best = Math.max(best, this.value(column, seat, depth, Math.max(alpha, best), beta));
      if (best >= beta) break;
    }
    return best === -Infinity ? 0 : best;
  }

  private linesAtTop(column: number): readonly number[] {
    return this.linesByCell[column * this.height + (this.heights[column] ?? 0)] ?? [];
  }

  /** Drops a disc (`change` 1) or takes it back (-1). */
  private count(column: number, seat: number, change: 1 | -1): void {
    const height = (this.heights[column] ?? 0) + change;
    if (change < 0) this.heights[column] = height;
    for (const line of this.linesAtTop(column)) {
      this.balance -= this.worth(line);
      this.discs[2 * line + seat] = (this.discs[2 * line + seat] ?? 0) + change;
      this.balance += this.worth(line);
    }
    this.heights[column] = height;
  }

  private worth(line: number): number {
    const blue = this.discs[2 * line] ?? 0;
    const red = this.discs[2 * line + 1] ?? 0;
    return blue > 0 && red > 0 ? 0 : (LINE_WORTH[blue] ?? 0) - (LINE_WORTH[red] ?? 0);
  }
}

/** Numbers every line of four cells, and lists the lines through each cell, column by column. */
function linesOf({ width, height }: Board): { byCell: number[][]; count: number } {
  const byCell = Array.from({ length: width * height }, (): number[] => []);
  let count = 0;
  for (const cell of byCell.keys()) {
    const [column, row] = [Math.floor(cell / height), cell % height];
    for (const [across, up] of DIRECTIONS) {
      if (column + 3 * across >= width || row + 3 * up >= height || row + 3 * up < 0) continue;
      for (let step = 0; step < 4; step++)
        byCell[cell + step * (across * height + up)]?.push(count);
      count++;
    }
  }
  return { byCell, count };
}
