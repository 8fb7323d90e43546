// The lines that `solve` reads.

import { InputError } from '../../../core/errors.ts';
import { whyNot } from '../../../core/match.ts';
import { text } from '../../../core/text.ts';
import { type Connect4State, connect4, position } from '../../../games/connect4/rules.ts';
import type { Solver } from '../../../games/connect4/solver/index.ts';

/** The largest board's 144 moves fit several times over, with separators. */
export const LONGEST_LINE = 1000;
const SCORE = /^(-?\d{1,2}|-1000|[<>]0|~-?0\.\d\d)$/;
/** Enough for the first move of a small board. 7x6 has its book. */
const CHECK_NODES = 2_000_000;

const words = {
  over: text(
    'the game is already over',
    'la partie est déjà terminée',
    'das Spiel ist schon zu Ende',
  ),
  tooLong: text(
    `longer than ${LONGEST_LINE} characters`,
    `plus de ${LONGEST_LINE} caractères`,
    `länger als ${LONGEST_LINE} Zeichen`,
  ),
};

export function checkLength(typed: string): void {
  if (typed.length > LONGEST_LINE) throw new InputError(words.tooLong);
}

/** The position after typed moves, in which there must be something left to play. */
export function openPosition(typed: string, size: string): Connect4State {
  checkLength(typed);
  const state = position(typed, { size });
  if (connect4.outcome(state)) throw new InputError(words.over);
  return state;
}

/** The moves of a line, without the scores that follow them in a test set or in `solve`'s output. */
export async function withoutScores(line: string, solver: Solver, weak: boolean): Promise<string> {
  const { width, height } = solver;
  const [moves = '', ...rest] = line.replace(/\s+=\s*[\d,]+$/, '').split(/\s+/);
  const scored = [1, width].includes(rest.length) && rest.every((word) => SCORE.test(word));
  if (!scored || !/^\d+(,\d+)*$/.test(moves)) return line;
  if (!rest.every((word) => /^[1-9]\d*$/.test(word))) return moves;
  const count = width > 9 ? moves.split(',').length : moves.replaceAll(',', '').length;
  // "44 53" are moves in pairs, since no score is that high.
  const inRange = rest.every((word) => 2 * Number(word) <= width * height);
  if (count > 1) return inRange || (count > 2 && rest.length === 1) ? moves : line;

  // "1 2" could be two moves. It is one only where 2 is its very score.
  const column = Number(moves) - 1;
  if (rest.length > 1 || column < 0 || column >= width) return line;
  const score = await (weak ? solver.result : solver.score)([column], { nodes: CHECK_NODES });
  return `${score}` === rest[0] ? moves : line;
}

/** As far as Pons's solver reads a line: it stops at a character that is no move, or at a win. */
export function readAsPons(line: string, size: string): Connect4State {
  let state = connect4.start({ size });
  for (const character of line) {
    const column = /[1-9]/.test(character) ? Number(character) - 1 : -1;
    if (whyNot({ game: connect4, state }, column)) break;
    const after = connect4.play(state, column);
    if (after.line.length > 0) break;
    state = after;
  }
  return state;
}
