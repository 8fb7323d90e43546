import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { connect4 } from '../../src/games/connect4/rules.ts';
import { LOOPBACK, listen, stop } from '../../src/server/listen.ts';
import { PROTOCOL } from '../../src/server/tables/messages.ts';
import { serveTables } from '../../src/server/tables/service.ts';
import { createWebServer } from '../../src/server/web-server.ts';
import { APP_FOLDER, test as base, button, expect, playFrom } from './fixtures.ts';
import { expectStatus, openTable } from './friends.ts';
import { drop } from './rack.ts';
import { connect4Record } from './records.ts';

/** The folder holds a copy of the app, which a test may replace by a newer one. */
const test = base.extend<{ folder: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'tapis-update-'));
    cpSync(APP_FOLDER, folder, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  baseURL: async ({ folder }, use) => {
    const server = createWebServer(folder);
    const place = { folder: join(folder, 'tables') };
    const tables = await serveTables(server, { place, log() {} });
    await use(await listen(server, { port: 0, host: LOOPBACK }));
    Reflect.deleteProperty(connect4, 'protocol');
    await tables.stop();
    await stop(server);
  },
});

function release(folder: string): void {
  const edit = (name: string, from: string | RegExp, to: string): void =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replace(from, to));
  edit('index.html', '<html', '<html data-release="2"');
  edit('sw.js', /(?<="index.html",revision:")/, 'new');
}

/** Has the server refuse Puissance 4 to this app, and counts the page's loads from now on. */
function outdate(page: Page): () => number {
  let loads = 0;
  page.on('load', () => loads++);
  Object.assign(connect4, { protocol: () => PROTOCOL + 1 });
  return () => loads;
}

for (const serviceWorkers of ['allow', 'block'] as const) {
  test.describe(`where browsers ${serviceWorkers} service workers`, () => {
    test.use({ serviceWorkers });

    test('an app too old for a table updates, and reloads only once', async ({ page, folder }) => {
      const link = await openTable(page, 'connect4');
      await expectStatus(page, 'Waiting for 1 more player');
      if (serviceWorkers === 'allow') {
        await page.waitForFunction(() => navigator.serviceWorker.controller);
      }
      await page.goto('#/');
      release(folder);
      const loads = outdate(page);
      await page.goto(link);
      await expect(page.locator('html')).toHaveAttribute('data-release', '2');
      // The new release is refused too, which must not start it all again.
      await expect(page.locator('.problem')).toContainText('to update, close all Tapis tabs');
      expect(loads()).toBe(1);
    });
  });
}

test('an app too old to open a table does the same', async ({ page }) => {
  await page.goto('#/connect4');
  const loads = outdate(page);
  await Promise.all([page.waitForEvent('load'), button(page, 'Play with friends').click()]);
  await button(page, 'Play with friends').click();
  await expect(page.getByRole('alert')).toContainText('to update, close all Tapis tabs');
  expect(loads()).toBe(1);
});

test.describe('with the app cached', () => {
  test.use({ serviceWorkers: 'allow' });

  test('an update is offered between games, and taken with one tap', async ({
    page,
    context,
    folder,
  }) => {
    await playFrom(page, connect4Record('414141'));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const other = await context.newPage();
    await other.goto('#/blackjack');
    await expect(button(other, 'Draw')).toBeVisible();
    release(folder);
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      while (!registration.waiting) await new Promise((done) => setTimeout(done, 100));
    });
    await expect(button(page, 'Update')).toHaveCount(0);
    await drop(page, '4');
    await button(page, 'Update').click();
    await expect(page.locator('html')).toHaveAttribute('data-release', '2');
    await expect(page.locator('[data-winning]')).toHaveCount(4);
    await expect(button(page, 'Update')).toHaveCount(0);
    await expect(button(other, 'Update')).toBeVisible();
  });
});
