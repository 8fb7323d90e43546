import type { Advice, Coach, ReviewedMove } from '../../../core/coach.ts';
import { itemAt } from '../../../core/errors.ts';
import { type Text, text } from '../../../core/text.ts';
import { type Connect4Move, type Connect4State, colourToMove, connect4 } from '../rules.ts';
import {
  type ColumnValue,
  createSolver,
  type Limits,
  ranked,
  type Solver,
} from '../solver/index.ts';
import { isClassic, pliesToEnd } from '../solver/score.ts';
import { type SolverSource, sharedSolver } from '../solvers.ts';
import { winningColumns } from '../threats.ts';
import { describeIdea, ideaOf, opponentOf } from './ideas.ts';

/** A hint has a time limit. A review counts positions, so that it is the same on every device. */
const EFFORT = {
  /** On 7x6 and on small boards the search nearly always finds every score well before this. */
  solvable: { milliseconds: 5000, nodes: 15_000_000 },
  other: { milliseconds: 800, nodes: 1_500_000 },
};
const SMALL_CELLS = 30;
const REVIEW_MEGABYTES = 16;
/** Most of the best line is already in the table. These extra nodes are for the rest of it. */
const LINE_NODES = 1_000_000;
/** From this estimate on, a move is called strong. */
const STRONG = 0.4;
/** An estimate this close to zero is called even. */
const EVEN = 0.12;

export interface ColumnAdvice extends Advice<Connect4Move> {
  /** For the best column, once its result is proven: best play to the end, this move first. */
  readonly line?: readonly Connect4Move[] | undefined;
  /** @internal The lowest score that the column can have. */
  readonly floor?: number | undefined;
}

/** The words for an estimate, each with the lowest estimate that it stands for. */
const ESTIMATES: readonly (readonly [number, Text])[] = [
  [STRONG, text('looks strong', 'semble très bon', 'wirkt sehr gut')],
  [EVEN, text('looks good', 'semble bon', 'wirkt gut')],
  [-EVEN, text('looks even', 'semble égal', 'wirkt offen')],
  [-STRONG, text('looks weak', 'semble faible', 'wirkt schwach')],
];

const words = {
  winsIn: (moves: number): Text =>
    text(`wins in ${moves}`, `gagne en ${moves}`, `gewinnt in ${moves}`),
  losesIn: (moves: number): Text =>
    text(`loses in ${moves}`, `perd en ${moves}`, `verliert in ${moves}`),
  wins: text('wins', 'gagne', 'gewinnt'),
  loses: text('loses', 'perd', 'verliert'),
  draw: text('draw', 'nulle', 'remis'),
  bad: text('looks bad', 'semble mauvais', 'wirkt schlecht'),
  bestDefence: text(
    'every move loses, but this is the best defence',
    "tous les coups perdent, mais c'est la meilleure défense",
    'jeder Zug verliert, aber das ist die beste Verteidigung',
  ),
  bestChance: text(
    'the position looks difficult, but this is the best chance',
    "la position semble difficile, mais c'est la meilleure chance",
    'die Stellung wirkt schwierig, aber das ist die beste Chance',
  ),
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
  return ESTIMATES.find(([least]) => value.estimate >= least)?.[1] ?? words.bad;
}

/** A slower win is not a mistake. Neither is a move that may well win too, or a lower estimate. */
function mistake(played: Advice<Connect4Move>, best: Advice<Connect4Move>): Text | undefined {
  if (best.standing === 1 && played.standing < STRONG) {
    return played.exact ? words.threwWin : words.missedWin;
  }
  if (played.standing > -1 || best.standing === -1) return undefined;
  return best.exact ? words.threwDraw : words.intoLoss;
}

/** Where every move loses: how many discs sooner the played move loses than the best one. */
function haste({ played, best }: { played: ColumnAdvice; best: ColumnAdvice }): number {
  // A value of -1 is a loss of unknown length.
  if (best.standing > -1 || played.value >= -1) return 0;
  return (best.floor ?? 0) - (played.floor ?? 0);
}

/** Each side that ends up lost gets one more mistake: the move that hastened its loss most. */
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

/** Every open column, best first, with the idea that decides it. */
export async function adviseOn(
  solver: Solver,
  state: Connect4State,
  limits: Limits,
): Promise<ColumnAdvice[]> {
  const { board, played } = state;
  // Where every move loses at once, a person would still block, so that is the one to advise.
  const blocks = winningColumns(board, opponentOf(colourToMove(state)));
  const columns = ranked(await solver.survey(played, limits, 'score')).sort(
    (a, b) => b.rank - a.rank || blocks.indexOf(b.column) - blocks.indexOf(a.column),
  );
  const best = itemAt(columns, 0);

  async function bestLine(): Promise<Connect4Move[] | undefined> {
    if (connect4.outcome(connect4.play(state, best.column))) return [best.column];
    const forLine = { nodes: LINE_NODES, signal: limits.signal };
    const goal = best.value.exact ? 'score' : 'result';
    const rest = await solver.line([...played, best.column], forLine, goal);
    return rest && [best.column, ...rest];
  }

  const proven = best.result === undefined ? undefined : await bestLine();
  // A best move with a poor verdict needs a word on why it is the best.
  const isLost = columns.every(({ result }) => result === -1);
  const isPoor = columns.length > 1 && best.worth < -EVEN;
  const consolation = isPoor && (isLost ? words.bestDefence : words.bestChance);
  return columns.map(({ column, value, worth, result }) => {
    const isBest = column === best.column;
    const line = isBest ? proven : undefined;
    const idea = ideaOf(state, column, { worse: (result ?? 1) < (best.result ?? -1), line });
    const reason = idea ? describeIdea(idea) : isBest && consolation;
    return {
      move: column,
      value: worth,
      exact: result !== undefined,
      verdict: describeValue(state, value),
      standing: Math.max(-1, Math.min(1, worth)),
      floor: value.exact ? value.score : value.floor,
      ...(reason && { reason }),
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
