import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { LOOPBACK, listen, stop } from '../../src/server/listen.ts';
import type { Limits } from '../../src/server/tables/limits.ts';
import { jsonLogger } from '../../src/server/tables/logger.ts';
import { type Place, serveTables } from '../../src/server/tables/service.ts';

export function tablesFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tapis-tables-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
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
