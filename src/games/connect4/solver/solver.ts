import { InputError } from '../../../core/errors.ts';
import { labelled, text } from '../../../core/text.ts';
import { type BestMove, bestColumns, bestLine, bestMove, columnScores } from './best-moves.ts';
import { Budget, type Limits } from './budget.ts';
import type { ColumnValue } from './column-value.ts';
import { type Aim, estimateColumns } from './estimate.ts';
import { type Helpers, Team } from './helpers.ts';
import { type Build, COLUMN_FULL, GAME_WON, type Kernel, startKernel, tableOf } from './kernel.ts';
import { type Goal, type Outlook, Position, type Searcher } from './position.ts';
import { isClassic, type Moves, type Size } from './score.ts';

/** The board that a solver is for, and what it may use. */
export interface SolverOptions {
  /** Each side is from 4 to 12. The default is 7 by 6. */
  readonly width?: number | undefined;
  readonly height?: number | undefined;
  /** From 1 to 4000. The default is 128, and less for a small board or a small device. */
  readonly tableMegabytes?: number | undefined;
  /** Whether to use the books of 7x6 and 8x8, and the network of 8x8 and 8x7. The default is yes. */
  readonly book?: boolean | undefined;
  /** @internal Uses the network without the book, to make the book or to check it. */
  readonly networkOnly?: boolean | undefined;
  /** They are ignored without shared memory, and on boards of more than 64 cells. */
  readonly helpers?: Helpers | undefined;
}

/**
 * `moves` are columns from 0, and an illegal or finished game rejects with an `InputError`. Scores
 * are for the side to move. A call that reaches its limit of time or nodes resolves to `undefined`,
 * and what it has learnt stays in the table for the next one.
 */
export interface Solver extends Size {
  score(moves: Moves, limits?: Limits): Promise<number | undefined>;
  /** The quickest win, or else a draw, or else the slowest loss. */
  best(moves: Moves, limits?: Limits): Promise<BestMove | undefined>;
  /** The columns that are as good as the best, from left to right. It is cheaper than `columns`. */
  bestColumns(moves: Moves, limits?: Limits): Promise<number[] | undefined>;
  /** The score of playing each column, or null if it is full. */
  columns(moves: Moves, limits?: Limits): Promise<(number | null)[] | undefined>;
  /**
   * Like `columns`, but it always answers, with estimates where it must. With a limit in nodes
   * alone it ignores the table and the helpers, so the answer is always the same.
   */
  estimate(moves: Moves, limits: Limits): Promise<(ColumnValue | null)[]>;
  /** @internal Like `estimate`, but it always uses the table, and stops when it reaches its aim. */
  survey(moves: Moves, limits: Limits, aim: Aim): Promise<(ColumnValue | null)[]>;
  /** @internal The sign of the score, which costs a fraction of the score. */
  result(moves: Moves, limits?: Limits): Promise<number | undefined>;
  /** @internal Whether the score reaches `least`. The further that is from zero, the quicker. */
  reaches(moves: Moves, limits: Limits, least: number): Promise<boolean | undefined>;
  /** @internal The columns to the end of the game, each of which keeps the score or the result. */
  line(moves: Moves, limits: Limits, goal: Goal): Promise<number[] | undefined>;
  /** @internal What the search of 8x8 and 8x7 expects, or its network alone. */
  outlook(moves: Moves, limits: Limits, networkOnly: boolean): Promise<Outlook | undefined>;
  /** The positions searched so far. A helper's are added shortly after each search. */
  nodeCount(): number;
  /** Empties the table, as a benchmark must. */
  forget(): void;
  /** Rejects the calls under way, stops the helpers and frees the table. */
  close(): Promise<void>;
}

/** The size of the tables that only serve estimates. */
const ESTIMATE_MEGABYTES = 8;

const FAULTS = {
  noColumn: text(
    'there is no such column.',
    "cette colonne n'existe pas.",
    'Diese Spalte gibt es nicht.',
  ),
  full: text('the column is full.', 'la colonne est pleine.', 'Die Spalte ist voll.'),
  over: text('it ends the game.', 'il termine la partie.', 'Er beendet das Spiel.'),
};

/** Refuses moves that break the rules or leave nothing to play. */
function checkMoves({ kernel, width, height }: Searcher, moves: Moves): void {
  const refusal = (move: number, fault: keyof typeof FAULTS): InputError =>
    new InputError(labelled(text(`Move ${move}`, `Coup ${move}`, `Zug ${move}`), FAULTS[fault]));
  kernel.clearBoard();
  for (let move = 1; move <= moves.length; move++) {
    const column = moves[move - 1] ?? -1;
    if (!Number.isInteger(column) || column < 0 || column >= width) throw refusal(move, 'noColumn');
    const dropped = kernel.drop(column);
    if (dropped === COLUMN_FULL) throw refusal(move, 'full');
    if (dropped === GAME_WON || move === width * height) throw refusal(move, 'over');
  }
}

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

/** The fastest exact kernel for a board. */
function buildFor(size: Size): Build {
  if (size.width * size.height > 64) return 'wide';
  if (isClassic(size)) return 'standard';
  return size.width === 8 && size.height >= 7 ? 'eight' : 'narrow';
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

  const build = buildFor(size);
  const canShare =
    typeof SharedArrayBuffer !== 'undefined' && globalThis.crossOriginIsolated !== false;
  const closing = new AbortController();
  let starting: Promise<Searcher> | undefined;
  let started: Searcher | undefined;

  async function start(tableMegabytes: number, threads: number): Promise<Searcher> {
    const setup = { ...size, usesNetwork: book && build === 'eight' };
    const { workspace, kernel } = await startKernel(build, setup, tableMegabytes, threads);
    let wide: Kernel | undefined;
    async function estimator(): Promise<Kernel> {
      wide ??= (await startKernel('wide', size, ESTIMATE_MEGABYTES)).kernel;
      return wide;
    }
    const team = new Team(workspace, helpers);
    return { ...workspace, kernel, team, usesBook: book && !networkOnly, estimator };
  }

  async function startOnce(): Promise<Searcher> {
    starting ??= start(megabytes, canShare && build !== 'wide' ? wanted : 1);
    const searcher = await starting.finally(() => (starting = undefined));
    closing.signal.throwIfAborted();
    started = searcher;
    return searcher;
  }

  /** Makes a method out of a search. With `afresh`, each call gets an empty table and one thread. */
  function method<Answer, Rest extends unknown[]>(
    search: (position: Position, budget: Budget, ...rest: Rest) => Promise<Answer>,
    afresh = false,
  ): (moves: Moves, limits?: Limits, ...rest: Rest) => Promise<Answer> {
    return async (given, limits = {}, ...rest) => {
      const budget = new Budget(limits, closing.signal);
      const moves = [...given];
      const searcher = afresh
        ? await start(ESTIMATE_MEGABYTES, 1)
        : (started ?? (await startOnce()));
      checkMoves(searcher, moves);
      return search(await Position.after(searcher, moves), budget, ...rest);
    };
  }

  return {
    ...size,
    score: method((position, budget) => position.solve('score', budget)),
    best: method(bestMove),
    bestColumns: method(bestColumns),
    columns: method(columnScores),
    estimate(moves, limits) {
      const repeatable = limits.nodes !== undefined && limits.milliseconds === undefined;
      return method(estimateColumns, repeatable)(moves, limits);
    },
    survey: method(estimateColumns),
    result: method((position, budget) => position.solve('result', budget)),
    reaches: method((position, budget, least: number) => position.reaches(least, budget)),
    line: method(bestLine),
    outlook: method(async (position, _, alone: boolean) => position.outlook(alone)),
    nodeCount: () => (started ? started.kernel.nodeCount() + started.team.nodes : 0),
    forget() {
      if (started) tableOf(started).fill(0);
    },
    async close() {
      closing.abort(new Error('The solver is closed'));
      const team = started?.team;
      started = undefined;
      await team?.stop();
    },
  };
}
