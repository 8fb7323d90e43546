// The solvers that bench/connect4.ts measures, behind one face.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { createSolver, type SolverOptions } from '../src/node/connect4.ts';

export interface Result {
  readonly score: number | undefined;
  readonly nodes: number;
  readonly milliseconds: number;
}

export interface Contender {
  readonly name: string;
  /** Empties the table, which is not timed, then solves games written in columns from 1. */
  solve(games: readonly string[]): Promise<Result[]>;
  close(): unknown;
}

/** Milliseconds of CPU over all threads, which other programs on the machine hardly disturb. */
function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function tapis(name: string, options: SolverOptions, now = cpuTime): Contender {
  const solver = createSolver(options);
  return {
    name,
    async solve(games) {
      solver.forget();
      const results: Result[] = [];
      for (const game of games) {
        const moves = [...game].map((digit) => Number(digit) - 1);
        const nodesBefore = solver.nodeCount();
        const start = now();
        const score = await solver.score(moves);
        const milliseconds = now() - start;
        results.push({ score, milliseconds, nodes: solver.nodeCount() - nodesBefore });
      }
      return results;
    },
    close: () => solver.close(),
  };
}

/**
 * A program that answers a line `MOVES` with `MOVES SCORE NODES MICROSECONDS`, the last of CPU time,
 * and empties its table at an empty line.
 */
export function peer(name: string, path: string): Contender {
  const child = spawn(path, { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    name,
    async solve(games) {
      child.stdin.write(`\n${games.join('\n')}\n`);
      const results: Result[] = [];
      for (const game of games) {
        const { value } = await answers.next();
        const [, score, nodes, microseconds] = String(value).split(' ').map(Number);
        if (nodes === undefined || microseconds === undefined) {
          throw new Error(`${name} answered ${game} with: ${value}`);
        }
        results.push({ score, nodes, milliseconds: microseconds / 1000 });
      }
      return results;
    },
    close: () => child.stdin.end(),
  };
}
