import type { Advice, Coach, ReviewedMove } from '../../../core/coach.ts';
import { type Text, text } from '../../../core/text.ts';
import type { Connect4Move, Connect4State } from '../rules.ts';
import type { RankedColumn } from '../solver/index.ts';
import {
  type ColumnValue,
  createSolver,
  isClassic,
  type Limits,
  pliesToEnd,
  ranked,
  type Solver,
} from '../solver/index.ts';
import { type SolverSource, sharedSolver } from '../solvers.ts';
import { describeIdea, ideaOf } from './ideas.ts';

/** A hint must come in time. A review counts positions, so that it is the same on every device. */
const EFFORT = {
  /** On 7x6 and on small boards the search nearly always ends well before this, all columns exact. */
  solvable: { milliseconds: 5000, nodes: 15_000_000 },
  other: { milliseconds: 800, nodes: 1_500_000 },
};
const SMALL_CELLS = 30;
const REVIEW_MEGABYTES = 16;
/** The best line mostly lies in the table already. It gets these nodes on top, whatever they take. */
const LINE_NODES = 1_000_000;
/** From this estimate on, a move reads as strong. */
const STRONG = 0.4;

export interface ColumnAdvice extends Advice<Connect4Move> {
  /** For the best column, once its result is proven: best play to the end, this move first. */
  readonly line?: readonly Connect4Move[] | undefined;
  /** @internal The lowest score that the column can have. */
  readonly floor?: number | undefined;
}

/** From each estimate upwards, how it reads. */
const OUTLOOKS: readonly (readonly [number, Text])[] = [
  [STRONG, text('strong', 'très bon', 'sehr gut')],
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
  hastened: text('hastened the loss', 'précipite la défaite', 'beschleunigt die Niederlage'),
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

/** A slower win is no mistake, nor a move that may well win too, nor a slightly lower estimate. */
function mistake(played: Advice<Connect4Move>, best: Advice<Connect4Move>): Text | undefined {
  if (best.standing === 1 && played.standing < STRONG) {
    return played.exact ? words.threwWin : words.missedWin;
  }
  if (played.standing > -1 || best.standing === -1) return undefined;
  return best.exact ? words.threwDraw : words.intoLoss;
}

/** How many discs sooner than need be a move is known to lose, if every move does. */
function haste({ played, best }: ReviewedMove<Connect4Move>): number {
  // A value of -1 is a loss of unknown length.
  if (best.standing > -1 || played.value >= -1) return 0;
  const [{ floor: longest = 0 }, { floor: taken = 0 }]: [ColumnAdvice, ColumnAdvice] = [
    best,
    played,
  ];
  return longest - taken;
}

/** Each side that ends up lost gets one more mark: the move that hastened the end most. */
function conclude(reviewed: readonly ReviewedMove<Connect4Move>[]): ReviewedMove<Connect4Move>[] {
  const hastiest = [0, 1].map((seat) => {
    const own = reviewed.filter((move) => move.seat === seat);
    if (own.at(-1)?.played.standing !== -1) return undefined;
    return own.filter((move) => haste(move) > 0).sort((a, b) => haste(b) - haste(a))[0];
  });
  return reviewed.map((move) =>
    hastiest.includes(move) ? { ...move, mistake: words.hastened } : move,
  );
}

async function lineAfter(
  solver: Solver,
  { played }: Connect4State,
  { column, value }: RankedColumn,
  limits: Limits,
): Promise<readonly Connect4Move[] | undefined> {
  const plies = value.exact ? pliesToEnd(solver, played.length, value.score) : undefined;
  if (plies === 1) return [column];
  const rest = await solver.line([...played, column], limits, value.exact ? 'score' : 'result');
  return rest && [column, ...rest];
}

/** Every open column, best first, with the idea that decides it. */
export async function adviseOn(
  solver: Solver,
  state: Connect4State,
  limits: Limits,
): Promise<ColumnAdvice[]> {
  const columns = ranked(await solver.survey(state.played, limits, 'score'));
  const [best] = columns;
  const forLine = { nodes: LINE_NODES, signal: limits.signal };
  const bestLine =
    best?.result === undefined ? undefined : await lineAfter(solver, state, best, forLine);
  return columns.map(({ column, value, worth, result }) => {
    const line = column === best?.column ? bestLine : undefined;
    const worse = (result ?? 1) < (best?.result ?? -1);
    const idea = ideaOf(state, column, { worse, line });
    return {
      move: column,
      value: worth,
      exact: result !== undefined,
      verdict: describeValue(state, value),
      standing: Math.max(-1, Math.min(1, worth)),
      floor: value.exact ? value.score : value.floor,
      ...(idea && { reason: describeIdea(idea) }),
      ...(line && { line }),
    };
  });
}

export function createCoach(solverFor: SolverSource): Coach<Connect4State, Connect4Move> {
  return {
    advise(state, { signal, repeatable }) {
      const { board } = state;
      const solvable = isClassic(board) || board.width * board.height <= SMALL_CELLS;
      const { milliseconds, nodes } = solvable ? EFFORT.solvable : EFFORT.other;
      if (!repeatable) return adviseOn(solverFor(board), state, { milliseconds, signal });
      // A solver of its own has an empty table and one thread, so nothing else affects the answer.
      const { width, height } = board;
      const solver = createSolver({ width, height, tableMegabytes: REVIEW_MEGABYTES });
      return adviseOn(solver, state, { nodes, signal });
    },
    mistake,
    conclude,
  };
}

/** Ranks the columns of any position, exactly on 7x6. */
export const coach = createCoach(sharedSolver);
