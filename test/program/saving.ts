// Starts games in processes of their own, and reads what they have saved.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { fromRecord, parseRecord } from '../../src/core/record.ts';
import { blackjack } from '../../src/games/blackjack/rules.ts';
import { BIN, environment, scratchFolder } from './run.ts';

/** In memory where that can be, since thousands of moves would each wait for the disk. */
export const newHome = () => scratchFolder(fs.existsSync('/dev/shm') ? '/dev/shm' : undefined);

export const CASINO = 'blackjack --rules casino';
/** Whatever is asked, one of these answers it, and the others are refused. */
export const hands = (count) => '10\nn\ns\n'.repeat(count);

export const recordIn = (file) => parseRecord(fs.readFileSync(file, 'utf8'));
export const gamesIn = (home) =>
  listed(home)
    .filter((name) => /games\/[^.].*\.json$/.test(name))
    .map((name) => join(home, name));
const listed = (home) => fs.readdirSync(home, { recursive: true }).sort();
export const leftovers = (home) => listed(home).filter((name) => name.endsWith('.tmp'));
export const stateOf = (file) => fromRecord(blackjack, recordIn(file)).state;
export const netOf = (file) => stateOf(file).chips - recordIn(file).options.chips;
export const netOfAll = (home) => gamesIn(home).reduce((sum, file) => sum + netOf(file), 0);
export const works = (...command) => spawnSync(command[0], command.slice(1)).status === 0;

/** Starts the program, through `launcher` if there is one, and keeps its input open. */
export function start(args, home, launcher = []) {
  const [command, ...rest] = [...launcher, process.execPath, BIN, ...args.split(' ')];
  const child = spawn(command, rest, { cwd: home, env: environment(home) });
  const closed = once(child, 'close');
  const it = {
    child,
    stdout: '',
    stderr: '',
    type: (input) => child.stdin.write(input),
    async until(done) {
      while (!done()) await sleep(2);
    },
    async end(input = '') {
      child.stdin.end(input);
      return (await closed)[0];
    },
  };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (data) => (it[name] += data));
  child.stdin.on('error', () => {});
  onTestFinished(() => void child.kill('SIGKILL'));
  return it;
}

export const betsAsked = ({ stdout }) => stdout.split('Bet 10 to').length - 1;
export const lastChips = ({ stdout }) =>
  Number(
    [...stdout.matchAll(/You (?:have|leave with) ([\d,]+) chips/g)].at(-1)[1].replaceAll(',', ''),
  );

/** Plays until so many rounds are over, and the next bet is asked for. */
export async function playTo(game, rounds) {
  await game.until(() => betsAsked(game) > 0);
  while (betsAsked(game) <= rounds) {
    const seen = game.stdout.length;
    const prompt = game.stdout.slice(game.stdout.lastIndexOf('\n'));
    game.type(prompt.includes('Bet 10') ? '10\n' : /Stand/.test(prompt) ? 's\n' : 'n\n');
    await game.until(() => game.stdout.length > seen && game.stdout.endsWith(': '));
  }
}

/** Runs `code` in the program's own process first, with `fs` at hand. */
export function preloading(home, code) {
  const file = join(home, 'fault.cjs');
  fs.writeFileSync(
    file,
    `const fs = require('fs'); ${code}; require('module').syncBuiltinESMExports();`,
  );
  return { home, env: { NODE_OPTIONS: `--require ${file}` } };
}
