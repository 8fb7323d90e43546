import { InputError } from '../../../core/errors.ts';
import { Budget, type Limits } from './budget.ts';
import { type BestMove, bestColumns, bestMove, columnScores } from './choice.ts';
import type { ColumnValue } from './column-value.ts';
import { type Aim, estimateColumns } from './estimate.ts';
import {
  type Engine,
  type Goal,
  knownBounds,
  narrow,
  openingOf,
  probe,
  quickBounds,
  type Result,
  resultOf,
  scoreOf,
} from './exact.ts';
import { canShareMemory, type Helpers, Team } from './helpers.ts';
import type { EstimatingKernel } from './kernel.ts';
import { buildFor, fitsOneWord, hasNetwork, OPEN, startWithin, tableOf } from './kernel.ts';
import { lineOf } from './line.ts';
import { type Outlook, outlookOf, type Source } from './outlook.ts';
import { checkMoves } from './position.ts';
import { isClassic, isSquare, type Moves, type Size } from './score.ts';
import type { Opening } from './square-book.ts';

/** The board that a solver is for, and what it may use. */
export interface SolverOptions {
  /** From 4 to 12 each; 7 by 6 by default. */
  readonly width?: number | undefined;
  readonly height?: number | undefined;
  /** From 1 to 4000. The default is 128, and less for a small board or a small device. */
  readonly tableMegabytes?: number | undefined;
  /** Whether to use the books of 7x6 and 8x8, and the network of 8x8 and 8x7. The default is yes. */
  readonly book?: boolean | undefined;
  /** @internal Uses the network without the book, to make the book or to check it. */
  readonly networkOnly?: boolean | undefined;
  /** Ignored without shared memory, and on boards of more than 64 cells. */
  readonly helpers?: Helpers | undefined;
}

/**
 * `moves` are columns from 0; an illegal or finished game rejects with an `InputError`. Scores are
 * for the side to move. A call that reaches its limit of time or nodes resolves to `undefined`, and
 * what it has learnt stays in the table for the next one.
 */
export interface Solver extends Size {
  score(moves: Moves, limits?: Limits): Promise<number | undefined>;
  /** The quickest win, else a draw, else the slowest loss. */
  best(moves: Moves, limits?: Limits): Promise<BestMove | undefined>;
  /** The columns as good as the best, in rising order: cheaper than `columns`. */
  bestColumns(moves: Moves, limits?: Limits): Promise<number[] | undefined>;
  /** The score of playing each column, or null if it is full. */
  columns(moves: Moves, limits?: Limits): Promise<(number | null)[] | undefined>;
  /**
   * Like `columns`, but it always answers, with estimates where it must. With a limit in nodes
   * alone it ignores the table and the helpers, so the answer is always the same.
   */
  estimate(moves: Moves, limits: Limits): Promise<(ColumnValue | null)[]>;
  /** @internal `estimate`, stopping as soon as it has reached its aim. */
  survey(moves: Moves, limits: Limits, aim: Aim): Promise<(ColumnValue | null)[]>;
  /** @internal The sign of the score, which costs a fraction of it. */
  result(moves: Moves, limits?: Limits): Promise<Result | undefined>;
  /** @internal Whether the score reaches `least`. The further from zero, the quicker. */
  reaches(moves: Moves, limits: Limits, least: number): Promise<boolean | undefined>;
  /** @internal The columns to the end of the game, each keeping the score or at least the result. */
  line(moves: Moves, limits: Limits, goal: Goal): Promise<number[] | undefined>;
  /** @internal What the 8x8 book says of the position. */
  opening(moves: Moves): Promise<Opening>;
  /** @internal On 8x8 and 8x7, what is believed of the position. */
  outlook(moves: Moves, source: Source): Promise<Outlook | undefined>;
  /** Positions searched so far. A helper's are added shortly after each search. */
  nodeCount(): number;
  /** Empties the table, as a benchmark must. */
  forget(): void;
  /** Rejects the calls under way, stops the helpers and lets go of the table. */
  close(): Promise<void>;
}

const REPEATABLE_MEGABYTES = 8;
const ESTIMATE_MEGABYTES = 8;

function checkRange(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new InputError(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
}

export function isSmallDevice(): boolean {
  const device: { deviceMemory?: number; userAgent?: string } = globalThis.navigator ?? {};
  return (device.deviceMemory ?? 8) < 4 || /Mobi|Android/.test(device.userAgent ?? '');
}

function defaultMegabytes({ width, height }: Size): number {
  if (width * height <= 30) return 16;
  return isSmallDevice() ? 32 : 128;
}

function bookFor(size: Size): Engine['book'] {
  if (isClassic(size)) return 'classic';
  return isSquare(size) ? 'square' : undefined;
}

/** A perfect Puissance 4 solver. It loads and allocates nothing until it is first asked. */
export function createSolver(options: SolverOptions = {}): Solver {
  const { width = 7, height = 6, book = true, networkOnly, helpers } = options;
  const size = { width, height };
  const megabytes = options.tableMegabytes ?? defaultMegabytes(size);
  const wanted = 1 + (helpers?.count ?? 0);
  checkRange('width', width, 4, 12);
  checkRange('height', height, 4, 12);
  checkRange('tableMegabytes', megabytes, 1, 4000);
  checkRange('threads', wanted, 1, 256);

  const closing = new AbortController();
  let starting: Promise<Engine> | undefined;
  let started: Engine | undefined;

  async function start(tableMegabytes: number, threads: number): Promise<Engine> {
    const buildOf = (count: number) => buildFor(size, count);
    const board = { ...size, usesNetwork: book && hasNetwork(size) };
    const { workspace, kernel } = await startWithin(buildOf, board, tableMegabytes, threads);
    const team = new Team(workspace, helpers);
    let estimating: EstimatingKernel | undefined;
    async function estimator(): Promise<EstimatingKernel> {
      estimating ??= (await startWithin<EstimatingKernel>(() => 'wide', size, ESTIMATE_MEGABYTES))
        .kernel;
      return estimating;
    }
    const used = book && !networkOnly ? bookFor(size) : undefined;
    return { ...board, workspace, kernel, team, book: used, estimator };
  }

  async function startOnce(): Promise<Engine> {
    try {
      starting ??= start(megabytes, canShareMemory() && fitsOneWord(size) ? wanted : 1);
      const engine = await starting;
      closing.signal.throwIfAborted();
      started = engine;
      return engine;
    } finally {
      starting = undefined;
    }
  }

  /** Makes a method out of a search: checked moves, a running engine and a budget. */
  function method<Answer, Rest extends unknown[]>(
    search: (engine: Engine, moves: Moves, budget: Budget, ...rest: Rest) => Promise<Answer>,
    engineFor = (): Engine | Promise<Engine> => started ?? startOnce(),
  ): (moves: Moves, limits?: Limits, ...rest: Rest) => Promise<Answer> {
    return async (given, limits = {}, ...rest) => {
      const budget = new Budget(limits, closing.signal);
      const moves = [...given];
      const ready = engineFor();
      // Even an `await` of a plain value costs as much as an easy position.
      const engine = ready instanceof Promise ? await ready : ready;
      checkMoves(engine.kernel, size, moves);
      return search(engine, moves, budget, ...rest);
    };
  }

  const estimate = method(estimateColumns);
  const outlook = method(async (engine, moves, _, source: Source) =>
    outlookOf(engine, moves, source),
  );
  const estimateAfresh = method(estimateColumns, () => start(REPEATABLE_MEGABYTES, 1));
  return {
    ...size,
    score: method(scoreOf),
    best: method(bestMove),
    bestColumns: method(bestColumns),
    columns: method(columnScores),
    estimate(moves, limits) {
      const repeatable = limits.nodes !== undefined && limits.milliseconds === undefined;
      return (repeatable ? estimateAfresh : estimate)(moves, limits);
    },
    survey: estimate,
    result: method(async (engine, moves, budget) => {
      let known = await knownBounds(engine, moves);
      if (resultOf(known) === undefined) known = await quickBounds(engine, moves, budget, known);
      return resultOf(await narrow(engine, moves, budget, known, 'result'));
    }),
    reaches: method(async (engine, moves, budget, least: number) => {
      const answer = await probe(engine, moves, least, budget);
      return answer === OPEN ? undefined : answer >= least;
    }),
    line: method(lineOf),
    opening: method(openingOf),
    outlook: (moves, source) => outlook(moves, {}, source),
    nodeCount: () => (started ? started.kernel.nodeCount() + started.team.nodes : 0),
    forget() {
      if (started) tableOf(started.workspace).fill(0);
    },
    async close() {
      closing.abort(new Error('The solver is closed'));
      const team = started?.team;
      started = undefined;
      await team?.stop();
    },
  };
}
