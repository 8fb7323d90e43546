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

async function measure({ url, read }: MeasuredServer, tables: number, seconds: number) {
  const empty = await read('memory');
  const load = await Load.open(url, tables);
  for (let moves = 0; moves < WARM_UP_MOVES; ) moves += (await load.flatOut(0.5)).delays.length;
  const before = await read('cpu');
  const flatOut = await load.flatOut(seconds);
  const after = await read('cpu');
  const paced = await load.paced(tables, sleep(PACED_SECONDS * 1000));
  const full = await read('memory');
  load.close();
  const rate = flatOut.delays.length / flatOut.seconds;
  const cpu = (after.cpu - before.cpu) / flatOut.delays.length;
  const memory = [full.heap - empty.heap, full.resident - empty.resident];
  const others = [
    p99(flatOut.delays),
    p99(paced.delays),
    ...memory.map((it) => it / tables / 1000),
  ];
  return { rate, cpu, others, bytes: load.meanBytes };
}

export async function measureRate(options: RateOptions): Promise<void> {
  const { redis, seconds } = options;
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
  for (const tables of options.tables) {
    const run = async (name: string, subjectFor: (folder: string) => Subject) => {
      const it = await withServer(options, subjectFor, (server) =>
        measure(server, Number(tables), seconds),
      );
      printRow(tables, name, it.rate, it.cpu, ...it.others);
      return it;
    };
    const tapis = await run(redis ? 'Tapis, Redis' : 'Tapis, files', (folder) => ({
      place: redis ? { redis } : { folder },
    }));
    const echo = await run('echo', () => ({ echoBytes: tapis.bytes }));
    const [byRate, byCpu] = [tapis.rate / echo.rate, echo.cpu / tapis.cpu].map((it) =>
      it.toFixed(2),
    );
    verdicts.push(
      `${tables} tables: ${byRate} of the echo's rate, ${byCpu} by CPU time (messages of ${tapis.bytes} bytes)`,
    );
  }
  console.log(`\n${verdicts.join('\n')}`);
}
