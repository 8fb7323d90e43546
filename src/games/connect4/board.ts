import { IllegalMoveError } from '../../core/errors.ts';
import { text } from '../../core/text.ts';

/** The colour of each seat. */
export const COLOURS = ['blue', 'red'] as const;
/** Blue moves first. */
export type Colour = (typeof COLOURS)[number];

/** Columns count from 0 at the left, rows from 0 at the bottom. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** The discs on a board. It does not know whose turn it is. */
export interface Board {
  readonly width: number;
  readonly height: number;
  /** Each column's discs, lowest first. */
  readonly columns: readonly (readonly Colour[])[];
}

/** Steps in column and row: across, up and the two diagonals. */
export const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

/** A board without discs: by default of 8x8. */
export function emptyBoard(width = 8, height = width): Board {
  return { width, height, columns: Array.from({ length: width }, () => []) };
}

export function isSameCell(a: Cell, b: Cell | undefined): boolean {
  return a.column === b?.column && a.row === b.row;
}

export function discAt(board: Board, { column, row }: Cell): Colour | undefined {
  return board.columns[column]?.[row];
}

/** Whether the column exists and has room. */
export function canDrop(board: Board, column: number): boolean {
  return (board.columns[column]?.length ?? board.height) < board.height;
}

export function openColumns(board: Board): number[] {
  return [...board.columns.keys()].filter((column) => canDrop(board, column));
}

/** The board with one more disc. Throws an `IllegalMoveError` if the column takes none. */
export function drop(board: Board, column: number, colour: Colour): Board {
  const discs = Number.isInteger(column) ? board.columns[column] : undefined;
  const number = column + 1;
  if (!discs) {
    const cause = text(
      `there is no column ${number}; choose from 1 to ${board.width}`,
      `il n'y a pas de colonne ${number} ; choisissez entre 1 et ${board.width}`,
      `es gibt keine Spalte ${number}; wähle von 1 bis ${board.width}`,
    );
    throw new IllegalMoveError('no-such-column', cause);
  }
  if (discs.length === board.height) {
    const cause = text(
      `column ${number} is full`,
      `la colonne ${number} est pleine`,
      `Spalte ${number} ist voll`,
    );
    throw new IllegalMoveError('column-full', cause);
  }
  return { ...board, columns: board.columns.with(column, [...discs, colour]) };
}

/** The cells of every line of four or more through `cell`, if there is one. */
export function linesThrough(board: Board, cell: Cell): Cell[] {
  const colour = discAt(board, cell);
  if (!colour) return [];
  const alike = (across: number, up: number, from: Cell): Cell[] => {
    const next = { column: from.column + across, row: from.row + up };
    return discAt(board, next) === colour ? [next, ...alike(across, up, next)] : [];
  };
  const others = DIRECTIONS.flatMap(([across, up]) => {
    const line = [...alike(across, up, cell), ...alike(-across, -up, cell)];
    return line.length >= 3 ? line : [];
  });
  return others.length > 0 ? [cell, ...others] : [];
}

/** The colour that has four in a line, if any. */
export function findFour(board: Board): Colour | undefined {
  for (const [column, discs] of board.columns.entries()) {
    const four = discs.find((_, row) => linesThrough(board, { column, row }).length > 0);
    if (four) return four;
  }
  return undefined;
}

/**
 * The board as the exercise sheet prints it: the rows in use, with B and R for the discs, then a rule and
 * the column numbers. `markAt` can give a character for an empty cell.
 */
export function formatBoard(board: Board, markAt?: (cell: Cell) => string | undefined): string {
  const cellWidth = board.width > 9 ? 3 : 1;
  const line = (textAt: (column: number) => string): string =>
    board.columns.map((_, column) => textAt(column).padStart(cellWidth)).join('');
  const letterAt = (cell: Cell): string =>
    discAt(board, cell)?.charAt(0).toUpperCase() ?? markAt?.(cell) ?? '';
  const rows = Array.from({ length: board.height }, (_, row) =>
    line((column) => letterAt({ column, row })),
  );
  const used = rows.slice(0, rows.findLastIndex((row) => row.trim() !== '') + 1);
  const numbers = line((column) => `${column + 1}`);
  return [...used.reverse(), '-'.repeat(numbers.length), numbers].join('\n');
}
