import { InputError } from '../../../core/errors.ts';
import { text } from '../../../core/text.ts';
import { COLUMN_FULL, DROPPED, GAME_WON, type Kernel, setPosition } from './kernel.ts';
import { centreFirst, type Moves, type Size, winScore } from './score.ts';

const FAULTS = {
  noColumn: text(
    'there is no such column',
    "cette colonne n'existe pas",
    'diese Spalte gibt es nicht',
  ),
  full: text('the column is full', 'la colonne est pleine', 'die Spalte ist voll'),
  over: text('it ends the game', 'il termine la partie', 'er beendet das Spiel'),
};

function moveError(index: number, fault: keyof typeof FAULTS): InputError {
  const { en, fr, de } = FAULTS[fault];
  const move = index + 1;
  return new InputError(
    text(`Move ${move}: ${en}.`, `Coup ${move} : ${fr}.`, `Zug ${move}: ${de}.`),
  );
}

/** Refuses moves that break the rules or leave nothing to play. */
export function checkMoves(kernel: Kernel, { width, height }: Size, moves: Moves): void {
  kernel.clearBoard();
  for (let index = 0; index < moves.length; index++) {
    const column = moves[index] ?? -1;
    if (!Number.isInteger(column) || column < 0 || column >= width) {
      throw moveError(index, 'noColumn');
    }
    const result = kernel.drop(column);
    if (result !== DROPPED) throw moveError(index, result === COLUMN_FULL ? 'full' : 'over');
  }
  if (moves.length === width * height) throw moveError(moves.length - 1, 'over');
}

/** A legal move, and where it leads. */
export interface Child {
  readonly column: number;
  /** The game so far, this move included. */
  readonly after: Moves;
  /** The mover's score if the move ends the game. */
  readonly final: number | undefined;
}

/** From the middle outwards. */
export function childrenOf(kernel: Kernel, size: Size, moves: Moves): Child[] {
  const fillsBoard = moves.length + 1 === size.width * size.height;
  return centreFirst(size.width).flatMap((column): Child[] => {
    setPosition(kernel, moves);
    const result = kernel.drop(column);
    if (result === COLUMN_FULL) return [];
    const after = [...moves, column];
    if (result === GAME_WON) return [{ column, after, final: winScore(size, moves.length) }];
    return [{ column, after, final: fillsBoard ? 0 : undefined }];
  });
}
