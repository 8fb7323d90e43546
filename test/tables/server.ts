import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { LOOPBACK } from '../../src/server/listen.ts';
import { type ServerOptions, startServer } from '../../src/server/server.ts';
import type { Limits } from '../../src/server/tables/limits.ts';
import { jsonLogger } from '../../src/server/tables/logger.ts';
import type { Place } from '../../src/server/tables/service.ts';
import { noRedis, startRedis } from './redis.ts';

export function tablesFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tapis-tables-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export async function expectHealth(url: string, status: number): Promise<void> {
  const health = async (): Promise<number> => (await fetch(`${url}health`)).status;
  await expect.poll(health, { timeout: 60_000 }).toBe(status);
}

/** Tests play faster than people, and should not wait for pauses. */
const QUICK: Partial<Limits> = { botPause: 0, standInPause: 0, messageBurst: 1e6, absence: 1e9 };

/** The script of the app that `startTables` serves. */
export const APP = 'index-1a2b.js';

/** The server in the test's own process, on loopback. */
export async function startTables(
  limits: Partial<Limits> = {},
  place: Place = { folder: tablesFolder() },
  options: Partial<ServerOptions> = {},
): Promise<{ url: string; logged: string[]; stop(): Promise<void> }> {
  const logged: string[] = [];
  const appFolder = tablesFolder();
  writeFileSync(join(appFolder, 'index.html'), `<script src="./assets/${APP}"></script>`);
  const server = await startServer({
    port: 0,
    host: LOOPBACK,
    appFolder,
    place,
    log: jsonLogger((line) => logged.push(line)),
    limits: { ...QUICK, ...limits },
    ...options,
  });
  let stopped: Promise<void> | undefined;
  const stop = (): Promise<void> => (stopped ??= server.stop());
  onTestFinished(stop);
  return { url: server.url, logged, stop };
}

export const STORES = noRedis ? ['SQLite'] : ['SQLite', 'Redis'];

export async function placeFor(store: string): Promise<Place> {
  return store === 'Redis' ? { redis: (await startRedis()).url } : { folder: tablesFolder() };
}

/** Four addresses for a table's guests: of one process on SQLite, and of two in turn on Redis. */
export async function startProcesses(
  store: string,
  limits: Partial<Limits> = {},
): Promise<string[]> {
  const place = await placeFor(store);
  const { url } = await startTables(limits, place);
  const other = store === 'Redis' ? (await startTables(limits, place)).url : url;
  return [url, other, url, other];
}
