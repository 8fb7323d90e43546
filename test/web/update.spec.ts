import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { LOOPBACK } from '../../src/server/listen.ts';
import { startServer } from '../../src/server/server.ts';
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
    const place = { folder: join(folder, 'tables') };
    const server = await startServer({
      port: 0,
      host: LOOPBACK,
      appFolder: folder,
      place,
      log() {},
    });
    await use(server.url);
    await server.stop();
  },
});

/** Gives the app a new script, and with it a new version. */
function release(folder: string): void {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  const [, script] = /type="module"[^>]*src="\.\/(.*?)"/.exec(read('index.html'));
  const newScript = 'assets/release-2.js';
  writeFileSync(join(folder, newScript), `import '../${script}';`);
  const page = read('index.html').replace('<html', '<html data-release="2"');
  writeFileSync(join(folder, 'index.html'), page.replaceAll(script, newScript));
  writeFileSync(
    join(folder, 'sw.js'),
    read('sw.js').replace(/(?<="index.html",revision:")/, 'new'),
  );
}

function countLoads(page: Page): () => number {
  let loads = 0;
  page.on('load', () => loads++);
  return () => loads;
}

for (const serviceWorkers of ['allow', 'block'] as const) {
  test.describe(`where browsers ${serviceWorkers} service workers`, () => {
    test.use({ serviceWorkers });

    test('an app older than its server updates before it joins', async ({ page, folder }) => {
      const link = await openTable(page, 'connect4');
      await expectStatus(page, 'Waiting for 1 more player');
      if (serviceWorkers === 'allow') {
        await page.waitForFunction(() => navigator.serviceWorker.controller);
      }
      await page.goto('#/');
      release(folder);
      const loads = countLoads(page);
      await page.goto(link);
      await expect(page.locator('html')).toHaveAttribute('data-release', '2');
      await expectStatus(page, 'Waiting for 1 more player');
      expect(loads()).toBe(1);
    });
  });
}

test('an app that cannot update reloads only once, and says what to do', async ({
  page,
  folder,
}) => {
  // The compressed copy is served in place of the new page, as a cache that is behind would do.
  writeFileSync(join(folder, 'index.html.gz'), gzipSync(readFileSync(join(folder, 'index.html'))));
  await page.goto('#/connect4');
  release(folder);
  const loads = countLoads(page);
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
