// A real upgrade: the released app stores games in a browser and caches itself there, and then the
// same address serves this build.

import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect as expectPage, type Page } from '@playwright/test';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { findQuickChromium } from '../../scripts/chromium.ts';
import { LOOPBACK, listen, stop } from '../../src/server/listen.ts';
import { appFiles } from '../../src/server/web-server.ts';

const RELEASE = '01e358b';
const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'tapis-ci');
const RELEASED_APP = join(CACHE, `web-${RELEASE}`);
/** It only ends a hang. */
const LIMIT_MS = 900_000;

const available =
  existsSync(RELEASED_APP) || spawnSync('git', ['cat-file', '-e', RELEASE]).status === 0;
if (!available) console.warn(`Skipped the upgrade: this clone's history lacks ${RELEASE}.`);

beforeAll(() => {
  if (!available || existsSync(RELEASED_APP)) return;
  mkdirSync(CACHE, { recursive: true });
  const cwd = mkdtempSync(join(CACHE, 'build-'));
  // Vitest sets NODE_ENV, and only a production build has a service worker.
  const options = { cwd, env: { ...process.env, NODE_ENV: 'production' } };
  try {
    execFileSync('git', ['archive', '--output', join(cwd, 'source.tar'), RELEASE]);
    execFileSync('tar', ['-xf', 'source.tar'], options);
    execFileSync(
      'npm',
      ['ci', '--ignore-scripts', '--include=dev', '--prefer-offline', '--no-audit'],
      options,
    );
    execFileSync('npx', ['tsx', 'scripts/build-kernel.ts'], options);
    execFileSync('npx', ['vite', 'build', '--logLevel', 'warn'], options);
    renameSync(join(cwd, 'dist/web'), RELEASED_APP);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}, LIMIT_MS);

const see = expectPage.configure({ timeout: 60_000 });
const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

/** Plays a column against the computer, and waits for its answer. */
async function drop(page: Page, discs: number): Promise<void> {
  await button(page, /^Column/)
    .and(page.locator('[aria-disabled=false]'))
    .first()
    .click();
  await see(page.locator('.rack-disc')).toHaveCount(discs);
}

/** Bets, and then stands on whatever is dealt. */
async function playRound(page: Page): Promise<void> {
  const said = page.locator('[role=log].visually-hidden');
  const choice = button(page, /^(Bet \d+|Stand|No insurance)$/);
  do {
    const before = await said.textContent();
    await choice.press('Enter');
    await see(said).not.toHaveText(before ?? '');
  } while (!(await choice.textContent())?.startsWith('Bet'));
}

async function historyOf(page: Page, url: string): Promise<string[]> {
  await page.goto(`${url}#/history`);
  await page.locator('tbody tr').first().waitFor();
  return page
    .locator('.history-entry, tbody tr')
    .allTextContents()
    .then((rows) => rows.sort());
}

test.skipIf(!available)(
  `an update from ${RELEASE} keeps everything`,
  { timeout: LIMIT_MS },
  async () => {
    let files = appFiles(RELEASED_APP);
    const server = createServer((request, response) => files(request, response));
    const url = await listen(server, { port: 0, host: LOOPBACK });
    const browser = await chromium.launch({ executablePath: findQuickChromium() });
    onTestFinished(async () => {
      await browser.close();
      if (server.listening) await stop(server);
    });
    const context = await browser.newContext({ locale: 'en-GB' });
    context.setDefaultTimeout(60_000);
    const faults: unknown[] = [];
    context.on('weberror', (fault) => faults.push(fault.error()));
    await context.addInitScript(
      `if (location.protocol === 'http:') localStorage['tapis:settings'] ??= '{"speed":"instant"}'`,
    );

    // The release: a casino game long enough to be stored in pieces, and a game in a second tab.
    const [page, oldTab] = [await context.newPage(), await context.newPage()];
    await page.goto(`${url}#/blackjack?rules=casino&decks=8&penetration=0`);
    for (let round = 0; round < 5; round++) await playRound(page);
    const chips = await page.locator('.casino-bankroll').textContent();
    await oldTab.goto(`${url}#/connect4`);
    await see(oldTab.locator('.rack-disc')).toHaveCount(1);
    await drop(oldTab, 3);
    await page.reload();
    await see.poll(() => page.evaluate('Boolean(navigator.serviceWorker.controller)')).toBe(true);
    await see.poll(() => historyOf(page, url)).toHaveLength(3);
    // This version words two details differently.
    const history = (await historyOf(page, url)).map((row) =>
      row.replace(/(of \d+) won/, '$1 hands won').replace('Board size: ', ''),
    );
    const oldKeys: object = await page.evaluate('({ ...localStorage })');
    expect(Object.keys(oldKeys).join()).toContain('tapis:moves:');

    files = appFiles('dist/web');
    await page.evaluate('navigator.serviceWorker.ready.then((it) => void it.update())');
    await button(page, 'Update').click();
    await button(page, 'Select').waitFor();
    expect(await historyOf(page, url)).toEqual(history);
    expect(await page.evaluate('({ ...localStorage })')).toEqual(oldKeys);

    // The other tab still runs the release. What it plays now must arrive too.
    await button(oldTab, 'Update').waitFor();
    await button(oldTab, /^Column 4/).click();
    await see(oldTab.locator('.rack-disc').nth(3)).toBeAttached();
    await button(oldTab, 'Update').click();
    await see(oldTab.locator('.rack-disc')).toHaveCount(5);

    // The new service worker serves the new app without a server.
    await stop(server);
    await page.goto(`${url}#/`);
    await page.reload();
    await page.getByRole('link', { name: /^Blackjack.*Continue/ }).click();
    await see(page.locator('.casino-bankroll')).toHaveText(chips ?? '');
    await playRound(page);
    expect(await historyOf(page, url)).toHaveLength(history.length);
    await see(page.getByRole('alert')).toHaveCount(0);
    expect(faults).toEqual([]);
  },
);
