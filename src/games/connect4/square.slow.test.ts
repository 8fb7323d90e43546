// The 8x8 book as it is shipped, and the play that rests on it.
import { expect, onTestFinished, test, vi } from 'vitest';
import { randomPlayer } from '../../core/game.ts';
import { playMatch, startMatch } from '../../core/match.ts';
import { pick, seededRandom } from '../../core/random.ts';
import { bots } from './bots.ts';
import { adviseOn } from './coach/coach.ts';
import { connect4, position } from './rules.ts';
import { createSolver } from './solver/index.ts';
import { loadSquareBook } from './solver/square-book.ts';
import { bestPlayer } from './solver-bots.ts';

const book = await loadSquareBook();
const SQUARE = { width: 8, height: 8, tableMegabytes: 32 };

test.each(['', '44', '23', '85'])(
  'after "%s" every column loses, with no search',
  async (moves) => {
    const advice = await adviseOn(createSolver(SQUARE), position(moves), { nodes: 0 });
    expect(advice.map(({ verdict }) => verdict.en)).toEqual(Array(8).fill('loses'));
    expect(advice.map(({ reason }) => reason?.en).filter(Boolean)).toEqual([
      'every move loses, but this is the best defence',
    ]);
  },
);

test("the book's first replies are those of the lesson", () => {
  const replies = [0, 1, 2, 3, 4, 5, 6, 7].map((first) => book.get([first]) + 1);
  expect(replies).toEqual([4, 3, 4, 4, 5, 5, 6, 5]);
});

test('where the book ends, a solver without it proves the win', async () => {
  const unbooked = createSolver({ ...SQUARE, networkOnly: true });
  const random = seededRandom(8);
  for (let game = 0; game < 20; game++) {
    let state = position('');
    for (;;) {
      state = connect4.play(state, pick(connect4.moves(state), random));
      const reply = book.get(state.played);
      expect(book.isWon(state.played)).toBe(true);
      if (reply === undefined) break;
      state = connect4.play(state, reply);
    }
    expect(await unbooked.result(state.played)).toBe(1);
  }
});

test.each([
  ['random', randomPlayer],
  ['hard', bots.hard],
])('best never leaves its win against %s, however slow the device', async (_level, opponent) => {
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => 50 * now());
  onTestFinished(() => clock.mockRestore());
  const [solver, judge] = [createSolver(SQUARE), createSolver(SQUARE)];
  const best = bestPlayer(() => solver);
  async function watched(state, prompt) {
    const column = await best(state, prompt);
    const after = connect4.play(state, column);
    if (!connect4.outcome(after)) expect(await judge.result(after.played)).toBe(-1);
    return column;
  }
  const { state } = await playMatch(startMatch(connect4, {}), [opponent, watched], { seed: 2 });
  expect(connect4.outcome(state)).toEqual({ winners: [1] });
});
