// Temporary folders and processes that must not outlive Tapis, however it ends.
import { spawn } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const IS_WINDOWS = process.platform === 'win32';

/**
 * Starts a shell script whose input is a pipe that only this thread holds. The input therefore ends
 * when the thread does, even after `kill -9`, and the script can then clean up.
 */
export function startWatcher(script: string, ...args: string[]): Socket | undefined {
  if (IS_WINDOWS) return undefined;
  const child = spawn('/bin/sh', ['-c', script, 'sh', ...args], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    env: { PATH: process.env.PATH },
  });
  // If the system can start no more programs, the next bot's start reports it.
  child.on('error', () => {}).unref();
  return (child.stdin as Socket | undefined)?.on('error', () => {}).unref();
}

/** Removes a folder if it can. If a bot has changed its permissions, the watcher removes it later. */
export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code) throw error;
  }
}

let root: string | undefined;

/** The temporary folder of this run, which holds every scratch folder. */
export function scratchRoot(): string {
  if (root) return root;
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tapis-')));
  process.on('exit', () => removeFolder(folder));
  startWatcher('read _; [ -d "$1" ] && sleep 1 && chmod -R u+rwx "$1"; rm -rf "$1"', folder);
  root = folder;
  return folder;
}

export function newScratchFolder(): string {
  return mkdtempSync(join(scratchRoot(), 'files-'));
}
