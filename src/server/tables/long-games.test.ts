import { expect, test } from 'vitest';
import { Guest, playOn } from '../../../test/tables/guest.ts';
import { TOKENS, writeLongGame } from '../../../test/tables/long-game.ts';
import { startTables, tablesFolder } from '../../../test/tables/server.ts';
import { withDelta } from '../../core/delta.ts';
import { loadGame } from '../../games/catalog.ts';
import { MAX_PAST_MOVES } from './messages.ts';

const jass = await loadGame('jass');

async function longJass(...lengths: number[]) {
  const folder = tablesFolder();
  const write = (length: number) => writeLongGame(folder, 'jass', { rounds: 500 }, length);
  return { tables: await Promise.all(lengths.map(write)), ...(await startTables({}, { folder })) };
}

test('a join brings the latest moves, with the deal in play, and the whole view', async () => {
  const { url, tables } = await longJass(1200);
  const [{ code, states }] = tables;
  const { story, position, view } = await new Guest(url, { token: TOKENS[1] }).join(code);
  expect([position, view]).toEqual([states.length - 1, jass.view(states.at(-1), 1)]);
  expect(story.moves.length).toBeLessThan(128);
  expect(story.moves.some(({ seal }) => seal)).toBe(true);
});

test('the past comes on demand, as the sender’s seat saw it', async () => {
  const { url, tables } = await longJass(1200);
  const [{ code, states }] = tables;
  for (const seat of [2, undefined]) {
    const guest = await new Guest(url, { token: TOKENS[seat] }).join(code);
    for (const position of [0, 63, 64, 1100]) {
      expect(await guest.tries({ kind: 'past', position, count: 70 })).toBe('ok');
      const { start, moves } = guest.heard.findLast((message) => message.start);
      let view: unknown;
      for (const [index, { delta }] of [start, ...moves].entries()) {
        view = withDelta(view, delta);
        expect(view).toEqual(jass.view(states[position + index], seat));
      }
      expect(moves).toHaveLength(70);
    }
    expect(await guest.tries({ kind: 'past', position: guest.position, count: 1 })).toBe('stale');
    const tooMany = { kind: 'past', position: 0, count: MAX_PAST_MOVES + 1 };
    expect(await guest.tries(tooMany)).toBe('malformed');
  }
});

test('the longest game that the options allow is played to its end', async () => {
  const folder = tablesFolder();
  const { states } = await writeLongGame(tablesFolder(), 'differenzler', { rounds: 500 }, Infinity);
  const { code } = await writeLongGame(folder, 'differenzler', { rounds: 500 }, states.length - 5);
  const { url } = await startTables({}, { folder });
  const guests = await Promise.all(TOKENS.map((token) => new Guest(url, { token }).join(code)));
  await playOn(guests);
  expect(guests[0].last.ending.record.moves.length).toBeGreaterThan(20_000);
});

test('long games take turns in a bounded memory, and short ones always get in', async () => {
  const folder = tablesFolder();
  const write = (length: number) => writeLongGame(folder, 'jass', { rounds: 500 }, length);
  const [first, second, short] = [await write(1100), await write(1100), await write(400)];
  const { url } = await startTables({ loadedMoves: 1500, shortGameMoves: 500 }, { folder });
  const joining = ({ code }) => new Guest(url).tries({ kind: 'join', code, name: '' });
  const player = await new Guest(url).join(first.code);
  expect(await joining(second)).toBe('server-full');
  const shortPlayer = await new Guest(url).join(short.code);
  for (const { socket } of [player, shortPlayer]) socket.close();
  await expect.poll(() => joining(second), { timeout: 60_000 }).toBe('ok');
});
