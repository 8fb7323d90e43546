import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startClock } from './clock.ts';
import { emptyStats } from './faults.ts';
import { supervise } from './supervisor.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** The time at which a clock of one second runs out. */
function expiry(usage?) {
  const began = performance.now();
  let at = Number.NaN;
  startClock({ limit: 1000, usage, onExpiry: () => (at = performance.now() - began) });
  vi.runAllTimers();
  return at;
}

const computing = (cores) => () => ({ cpu: cores * performance.now(), runnable: true });

test.each([
  ['of which nothing is known', undefined, 1000],
  ['that sleeps', () => ({ cpu: 0, runnable: false }), 1000],
  ['that computes', computing(1), 1050],
  ['that computes on four cores', computing(4), 1000],
  ['that gets a quarter of a core', computing(0.25), 4050],
])('a player %s runs out of time when it should', (_, usage, milliseconds) => {
  expect(expiry(usage)).toBeCloseTo(milliseconds, -1);
});

test('the time in which Tapis is suspended is not charged', () => {
  const onExpiry = vi.fn();
  const stop = startClock({ limit: 1000, onExpiry });
  const now = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => now() + 3_600_000);
  vi.advanceTimersByTime(500);
  expect(onExpiry).not.toHaveBeenCalled();
  expect(stop()).toBe(550);
});

test('overage time is shared by the moves of a game', async () => {
  const channel = {
    overage: 5000,
    ask: () => new Promise((resolve) => setTimeout(resolve, 3000, { move: 1, sent: '1' })),
    abandon: () => ({ sent: '' }),
  };
  const stats = emptyStats();
  const player = supervise({ formatMove: String }, channel, { seat: 0, milliseconds: 1000, stats });
  const lateSoFar = [];
  for (let move = 0; move < 3; move++) {
    await Promise.all([player({}, { moves: [1] }), vi.runAllTimersAsync()]);
    lateSoFar.push(stats.faults.late ?? 0);
  }
  expect(lateSoFar).toEqual([0, 0, 1]);
});
