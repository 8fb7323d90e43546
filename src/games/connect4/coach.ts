import type { Advice, Coach } from '../../core/coach.ts';
import { type Text, text } from '../../core/text.ts';
import type { Connect4Move, Connect4State } from './rules.ts';
import { type ColumnValue, pliesToEnd } from './solver/index.ts';
import { isClassic, ranked, type SolverSource, sharedSolver } from './solvers.ts';

/** On 7x6 and on small boards the search nearly always ends well before this, all columns exact. */
const SOLVABLE_MILLISECONDS = 5000;
const SMALL_CELLS = 30;
const OTHER_MILLISECONDS = 700;

/** From each estimate upwards, how it reads. */
const OUTLOOKS: readonly (readonly [number, Text])[] = [
  [0.4, text('strong', 'très bon', 'sehr gut')],
  [0.12, text('good', 'bon', 'gut')],
  [-0.12, text('even', 'équilibré', 'ausgeglichen')],
  [-0.4, text('weak', 'faible', 'schwach')],
];

const words = {
  winsIn: (moves: number): Text =>
    text(`wins in ${moves}`, `gagne en ${moves}`, `gewinnt in ${moves}`),
  losesIn: (moves: number): Text =>
    text(`loses in ${moves}`, `perd en ${moves}`, `verliert in ${moves}`),
  wins: text('wins', 'gagne', 'gewinnt'),
  loses: text('loses', 'perd', 'verliert'),
  draw: text('draw', 'nulle', 'remis'),
  bad: text('bad', 'mauvais', 'schlecht'),
  estimate: (outlook: Text): Text =>
    text(`${outlook.en} (estimate)`, `${outlook.fr} (estimation)`, `${outlook.de} (Schätzung)`),
  threwWin: text('threw away a win', 'laisse échapper la victoire', 'verschenkt den Sieg'),
  threwDraw: text('threw away a draw', 'laisse échapper la nulle', 'verschenkt das Remis'),
  missedWin: text(
    'missed a sure win',
    'manque une victoire certaine',
    'verpasst einen sicheren Sieg',
  ),
  intoLoss: text(
    'ran into a forced loss',
    'mène à une défaite forcée',
    'führt zwingend zur Niederlage',
  ),
};

/** A column's value in words. "In 7" counts the winner's discs still to drop. */
export function describeValue({ board, played }: Connect4State, value: ColumnValue): Text {
  if (value.exact) {
    const moves = Math.ceil(pliesToEnd(board, played.length, value.score) / 2);
    return value.score === 0 ? words.draw : (value.score > 0 ? words.winsIn : words.losesIn)(moves);
  }
  if (Math.abs(value.estimate) === 1) return value.estimate > 0 ? words.wins : words.loses;
  return words.estimate(OUTLOOKS.find(([least]) => value.estimate >= least)?.[1] ?? words.bad);
}

/** A slower win is no mistake, and neither is a difference between two estimates. */
function mistake(played: Advice<Connect4Move>, best: Advice<Connect4Move>): Text | undefined {
  if (best.standing === 1 && played.standing < 1) {
    return played.exact ? words.threwWin : words.missedWin;
  }
  if (played.standing > -1 || best.standing === -1) return undefined;
  return best.exact ? words.threwDraw : words.intoLoss;
}

export function createCoach(solverFor: SolverSource): Coach<Connect4State, Connect4Move> {
  return {
    async advise(state, { signal }) {
      const { board } = state;
      const solvable = isClassic(board) || board.width * board.height <= SMALL_CELLS;
      const milliseconds = solvable ? SOLVABLE_MILLISECONDS : OTHER_MILLISECONDS;
      const values = await solverFor(board).estimate(state.played, { milliseconds, signal });
      return ranked(values).map(({ column, value, worth }) => ({
        move: column,
        value: worth,
        exact: value.exact || Math.abs(worth) === 1,
        verdict: describeValue(state, value),
        standing: Math.max(-1, Math.min(1, worth)),
      }));
    },
    mistake,
  };
}

/** Ranks the columns of any position, exactly on 7x6. */
export const coach = createCoach(sharedSolver);
