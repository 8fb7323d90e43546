import { createServer, type RequestListener, type Server } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { arena } from '../../../../core/arena.ts';
import { emptyStats } from '../../../../core/rating/faults.ts';
import { supervise } from '../../../../core/rating/supervisor.ts';
import { KIT_RULES } from '../../../../games/jass/jass-kit/format.ts';
import { bots } from '../../../../games/jass/schieber/levels.ts';
import { jass } from '../../../../games/jass/schieber/rules.ts';
import { viewOf } from '../../../../games/jass/schieber/situation.ts';
import { LOOPBACK, listen, stop } from '../../../../server/listen.ts';
import { remoteBotAt } from './client.ts';
import { createJassService } from './service.ts';

const PATIENT = 120_000;

function start(server: Server): Promise<string> {
  onTestFinished(() => stop(server));
  return listen(server, { port: 0, host: LOOPBACK });
}

async function post(path: string, body: unknown, type = 'application/json'): Promise<unknown[]> {
  const url = await start(createJassService(bots, 1));
  const response = await fetch(url + path, {
    method: 'POST',
    headers: { 'content-type': type },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return [response.status, await response.json()];
}

function holding(cards: string): object[] {
  return [[], cards.split(' '), [], []].map((hand) => ({ hand }));
}

const FIRST_TRICK = { cards: ['SA', 'S6', 'S7', 'S8'], points: 11, win: 3, first: 3 };
const OBSERVATION = {
  version: 'V0.2',
  trump: 1,
  dealer: 0,
  currentPlayer: 1,
  playerView: 1,
  forehand: 1,
  tricks: [FIRST_TRICK, { cards: ['DA', 'D7'], first: 3 }],
  player: holding('D10 S10 SJ C6 C7 C8 C9 S9'),
};

describe('the service', () => {
  test('plays a card and names a contract', async () => {
    expect(await post('hard/action_play_card', OBSERVATION)).toEqual([200, { card: 'D10' }]);
    const player = holding('HJ H9 HA H7 H6 SA D6 C7 C8');
    const call = { ...OBSERVATION, trump: -1, forehand: 0, tricks: [], player };
    expect(await post('hard/action_trump', call)).toEqual([200, { trump: 1 }]);
    expect(await post('hard/game_info', OBSERVATION)).toEqual([200, '']);
  });

  test.each([
    [{ version: 'V0.1' }, '"version" cannot be "V0.1"'],
    [{ playerView: undefined }, '"playerView" is missing'],
    [{ currentPlayer: 2 }, '"currentPlayer" is 2, but the cards give 1'],
    [{ player: holding('D10 D6') }, 'the player must hold 8 cards, not 2'],
    [{ player: holding('D10 D6 H6 C6 C7 C8 C9 SA') }, 'card S1 is given twice'],
    [
      {
        tricks: [
          { ...FIRST_TRICK, cards: ['SA', 'S6', 'D8', 'S8'] },
          { cards: ['DA', 'D7'], first: 3 },
        ],
      },
      'trick 1: D8 was played by someone who could have followed suit',
    ],
    [
      {
        trump: 4,
        tricks: [
          { cards: ['DK', 'S6', 'S7', 'S8'], first: 3 },
          { cards: ['HA', 'C10'], first: 3 },
        ],
        player: holding('SA SK SQ SJ S10 CA CK CQ'),
      },
      'no deal fits the cards that were played',
    ],
  ])('refuses %j', async (change, error) => {
    const reply = await post('hard/action_play_card', { ...OBSERVATION, ...change });
    expect(reply).toEqual([400, { error }]);
  });

  test.each([
    ['nobody/action_trump', '{}', 400, 'player not found'],
    ['constructor/action_trump', '{}', 400, 'player not found'],
    ['hard/resign', '{}', 404, 'unknown path'],
    ['hard', '{}', 405, 'use GET'],
    ['hard/action_trump', '{"trump"', 400, 'JSON is invalid'],
    ['hard/action_trump', 'null', 400, 'not a round'],
    ['hard/action_trump', OBSERVATION, 400, 'calls for action_play_card'],
  ])('refuses %s with %j', async (path, body, status, cause) => {
    expect(await post(path, body)).toEqual([status, { error: expect.stringContaining(cause) }]);
  });

  test('refuses what is not JSON, or far too long', async () => {
    expect((await post('hard/action_trump', 'x', 'text/plain'))[0]).toBe(415);
    expect((await post('hard/action_trump', ' '.repeat(5e6)))[0]).toBe(413);
  });
});

describe('a player at a URL', () => {
  async function rate(url: string, milliseconds: number, games = 2) {
    const stats = emptyStats();
    const remote = remoteBotAt(url, milliseconds / 1000);
    const player = supervise(jass, remote, { seat: 0, milliseconds, stats });
    const { share } = await arena(jass, player, bots.medium, {
      games,
      seed: 1,
      options: KIT_RULES,
    });
    return { share, stats };
  }

  test('plays exactly as it does at home', async () => {
    const url = await start(createJassService(bots));
    const { share, stats } = await rate(`${url}medium/`, PATIENT, 10);
    expect(share).toBe(0.5);
    expect(stats.faults).toEqual({});
    expect(stats.moves).toBeGreaterThan(180);
  });

  test.each<[string, RequestListener]>([
    ['illegal', (_, response) => response.end('{"card": "DA"}')],
    ['crash', (_, response) => response.writeHead(500).end('{"error": "oops"}')],
    ['unreadable', (_, response) => response.end('<html>')],
    ['crash', (request) => request.destroy()],
  ])('has its failures counted as %s', async (kind, misbehave) => {
    const server = createServer((request, response) =>
      request.method === 'GET' ? response.end() : misbehave(request, response),
    );
    const { stats } = await rate(`${await start(server)}bot`, PATIENT);
    // The ace of diamonds can be legal twice.
    expect(stats.faults[kind] + (stats.faults.skipped ?? 0)).toBeGreaterThanOrEqual(
      stats.moves - 2,
    );
    expect(stats.firstFault.sent).toMatch(/^action_/);
  });

  test.each([
    ['H10', {}],
    ['H6', { illegal: 1 }],
  ])('that under-trumps with %s has the faults %j', async (card, faults) => {
    const server = createServer((_, response) => response.end(JSON.stringify({ card })));
    const hand = ['H10', 'H6', 'C6', 'C7', 'C8', 'C9', 'C10', 'D6', 'D7'];
    const view = viewOf({ hand, contract: 'hearts', trick: ['S6', 'H7', 'H1'] });
    const stats = emptyStats();
    const player = supervise(jass, remoteBotAt(await start(server), 60), {
      seat: 3,
      milliseconds: PATIENT,
      stats,
    });
    expect(await player(view, { moves: ['C6'], random: () => 0 })).toBe('C6');
    expect(stats.faults).toEqual(faults);
    expect(stats.excuse?.en.includes('jass-kit allows') ?? false).toBe(card === 'H10');
  });

  test('is not waited for beyond its time', async () => {
    const server = createServer((request, response) => request.method === 'GET' && response.end());
    const { stats } = await rate(`${await start(server)}bot`, 5);
    expect(stats.faults).toEqual({ late: 5, skipped: stats.moves - 5 });
  });

  test('must be there at the start', async () => {
    const url = await start(createJassService(bots));
    await expect(remoteBotAt(`${url}nobody`, 1).greet()).rejects.toThrow('HTTP 404');
    expect(() => remoteBotAt('localhost:5000', 1)).toThrow("not a player's URL");
  });
});
