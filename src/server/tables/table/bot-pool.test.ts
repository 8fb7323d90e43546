import { expect, onTestFinished, test, vi } from 'vitest';
import { position } from '../../../games/connect4/rules.ts';
import { BotPool } from './bot-pool.ts';

const THINKING_TIME = 600_000;
const QUESTION = { game: 'connect4', level: 'first', view: position(''), moves: [2, 3] };

function poolOfOne(): BotPool {
  const pool = new BotPool(THINKING_TIME, 1);
  onTestFinished(() => pool.stop());
  return pool;
}

test('questions queue for the threads there are, and a failure spoils no other', async () => {
  const pool = poolOfOne();
  expect(pool.threads).toBe(0);
  const levels = ['first', 'first', 'no such level', 'first'];
  const answers = levels.map((level) => pool.think({ ...QUESTION, level }).catch(() => 'failed'));
  expect(await Promise.all(answers)).toEqual([2, 2, 'failed', 2]);
  expect(pool.threads).toBe(1);
});

test('a bot that overruns its time is stopped', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const pool = poolOfOne();
  const answer = pool.think(QUESTION).catch((error: Error) => error.message);
  while (pool.threads === 0) await Promise.resolve();
  vi.advanceTimersByTime(THINKING_TIME);
  expect(await answer).toBe('The worker thread has stopped');
  expect(pool.threads).toBe(0);
});
