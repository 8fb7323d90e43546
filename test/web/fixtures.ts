import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import type Axe from 'axe-core';
import type { GameRecord } from '../../src/core/record.ts';
import { LOOPBACK, listen, stop } from '../../src/server/listen.ts';
import { createWebServer } from '../../src/server/web-server.ts';
import type { GameSummary } from '../../src/web/storage/saved-game.ts';

export { expect };

/** For `test.use`. */
export const SCREENS = {
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true },
  desktop: { viewport: { width: 1280, height: 800 }, hasTouch: false },
} as const;

export const LANDSCAPE = { width: 740, height: 360 } as const;

/** The build under test. */
export const APP_FOLDER = process.env.TAPIS_WEB_DIR ?? 'dist/web';

interface Options {
  /** The app's settings at the first visit, on top of instant speed. */
  readonly settings: Readonly<Record<string, unknown>>;
}

interface PerWorker {
  readonly appUrl: string;
}

/** Serves the build with the real server, and fails on any page error or request to another host. */
export const test = base.extend<Options, PerWorker>({
  settings: [{}, { option: true }],
  appUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      if (process.env.TAPIS_WEB_URL) return use(process.env.TAPIS_WEB_URL);
      const server = createWebServer(APP_FOLDER);
      await use(await listen(server, { port: 0, host: LOOPBACK }));
      await stop(server);
    },
    { scope: 'worker' },
  ],
  baseURL: ({ appUrl }, use) => use(appUrl),
  context: async ({ context, settings }, use) => {
    const faults: string[] = [];
    context.on('weberror', (fault) => faults.push(String(fault.error())));
    context.on('dialog', (dialog) => {
      faults.push(`a script opened a dialog: ${dialog.message()}`);
      void dialog.dismiss();
    });
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      const foreign = protocol.startsWith('http') && ![LOOPBACK, 'localhost'].includes(hostname);
      if (foreign) faults.push(`request to ${request.url()}`);
    });
    await context.addInitScript(
      (json) => {
        if (location.protocol !== 'http:' || localStorage.getItem('tapis:settings')) return;
        localStorage.setItem('tapis:settings', json);
      },
      JSON.stringify({ speed: 'instant', ...settings }),
    );
    await use(context);
    expect(faults).toEqual([]);
  },
  page: async ({ page }, use) => {
    // On a busy machine a test can reload sooner after a move than any person could.
    const reload = page.reload.bind(page);
    page.reload = (options) => inDatabase(page, 'balances').then(() => reload(options));
    await use(page);
  },
});

export function button(page: Page | Locator, name: string | RegExp): Locator {
  return page.getByRole('button', { name, exact: true });
}

/** What has been announced to screen readers lately. */
export function announcements(page: Page): Locator {
  return page.locator('[role=log].visually-hidden');
}

/** In a page that has run the next text. */
declare const axe: typeof Axe;
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** A theme changes only colours, so the second needs only the rules about them. */
const AXE_PASSES: ['light' | 'dark', Axe.RunOptions][] = [
  ['light', {}],
  ['dark', { runOnly: ['color-contrast', 'link-in-text-block'] }],
];

/** No axe violation in either theme, and no sideways scrolling. */
export async function expectAccessible(page: Page): Promise<void> {
  // Loading axe costs more than running it.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  for (const [colorScheme, options] of AXE_PASSES) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(async (chosen) => {
      const { violations } = await axe.run({ ...chosen, resultTypes: ['violations'] });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    }, options);
    expect(found, `in the ${colorScheme} theme`).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: 'light' });
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, 'sideways scrolling').toBeLessThanOrEqual(0);
}

/** Chooses a file on the history page. */
export async function importFile(page: Page, content: string | Buffer): Promise<void> {
  await page.goto('#/history');
  // A path reaches the browser much faster than a buffer.
  const file = test.info().outputPath('game.json');
  writeFileSync(file, content);
  await page.locator('input[type=file]').setInputFiles(file);
}

let plantedGames = 0;

/** Sits down at an unfinished record: the way to test a known deal. */
export async function playFrom(page: Page, record: GameRecord): Promise<void> {
  const id = `planted-${++plantedGames}`;
  const tally = { won: 0, drawn: 0, lost: 0 };
  const saved = { version: 1, id, updated: Date.now(), over: false, winners: [], tally, record };
  await startWith(
    page,
    { [`tapis:game:${id}`]: JSON.stringify(saved) },
    `./#/${record.game}/game/${id}`,
  );
  await page.locator('.table > *').first().waitFor({ state: 'attached' });
}

/** One value of a store in the app's database, or without a key all of them. */
export function inDatabase(page: Page, store: string, key?: string): Promise<unknown> {
  return page.evaluate(
    async ([name, wanted]) => {
      const result = <Result>(request: IDBRequest<Result>): Promise<Result> =>
        new Promise((resolve, reject) => {
          request.onsuccess = () => resolve(request.result);
          request.onerror = () => reject(request.error);
        });
      // Opening a database would create it, without the app's stores.
      if (!(await indexedDB.databases()).some((it) => it.name === 'tapis')) return undefined;
      const database = await result(indexedDB.open('tapis'));
      const read = (): Promise<unknown> => {
        const values = database.transaction(name).objectStore(name);
        return result(wanted === undefined ? values.getAll() : values.get(wanted));
      };
      // The app starts its next write when one ends, so a second reading waits for that one too.
      await read();
      return read().finally(() => database.close());
    },
    [store, key] as const,
  );
}

export function storedValue(page: Page, key: string): Promise<string | undefined> {
  return inDatabase(page, 'values', key) as Promise<string | undefined>;
}

/** The games of the history, without their moves. */
export async function storedGames(page: Page): Promise<GameSummary[]> {
  return ((await inDatabase(page, 'games')) as GameSummary[]).filter(({ draft }) => !draft);
}

/** The stored record of the game at this tab's table. */
export async function currentRecord(page: Page, game: string): Promise<GameRecord> {
  const shown = await page.evaluate(() => /\/game\/(.+)/.exec(location.hash)?.[1]);
  const id = shown ?? (await storedValue(page, `current:${game}`));
  const { record } = (await inDatabase(page, 'games', id)) as GameSummary;
  return { ...record, moves: JSON.parse((await inDatabase(page, 'moves', id)) as string) };
}

/** Deletes all that the app has stored, and reloads it. */
export async function clearStorage(page: Page): Promise<void> {
  const at = page.url();
  await page.goto('icon.svg');
  await page.evaluate(async () => {
    localStorage.clear();
    await new Promise((resolve) => (indexedDB.deleteDatabase('tapis').onsuccess = resolve));
  });
  await page.goto(at);
}

/** Opens the app with this in its `localStorage`, from where it imports all but the settings. */
export async function startWith(
  page: Page,
  entries: Record<string, string>,
  at: string,
): Promise<void> {
  await page.goto('icon.svg');
  await page.evaluate((all) => void Object.assign(localStorage, all), entries);
  await page.goto(at);
}
