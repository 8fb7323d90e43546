// The short ideas that decide a move. ideas.test.ts holds each claim against the solver.

import { itemAt } from '../../../core/errors.ts';
import { compose, labelled, type Text, text } from '../../../core/text.ts';
import { COLOURS, type Colour } from '../board.ts';
import { type Connect4Move, type Connect4State, connect4, lastCell } from '../rules.ts';
import { isThreat, winningColumns } from '../threats.ts';
import { colourNames, columnName } from '../words.ts';

interface Idea {
  readonly kind: keyof typeof REASONS;
  /** Where the threats are. */
  readonly columns: readonly number[];
}

const REASONS = {
  block: () => text('a forced block', 'parade forcée', 'erzwungene Abwehr'),
  noBlock: (at: string) =>
    text(
      `leaves the threat in column ${at} open`,
      `ne pare pas la menace en colonne ${at}`,
      `lässt die Drohung in Spalte ${at} offen`,
    ),
  double: (at: string, and: string) =>
    text(
      `a double threat, in columns ${at} and ${and}`,
      `double menace, en colonnes ${at} et ${and}`,
      `Doppeldrohung in den Spalten ${at} und ${and}`,
    ),
  stacked: (at: string) =>
    text(
      `two threats one above the other, in column ${at}`,
      `deux menaces superposées, en colonne ${at}`,
      `zwei Drohungen übereinander in Spalte ${at}`,
    ),
  allowsDouble: () =>
    text('allows a double threat', 'permet une double menace', 'lässt eine Doppeldrohung zu'),
  allowsStacked: () =>
    text(
      'allows two threats one above the other',
      'permet deux menaces superposées',
      'lässt zwei Drohungen übereinander zu',
    ),
  under: () =>
    text(
      "plays under the opponent's threat",
      'joue sous la menace adverse',
      'spielt unter die gegnerische Drohung',
    ),
  underOwn: () =>
    text(
      'plays under its own threat, which is then blocked',
      'joue sous sa propre menace, qui est alors parée',
      'spielt unter die eigene Drohung, die dann abgewehrt wird',
    ),
  zugzwang: (at: string) =>
    text(
      `zugzwang will force a move under the threat in column ${at}`,
      `le zugzwang forcera un coup sous la menace en colonne ${at}`,
      `Zugzwang erzwingt einen Zug unter die Drohung in Spalte ${at}`,
    ),
};

export function describeIdea({ kind, columns: [first = 0, second = 0] }: Idea): Text {
  return REASONS[kind](`${first + 1}`, `${second + 1}`);
}

function colourToMove({ played }: Connect4State): Colour {
  return itemAt(COLOURS, played.length % 2);
}

/** Threats of the side that has just moved, too many for the next disc to stop. */
function fork(after: Connect4State, colour: Colour): Idea | undefined {
  const { board } = after;
  if (connect4.outcome(after) || winningColumns(board, colourToMove(after)).length > 0)
    return undefined;
  const columns = winningColumns(board, colour);
  if (columns.length > 1) return { kind: 'double', columns };
  const stacked = columns.some((column) =>
    isThreat(board, { column, row: itemAt(board.columns, column).length + 1, colour }),
  );
  return stacked ? { kind: 'stacked', columns } : undefined;
}

/** What a winning line comes down to, if its last cell is a threat from the first move on. */
function ideaOfLine(
  after: Connect4State,
  colour: Colour,
  rest: readonly Connect4Move[],
): Idea | undefined {
  const [cornered, end] = [rest.slice(0, -2), rest].map((moves) =>
    moves.reduce(connect4.play, after),
  );
  const cell = end && end.line.length > 0 && rest.length % 2 === 0 && lastCell(end);
  if (!cornered || !cell || !isThreat(after.board, { ...cell, colour })) return undefined;
  const columns = [cell.column];
  const neighbours = [cell.row - 1, cell.row + 1];
  if (neighbours.some((row) => isThreat(after.board, { ...cell, row, colour }))) {
    return { kind: 'stacked', columns };
  }
  // Nothing threatened the loser, who lost only by having to move.
  return winningColumns(cornered.board, colour).length === 0
    ? { kind: 'zugzwang', columns }
    : undefined;
}

/** What the solver has found of a move. */
interface Findings {
  /** Whether another column has a better result. */
  readonly worse?: boolean;
  /** Best play from this move on, itself included. */
  readonly line?: readonly Connect4Move[] | undefined;
}

export function ideaOf(
  state: Connect4State,
  column: Connect4Move,
  { worse, line }: Findings = {},
): Idea | undefined {
  const after = connect4.play(state, column);
  if (connect4.outcome(after)) return undefined;
  const [mine, theirs] = [colourToMove(state), colourToMove(after)];
  const threatened = winningColumns(state.board, theirs);
  const unblocked = threatened.filter((other) => other !== column);
  if (unblocked.length > 0) return { kind: 'noBlock', columns: unblocked };
  const columns = [column];
  if (winningColumns(after.board, theirs).length > 0) return { kind: 'under', columns };
  const own = fork(after, mine);
  if (own) return own;
  if (threatened.length > 0 && winningColumns(state.board, mine).length === 0) {
    return { kind: 'block', columns };
  }
  const [allowed] = connect4
    .moves(after)
    .flatMap((reply) => fork(connect4.play(after, reply), theirs) ?? []);
  if (allowed)
    return { ...allowed, kind: allowed.kind === 'double' ? 'allowsDouble' : 'allowsStacked' };
  if (worse && winningColumns(after.board, mine).includes(column)) {
    const row = itemAt(after.board.columns, column).length;
    if (isThreat(state.board, { column, row, colour: mine })) return { kind: 'underOwn', columns };
  }
  return line && ideaOfLine(after, mine, line.slice(1));
}

/** The last move of a line that is stepped through: "red, column 3: a forced block". */
export function describeStep(start: Connect4State, steps: readonly Connect4Move[]): Text {
  const before = steps.slice(0, -1).reduce(connect4.play, start);
  const column = itemAt(steps, steps.length - 1);
  const [side, place] = [colourNames[colourToMove(before)], columnName(column)];
  const move = compose((language) => `${side[language]}, ${place[language]}`);
  const idea = ideaOf(before, column);
  return idea ? labelled(move, describeIdea(idea)) : move;
}
