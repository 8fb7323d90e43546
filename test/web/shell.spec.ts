import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { sum } from '../../src/core/statistics.ts';
import { MAIN_GAMES } from '../../src/games/catalog.ts';
import { button, expect, expectAccessible, playFrom, SCREENS, test } from './fixtures.ts';
import { column, drop } from './rack.ts';
import { connect4Record, PERSON } from './records.ts';

const FIRST_PAGE_BYTES = 40_000;

test.use(SCREENS.phone);

test('the first page needs at most 40 kB of gzipped script, and no game', async ({ page }) => {
  const loading: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) loading.push(response.body());
  });
  await page.goto('');
  await expect(page.locator('.tile')).toHaveCount(MAIN_GAMES.length);
  const scripts = await Promise.all(loading);
  const bytes = sum(scripts.map((script) => gzipSync(script).length));
  console.log(`First page: ${bytes} bytes of gzipped script`);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(FIRST_PAGE_BYTES);
  // Every game's rules define this function.
  expect(scripts.filter((script) => script.includes('parseMove:'))).toHaveLength(0);
});

test('the home page and the settings are accessible', async ({ page }) => {
  await page.goto('#/no-such-page');
  await expect(page.getByText('What shall we play?')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Settings').click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Settings')).toBeFocused();
});

test.describe('in a Swiss French browser', () => {
  test.use({ locale: 'fr-CH' });

  test('the app speaks French, and switches language in mid-game @journey', async ({ page }) => {
    await page.goto('#/connect4');
    await drop(page, '1');
    await expect(page.getByText('À vous de jouer')).toBeVisible();
    await button(page, 'Réglages').click();
    await page.getByLabel('Deutsch').check();
    await button(page, 'Schliessen').click();
    await expect(column(page, 1)).toHaveAccessibleName(/^Spalte 1: .*Rot/);
    await page.reload();
    await expect(page).toHaveTitle('Vier gewinnt · Tapis');
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  });
});

test('the theme follows the system until one is chosen', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(17, 22, 20)');
  await button(page, 'Settings').click();
  await page.getByLabel('Light').check();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(244, 240, 230)');
});

async function choose(page: Page, setting: string): Promise<void> {
  await button(page, 'Settings').click();
  await page.getByLabel(setting).check();
  await button(page, 'Close').click();
}

test('speed and reduced motion govern the animations', async ({ page }) => {
  await playFrom(page, connect4Record('4', [PERSON, PERSON]));
  const disc = page.locator('.rack-disc');
  await choose(page, 'Normal');
  await expect(disc).toHaveCSS('animation-duration', '0.35s');
  await choose(page, 'Fast');
  await expect(disc).toHaveCSS('animation-duration', '0.175s');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(disc).toHaveCSS('animation-duration', '0s');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await choose(page, 'Reduce motion');
  await expect(disc).toHaveCSS('animation-duration', '0s');
});

test('sounds are off until they are switched on', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.heard = 'yes';
      start.call(this, when);
    };
  });
  await playFrom(page, connect4Record('', [PERSON, PERSON]));
  await drop(page, '12');
  await expect(page.locator('body')).not.toHaveAttribute('data-heard');
  await choose(page, 'Sounds');
  await drop(page, '3');
  await expect(page.locator('body')).toHaveAttribute('data-heard');
});

test('a game that fails to download can be tried again', async ({ page }) => {
  await page.route('**/assets/blackjack-*.js', (route) => route.abort());
  await page.goto('#/blackjack');
  await expect(page.getByRole('heading')).toHaveText('Page unavailable');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(button(page, 'Draw')).toBeVisible();
});

test('a game is played and saved without what plain HTTP withholds', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['randomUUID', 'subtle']) Reflect.deleteProperty(Crypto.prototype, name);
    for (const name of ['serviceWorker', 'locks', 'storage']) {
      Reflect.deleteProperty(Navigator.prototype, name);
    }
  });
  await page.goto('#/connect4');
  await drop(page, '12');
  await page.reload();
  await expect(column(page, 2)).toHaveAccessibleName(/red/);
});

test.describe('in a German browser that is too old', () => {
  test.use({ locale: 'de-CH' });

  test('a message stands in for the app', async ({ page }) => {
    await page.addInitScript(() => {
      CSS.supports = () => false;
    });
    await page.goto('#/connect4');
    await expect(page.locator('p:visible')).toHaveText([/^\s*Dieser Browser ist zu alt/]);
    await expect(page.locator('.page')).toHaveCount(0);
  });
});
