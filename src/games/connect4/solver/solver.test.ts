import { describe, expect, onTestFinished, test } from 'vitest';
import { InputError } from '../../../core/errors.ts';
import { type Connect4State, connect4 } from '../rules.ts';
import { createSolver, pliesToEnd } from './index.ts';
import { setPosition, startKernel } from './kernel.ts';
import { opposite, winScore } from './score.ts';
import { columnsOf, forSeeds, gameLeaving, sizes } from './testing.ts';

const SLOW = { timeout: 120_000 };

/** The score of each column by the plain rules, with no cleverness at all. */
function plainColumns(state: Connect4State): (number | null)[] {
  const open = connect4.moves(state);
  return Array.from({ length: state.board.width }, (_, column) => {
    if (!open.includes(column)) return null;
    const after = connect4.play(state, column);
    if (after.line.length > 0) return winScore(state.board, state.played.length);
    if (connect4.outcome(after)) return 0;
    return opposite(Math.max(...plainColumns(after).filter((score) => score !== null)));
  });
}

describe('faults reported against other solvers', SLOW, () => {
  test('7x8 does not overflow 64 bits', async () => {
    const moves = columnsOf('44444442222222655656666646552711111137735771');
    expect(await createSolver({ width: 7, height: 8 }).best(moves)).toEqual({
      score: 6,
      column: 4,
    });
  });

  test('226744515337 has the right score in every column', async () => {
    const scores = await createSolver().columns(columnsOf('226744515337'));
    expect(scores).toEqual([-1, 0, -1, 7, 6, -2, 0]);
  });
});

test.each([
  { width: 4, height: 4, sign: 0 },
  { width: 5, height: 4, sign: 0 },
  { width: 6, height: 4, sign: -1 },
  { width: 7, height: 4, sign: 0 },
  { width: 5, height: 5, sign: 0 },
  { width: 6, height: 5, sign: 0 },
])(
  'the empty $width by $height board ends as John Tromp found',
  SLOW,
  async ({ sign, ...size }) => {
    expect(Math.sign((await createSolver(size).score([])) ?? NaN)).toBe(sign);
  },
);

test.each(sizes('4x4 5x5 7x6 8x8 8x7 9x7 12x5 5x12 9x8 7x11 12x12'))(
  'endgames on $width by $height agree with the plain rules',
  SLOW,
  async (size) => {
    const solver = createSolver({ ...size, tableMegabytes: 1 });
    await forSeeds(size.width * size.height > 64 ? 5 : 12, async (seed) => {
      const state = gameLeaving(7, size, seed);
      const expected = plainColumns(state);
      const score = Math.max(...expected.filter((each) => each !== null));
      const best = expected.flatMap((each, column) => (each === score ? [column] : []));
      expect(await solver.columns(state.played)).toEqual(expected);
      expect(await solver.result(state.played)).toBe(Math.sign(score));
      expect(await solver.bestColumns(state.played)).toEqual(best);
      expect(await solver.best(state.played)).toEqual({ score, column: expect.toBeOneOf(best) });
    });
  },
);

// The wide kernel has none of the other's shortcuts, so it checks them where plain rules are slow.
test.each(sizes('4x5 5x5 6x5 7x6 5x7 8x8 8x7 10x4'))(
  'both kernels agree on $width by $height',
  SLOW,
  async (size) => {
    const solver = createSolver({ ...size, book: false, tableMegabytes: 1 });
    const { kernel: wide } = await startKernel('wide', size, 1);
    await forSeeds(30, async (seed) => {
      const { played } = gameLeaving(17 + (seed % 2), size, seed);
      const score = (await solver.score(played)) ?? NaN;
      setPosition(wide, played);
      expect([wide.probe(score, Infinity, 0), wide.probe(score + 1, Infinity, 0)]).toEqual([
        score,
        score,
      ]);
    });
  },
);

test('a score says how long the game lasts', async () => {
  const solver = createSolver({ width: 5, height: 5 });
  await forSeeds(10, async (seed) => {
    let state = gameLeaving(15 + (seed % 2), solver, seed);
    const { played } = state;
    const plies = pliesToEnd(solver, played.length, (await solver.score(played)) ?? NaN);
    while (!connect4.outcome(state)) {
      state = connect4.play(state, (await solver.best(state.played))?.column ?? NaN);
    }
    expect(state.played.length - played.length).toBe(plies);
  });
});

describe('where memory is refused', () => {
  const moves = columnsOf('226744515337');
  const failing = {
    count: 1,
    start: () => ({
      remote: { join: () => Promise.reject(new RangeError()), probe: expect.unreachable },
      stop() {},
    }),
  };

  test.each([
    ['shared', ({ shared }) => shared],
    ['large', ({ initial }) => initial > 100],
  ])('for being %s, the search goes on alone with less', async (_why, refuses) => {
    const { Memory } = WebAssembly;
    const granted = [];
    WebAssembly.Memory = class extends Memory {
      constructor(asked) {
        if (refuses(asked)) throw new RangeError('Out of memory');
        super(asked);
        granted.push(asked.shared);
      }
    };
    onTestFinished(() => {
      WebAssembly.Memory = Memory;
    });
    expect(await createSolver({ helpers: failing }).score(moves)).toBe(7);
    expect(
      await createSolver({ width: 8, helpers: failing }).estimate([], { milliseconds: 5 }),
    ).toHaveLength(8);
    expect(granted).toEqual([false, false, false]);
  });

  test('to a helper, the others go on without it', async () => {
    expect(await createSolver({ helpers: failing }).columns(moves)).toEqual([
      -1, 0, -1, 7, 6, -2, 0,
    ]);
  });
});

describe('bad input', () => {
  test.each([
    { moves: [3, 7], message: 'Move 2: there is no such column.' },
    { moves: [-1], message: 'Move 1: there is no such column.' },
    { moves: [0.5], message: 'Move 1: there is no such column.' },
    { moves: columnsOf('4444444'), message: 'Move 7: the column is full.' },
    { moves: columnsOf('1212121'), message: 'Move 7: it ends the game.' },
    { moves: columnsOf('12121213'), message: 'Move 7: it ends the game.' },
  ])('$moves is refused', async ({ moves, message }) => {
    await expect(createSolver().score(moves)).rejects.toMatchObject({
      name: 'InputError',
      message,
    });
  });

  test('a full board is refused', async () => {
    const solver = createSolver({ width: 4, height: 4 });
    await expect(solver.score(columnsOf('1212212134344343'))).rejects.toThrow('Move 16');
  });

  test.each([{ width: 3 }, { height: 13 }, { tableMegabytes: 0 }])('%o is refused', (options) => {
    expect(() => createSolver(options)).toThrow(InputError);
  });
});

// No machine solves these empty boards while a test waits.
describe.each(sizes('8x8 12x12'))('an endless search on $width by $height', (size) => {
  const endless = () => createSolver({ ...size, tableMegabytes: 1 });

  test.each([{ milliseconds: 20 }, { nodes: 30_000 }, { nodes: 0 }])(
    'gives up at %o',
    async (limits) => {
      const solver = endless();
      for (const ask of [solver.score, solver.best, solver.bestColumns, solver.columns]) {
        expect(await ask([], limits)).toBeUndefined();
      }
    },
  );

  test('can be cancelled', async () => {
    const answer = endless().score([], { signal: AbortSignal.timeout(20) });
    await expect(answer).rejects.toMatchObject({ name: 'TimeoutError' });
  });

  test('ends when the solver is closed', async () => {
    const solver = endless();
    await solver.score([], { nodes: 1 });
    const answer = expect(solver.score([])).rejects.toThrow('closed');
    await solver.close();
    await answer;
    await expect(solver.score([])).rejects.toThrow('closed');
  });
});

test('calls that overlap, or that gave up before, still get the right scores', SLOW, async () => {
  const solver = createSolver({ tableMegabytes: 1 });
  const games = ['2267445153371', '2267445153372', '2267445153376'].map(columnsOf);
  for (const moves of games) expect(await solver.score(moves, { nodes: 100 })).toBeUndefined();
  expect(await Promise.all(games.map((moves) => solver.score(moves)))).toEqual([1, 0, 2]);
});
