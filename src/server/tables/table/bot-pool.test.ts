import { expect, onTestFinished, test } from 'vitest';
import { position } from '../../../games/connect4/rules.ts';
import { BotPools, thinkingShare } from './bot-pool.ts';

const QUESTION = { game: 'connect4', level: 'first', view: position(''), moves: [2, 3] };
const SEARCH = { ...QUESTION, level: 'best', view: position('', { size: '9x9' }) };

function startPools(timeout = 600_000): BotPools {
  const pools = new BotPools(timeout);
  onTestFinished(() => pools.stop());
  return pools;
}

test('a question that fails spoils no other', async () => {
  const pools = startPools();
  const levels = ['first', 'first', 'no such level', 'first'];
  const answers = levels.map((level) => pools.think({ ...QUESTION, level }).catch(() => 'failed'));
  expect(await Promise.all(answers)).toEqual([2, 2, 'failed', 2]);
});

test('a bot that overruns its time is stopped', async () => {
  await expect(startPools(1).think(SEARCH)).rejects.toThrow('aborted');
});

test('a quick level does not queue behind the searches', async () => {
  const pools = startPools();
  await pools.think(QUESTION);
  const searches = Array.from({ length: 8 }, () => pools.think(SEARCH).catch(() => undefined));
  const last = searches.at(-1).then(() => 'the search');
  expect(await Promise.race([last, pools.think(QUESTION)])).toBe(2);
});

test('thinking is shortened while tables share a thread', () => {
  expect([2, 20, 500].map((open) => thinkingShare(open, 2))).toEqual([undefined, 100, 40]);
});
