import { mkdtempSync, rmSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContextOptions, Page } from '@playwright/test';
import { findQuickChromium } from '../../scripts/chromium.ts';
import { LOOPBACK } from '../../src/server/listen.ts';
import { startServer } from '../../src/server/server.ts';
import type { Limits } from '../../src/server/tables/limits.ts';
import { APP_FOLDER, test as base, button, expect, SCREENS } from './fixtures.ts';

/** The browser takes this name to loopback, yet trusts it as little as a home network's address. */
const HOME_NETWORK = `${hostname().split('.')[0].toLowerCase()}.lan`;

export const ON_A_HOME_NETWORK = {
  launchOptions: {
    executablePath: findQuickChromium(),
    args: ['--no-proxy-server', `--host-resolver-rules=MAP ${HOME_NETWORK} ${LOOPBACK}`],
  },
};

interface TableServer {
  readonly url: string;
  /** Where its logs are. */
  readonly folder: string;
  stop(): Promise<void>;
  /** On the same port and the same logs. */
  start(limits?: Partial<Limits>): Promise<void>;
}

export interface Friend {
  readonly page: Page;
  /** Every message that the server has sent to this browser. */
  readonly traffic: string[];
}

interface Fixtures {
  readonly server: TableServer;
  /** A browser of its own, with these entries in its storage. */
  readonly friend: (stored?: object, options?: BrowserContextOptions) => Promise<Friend>;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  server: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'tapis-tables-'));
    let [port, shutDown] = [0, async (): Promise<void> => undefined];
    async function start(limits?: Partial<Limits>): Promise<void> {
      const server = await startServer({
        port,
        host: LOOPBACK,
        appFolder: APP_FOLDER,
        place: { folder },
        log() {},
        limits: { absence: 1e9, botPause: 0, ...limits },
      });
      port = Number(new URL(server.url).port);
      shutDown = server.stop;
    }
    await start();
    await use({ url: `http://${HOME_NETWORK}:${port}/`, folder, start, stop: () => shutDown() });
    await shutDown();
    rmSync(folder, { recursive: true });
  },
  friend: async ({ browser, server }, use) => {
    const [pages, faults]: [Page[], string[]] = [[], []];
    await use(async (stored = {}, options = SCREENS.phone) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      context.on('weberror', (fault) => faults.push(String(fault.error())));
      await context.addInitScript(
        (entries) => {
          if (location.protocol !== 'http:' || localStorage.length > 0) return;
          for (const [key, value] of entries) localStorage[`tapis:${key}`] = JSON.stringify(value);
        },
        Object.entries({ settings: { speed: 'instant' }, ...stored }),
      );
      const [page, traffic]: [Page, string[]] = [await context.newPage(), []];
      page.on('websocket', (socket) => {
        socket.on('framereceived', ({ payload }) => traffic.push(String(payload)));
      });
      pages.push(page);
      return { page, traffic };
    });
    for (const page of pages) await page.context().close();
    expect(faults).toEqual([]);
  },
});

/** For `friend`: the storage of someone who has given a name. */
export const named = (name: string) => ({ settings: { speed: 'instant', name } });

/** Opens a table from a game's page, and gives the link that it offers. */
export async function openTable(page: Page, game: string): Promise<string> {
  await page.goto(`#/${game}`);
  await button(page, 'Play with friends').click();
  return page.getByLabel('Link to this table').inputValue();
}

export function expectStatus(page: Page, status: string | RegExp): Promise<void> {
  return expect(page.locator('.status-line [role=status]')).toHaveText(status);
}
