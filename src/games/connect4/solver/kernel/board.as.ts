// Bitboards for boards of up to 64 cells: bit `column * stride + row`, rows counted from the floor.
//
// The build sets STANDARD for the 7x6 kernel. That one knows its size, so its shifts are constants,
// and it has room for an unused row between columns, which stops lines from wrapping without masks.
// It sets EIGHT for the kernel of 8x8 and 8x7, which has a byte for each column.

let anyWidth: i32 = 0;
let anyHeight: i32 = 0;
let anyBottom: u64 = 0;
let anyBoard: u64 = 0;
// The cells where a line of four can start, by direction.
let upStarts: u64 = 0;
let acrossStarts: u64 = 0;
let risingStarts: u64 = 0;
let fallingStarts: u64 = 0;
let anyTopParity: u64 = 0;

export function setSize(columns: i32, rows: i32): void {
  anyWidth = columns;
  anyHeight = rows;
  anyBottom = 0;
  for (let column = 0; column < columns; column++) anyBottom |= (<u64>1) << (column * stride());
  anyBoard = lowRows(rows);
  upStarts = lowRows(rows - 3);
  acrossStarts = anyBoard >> (3 * stride());
  risingStarts = acrossStarts & upStarts;
  fallingStarts = acrossStarts & ~lowRows(3);
  anyTopParity = 0;
  for (let row = rows - 1; row >= 0; row -= 2) anyTopParity |= anyBottom << row;
}

export function width(): i32 {
  return STANDARD ? 7 : EIGHT ? 8 : anyWidth;
}

export function height(): i32 {
  return STANDARD ? 6 : anyHeight;
}

export function stride(): i32 {
  return STANDARD ? 7 : EIGHT ? 8 : anyHeight;
}

export function cells(): i32 {
  return width() * height();
}

export function bottom(): u64 {
  return STANDARD ? 0x40810204081 : EIGHT ? 0x0101010101010101 : anyBottom;
}

export function top(): u64 {
  return bottom() << (height() - 1);
}

export function board(): u64 {
  return STANDARD ? bottom() * 0b111111 : anyBoard;
}

/** The top row and every second row under it: the even rows, on a board of even height. */
export function topParity(): u64 {
  return STANDARD ? bottom() * 0b101010 : anyTopParity;
}

export function lowRows(count: i32): u64 {
  return bottom() * (((<u64>1) << count) - 1);
}

export function columnCells(column: i32): u64 {
  return (((<u64>1) << height()) - 1) << (column * stride());
}

export function columnOf(cell: u64): i32 {
  return <i32>(<u32>ctz(cell) / <u32>stride());
}

export function count(set: u64): i32 {
  return <i32>popcnt(set);
}

export function playable(discs: u64): u64 {
  return STANDARD ? (discs + bottom()) & board() : ((discs << 1) | bottom()) & board() & ~discs;
}

export function justUnder(set: u64): u64 {
  return STANDARD ? set >> 1 : (set >> 1) & ~top();
}

/** In each column, the cells higher than the lowest cell of `set`. */
export function above(set: u64): u64 {
  const stopped = set | top();
  return board() & ~(stopped ^ (stopped - bottom()));
}

export function mirror(set: u64): u64 {
  if (EIGHT) return bswap<u64>(set);
  let mirrored: u64 = 0;
  for (let column = 0; column < width(); column++) {
    mirrored = (mirrored << stride()) | ((set >> (column * stride())) & columnCells(0));
  }
  return mirrored;
}

/** The score of a win by the disc played after `ply` others. */
export function winScore(ply: i32): i32 {
  return (cells() + 1 - ply) >> 1;
}

function fours(set: u64, step: i32, starts: u64): u64 {
  const pairs = set & (set >> step);
  return STANDARD ? pairs & (pairs >> (2 * step)) : pairs & (pairs >> (2 * step)) & starts;
}

// Each of these four gives the first cell of every line that lies within `set`.

export function foursUp(set: u64): u64 {
  return inline.always(fours(set, 1, upStarts));
}

export function foursAcross(set: u64): u64 {
  return inline.always(fours(set, stride(), acrossStarts));
}

export function foursRising(set: u64): u64 {
  return inline.always(fours(set, stride() + 1, risingStarts));
}

export function foursFalling(set: u64): u64 {
  return inline.always(fours(set, stride() - 1, fallingStarts));
}

/** Every cell of the lines that begin at `starts`. */
export function spread(starts: u64, step: i32): u64 {
  const pairs = starts | (starts << step);
  return pairs | (pairs << (2 * step));
}

/** Every cell of every line that lies within `set`. */
export function lineCells(set: u64): u64 {
  return (
    spread(foursUp(set), 1) |
    spread(foursAcross(set), stride()) |
    spread(foursRising(set), stride() + 1) |
    spread(foursFalling(set), stride() - 1)
  );
}

function gaps(discs: u64, step: i32, starts: u64): u64 {
  if (STANDARD) {
    const pairs = discs & (discs << step);
    return (
      ((pairs << step) & ((discs << (3 * step)) | (discs >> step))) |
      ((pairs >> (2 * step)) & ((discs >> (3 * step)) | (discs << step)))
    );
  }
  const second = discs >> step;
  const third = discs >> (2 * step);
  const fourth = discs >> (3 * step);
  const head = discs & second & starts;
  const tail = third & fourth & starts;
  return (
    (tail & second) |
    ((tail & discs) << step) |
    ((head & fourth) << (2 * step)) |
    ((head & third) << (3 * step))
  );
}

/** The cells of `empty` that would give `discs` four in a row. */
export function threats(discs: u64, empty: u64): u64 {
  const stacks = discs & (discs >> 1) & (discs >> 2);
  return (
    empty &
    (((STANDARD ? stacks : stacks & upStarts) << 3) |
      gaps(discs, stride(), acrossStarts) |
      gaps(discs, stride() + 1, risingStarts) |
      gaps(discs, stride() - 1, fallingStarts))
  );
}

/** The moves after which the opponent cannot win at once. */
export function safeMoves(discs: u64, theirThreats: u64): u64 {
  const moves = playable(discs);
  const blocks = moves & theirThreats;
  if (blocks & (blocks - 1)) return 0;
  return select<u64>(blocks, moves, blocks !== 0) & ~justUnder(theirThreats);
}
