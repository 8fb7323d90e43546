import { expect, test } from 'vitest';
import { connect4, lastCell, position } from '../rules.ts';
import { createSolver } from '../solver/index.ts';
import { favouredBy, threatsOf } from '../threats.ts';
import { adviseOn } from './coach.ts';
import { ideaOf } from './ideas.ts';
import { instruction, LESSONS } from './lessons.ts';
import { SQUARE_OPENING } from './square-opening.ts';

const solver = createSolver({ tableMegabytes: 16 });
const KINDS = {
  'double-threat': ['makesFork'],
  block: ['block'],
  'stacked-threats': ['makesFork', 'usesFork'],
  'under-a-threat': ['under', 'underOwn'],
  zugzwang: ['zugzwang'],
};
const tasks = LESSONS.flatMap(({ name, tasks }) => tasks.map((task) => ({ name, ...task })));

test.each(tasks)('$name: $moves is as its words say', async ({ name, moves, task, winsIn }) => {
  const state = position(moves, { size: '7x6' });
  if (name === 'opening') {
    const scores = await solver.columns(state.played);
    expect(scores[3]).toBe(Math.max(...scores));
    expect(scores[3]).toBeGreaterThan(0);
    if (moves === '') expect(scores.filter((score) => score > 0)).toHaveLength(1);
    return;
  }
  const advice = await adviseOn(solver, state, {});
  const [{ line, verdict, standing }] = advice;
  expect(standing).toBe(1);
  expect(/in (\d)\.$/.exec(task.en)?.[1]).toBe(winsIn?.toString());
  if (winsIn) expect(verdict.en).toBe(`wins in ${winsIn}`);

  const onTheLine = line.map((column, step) =>
    ideaOf(line.slice(0, step).reduce(connect4.play, state), column, { line: line.slice(step) }),
  );
  const traps = advice.map(({ move, standing }) => ideaOf(state, move, { worse: standing < 1 }));
  const met = name === 'under-a-threat' ? traps : onTheLine.filter((_, step) => step % 2 === 0);
  expect(met.some((idea) => KINDS[name].includes(idea?.kind))).toBe(true);

  const [, column, row] = /threat in column (\d)(?: is on row (\d))?/.exec(task.en) ?? [];
  if (!column) return;
  const threat = threatsOf(state.board).find((it) => it.column + 1 === Number(column));
  expect(threat).toMatchObject(
    row ? { row: row - 1, colour: favouredBy(state.board, row - 1) } : {},
  );
});

test.each(tasks.filter(({ name }) => name === 'zugzwang'))(
  'zugzwang: whatever line a hint follows from $moves, it ends in the column that is taught',
  async ({ moves, task }) => {
    const start = position(moves, { size: '7x6' });
    const [seen, endings] = [new Set(), new Set()];
    /** The person plays any winning move, and the computer any of its longest defences. */
    async function explore(state) {
      const key = state.board.columns.join('|');
      if (seen.has(key)) return;
      seen.add(key);
      if (connect4.outcome(state)) return void endings.add(lastCell(state).column + 1);
      const scores = await solver.columns(state.played);
      const isPerson = connect4.turn(state) === connect4.turn(start);
      const least = isPerson ? 1 : Math.max(...scores.filter((score) => score !== null));
      for (const column of connect4.moves(state)) {
        if (scores[column] >= least) await explore(connect4.play(state, column));
      }
    }
    await explore(start);
    expect([...endings]).toEqual([Number(/column (\d)/.exec(task.en)[1])]);
  },
);

test('the instruction follows the position', () => {
  const task = tasks.find(({ name }) => name === 'block');
  const said = ['', '4', '42', '4244'].map(
    (made) => instruction(task, position(task.moves + made, { size: '7x6' })).en,
  );
  expect(said).toEqual([
    task.task.en,
    'Right. Now win in 2.',
    'Right. Now win in 2.',
    'Now line up four.',
  ]);
});

test("the 8x8 lesson asks for Tromp's replies, or their mirror images", () => {
  const published = ['14', '23', '34', '44'];
  const mirrored = published.map((line) => line.replace(/\d/g, (column) => `${9 - column}`));
  const asked = SQUARE_OPENING.steps.flatMap(({ moves, reply }) => (reply ? [moves + reply] : []));
  expect(asked).toEqual(expect.arrayContaining(published));
  expect([...published, ...mirrored]).toEqual(expect.arrayContaining(asked));
});
