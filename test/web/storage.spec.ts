import type { Page } from '@playwright/test';
import { button, currentRecord, expect, playFrom, startWith, test } from './fixtures.ts';
import { column, columnsPlayed, drop } from './rack.ts';
import { connect4Record, PERSON } from './records.ts';

const TWO_PEOPLE = connect4Record('4', [PERSON, PERSON]);

function stored(page: Page, key: string): Promise<string | null> {
  return page.evaluate((name) => localStorage.getItem(name), key);
}

test('a reload resumes the game, and so does a new tab', async ({ page, context }) => {
  await playFrom(page, TWO_PEOPLE);
  await drop(page, '45');
  await page.reload();
  await expect(column(page, 4)).toHaveAccessibleName('Column 4: blue, red');
  await page.close();
  const later = await context.newPage();
  await later.goto('');
  await later.getByRole('link', { name: /Puissance 4.*Continue/ }).click();
  await expect(column(later, 5)).toHaveAccessibleName('Column 5: blue');
});

test('a deal survives a reload before the first move, but stays out of the history', async ({
  page,
}) => {
  await page.goto('#/blackjack');
  await expect(page.getByText('Draw your first card.')).toBeVisible();
  const { moves } = await currentRecord(page, 'blackjack');
  await page.reload();
  await expect(page.getByText('Draw your first card.')).toBeVisible();
  expect((await currentRecord(page, 'blackjack')).moves).toEqual(moves);
  await page.goto('#/history');
  await expect(page.getByText('The games that you play will appear here.')).toBeVisible();
});

test('two tabs that go on from the same game each keep their own', async ({ page, context }) => {
  await playFrom(page, TWO_PEOPLE);
  await drop(page, '5');
  const other = await context.newPage();
  await other.goto('#/connect4');
  await drop(other, '11');
  // Tabs hear of each other's writes a moment later.
  await page.waitForFunction(() => JSON.stringify(localStorage).includes('\\"1\\",\\"1\\"'));
  await drop(page, '77');
  for (const tab of [page, other]) await tab.reload();
  await expect(column(page, 7)).toHaveAccessibleName('Column 7: blue, red');
  await expect(column(other, 1)).toHaveAccessibleName('Column 1: blue, red');
  await page.goto('#/history');
  await expect(page.getByRole('link', { name: 'Puissance 4 · Unfinished' })).toHaveCount(2);
});

test('a game stored in format 1 opens', async ({ page }) => {
  // Written out in full: this is what people's browsers hold, whatever the code becomes.
  const saved =
    '{"version":1,"id":"a-1","updated":1790000000000,"over":false,"winners":[],' +
    '"tally":{"won":0,"drawn":0,"lost":0},"record":{"version":1,"game":"connect4",' +
    '"options":{"size":"7x6"},"players":[{"kind":"human"},{"kind":"bot","level":"first"}],' +
    '"moves":["4","1"]}}';
  await startWith(page, { 'tapis:game:a-1': saved, 'tapis:current:connect4': 'a-1' }, '#/connect4');
  await drop(page, '4');
  await expect.poll(() => stored(page, 'tapis:game:a-1')).toContain('["4","1","4","1"]');
});

test('damaged data is reported and kept, and play goes on', async ({ page }) => {
  const damaged = {
    'tapis:game:cut': '{"version":1,"id":"cut","upd',
    'tapis:game:future': '{"version":2}',
  };
  const others = { 'tapis:current:connect4': 'cut', 'tapis:setup:connect4': '{"opt' };
  await startWith(page, { ...damaged, ...others }, '#/connect4');
  await expect(page.getByRole('alert')).toContainText([
    'Some saved settings could not be read.',
    'The game in progress could not be read',
  ]);
  await drop(page, '1');
  await page.goto('#/history');
  await expect(page.getByText('the data is damaged')).toBeVisible();
  await expect(page.getByText('saved by a newer version of Tapis')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Puissance 4 · Unfinished' })).toBeVisible();
  const kept = { ...damaged, 'tapis:unreadable:setup:connect4': '{"opt' };
  for (const [key, value] of Object.entries(kept)) expect(await stored(page, key)).toBe(value);
});

test('full storage is reported once, and even a reload keeps the game', async ({ page }) => {
  await playFrom(page, TWO_PEOPLE);
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await drop(page, '12');
  await expect(page.getByRole('alert')).toContainText('Storage is full');
  await button(page.getByRole('alert'), 'Close').click();
  await drop(page, '3');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  await expect(column(page, 3)).toHaveAccessibleName('Column 3: red');
  expect(await columnsPlayed(page)).toBe('4123');
});

test('blocked storage is reported, and games last as long as the page', async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = (): never => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    for (const area of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, area, { get: refuse });
    }
  });
  await page.goto('#/blackjack');
  await expect(page.getByRole('alert')).toContainText('This browser blocks storage.');
  await button(page, 'Stand').click();
  await page.goto('#/history');
  await expect(page.getByRole('link', { name: 'Blackjack · Lost' })).toBeVisible();
});
