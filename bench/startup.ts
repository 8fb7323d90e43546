// How long commands take from start to exit, beside a Node that does nothing.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { median } from './processes.ts';

const RUNS = 30;
const BIN = fileURLToPath(new URL('../dist/terminal/main.js', import.meta.url));
const COMMANDS = ['--help', 'jass deal', 'blackjack', 'jass', 'connect4 --first human', 'bataille'];

const state = mkdtempSync(join(tmpdir(), 'tapis-'));

/** With no input, a game ends at its first question. */
function milliseconds(args: readonly string[]): number {
  const from = performance.now();
  const env = { ...process.env, XDG_STATE_HOME: state };
  const { status } = spawnSync(process.execPath, args, { env, stdio: 'ignore' });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed`);
  return performance.now() - from;
}

const contenders = [['-e', ''], ...COMMANDS.map((command) => [BIN, ...command.split(' ')])];
// Taking turns spreads the machine's noise over all of them.
const rounds = Array.from({ length: RUNS }, () => contenders.map(milliseconds));
rmSync(state, { recursive: true });

const [bare = 0, ...medians] = contenders.map((_, index) =>
  median(rounds.map((round) => round[index] ?? 0)),
);
console.log(`node: ${bare.toFixed(0)} ms (median of ${RUNS})`);
for (const [index, time] of medians.entries()) {
  console.log(`tapis ${COMMANDS[index]}: ${time.toFixed(0)} ms, ${(time / bare).toFixed(2)} times`);
}
if (process.env.NODE_EXTRA_CA_CERTS) {
  console.log('NODE_EXTRA_CA_CERTS slows every start of Node, and so flatters these ratios.');
}
