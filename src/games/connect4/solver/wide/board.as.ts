// Bitboards for any size up to 12x12. A board is an array in memory with 16 bits to a column and
// empty columns on both sides. One vector load reads eight columns, and the same load a few bytes
// to the left or right reads their neighbours, so lines need no carry between words.

export const BOARD_BYTES: usize = 48;
/** The distance from a board's first byte to its first column. */
export const MARGIN: usize = 8;

export let width: i32 = 0;
export let height: i32 = 0;
export let cells: i32 = 0;
/** The bytes of a board that hold columns, rounded up to whole vectors. */
export let span: usize = 0;
/** The board with every cell set. */
export let whole: usize = 0;

export function setSize(columns: i32, rows: i32, wholeAt: usize): void {
  width = columns;
  height = rows;
  cells = columns * rows;
  span = columns > 8 ? 32 : 16;
  whole = wholeAt;
  const full = (1 << rows) - 1;
  for (let column = 0; column < columns; column++) store<u16>(whole + 2 * column, <u16>full);
}

export function columnAt(board: usize, column: i32): u32 {
  return load<u16>(board + 2 * column);
}

/** The score of a win by the disc played after `ply` others. */
export function winScore(ply: i32): i32 {
  return (cells + 1 - ply) >> 1;
}

/** For each cell of eight columns, the cell `steps` to its right on a line of the given slope. */
export function along(at: usize, steps: i32, slope: i32): v128 {
  const columns = v128.load(at + 2 * steps);
  const rise = steps * slope;
  return rise >= 0 ? i16x8.shr_u(columns, rise) : i16x8.shl(columns, -rise);
}

function gaps(at: usize, slope: i32): v128 {
  const left = along(at, -1, slope);
  const right = along(at, 1, slope);
  return v128.or(
    v128.and(v128.and(left, along(at, -2, slope)), v128.or(along(at, -3, slope), right)),
    v128.and(v128.and(right, along(at, 2, slope)), v128.or(along(at, 3, slope), left)),
  );
}

/** In the eight columns at `at`, the cells that would complete a line, be they empty or not. */
export function completions(at: usize): v128 {
  const discs = v128.load(at);
  const stacks = v128.and(v128.and(i16x8.shl(discs, 1), i16x8.shl(discs, 2)), i16x8.shl(discs, 3));
  return v128.or(v128.or(stacks, gaps(at, 0)), v128.or(gaps(at, 1), gaps(at, -1)));
}

/** The lowest empty cell of each column. */
export function playable(discs: v128, offset: usize): v128 {
  return v128.and(i16x8.add(discs, i16x8.splat(1)), v128.load(whole + offset));
}

/** A bit for each of the eight columns in which `set` has a cell. */
export function columnsOf(set: v128, offset: usize): u32 {
  return i16x8.bitmask(i16x8.ne(set, i16x8.splat(0))) << (<u32>offset >> 1);
}

/** The number of cells of `set` in each column. */
export function counts(set: v128): v128 {
  return i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(set));
}

export function total(lanes: v128): i32 {
  let sums = i32x4.extadd_pairwise_i16x8_s(lanes);
  sums = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
}
