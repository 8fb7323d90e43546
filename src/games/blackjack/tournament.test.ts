import { expect, test } from 'vitest';
import { tournament } from '../../core/rating/tournament.ts';
import { sum } from '../../core/statistics.ts';
import { bots } from './bots.ts';
import { blackjack } from './rules.ts';

test('at the casino everyone plays the same whole shoes, for chips', async () => {
  const bold = (view, prompt) => (view.phase === 'betting' ? 'bet 50' : bots.medium(view, prompt));
  const players = { bold, timid: bots.medium, leaver: () => 'leave' };
  const matches = [];
  const { measure, standings } = await tournament(blackjack, players, {
    games: 4,
    seed: 1,
    options: { rules: 'casino' },
    onGame: (match) => void matches.push(match),
  });
  const of = (wanted: string) => standings.find(({ name }) => name === wanted);
  expect([measure, matches.length, of('bold').games]).toEqual(['chips', 12, 4]);
  expect(of('timid').score).not.toBe(0);
  expect(of('bold').score).toBe(5 * of('timid').score);
  expect(of('leaver').firstFault).toMatchObject({ kind: 'illegal', sent: '"leave"' });
  for (const { state } of matches) {
    expect(state.phase).toBe('over');
    expect(sum(Object.values(state.tally))).toBeGreaterThan(25);
  }
});

test("the sheet's game is scored in hands won", async () => {
  const players = { bust: () => 'draw', medium: bots.medium };
  const { standings } = await tournament(blackjack, players, { games: 200, seed: 1 });
  expect(standings).toMatchObject([
    { name: 'medium', rank: 1, worstRank: 1, games: 200 },
    { name: 'bust', score: 0, faults: 0 },
  ]);
});
