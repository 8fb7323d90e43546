import { expect, test } from 'vitest';
import type { Helper } from '../games/connect4/solver/index.ts';
import { createSolver as createPortableSolver } from '../games/connect4/solver/index.ts';
import { createSolver } from './connect4.ts';
import { workerThreads } from './engines.ts';
import { startThread } from './threads.ts';

const SLOW = { timeout: 120_000 };
const HARD = [1, 1, 5, 6, 3, 3, 4, 0, 4, 2, 2, 6];
const startHelper = () => workerThreads('connect4').start<Helper>();

test('threads that share a table find the same scores', SLOW, async () => {
  const solver = createSolver({ threads: 3, tableMegabytes: 8 });
  // The first rounds may be over before the helpers have started.
  for (let round = 0; round < 4; round++) {
    solver.forget();
    expect(await solver.columns(HARD)).toEqual([-1, 0, -1, 7, 6, -2, 0]);
  }
  await solver.close();
});

test('an easy position starts no thread', async () => {
  let started = 0;
  const start = () => {
    started++;
    return startHelper();
  };
  const solver = createPortableSolver({ book: false, helpers: { count: 1, start } });
  expect(await solver.score([3, 3, 4, 4])).toBe(18);
  expect(started).toBe(0);
  await solver.score([], { nodes: 200_000 });
  expect(started).toBe(1);
  await solver.close();
});

test('a cancelled search leaves the threads fit for the next', SLOW, async () => {
  const solver = createSolver({ width: 7, height: 8, threads: 2, tableMegabytes: 8 });
  await expect(solver.score([], { signal: AbortSignal.timeout(300) })).rejects.toThrow();
  const moves = Array.from('44444442222222655656666646552711111137735771', (d) => Number(d) - 1);
  expect(await solver.score(moves)).toBe(6);
  await solver.close();
});

test("a thread's error, death or stop rejects the call", SLOW, async () => {
  const helper = startHelper();
  await expect(helper.remote.probe([], 1, 0)).rejects.toThrow('must join');
  await helper.stop();
  await expect(helper.remote.probe([], 1, 0)).rejects.toThrow('stopped');
  await expect(
    startThread<Helper>(new URL('./no-such-worker', import.meta.url)).remote.probe([], 1, 0),
  ).rejects.toThrow('no-such');
});
