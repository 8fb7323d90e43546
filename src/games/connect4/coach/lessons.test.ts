import { expect, test } from 'vitest';
import { connect4, position } from '../rules.ts';
import { createSolver } from '../solver/index.ts';
import { favouredBy, threatsOf } from '../threats.ts';
import { adviseOn } from './coach.ts';
import { ideaOf } from './ideas.ts';
import { LESSONS } from './lessons.ts';

const solver = createSolver({ tableMegabytes: 16 });
const KINDS = {
  'double-threat': ['double'],
  block: ['block'],
  'stacked-threats': ['stacked'],
  'under-a-threat': ['under', 'underOwn'],
  zugzwang: ['zugzwang'],
};
const tasks = LESSONS.flatMap(({ name, tasks }) => tasks.map((task) => ({ name, ...task })));

test.each(tasks)('$name: $moves is as its words say', async ({ name, moves, task, slowly }) => {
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
  if (!slowly) expect(verdict.en).toBe(`wins in ${/in (\d)\.$/.exec(task.en)[1]}`);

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
