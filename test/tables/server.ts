import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { LOOPBACK, listen, stop } from '../../src/server/listen.ts';
import type { Limits } from '../../src/server/tables/limits.ts';
import { jsonLogger } from '../../src/server/tables/logger.ts';
import { type Place, serveTables } from '../../src/server/tables/service.ts';
import { crash, printed } from './redis.ts';

export function tablesFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tapis-tables-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Mounts 256 kB on a folder, in a namespace that ends with the command's input. */
function mounting(folder: string): string[] {
  const script = 'mount -t tmpfs -o size=256k tmpfs "$0" && echo mounted && cat';
  return ['--map-root-user', '--mount', 'sh', '-c', script, folder];
}

export function cannotMount(): boolean {
  const failed = spawnSync('unshare', mounting(tmpdir()), { input: '' }).status !== 0;
  if (failed)
    console.warn('Skipped the tests on a full disk: `unshare` cannot mount a tmpfs here.');
  return failed;
}

/** A folder on a small disk of the test's own. */
export async function smallDisk(): Promise<string> {
  const folder = tablesFolder();
  const holder = spawn('unshare', mounting(folder));
  onTestFinished(() => crash(holder));
  await printed(holder, /mounted/);
  return `/proc/${holder.pid}/root${folder}`;
}

export async function expectHealth(url: string, status: number): Promise<void> {
  const health = async (): Promise<number> => (await fetch(`${url}health`)).status;
  await expect.poll(health, { timeout: 60_000 }).toBe(status);
}

/** Tests play faster than people, and should not wait for pauses. */
const QUICK: Partial<Limits> = { botPause: 0, standInPause: 0, messageBurst: 1e6, absence: 1e9 };

/** The tables' server in the test's own process, on loopback. */
export async function startTables(
  limits: Partial<Limits> = {},
  place: Place = { folder: tablesFolder() },
): Promise<{ url: string; logged: string[] }> {
  const logged: string[] = [];
  const log = jsonLogger((line) => logged.push(line));
  const server = createServer((_request, response) => response.end('the app'));
  const tables = await serveTables(server, { place, log, limits: { ...QUICK, ...limits } });
  const url = await listen(server, { port: 0, host: LOOPBACK });
  onTestFinished(async () => {
    await tables.stop();
    await stop(server);
  });
  return { url, logged };
}
