// A value for every column within a budget: its score, else its result, else a guess. Win, draw or
// loss is asked first, since it decides the choice and costs a fraction of the score.

import type { Budget } from './budget.ts';
import type { ColumnValue } from './column-value.ts';
import {
  type Bounds,
  type Engine,
  type Goal,
  knownBounds,
  narrow,
  quickBounds,
  recalledBounds,
  resultOf,
  SURE_PLIES,
  sureBounds,
} from './exact.ts';
import { guessColumns } from './guess.ts';
import { outlookOf } from './outlook.ts';
import { type Child, childrenOf } from './position.ts';
import { type Moves, opposite } from './score.ts';

/** When to stop: at every column's score, at every column's result, or at the first that wins. */
export type Aim = Goal | 'win';

interface Candidate extends Child {
  /** On the score of the opponent, who is then to move. */
  bounds: Bounds;
  guess?: ColumnValue | undefined;
}

/** The columns of one position, as the steps below find out about them. */
interface Survey {
  readonly engine: Engine;
  readonly moves: Moves;
  readonly candidates: readonly Candidate[];
  readonly aim: Aim;
}

/** The columns take turns of so many nodes, so that none can use up the others' budget. */
const TURN_NODES = 40_000;
/** A column that cannot lose is worth this much more than a draw, and one that cannot win, less. */
const EDGE = 0.02;
/** An estimate stays within this, since 1 stands for a proof. */
const NEARLY_SURE = 0.99;
/** No proof costs more than this, as the network counts. */
const HIGHEST_COST = 64;
/** With more empty cells, a few seconds do not find a score that the quick questions missed. */
const SCORE_CELLS = 52;

/** Twice the time proves a position with about so many more empty cells. */
const CELLS_A_DOUBLING = 1.3;

function emptyCells({ engine, moves }: Survey): number {
  return engine.width * engine.height - moves.length;
}

function isOpen({ bounds }: Candidate): boolean {
  return resultOf(bounds) === undefined;
}

function isEnough({ aim, candidates }: Survey): boolean {
  return aim === 'win' && candidates.some(({ bounds }) => bounds.high < 0);
}

/** Looks for quick wins and losses, the same number of moves further in each column. */
async function findShortGames(survey: Survey, budget: Budget): Promise<void> {
  for (let left = survey.candidates; left.length > 0 && !isEnough(survey); ) {
    const advanced: Candidate[] = [];
    for (const candidate of left) {
      const { after, bounds } = candidate;
      candidate.bounds = await quickBounds(survey.engine, after, budget, bounds, 2);
      if (candidate.bounds !== bounds) advanced.push(candidate);
    }
    left = advanced;
  }
}

/** Gives the open columns turns, until all have a result or the budget ends. */
async function proveInTurns(survey: Survey, budget: Budget): Promise<void> {
  const { engine, candidates } = survey;
  // Turns grow, so that a long search loses little by being interrupted.
  for (let nodes = TURN_NODES; candidates.some(isOpen); nodes += TURN_NODES / 4) {
    for (const candidate of candidates.filter(isOpen)) {
      if (isEnough(survey) || !(await budget.renew())) return;
      const { after, bounds } = candidate;
      candidate.bounds = await narrow(engine, after, budget.share(1, nodes), bounds, 'result');
    }
  }
}

/** The best-first search looks for the best column, and then gives each of the others its turns. */
async function searchWithNetwork(survey: Survey, budget: Budget): Promise<void> {
  const { engine, moves, candidates, aim } = survey;
  const known = await knownBounds(engine, moves);
  // The book can know that a position is won without knowing the move, which is then still to find.
  let bounds = { ...known, low: Math.min(0, known.low) };
  const choosing = budget.share(aim === 'win' ? 1 : 0.5);
  const isChosen = (): boolean =>
    resultOf(bounds) !== undefined || candidates.some((it) => it.bounds.high < 0);
  while (!isChosen() && (await choosing.renew())) {
    bounds = await narrow(engine, moves, choosing.share(1, TURN_NODES), bounds, 'result');
  }
  for (const candidate of candidates) {
    candidate.bounds = recalledBounds(engine, candidate.after, candidate.bounds);
  }
  await proveInTurns(survey, budget);
}

/** Proofs get a part of the budget, by their chance to end, and a look ahead gets the rest. */
async function searchWithoutNetwork(survey: Survey, budget: Budget): Promise<void> {
  const { engine, candidates } = survey;
  const empty = emptyCells(survey) - CELLS_A_DOUBLING * Math.log2(Math.max(1, budget.seconds));
  if (empty <= 44) {
    await proveInTurns(survey, budget.share(engine.book === 'classic' || empty <= 36 ? 0.6 : 0.1));
  }
  const open = candidates.filter(isOpen);
  const guesses = await guessColumns(engine, open, isEnough(survey) ? budget.share(1, 0) : budget);
  for (const candidate of open) candidate.guess = guesses.get(candidate.column);
}

function networkGuess(engine: Engine, { after }: Candidate): ColumnValue {
  const estimate = opposite(outlookOf(engine, after)?.estimate ?? 0);
  return {
    exact: false,
    estimate: Math.max(-NEARLY_SURE, Math.min(NEARLY_SURE, estimate)),
    depth: SURE_PLIES,
    resistance: (outlookOf(engine, after, 'network')?.winCost ?? 0) / HIGHEST_COST,
  };
}

function columnValue(engine: Engine, candidate: Candidate): ColumnValue {
  const { bounds } = candidate;
  if (bounds.low === bounds.high) return { exact: true, score: opposite(bounds.low) };
  const guess = engine.usesNetwork ? networkGuess(engine, candidate) : candidate.guess;
  if (guess?.exact) return guess;
  const { estimate = 0, depth = 0, ...notes } = guess ?? {};
  const result = resultOf(bounds);
  const [least, most] = [bounds.high <= 0 ? EDGE : -1, bounds.low >= 0 ? -EDGE : 1];
  return {
    ...notes,
    exact: false,
    estimate: result === undefined ? Math.max(least, Math.min(most, estimate)) : -result,
    depth: Math.max(depth, SURE_PLIES),
    floor: opposite(bounds.high),
  };
}

export async function estimateColumns(
  engine: Engine,
  moves: Moves,
  budget: Budget,
  aim: Aim = 'score',
): Promise<(ColumnValue | null)[]> {
  const candidates: Candidate[] = [];
  for (const child of childrenOf(engine.kernel, engine, moves)) {
    const { after, final } = child;
    const bounds =
      final === undefined
        ? recalledBounds(engine, after, sureBounds(engine, after, await knownBounds(engine, after)))
        : { low: opposite(final), high: opposite(final) };
    candidates.push({ ...child, bounds });
  }

  const survey = { engine, moves, candidates, aim };
  await findShortGames(survey, budget.share(0.15));
  await (engine.usesNetwork ? searchWithNetwork : searchWithoutNetwork)(survey, budget);
  const mayScore = emptyCells(survey) <= SCORE_CELLS || budget.seconds > 10;
  if (aim === 'score' && mayScore && !candidates.some(isOpen)) {
    for (const candidate of candidates.toSorted((a, b) => a.bounds.high - b.bounds.high)) {
      candidate.bounds = await narrow(engine, candidate.after, budget, candidate.bounds, 'score');
    }
  }

  const values = new Map(candidates.map((it) => [it.column, columnValue(engine, it)]));
  return Array.from({ length: engine.width }, (_, column) => values.get(column) ?? null);
}
