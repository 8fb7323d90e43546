import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

export const BIN = resolve(process.env.TAPIS_BIN ?? 'dist/terminal/main.js');

const scratch = [];
afterAll(() => {
  for (const folder of scratch) rmSync(folder, { recursive: true, force: true });
});

export function scratchFolder(parent = tmpdir()) {
  scratch.push(mkdtempSync(join(parent, 'tapis-')));
  return scratch.at(-1);
}

/** A user with an English locale, whose working and state folders are both `home`. */
export function environment(home) {
  return { PATH: process.env.PATH, HOME: home, XDG_STATE_HOME: home, LANG: 'C.UTF-8' };
}

/** Runs the built program through pipes. `args` is a list, or a line with "quoted parts". */
export function tapis(args, { input = '', home = scratchFolder(), env = {} } = {}) {
  const words = Array.isArray(args)
    ? args
    : (args.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ''));
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...words], {
    input,
    cwd: home,
    env: { ...environment(home), ...env },
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
  return { status, stdout, stderr };
}

/** The JSON that a command prints. */
export function json(args, settings) {
  const { status, stdout, stderr } = tapis(
    Array.isArray(args) ? [...args, '--json'] : `${args} --json`,
    settings,
  );
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}
