// Bots for the tests: Node programs, so that they need no other runtime.
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { BIN, environment } from './run.ts';

export function write(home, file, content) {
  mkdirSync(dirname(join(home, file)), { recursive: true });
  writeFileSync(join(home, file), content);
  return file;
}

/** A program that runs `onTurn` for each line, with `turn` and its number `n` from 1. */
export function program(home, onTurn, name = 'bot') {
  const code = `const fs = require('fs'); let n = 0;
    require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const turn = JSON.parse(line); n++; ${onTurn}
    });`;
  return `exec:"${process.execPath}" ${write(home, `${name}.cjs`, code)}`;
}

/** A Python bot that runs `before` once, and `onTurn` before it plays its first legal move. */
export function python(before = '', onTurn = 'pass') {
  return `import json, os, sys, time\n${before}
for line in sys.stdin:
    turn = json.loads(line)
    ${onTurn}
    print(turn["moves"][0])
`;
}

/** Outside CI, which installs them, a test is skipped for want of a program. */
export function needs(skip, ...programs) {
  const missing = programs.filter((it) => spawnSync(it, ['--version']).status !== 0);
  skip(missing.length > 0 && !process.env.CI, `not installed: ${missing.join(', ')}`);
}

/** Starts the built program, and collects its output until it has ended. */
export function start(args, home) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd: home, env: environment(home) });
  onTestFinished(() => void child.kill('SIGKILL'));
  let stdout = '';
  child.stdout.on('data', (data) => {
    stdout += data;
  });
  return { child, ended: new Promise((resolve) => child.on('close', () => resolve(stdout))) };
}

/** A zombie is not: it only waits for someone to take note of its end. */
export function isAlive(pid) {
  return /^\s*[^Z\s]/.test(
    spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout,
  );
}

export const EVENTUALLY = { timeout: 120_000, interval: 50 };
