// Moves a second at many tables, beside the echo.
import { setTimeout as sleep } from 'node:timers/promises';
import { Load } from './load.ts';
import {
  type MeasuredServer,
  type Options,
  p99,
  printHead,
  printRow,
  withServer,
} from './measured-server.ts';
import type { Subject } from './server.ts';

export interface RateOptions extends Options {
  readonly tables: readonly string[];
  readonly redis?: string;
}

/** Counted in moves, so that the compiler has done its work however slow the machine is. */
const WARM_UP_MOVES = 15_000;
const PACED_SECONDS = 3;

/** One server under its load, and what it has done so far. */
async function warmedUp(server: MeasuredServer, tables: number) {
  const empty = await server.read('memory');
  const load = await Load.open(server.url, tables);
  for (let moves = 0; moves < WARM_UP_MOVES; ) moves += (await load.flatOut(0.5)).delays.length;
  return { ...server, empty, load, delays: [] as number[], seconds: 0, cpu: 0 };
}

type Contender = Awaited<ReturnType<typeof warmedUp>>;

async function playASecond(it: Contender): Promise<void> {
  const before = await it.read('cpu');
  const { delays, seconds } = await it.load.flatOut(1);
  it.cpu += (await it.read('cpu')).cpu - before.cpu;
  it.seconds += seconds;
  it.delays = it.delays.concat(delays);
}

async function report(name: string, tables: number, it: Contender) {
  const paced = await it.load.paced(tables, sleep(PACED_SECONDS * 1000));
  const { heap, resident } = await it.read('memory');
  it.load.close();
  const [rate, cpu] = [it.delays.length / it.seconds, it.cpu / it.delays.length];
  const memory = [heap - it.empty.heap, resident - it.empty.resident].map(
    (bytes) => bytes / tables / 1000,
  );
  printRow(String(tables), name, rate, cpu, p99(it.delays), p99(paced.delays), ...memory);
  return { rate, cpu };
}

/** The two servers play in turn, so a slow spell of the machine falls on both. */
async function compare(
  options: RateOptions,
  server: MeasuredServer,
  tables: number,
): Promise<string> {
  const own = await warmedUp(server, tables);
  const echoBytes = own.load.meanBytes;
  return withServer(
    options,
    () => ({ echoBytes }),
    async (echoServer) => {
      const bare = await warmedUp(echoServer, tables);
      for (let second = 0; second < options.seconds; second++) {
        for (const contender of [own, bare]) await playASecond(contender);
      }
      const tapis = await report(options.redis ? 'Tapis, Redis' : 'Tapis, files', tables, own);
      const echo = await report('echo', tables, bare);
      const [byRate, byCpu] = [tapis.rate / echo.rate, echo.cpu / tapis.cpu].map((it) =>
        it.toFixed(2),
      );
      return `${tables} tables: ${byRate} of the echo's rate, ${byCpu} by CPU time (messages of ${echoBytes} bytes)`;
    },
  );
}

export async function measureRate(options: RateOptions): Promise<void> {
  const { redis } = options;
  printHead(
    'Tables',
    'Server',
    'Moves/s',
    'CPU µs/move',
    'p99 ms',
    'p99 ms at 1 move/s',
    'Heap kB/table',
    'Resident kB/table',
  );
  const verdicts: string[] = [];
  const subjectFor = (folder: string): Subject => ({ place: redis ? { redis } : { folder } });
  for (const tables of options.tables.map(Number)) {
    verdicts.push(await withServer(options, subjectFor, (it) => compare(options, it, tables)));
  }
  console.log(`\n${verdicts.join('\n')}`);
}
