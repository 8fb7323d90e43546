// How long a `medium` bot takes to answer, alone and beside tables at `best`.
import { setTimeout as sleep } from 'node:timers/promises';
import { pick, seededRandom } from '../../src/core/random.ts';
import { LIMITS } from '../../src/server/tables/limits.ts';
import type { SeenMove, Snapshot } from '../../src/server/tables/messages.ts';
import { median } from '../processes.ts';
import { type Client, connect } from './client.ts';
import { type Options, printHead, printRow, withServer } from './measured-server.ts';

const BUSY_TABLES = 20;
/** For the threads to start, and the games to leave the opening book. */
const WARM_UP_MS = 4000;

/** Plays Puissance 4 on 7x6 at random against a bot, game after game, and notes each wait for it. */
async function challenge(
  url: string,
  level: string,
  seed: number,
  waits: number[],
): Promise<Client> {
  const random = seededRandom(seed);
  let position = 0;
  let sent: number | undefined;
  const client = await connect(url, (text) => {
    const [event, data]: [string, Snapshot & SeenMove] = JSON.parse(text.slice('42'.length));
    if (event === 'company') return;
    position = event === 'story' ? data.position : position + 1;
    const { moves, ending } = (event === 'story' ? data.start : data) ?? {};
    if (ending) {
      sent = undefined;
      void client.ask({ kind: 'again' });
    } else if (moves) {
      if (sent !== undefined) waits.push(performance.now() - sent);
      sent = performance.now();
      void client.ask({ kind: 'move', position, move: pick(moves, random) });
    }
  });
  const options = { size: '7x6' };
  const code = await client.ask({ kind: 'open', game: 'connect4', options, level, name: '' });
  await client.ask({ kind: 'join', code, name: '' });
  await client.ask({ kind: 'bots' });
  return client;
}

async function measure(url: string, seconds: number): Promise<number[]> {
  const [medium, best]: [number[], number[]] = [[], []];
  async function spell(): Promise<number> {
    await sleep(WARM_UP_MS);
    for (const waits of [medium, best]) waits.length = 0;
    await sleep(seconds * 1000);
    return median(medium);
  }
  const clients = [await challenge(url, 'medium', 0, medium)];
  const alone = await spell();
  for (let seed = 1; seed <= BUSY_TABLES; seed++)
    clients.push(await challenge(url, 'best', seed, best));
  const beside = await spell();
  for (const client of clients) client.close();
  return [alone, beside, beside / alone, Math.max(...medium), median(best), Math.max(...best)];
}

export async function measureBots(options: Options): Promise<void> {
  printHead(
    'Pause ms',
    'medium alone ms',
    `Beside ${BUSY_TABLES} at best ms`,
    'Times',
    'Slowest ms',
    'best ms',
    'Slowest ms',
  );
  for (const botPause of [LIMITS.botPause, 0]) {
    const figures = await withServer(
      options,
      (folder) => ({ place: { folder }, limits: { botPause } }),
      ({ url }) => measure(url, options.seconds),
    );
    printRow(String(botPause), ...figures);
  }
}
