import { itemAt } from '../../core/errors.ts';
import { type Board, type Cell, COLOURS, type Colour, linesThrough } from './board.ts';

/** An empty cell that would give a colour four in a line. */
export interface Threat extends Cell {
  readonly colour: Colour;
}

export function isThreat(board: Board, { column, row, colour }: Threat): boolean {
  const discs = itemAt(board.columns, column);
  if (row < discs.length || row >= board.height) return false;
  const columns = board.columns.with(column, Object.assign([...discs], { [row]: colour }));
  return linesThrough({ ...board, columns }, { column, row }).length > 0;
}

/** Every threat of both colours, from left to right and upwards. */
export function threatsOf(board: Board): Threat[] {
  return [...board.columns.keys()]
    .flatMap((column) => Array.from({ length: board.height }, (_, row) => ({ column, row })))
    .flatMap((cell) => COLOURS.map((colour) => ({ ...cell, colour })))
    .filter((threat) => isThreat(board, threat));
}

/** The columns in which a colour would win at once. */
export function winningColumns(board: Board, colour: Colour): number[] {
  return board.columns.flatMap((discs, column) =>
    isThreat(board, { column, row: discs.length, colour }) ? [column] : [],
  );
}

/**
 * The colour that gets a row as the board fills. Whoever drops the last disc can answer every move in
 * the same column, and so gets the top row and every second one under it. On 7x6 and 8x8, red gets the
 * even rows and blue the odd ones.
 */
export function favouredBy({ width, height }: Board, row: number): Colour {
  const closer = (width * height - 1) % 2;
  return itemAt(COLOURS, (closer + height - 1 - row) % 2);
}

export function isPlayable({ columns }: Board, { column, row }: Cell): boolean {
  return columns[column]?.length === row;
}

/** A threat is strong if it can be played at once, or if its colour gets its row as the board fills. */
export function isStrong(board: Board, threat: Threat): boolean {
  return isPlayable(board, threat) || favouredBy(board, threat.row) === threat.colour;
}
