// Measures online tables on loopback: beside a bare Socket.IO echo, and beside themselves when idle.

import { tmpdir } from 'node:os';
import { Command, Option } from 'commander';
import { printMachine } from './processes.ts';
import { measureBots } from './tables/bots.ts';
import { measureJoins } from './tables/joins.ts';
import { measureRate, type RateOptions } from './tables/rate.ts';

const PARTS = { rate: measureRate, bots: measureBots, joins: measureJoins };
type Part = keyof typeof PARTS;

/** A run that hangs ends by itself. */
const DEADLINE_MS = 600_000;

const names = Object.keys(PARTS);
const options = new Command('tables')
  .addOption(new Option('--only <part...>', 'what to measure').choices(names).default(names))
  .option('--tables <count...>', 'how many tables play at once', ['100', '1000'])
  .option('--seconds <n>', 'how long each figure is measured', Number, 5)
  .option('--folder <path>', 'a folder on the disk to write the logs to', tmpdir())
  .option('--redis <url>', 'for the rate, keep the logs in this Redis instead; it must be empty')
  .parse()
  .opts<RateOptions & { readonly only: readonly Part[] }>();

setTimeout(() => process.exit(1), DEADLINE_MS).unref();
printMachine();
for (const part of options.only) {
  console.log();
  await PARTS[part](options);
}
