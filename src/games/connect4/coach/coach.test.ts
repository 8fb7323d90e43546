import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { review } from '../../../core/coach.ts';
import { randomPlayer } from '../../../core/game.ts';
import { advance, playMatch, startMatch } from '../../../core/match.ts';
import { seededRandom } from '../../../core/random.ts';
import { bots } from '../bots.ts';
import { createEngine } from '../engine.ts';
import { connect4, position } from '../rules.ts';
import { createSolver } from '../solver/index.ts';
import { adviseOn, coach } from './coach.ts';
import { findPuzzle } from './puzzles.ts';
import { sumUp } from './summary.ts';

const CLASSIC = { size: '7x6' };
const SQUARE = { size: '8x8' };
const prompt = (state, seed = 1) => ({ moves: connect4.moves(state), random: seededRandom(seed) });

async function verdicts(moves, options = CLASSIC) {
  const state = position(moves, options);
  const advice = await coach.advise(state, prompt(state));
  return Object.fromEntries(advice.map(({ move, verdict }) => [move + 1, verdict.en]));
}

describe('the coach', () => {
  test('puts every column in words', async () => {
    // By column the scores are -1 0 -1 7 6 -2 0, with twelve discs played.
    expect(Object.values(await verdicts('226744515337'))).toEqual([
      'loses in 15',
      'draw',
      'loses in 15',
      'wins in 9',
      'wins in 10',
      'loses in 14',
      'draw',
    ]);
    expect(await verdicts('112233')).toMatchObject({ 4: 'wins in 1' });
    expect(await verdicts('11223')).toMatchObject({ 7: 'loses in 1' });
  });

  test('marks an estimate as one', async () => {
    for (const verdict of Object.values(await verdicts('', { size: '8x7' }))) {
      expect(verdict).toMatch(/^looks [a-z]+$/);
    }
  });

  test('a review marks the moves that threw away a win or a draw', async () => {
    const match = position('1122337', { size: '7x4' }).played.reduce(
      advance,
      startMatch(connect4, { size: '7x4' }),
    );
    const reviewed = await review(match, coach);
    expect(reviewed.at(-1)).toMatchObject({
      index: 6,
      best: { move: 3 },
      mistake: { en: 'threw away a win' },
    });
    for (const { played, best, mistake } of reviewed) {
      expect(/^threw/.test(mistake?.en)).toBe(Math.sign(played.value) < Math.sign(best.value));
    }
  });

  test.each([
    ['14142484', 6, 'loses in 1'],
    ['84628361', 4, 'loses in 2'],
  ])('the review of %s marks the move that lost at once', async (moves, place, verdict) => {
    const match = position(moves, SQUARE).played.reduce(advance, startMatch(connect4, SQUARE));
    const [judged] = await review(match, coach, { only: (index) => index === place });
    expect(judged.played.verdict.en).toBe(verdict);
    expect(judged.best.move).not.toBe(judged.played.move);
    expect(judged.mistake).toBeDefined();
  });

  test('a review is the same whatever the clock says and whatever was asked before', async () => {
    const match = position('4554', SQUARE).played.reduce(advance, startMatch(connect4, SQUARE));
    const judge = () => review(match, coach, { only: (index) => index === 3 });
    const first = await judge();
    await verdicts('455', SQUARE);
    let now = performance.now();
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 500));
    onTestFinished(() => clock.mockRestore());
    expect(await judge()).toEqual(first);
  });

  test('a game lost from the start says so, and marks the move that hastened it most', async () => {
    const match = position('4147414', CLASSIC).played.reduce(
      advance,
      startMatch(connect4, CLASSIC),
    );
    const reviewed = await review(match, coach, { only: (_index, seat) => seat === 1 });
    const drops = reviewed.map(({ best, played }) => best.value - played.value);
    expect(reviewed.map(({ mistake }) => mistake?.en)).toEqual(
      drops.map((drop) => (drop === Math.max(...drops) ? 'hastened the loss' : undefined)),
    );
    expect(sumUp(reviewed).json).toEqual({ lostFromStart: 2 });
  });
});

describe('best', () => {
  const choices = async (moves) => {
    const state = position(moves, CLASSIC);
    const columns = new Set();
    for (let seed = 0; seed < 12; seed++)
      columns.add((await bots.best(state, prompt(state, seed))) + 1);
    return [...columns].sort();
  };

  test.each([
    ['takes the quickest win', '226744515337', [4]],
    ['varies among equal moves', '445566', [3, 7]],
  ])('%s', async (_what, moves, columns) => {
    expect(await choices(moves)).toEqual(columns);
  });

  test.each(['7x6', '8x8', '12x12'])('on %s it blocks even with no time at all', async (size) => {
    const state = position('1 1 2 2 3', { size });
    expect(await bots.best(state, { ...prompt(state), milliseconds: 0 })).toBe(3);
  });

  test('a question, or leaving, ends its thinking on a person’s time', async () => {
    const engine = createEngine({ count: 0, start: expect.unreachable });
    const state = position('44445555544554', { size: '8x8' });
    const [asked, left] = [[], new AbortController()];
    const pondering = engine.ponder(state).then(() => asked.push('pondered'));
    await engine.best(state, { ...prompt(state), milliseconds: 100 });
    expect(asked).toEqual(['pondered']);
    await pondering;
    const again = engine.ponder(state, left.signal);
    left.abort();
    await expect(again).resolves.toBeUndefined();
  });

  test.each([
    ['random', randomPlayer],
    ['hard', bots.hard],
  ])('wins the games that it starts against %s', async (_level, opponent) => {
    const { state } = await playMatch(startMatch(connect4, CLASSIC), [bots.best, opponent], {
      seed: 1,
    });
    expect(connect4.outcome(state)).toEqual({ winners: [0] });
  });
});

test.each([
  [2, '7x6'],
  [3, '7x6'],
  [5, '7x6'],
  [3, '8x8'],
])('a puzzle wins in %d on %s, by one column alone', async (length, size) => {
  const { position: state, solution } = await findPuzzle(length, seededRandom(length), size);
  const { width, height } = state.board;
  expect(`${width}x${height}`).toBe(size);
  const scores = await createSolver({ width, height, tableMegabytes: 16 }).columns(state.played);
  expect(scores.flatMap((score, column) => (score > 0 ? [column] : []))).toEqual([solution]);
  expect((await coach.advise(state, prompt(state)))[0].verdict.en).toBe(`wins in ${length}`);
});

test('a best move that looks bad is explained as the best chance', async () => {
  const solver = createSolver({ width: 8, height: 8, tableMegabytes: 4 });
  const [best, second] = await adviseOn(solver, position('44454', { size: '8x8' }), {
    nodes: 20_000,
  });
  expect(best.verdict.en).toMatch(/looks (weak|bad)/);
  expect(best.reason.en).toContain('the best chance');
  expect(second.reason).toBeUndefined();
});

test('where every move loses at once, the advice is still to block', async () => {
  const [best] = await coach.advise(position('3444466372725', { size: '7x6' }), {});
  expect([best.move + 1, best.verdict.en, best.reason.en]).toEqual([
    5,
    'loses in 1',
    'blocks one threat, but opens the one above it',
  ]);
});
