// Measures online tables beside a bare Socket.IO echo, on loopback.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { itemAt } from '../src/core/errors.ts';
import { printMachine } from './processes.ts';
import { Load, type Spell } from './tables/load.ts';
import type { Reading, Subject } from './tables/server.ts';

interface Options {
  readonly tables: readonly string[];
  readonly seconds: number;
  readonly folder: string;
  readonly redis?: string;
}

/** Counted in moves, so that the compiler has done its work however slow the machine is. */
const WARM_UP_MOVES = 15_000;
const PACED_SECONDS = 3;
/** How many tables are being opened at any time. */
const OPENERS = 20;
/** A run that hangs ends by itself. */
const DEADLINE_MS = 600_000;

const options = new Command('tables')
  .option('--tables <count...>', 'how many tables play at once', ['100', '1000'])
  .option('--seconds <n>', 'how long each rate is measured', Number, 5)
  .option('--folder <path>', 'a folder on the disk to write the logs to', tmpdir())
  .option('--redis <url>', 'keep the logs in this Redis instead; it must be empty')
  .parse()
  .opts<Options>();

function p99({ delays }: Spell): number {
  const sorted = delays.toSorted((a, b) => a - b);
  return itemAt(sorted, Math.floor(sorted.length * 0.99));
}

async function measure(subject: Subject, tables: number) {
  const server = fork(new URL('./tables/server.ts', import.meta.url), [JSON.stringify(subject)], {
    execArgv: [...process.execArgv, '--expose-gc'],
  });
  const read = async (wanted: 'cpu' | 'memory'): Promise<Reading> => {
    server.send(wanted);
    return (await once(server, 'message'))[0];
  };
  await once(server, 'message');
  const empty = await read('memory');
  const load = new Load();
  let opened = 0;
  const opener = async (): Promise<void> => {
    while (opened++ < tables) await load.addTable(empty.url);
  };
  await Promise.all(Array.from({ length: OPENERS }, opener));

  for (let moves = 0; moves < WARM_UP_MOVES; ) moves += (await load.flatOut(0.5)).delays.length;
  const before = await read('cpu');
  const flatOut = await load.flatOut(options.seconds);
  const after = await read('cpu');
  const paced = await load.paced(PACED_SECONDS);
  const full = await read('memory');
  load.close();
  server.disconnect();
  await once(server, 'exit');
  return {
    rate: flatOut.delays.length / flatOut.seconds,
    cpu: (after.cpu - before.cpu) / flatOut.delays.length,
    p99: p99(flatOut),
    pacedP99: p99(paced),
    heap: (full.heap - empty.heap) / tables / 1000,
    resident: (full.resident - empty.resident) / tables / 1000,
    bytes: load.meanBytes,
  };
}

function printRow(tables: number, name: string, it: Awaited<ReturnType<typeof measure>>): void {
  const figures = [it.rate, it.cpu, it.p99, it.pacedP99, it.heap, it.resident];
  const cells = figures.map((figure) => figure.toFixed(figure < 10 ? 1 : 0));
  console.log(`| ${[tables, name, ...cells].join(' | ')} |`);
}

setTimeout(() => process.exit(1), DEADLINE_MS).unref();
printMachine();
console.log();
console.log(
  '| Tables | Server | Moves/s | CPU µs/move | p99 ms | p99 ms at 1 move/s | Heap kB/table | Resident kB/table |',
);
console.log('|---|---|---|---|---|---|---|---|');
const verdicts: string[] = [];
for (const tables of options.tables.map(Number)) {
  const { redis } = options;
  const folder = mkdtempSync(join(options.folder, 'tapis-bench-'));
  const tapis = await measure({ place: redis ? { redis } : { folder } }, tables).finally(() =>
    rmSync(folder, { recursive: true }),
  );
  printRow(tables, redis ? 'Tapis, Redis' : 'Tapis, files', tapis);
  const echo = await measure({ echoBytes: tapis.bytes }, tables);
  printRow(tables, 'echo', echo);
  const [byRate, byCpu] = [tapis.rate / echo.rate, echo.cpu / tapis.cpu].map((it) => it.toFixed(2));
  verdicts.push(
    `${tables} tables: ${byRate} of the echo's rate, ${byCpu} by CPU time (messages of ${tapis.bytes} bytes)`,
  );
}
console.log(`\n${verdicts.join('\n')}`);
