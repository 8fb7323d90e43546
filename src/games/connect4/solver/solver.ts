import { InputError } from '../../../core/errors.ts';
import { Budget, type Limits } from './budget.ts';
import { type BestMove, bestColumns, bestMove, columnScores } from './choice.ts';
import { type ColumnValue, estimateColumns } from './estimate.ts';
import { type Engine, scoreOf } from './exact.ts';
import { canShareMemory, type Helpers, Team } from './helpers.ts';
import type { Workspace } from './kernel.ts';
import {
  buildFor,
  createWorkspace,
  fitsOneWord,
  isStandard,
  MEGABYTE,
  startKernel,
  tableOf,
} from './kernel.ts';
import { checkMoves } from './position.ts';
import type { Moves, Size } from './score.ts';

/** The board that a solver is for, and what it may use. */
export interface SolverOptions {
  /** From 4 to 12 each; 7 by 6 by default. */
  readonly width?: number | undefined;
  readonly height?: number | undefined;
  /** From 1 to 4000. The default is 128, and less for a small board or a small device. */
  readonly tableMegabytes?: number | undefined;
  /** Whether 7x6 openings are read from the book. They are by default. */
  readonly book?: boolean | undefined;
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
  /** Positions searched so far. A helper's are added shortly after each search. */
  nodeCount(): number;
  /** Empties the table, as a benchmark must. */
  forget(): void;
  /** Rejects the calls under way, stops the helpers and lets go of the table. */
  close(): Promise<void>;
}

type Started = Engine & { readonly workspace: Workspace };

const REPEATABLE_MEGABYTES = 8;

function checkRange(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new InputError(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
}

function defaultMegabytes({ width, height }: Size): number {
  if (width * height <= 30) return 16;
  const device: { deviceMemory?: number; userAgent?: string } = globalThis.navigator ?? {};
  const small = (device.deviceMemory ?? 8) < 4 || /Mobi|Android/.test(device.userAgent ?? '');
  return small ? 32 : 128;
}

/** A perfect Puissance 4 solver. It loads and allocates nothing until it is first asked. */
export function createSolver(options: SolverOptions = {}): Solver {
  const { width = 7, height = 6, book = true, helpers } = options;
  const size = { width, height };
  const megabytes = options.tableMegabytes ?? defaultMegabytes(size);
  const wanted = 1 + (helpers?.count ?? 0);
  checkRange('width', width, 4, 12);
  checkRange('height', height, 4, 12);
  checkRange('tableMegabytes', megabytes, 1, 4000);
  checkRange('threads', wanted, 1, 256);

  const closing = new AbortController();
  let starting: Promise<Started> | undefined;
  let started: Started | undefined;

  async function start(tableMegabytes: number, threads: number): Promise<Started> {
    const build = buildFor(size, threads);
    const workspace = await createWorkspace(build, size, tableMegabytes * MEGABYTE, threads);
    const kernel = await startKernel(workspace);
    const team = new Team(workspace, helpers);
    return { ...size, workspace, kernel, team, usesBook: book && isStandard(size) };
  }

  async function startOnce(): Promise<Started> {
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
  function method<Answer>(
    search: (engine: Engine, moves: Moves, budget: Budget) => Promise<Answer>,
    engineFor = (): Started | Promise<Started> => started ?? startOnce(),
  ): (moves: Moves, limits?: Limits) => Promise<Answer> {
    return async (given, limits = {}) => {
      const budget = new Budget(limits, closing.signal);
      const moves = [...given];
      const ready = engineFor();
      // Even an `await` of a plain value costs as much as an easy position.
      const engine = ready instanceof Promise ? await ready : ready;
      checkMoves(engine.kernel, size, moves);
      return search(engine, moves, budget);
    };
  }

  const estimate = method(estimateColumns);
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
