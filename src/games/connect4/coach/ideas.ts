// The short idea that explains a move. A move is only praised or blamed for what it changes: threats
// that were there before it are named as such. ideas.test.ts checks each claim with the solver.

import { itemAt } from '../../../core/errors.ts';
import { compose, labelled, type Text } from '../../../core/text.ts';
import { type Board, type Colour, drop, openColumns } from '../board.ts';
import {
  type Connect4Move,
  type Connect4State,
  colourToMove,
  connect4,
  lastCell,
} from '../rules.ts';
import { isThreat, type Threat, winningColumns } from '../threats.ts';
import { colourNames, columnName } from '../words.ts';
import { IDEA_WORDS } from './idea-words.ts';

interface Idea {
  readonly kind: keyof typeof IDEA_WORDS;
  /** The columns of its threats, from left to right. */
  readonly columns: readonly number[];
}

export function describeIdea({ kind, columns: [first = 0, second] }: Idea): Text {
  return IDEA_WORDS[kind](first + 1, second && second + 1);
}

export function opponentOf(colour: Colour): Colour {
  return colour === 'blue' ? 'red' : 'blue';
}

/** Whether there is a threat in this cell and another in the cell above it. */
function isStacked(board: Board, lower: Threat): boolean {
  return isThreat(board, lower) && isThreat(board, { ...lower, row: lower.row + 1 });
}

/** Whether a column holds two threats of `colour`, one above the other. */
function hasStackedThreats(board: Board, column: number, colour: Colour): boolean {
  return [...Array(board.height).keys()].some((row) => isStacked(board, { column, row, colour }));
}

/**
 * A fork is two threats that one disc cannot stop, in two columns or stacked in one. This returns the
 * columns of the fork that `colour` has after playing `column`, unless the opponent wins first.
 */
function forkAfter(before: Board, column: Connect4Move, colour: Colour): number[] | undefined {
  const board = drop(before, column, colour);
  const columns = winningColumns(board, colour);
  const isFork = (it: number): boolean =>
    columns.length > 1 ||
    isStacked(board, { column: it, row: itemAt(board.columns, it).length, colour });
  const isInTime = winningColumns(board, opponentOf(colour)).length === 0;
  return isInTime && columns.some(isFork) ? columns : undefined;
}

/** Whether a fork consists of two stacked threats that are already on this board. */
function wasThere(board: Board, fork: readonly number[], colour: Colour): boolean {
  return fork.length === 1 && hasStackedThreats(board, itemAt(fork, 0), colour);
}

/** A win by a fork, which the move either makes or finds on the board. */
function winByFork(before: Board, columns: readonly number[], colour: Colour): Idea {
  return { kind: wasThere(before, columns, colour) ? 'usesFork' : 'makesFork', columns };
}

/** The columns in which `colour` could make a fork, if it were to move. */
export function forkingColumns(board: Board, colour: Colour): Connect4Move[] {
  return openColumns(board).filter((column) => forkAfter(board, column, colour));
}

/** Why the opponent wins with the next disc, if that is so. */
function ideaOfLossInOne(board: Board, column: Connect4Move, mine: Colour): Idea | undefined {
  const theirs = opponentOf(mine);
  const threatened = winningColumns(board, theirs);
  const canWin = winningColumns(board, mine).length > 0;
  if (threatened.length > 1 && !canWin) return { kind: 'cannotBlockBoth', columns: threatened };
  const unblocked = threatened.filter((other) => other !== column);
  if (unblocked.length > 0) return { kind: 'noBlock', columns: unblocked };
  if (winningColumns(drop(board, column, mine), theirs).length === 0) return undefined;
  return { kind: threatened.length > 0 ? 'blockOpensNext' : 'under', columns: [column] };
}

/** If the opponent has a fork next: whether the move allows it, ignores it or could not stop it. */
function ideaOfLossInTwo(board: Board, column: Connect4Move, mine: Colour): Idea | undefined {
  const theirs = opponentOf(mine);
  const after = drop(board, column, mine);
  const replies = forkingColumns(after, theirs);
  // The move is not to blame for a reply that would have made a fork anyway.
  const prepared = replies.find((reply) => forkAfter(board, reply, theirs));
  const reply = prepared ?? replies[0];
  const columns = reply === undefined ? undefined : forkAfter(after, reply, theirs);
  if (!columns) return undefined;
  if (prepared === undefined) {
    return { kind: wasThere(board, columns, theirs) ? 'nearsFork' : 'allowsFork', columns };
  }
  const hasDefence = openColumns(board).some((other) => {
    const defended = drop(board, other, mine);
    return winningColumns(defended, theirs).length + forkingColumns(defended, theirs).length === 0;
  });
  return { kind: hasDefence ? 'ignoresFork' : 'unstoppableFork', columns };
}

/** The idea of a winning line, if the cell that finally wins is a threat from its first move on. */
function ideaOfLine(state: Connect4State, line: readonly Connect4Move[]): Idea | undefined {
  const boardAfter = (count: number): Board =>
    line.slice(0, count).reduce(connect4.play, state).board;
  const end = line.reduce(connect4.play, state);
  const cell = end.line.length > 0 && line.length % 2 === 1 && lastCell(end);
  const [board, colour] = [boardAfter(1), colourToMove(state)];
  if (!cell || !isThreat(board, { ...cell, colour })) return undefined;
  if ([cell.row - 1, cell.row].some((row) => isStacked(board, { ...cell, row, colour }))) {
    return winByFork(state.board, [cell.column], colour);
  }
  // Nothing threatened the loser, who lost only by having to move.
  const wasThreatened = winningColumns(boardAfter(line.length - 2), colour).length > 0;
  return wasThreatened ? undefined : { kind: 'zugzwang', columns: [cell.column] };
}

/** What the solver has found out about a move. */
interface Findings {
  /** Whether another column has a better result. */
  readonly worse?: boolean;
  /** The best line, starting with this move. */
  readonly line?: readonly Connect4Move[] | undefined;
}

export function ideaOf(
  state: Connect4State,
  column: Connect4Move,
  { worse, line }: Findings = {},
): Idea | undefined {
  if (connect4.outcome(connect4.play(state, column))) return undefined;
  const { board } = state;
  const mine = colourToMove(state);
  const lossInOne = ideaOfLossInOne(board, column, mine);
  if (lossInOne) return lossInOne;
  const missed = winningColumns(board, mine);
  if (missed.length > 0) return { kind: 'missedWin', columns: missed };
  const fork = forkAfter(board, column, mine);
  if (fork) return winByFork(board, fork, mine);
  const columns = [column];
  if (winningColumns(board, opponentOf(mine)).length > 0) return { kind: 'block', columns };
  const lossInTwo = ideaOfLossInTwo(board, column, mine);
  if (lossInTwo) return lossInTwo;
  const above = { column, row: itemAt(board.columns, column).length + 1, colour: mine };
  if (worse && isThreat(board, above)) return { kind: 'underOwn', columns };
  return line && ideaOfLine(state, line);
}

/** Describes the last of `steps`, as in "red, column 3: a forced block". */
export function describeStep(start: Connect4State, steps: readonly Connect4Move[]): Text {
  const before = steps.slice(0, -1).reduce(connect4.play, start);
  const column = itemAt(steps, steps.length - 1);
  const [side, place] = [colourNames[colourToMove(before)], columnName(column)];
  const move = compose((language) => `${side[language]}, ${place[language]}`);
  const idea = ideaOf(before, column);
  return idea ? labelled(move, describeIdea(idea)) : move;
}
