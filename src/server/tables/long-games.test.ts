import { expect, test } from 'vitest';
import { Guest, playOn, seatGuests } from '../../../test/tables/guest.ts';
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

test('a join brings no more after 4,000 entries than after 1,200', async () => {
  const { url, tables } = await longJass(1200, 1200 + 44 * 64);
  const sizes = [];
  for (const { code, states } of tables) {
    const { story, position } = await new Guest(url, { token: TOKENS[1] }).join(code);
    const whole = jass.view(states[story.skipped], 1);
    expect(position).toBe(states.length - 1);
    expect(story.start.delta).toEqual([
      { ...whole, history: whole.history.slice(story.cut.history) },
    ]);
    expect(story.moves.some(({ seal }) => seal)).toBe(true);
    sizes.push(JSON.stringify(story).length);
  }
  expect(sizes[1] / sizes[0]).toBeLessThan(1.1);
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

test('pages of protocol 1 get the whole game, while their table and others play on', async () => {
  const { url, tables } = await longJass(6000);
  const [{ code }] = tables;
  const players = await Promise.all(TOKENS.map((token) => new Guest(url, { token }).join(code)));
  const others = (await seatGuests([url, url], 'connect4')).guests;
  const late = [TOKENS[0], TOKENS[0], undefined].map(
    (token) => new Guest(url, { token, protocol: 1 }),
  );
  await Promise.all(late.map((guest) => guest.refusal()));
  const joined = Promise.all(late.map((guest) => guest.join(code)));
  await playOn(others, 1);
  expect(late.map(({ story }) => story)).toEqual([undefined, undefined, undefined]);
  await playOn(players, 45);
  await joined;
  await playOn([...players, ...late], 2);
  for (const { seen, position } of late) expect(seen).toHaveLength(position + 1);
  expect(late[1].view.round).toEqual(late[2].view.round);
  expect(late[1].seen.slice(-40)).toEqual(players[0].seen.slice(-40));
});
