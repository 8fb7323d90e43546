// Typed moves as a position.

import { InputError } from '../../../core/errors.ts';
import { whyNot } from '../../../core/match.ts';
import { text } from '../../../core/text.ts';
import { type Connect4State, connect4, position } from '../../../games/connect4/rules.ts';

/** The largest board's 144 moves fit several times over, with separators. */
export const LONGEST_LINE = 1000;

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
