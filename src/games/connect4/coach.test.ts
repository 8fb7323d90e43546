import { describe, expect, test } from 'vitest';
import { review } from '../../core/coach.ts';
import { randomPlayer } from '../../core/game.ts';
import { advance, playMatch, startMatch } from '../../core/match.ts';
import { seededRandom } from '../../core/random.ts';
import { bots } from './bots.ts';
import { coach } from './coach.ts';
import { findPuzzle } from './puzzles.ts';
import { connect4, position } from './rules.ts';
import { createSolver } from './solver/index.ts';

const CLASSIC = { size: '7x6' };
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
    for (const verdict of Object.values(await verdicts('', { size: '8' }))) {
      expect(verdict).toMatch(/^[a-z]+ \(estimate\)$/);
    }
  });

  test('a review marks the moves that threw away a win or a draw, and no others', async () => {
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
      expect(Boolean(mistake)).toBe(Math.sign(played.value) < Math.sign(best.value));
    }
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

test.each([2, 3, 5])('a puzzle wins in %d, by one column alone', async (length) => {
  const { position: state, solution } = await findPuzzle(length, seededRandom(length));
  const scores = await createSolver({ tableMegabytes: 16 }).columns(state.played);
  expect(scores.flatMap((score, column) => (score > 0 ? [column] : []))).toEqual([solution]);
  expect((await coach.advise(state, prompt(state)))[0].verdict.en).toBe(`wins in ${length}`);
});
