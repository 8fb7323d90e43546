import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.ts';
import { GAME_NAMES } from '../../src/games/catalog.ts';
import { LOOPBACK, listen, stop } from '../../src/server/listen.ts';
import { appFiles } from '../../src/server/web-server.ts';
import { APP_FOLDER, button, expect, test } from './fixtures.ts';
import { column, drop } from './rack.ts';

// Only the whole browser judges whether an app can be installed.
test.use({ serviceWorkers: 'allow', launchOptions: { executablePath: findChromium() } });

const SUB_PATH = '/some/where';

/** A host with the app in a sub-folder and nothing outside it. `release` changes the app's version. */
function staticHost(release: () => number): Server {
  const files = appFiles(APP_FOLDER);
  return createServer(async (request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    if (request.url !== '/sw.js') return files(request, response);
    const script = await readFile(join(APP_FOLDER, 'sw.js'), 'utf8');
    response.writeHead(200, { 'Content-Type': 'text/javascript' });
    response.end(`${script}\n// release ${release()}`);
  });
}

async function visit(page: Page, host: Server): Promise<string> {
  const url = new URL(`${SUB_PATH}/`, await listen(host, { port: 0, host: LOOPBACK })).href;
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return url;
}

test('after one visit to a sub-path, the app is installable and plays offline @journey', async ({
  page,
  context,
}) => {
  const host = staticHost(() => 1);
  const url = await visit(page, host);
  await expect(page.getByText('You can now play offline.')).toBeVisible();
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  // Every test runs in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await browser.send('Network.clearBrowserCache');
  await stop(host);
  await page.close();

  const offline = await context.newPage();
  const missing: string[] = [];
  offline.on('requestfailed', (request) => missing.push(request.url()));
  for (const game of GAME_NAMES) {
    await offline.goto(`${url}?shared#/${game}`);
    await expect(offline.locator('.table button').first()).toBeVisible();
  }
  await offline.goto(`${url}?shared#/connect4`);
  await drop(offline, '1');
  await expect(offline.locator('.rack-disc')).toHaveCount(3);
  // Whether there are online tables is the one thing that must not come from the cache.
  expect(missing.filter((file) => !file.endsWith('/server.json'))).toEqual([]);
});

test('an update waits, and the game goes on', async ({ page }) => {
  let release = 1;
  const host = staticHost(() => release);
  await page.goto(`${await visit(page, host)}#/connect4`);
  await drop(page, '1');
  release = 2;
  await page.evaluate(async () => {
    document.body.dataset.loaded = 'before the update';
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const { installing } = registration;
    if (installing) await new Promise((done) => installing.addEventListener('statechange', done));
  });
  await button(page, 'Undo').click();
  await drop(page, '2');
  await expect(column(page, 2)).toHaveAccessibleName(/red/);
  await expect(page.locator('body')).toHaveAttribute('data-loaded', 'before the update');
  const waiting = await page.evaluate(
    async () => (await navigator.serviceWorker.ready).waiting?.state,
  );
  expect(waiting).toBe('installed');
  await stop(host);
});
