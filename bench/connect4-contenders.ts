// The solvers that bench/connect4.ts measures, behind one face.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { createNodeSolver, type NodeSolverOptions } from '../src/node/solver.ts';

export interface Result {
  readonly score: number | undefined;
  readonly nodes: number;
  readonly milliseconds: number;
}

export interface Contender {
  readonly name: string;
  /** Solves columns written from 1 on an empty table. Emptying it is not timed. */
  solve(moves: string): Promise<Result>;
  close(): unknown;
}

export function tapis(name: string, options: NodeSolverOptions): Contender {
  const solver = createNodeSolver(options);
  return {
    name,
    async solve(moves) {
      const columns = [...moves].map((digit) => Number(digit) - 1);
      solver.forget();
      const nodesBefore = solver.nodeCount();
      const start = performance.now();
      const score = await solver.score(columns);
      const milliseconds = performance.now() - start;
      return { score, milliseconds, nodes: solver.nodeCount() - nodesBefore };
    },
    close: () => solver.close(),
  };
}

/** A program that answers each line `MOVES` with `MOVES SCORE NODES MICROSECONDS`. */
export function peer(name: string, path: string): Contender {
  const child = spawn(path, { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    name,
    async solve(moves) {
      child.stdin.write(`${moves}\n`);
      const { value } = await answers.next();
      const [, score, nodes, microseconds] = String(value).split(' ').map(Number);
      if (nodes === undefined || microseconds === undefined) {
        throw new Error(`${name} answered ${moves} with: ${value}`);
      }
      return { score, nodes, milliseconds: microseconds / 1000 };
    },
    close: () => child.stdin.end(),
  };
}
