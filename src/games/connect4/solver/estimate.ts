// Gives every column a value within a budget: its score, or else its result, or else a guess. The
// result comes first, because it decides the choice and costs a fraction of the score.

import type { Budget } from './budget.ts';
import type { ColumnValue } from './column-value.ts';
import { guessColumns } from './guess.ts';
import type { Goal, Position } from './position.ts';
import { isClassic, opposite, winScore } from './score.ts';

/** When to stop: at every column's score, at every column's result, or at the first that wins. */
export type Aim = Goal | 'win';

/** Whatever the budget, a win or a loss within so many plies is found. It takes a few hundred nodes. */
const SURE_PLIES = 6;
/** The columns take turns of so many nodes, so that none can use up the others' budget. */
const TURN_NODES = 40_000;
/** A column that cannot lose is worth this much more than a draw, and one that cannot win, less. */
const EDGE = 0.02;
/** An estimate stays within this, since 1 stands for a proof. */
const NEARLY_SURE = 0.99;
/** No proof costs more than this, in the network's unit. */
const HIGHEST_COST = 64;
/** With more empty cells, a few seconds do not find a score that the quick questions missed. */
const SCORE_CELLS = 52;
/** Twice the time proves a position with about this many more empty cells. */
const CELLS_A_DOUBLING = 1.3;

function isOpen(child: Position): boolean {
  return child.result === undefined;
}

/** A child's score is the opponent's, so a move wins if its child is lost. */
function hasWinningMove(children: readonly Position[]): boolean {
  return children.some((child) => child.result === -1);
}

/** With no nodes to search, a question is answered from the table. */
function readTable(child: Position): void {
  child.ask([0, 1], 0);
}

function findSureEnd(child: Position): void {
  const betas = Array.from({ length: SURE_PLIES }, (_, ply) => {
    const score = winScore(child.searcher, child.moves.length + ply);
    return ply % 2 === 0 ? score : 1 - score;
  });
  child.ask(betas, Infinity);
}

function networkGuess(child: Position): ColumnValue {
  const estimate = opposite(child.outlook()?.estimate ?? 0);
  return {
    exact: false,
    estimate: Math.max(-NEARLY_SURE, Math.min(NEARLY_SURE, estimate)),
    depth: SURE_PLIES,
    resistance: (child.outlook(true)?.winCost ?? 0) / HIGHEST_COST,
  };
}

/** The value of the move that leads to `child`: what is proven, and beyond that the guess. */
function valueOfMove(child: Position, guessed: ColumnValue | undefined): ColumnValue {
  const { low, high, score, result } = child;
  if (score !== undefined) return { exact: true, score: opposite(score) };
  const guess = child.searcher.usesNetwork ? networkGuess(child) : guessed;
  if (guess?.exact) return guess;
  const [least, most] = [high <= 0 ? EDGE : -1, low >= 0 ? -EDGE : 1];
  return {
    ...guess,
    exact: false,
    estimate: result ? -result : Math.max(least, Math.min(most, guess?.estimate ?? 0)),
    depth: Math.max(guess?.depth ?? 0, SURE_PLIES),
    floor: opposite(high),
  };
}

export async function estimateColumns(
  position: Position,
  budget: Budget,
  aim: Aim = 'score',
): Promise<(ColumnValue | null)[]> {
  const children = await position.children();
  const isEnough = (): boolean => aim === 'win' && hasWinningMove(children);

  /** Looks for quick wins and losses, the same number of moves further in each column. */
  async function findQuickEnds(within: Budget): Promise<void> {
    for (let left = children; left.length > 0 && !isEnough(); ) {
      const before = left.map(({ low, high }) => high - low);
      for (const child of left) await child.findQuickEnd(within, 2);
      left = left.filter(({ low, high }, index) => high - low !== before[index]);
    }
  }

  /** The best-first search of the position itself finds its best column soonest. */
  async function findBestColumn(within: Budget): Promise<void> {
    // The book can know that a position is won without knowing the move, which is still to find.
    position.low = Math.min(0, position.low);
    while (isOpen(position) && !hasWinningMove(children) && (await within.renew())) {
      await position.narrow('result', within.share(1, TURN_NODES));
    }
    children.forEach(readTable);
  }

  /** Gives the open columns turns. These grow, so that a long search is seldom interrupted. */
  async function proveInTurns(within: Budget): Promise<void> {
    for (let nodes = TURN_NODES; children.some(isOpen); nodes += TURN_NODES / 4) {
      for (const child of children.filter(isOpen)) {
        if (isEnough() || !(await within.renew())) return;
        await child.narrow('result', within.share(1, nodes));
      }
    }
  }

  for (const child of children) {
    findSureEnd(child);
    readTable(child);
  }
  await findQuickEnds(budget.share(0.15));

  let guesses: Map<Position, ColumnValue> | undefined;
  const { searcher, emptyCells } = position;
  if (searcher.usesNetwork) {
    await findBestColumn(budget.share(aim === 'win' ? 1 : 0.5));
    await proveInTurns(budget);
  } else {
    // Proofs get a part of the budget, according to their chance to finish, and guesses get the rest.
    const cells = emptyCells - CELLS_A_DOUBLING * Math.log2(Math.max(1, budget.seconds));
    const isLikely = (searcher.usesBook && isClassic(searcher)) || cells <= 36;
    if (cells <= 44) await proveInTurns(budget.share(isLikely ? 0.6 : 0.1));
    guesses = await guessColumns(children.filter(isOpen), isEnough() ? budget.share(1, 0) : budget);
  }

  const mayScore = emptyCells <= SCORE_CELLS || budget.seconds > 10;
  if (aim === 'score' && mayScore && !children.some(isOpen)) {
    const bestFirst = children.toSorted((a, b) => a.high - b.high);
    for (const child of bestFirst) await child.narrow('score', budget);
  }

  const values = new Array<ColumnValue | null>(searcher.width).fill(null);
  for (const child of children) values[child.column] = valueOfMove(child, guesses?.get(child));
  return values;
}
