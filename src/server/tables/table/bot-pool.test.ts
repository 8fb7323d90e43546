import { expect, onTestFinished, test, vi } from 'vitest';
import { position } from '../../../games/connect4/rules.ts';
import { BotPool, BotPools, Demand } from './bot-pool.ts';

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

test('a quick level does not queue behind the searches', async () => {
  const pools = new BotPools(THINKING_TIME);
  onTestFinished(() => pools.stop());
  await pools.think(QUESTION);
  const search = { ...QUESTION, level: 'best', view: position('', { size: '9x9' }) };
  const searches = Array.from({ length: 8 }, () => pools.think(search).catch(() => undefined));
  const last = searches.at(-1).then(() => 'the search');
  expect(await Promise.race([last, pools.think(QUESTION)])).toBe(2);
});

test('thinking is shortened while tables share a thread, and for a while after', () => {
  const demand = new Demand(2);
  const after = (questions: number, now: number): number | undefined => {
    for (let count = 0; count < questions; count++) demand.opened(now);
    const { milliseconds } = demand;
    for (let count = 0; count < questions; count++) demand.closed();
    return milliseconds;
  };
  expect([after(2, 0), after(20, 0), after(500, 0)]).toEqual([undefined, 100, 40]);
  expect([after(1, 5000), after(1, 20_000)]).toEqual([40, undefined]);
});
