// What joining a long game of Jass costs, and what it costs the other tables.
import { setTimeout as sleep } from 'node:timers/promises';
import { PROTOCOL } from '../../src/server/tables/messages.ts';
import { TOKENS, writeLongGame } from '../../test/tables/long-game.ts';
import { median } from '../processes.ts';
import { type Client, connect } from './client.ts';
import { Load } from './load.ts';
import {
  type MeasuredServer,
  type Options,
  p99,
  printHead,
  printRow,
  withServer,
} from './measured-server.ts';

const [SHORT, LONG] = [1900, 19_000];
const CROWD = 30;
const JOINS = 100;
/** The tables whose moves are timed: enough that a stall delays many moves, not just one. */
const OTHERS = { tables: 50, movesPerSecond: 250 };

interface Page {
  readonly client: Client;
  join(code: string): Promise<unknown>;
  /** As the app does, after it has drawn the table. */
  fetchWholeView(): Promise<unknown>;
}

/** The first four of every five have a seat, and the fifth watches. */
async function page(url: string, number: number, protocol: number): Promise<Page> {
  let cutAt: number | undefined;
  const hear = (text: string): void => {
    const [, skipped] = /"skipped":(\d+),"cut"/.exec(text) ?? [];
    if (skipped) cutAt = Number(skipped);
  };
  const client = await connect(url, hear, { protocol, token: TOKENS[number % 5] });
  return {
    client,
    join: (code) => client.ask({ kind: 'join', code, name: '' }),
    fetchWholeView: async () => cutAt && client.ask({ kind: 'past', position: cutAt, count: 0 }),
  };
}

/** One after another, each to an empty room, so that none finds the work of the one before. */
async function costOfJoin({ url, read }: MeasuredServer, code: string): Promise<number[]> {
  const joins: number[][] = [];
  for (let number = 0; number < JOINS; number++) {
    const { client, join, fetchWholeView } = await page(url, number, PROTOCOL);
    const figures: number[] = [];
    for (const step of [() => join(code), fetchWholeView]) {
      const [{ cpu }, bytes, start] = [await read('cpu'), client.bytes, performance.now()];
      await step();
      const time = performance.now() - start;
      figures.push(time, ((await read('cpu')).cpu - cpu) / 1000, (client.bytes - bytes) / 1000);
    }
    joins.push(figures);
    client.close();
    await sleep(5);
  }
  return (joins[0] ?? []).map((_, column) => median(joins.map((it) => it[column] ?? 0)));
}

async function measure(server: MeasuredServer, folder: string, seconds: number): Promise<void> {
  const write = async (entries: number): Promise<string> =>
    (await writeLongGame(folder, 'jass', { rounds: 500 }, entries)).code;
  const [short, long] = [await write(SHORT), await write(LONG)];
  const unloaded = [await write(LONG), await write(LONG)];

  printHead('Entries', 'Join ms', 'CPU ms', 'kB', 'Whole view ms', 'CPU ms', 'kB');
  await costOfJoin(server, long);
  printRow(String(SHORT), ...(await costOfJoin(server, short)));
  printRow(String(LONG), ...(await costOfJoin(server, long)));

  const load = await Load.open(server.url, OTHERS.tables);
  await load.flatOut(1);
  console.log();
  printHead('Beside', 'Seconds', 'Moves', 'p99 ms', 'Times idle', 'Slowest ms', 'Resident MB');
  let idle: number | undefined;
  async function beside(name: string, work: Promise<unknown>): Promise<void> {
    const { delays, seconds } = await load.paced(OTHERS.movesPerSecond, work);
    idle ??= p99(delays);
    const figures = [p99(delays), p99(delays) / idle, Math.max(...delays)];
    printRow(name, seconds, delays.length, ...figures, (await server.read('cpu')).resident / 1e6);
  }
  await beside('nothing', sleep(seconds * 1000));
  for (const protocol of [PROTOCOL, 1]) {
    const code = unloaded.pop() ?? '';
    for (const state of ['not loaded', 'loaded']) {
      const crowd = await Promise.all(
        Array.from({ length: CROWD }, (_, number) => page(server.url, number, protocol)),
      );
      const arrivals = crowd.map((it) => it.join(code).then(it.fetchWholeView));
      await beside(`${CROWD} joins, protocol ${protocol}, ${state}`, Promise.all(arrivals));
      for (const { client } of crowd) client.close();
      await sleep(200);
    }
  }
  load.close();
}

export function measureJoins(options: Options): Promise<void> {
  return withServer(
    options,
    (folder) => ({ place: { folder } }),
    (server, folder) => measure(server, folder, options.seconds),
  );
}
