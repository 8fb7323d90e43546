import { itemAt } from '../../core/errors.ts';
import type { Game, Turn } from '../../core/game.ts';
import { readOptions } from '../../core/options.ts';
import { gameOverError, unknownMoveError } from '../../core/words.ts';
import type { Board, Cell, Colour } from './board.ts';
import { COLOURS, drop, emptyBoard, linesThrough, openColumns } from './board.ts';
import { type Connect4Options, fields, parseSize } from './options.ts';

/** A column, from 0. In text, columns count from 1. */
export type Connect4Move = number;

/** Nothing is hidden in this game, so the state is also every seat's view. */
export interface Connect4State {
  readonly board: Board;
  readonly played: readonly Connect4Move[];
  /** The cells that won the game. It is empty until then. */
  readonly line: readonly Cell[];
}

function start(options?: Partial<Connect4Options>): Connect4State {
  const { width, height } = parseSize(readOptions(fields, options).size);
  return { board: emptyBoard(width, height), played: [], line: [] };
}

function turn({ board, played, line }: Connect4State): Turn {
  const over = line.length > 0 || played.length === board.width * board.height;
  return over ? undefined : played.length % 2;
}

export function colourToMove({ played }: Connect4State): Colour {
  return itemAt(COLOURS, played.length % 2);
}

function play(state: Connect4State, column: Connect4Move): Connect4State {
  if (turn(state) === undefined) throw gameOverError();
  const board = drop(state.board, column, colourToMove(state));
  const row = itemAt(board.columns, column).length - 1;
  return { board, played: [...state.played, column], line: linesThrough(board, { column, row }) };
}

function parseMove(typed: string): Connect4Move {
  if (!/^\s*\d{1,4}\s*$/.test(typed)) throw unknownMoveError(typed);
  return Number(typed) - 1;
}

/** Where the last disc landed. */
export function lastCell({ board, played }: Connect4State): Cell | undefined {
  const column = played.at(-1);
  if (column === undefined) return undefined;
  return { column, row: itemAt(board.columns, column).length - 1 };
}

export function sizeOf({ board }: Connect4State): string {
  return `${board.width}x${board.height}`;
}

/** Puissance 4, on a board of 8x8 unless `size` says otherwise. */
export const connect4: Game<Connect4Options, Connect4State, Connect4Move, Connect4State> = {
  name: 'connect4',
  fields,
  options: (input) => readOptions(fields, input),
  seats: () => 2,
  start,
  turn,
  moves: (state) => (turn(state) === undefined ? [] : openColumns(state.board)),
  play,
  view: (state) => state,
  outcome(state) {
    if (turn(state) !== undefined) return undefined;
    return { winners: state.line.length > 0 ? [(state.played.length - 1) % 2] : [] };
  },
  formatMove: (column) => String(column + 1),
  parseMove,
  rating: async (given) => (await import('./tournament.ts')).formatFor(given),
};

/**
 * Reads moves written as columns from 1, such as `4453`. Separators between the moves are allowed,
 * and a board with more than nine columns needs them: `10 4 11`.
 */
export function parseColumns(moves: string, width: number): Connect4Move[] {
  const groups = moves.split(/[\s,;]+/).filter((group) => group !== '');
  return (width > 9 ? groups : [...groups.join('')]).map(parseMove);
}

export function formatColumns(played: readonly Connect4Move[], width: number): string {
  return played.map(connect4.formatMove).join(width > 9 ? ',' : '');
}

/** The position after moves written as columns from 1, such as `4453` or `10 4 11`. */
export function position(moves: string, options?: Partial<Connect4Options>): Connect4State {
  const empty = start(options);
  return parseColumns(moves, empty.board.width).reduce(play, empty);
}

/** The position after typed moves, in which there must be something left to play. */
export function openPosition(moves: string, size: string): Connect4State {
  const state = position(moves, { size });
  if (turn(state) === undefined) throw gameOverError();
  return state;
}
