// Plays many online tables against `tapis web` on loopback, and kills the server in mid-play.

import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Command } from 'commander';
import { printMachine } from './processes.ts';
import { JassTable } from './tables/jass-table.ts';

const options = new Command('tables')
  .option('--tables <count>', 'how many tables make a move a second each', Number, 2000)
  .option('--seconds <n>', 'how long they play before each kill', Number, 20)
  .option('--kills <count>', 'how often the server is killed', Number, 2)
  .option('--folder <path>', 'a folder on the disk to keep the logs on', tmpdir())
  .option('--redis <url>', 'keep the logs in this Redis instead')
  .parse()
  .opts<{ tables: number; seconds: number; kills: number; folder: string; redis?: string }>();

/** A run that hangs ends by itself. */
const DEADLINE_MS = 600_000;
/** The moves of these first seconds after each start are not timed: the code is still compiling. */
const WARM_UP_SECONDS = 3;
const JOINING_AT_ONCE = 20;

const home = mkdtempSync(join(options.folder, 'tapis-bench-'));
const tables = Array.from({ length: options.tables }, (_, number) => new JassTable(number));
let server: ChildProcess | undefined;

async function startServer(): Promise<string> {
  const { bin } = JSON.parse(readFileSync('package.json', 'utf8'));
  const store = options.redis ? ['--redis', options.redis] : [];
  const child = spawn(process.execPath, [bin.tapis, 'web', '--port', '0', '--no-open', ...store], {
    env: { HOME: home, XDG_STATE_HOME: home },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  server = child;
  const [line] = await once(child.stdout, 'data');
  return String(/http:\S+/.exec(line));
}

/** Gives the number of acknowledged moves that are lost. */
async function joinAll(url: string): Promise<number> {
  const queue = tables.values();
  let lost = 0;
  async function work(): Promise<void> {
    for (const table of queue) {
      const missing = await table.join(url);
      lost += missing;
    }
  }
  await Promise.all(Array.from({ length: JOINING_AT_ONCE }, work));
  return lost;
}

/** The tables move in turn, evenly spread. Each delay counts from when its move was due. */
async function play(seconds: number): Promise<{ delays: number[]; missed: number }> {
  const result = { delays: [] as number[], missed: 0 };
  const start = performance.now();
  for (let count = 0; count < seconds * tables.length; count++) {
    const due = start + (count * 1000) / tables.length;
    while (due > performance.now()) await sleep(1);
    const moved = tables[count % tables.length]?.move();
    if (moved) void moved.then(() => result.delays.push(performance.now() - due));
    else result.missed++;
  }
  return result;
}

process.on('exit', () => {
  server?.kill('SIGKILL');
  rmSync(home, { recursive: true, force: true, maxRetries: 3 });
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
setTimeout(() => process.exit(1), DEADLINE_MS).unref();
printMachine();
console.log(`\n${tables.length} tables on ${options.redis ? 'Redis' : 'SQLite'}\n`);
console.log('| Moves | Missed | Median ms | p99 ms | Slowest ms | Memory MB | Lost by the kill |');
console.log('| --- | --- | --- | --- | --- | --- | --- |');

await joinAll(await startServer());
for (let kills = 0; kills < options.kills && server; kills++) {
  await play(WARM_UP_SECONDS);
  const { delays, missed } = await play(options.seconds);
  // Play goes on, which brings in the last answers and leaves moves under way at the kill.
  const memoryUse = promisify(execFile)('ps', ['-o', 'rss=', '-p', String(server.pid)]);
  await play(1);
  server.kill('SIGKILL');
  await once(server, 'exit');
  const lost = await joinAll(await startServer());
  delays.sort((a, b) => a - b);
  const times = [0.5, 0.99, 1].map((share) => delays[Math.ceil(delays.length * share) - 1]);
  const memory = Math.round(Number((await memoryUse).stdout) / 1000);
  const cells = [delays.length, missed, ...times.map((it) => it?.toFixed(1)), memory, lost];
  console.log(`| ${cells.join(' | ')} |`);
  if (lost > 0) process.exitCode = 1;
}
process.exit();
