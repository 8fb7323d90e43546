import type { Locator, Page } from '@playwright/test';
import type { Card } from '../../src/cards/card.ts';
import { formatCardMove, stack } from '../../src/cards/shuffle-move.ts';
import { type GameRecord, RECORD_VERSION } from '../../src/core/record.ts';
import { fullShoe } from '../../src/games/blackjack/casino/table.ts';
import { button, expect, expectAccessible, playFrom, SCREENS, test } from './fixtures.ts';
import { PERSON } from './records.ts';

function casinoRecord(top: readonly Card[], options: object = {}): GameRecord {
  const moves = [formatCardMove({ shuffled: stack(fullShoe(6), top) })];
  const table = { rules: 'casino', ...options };
  return { version: RECORD_VERSION, game: 'blackjack', options: table, players: [PERSON], moves };
}

function cell(page: Page, block: string, row: string, column: number): Locator {
  const header = page.getByRole('rowheader', { name: row, exact: true });
  const line = page.getByRole('table', { name: block }).getByRole('row').filter({ has: header });
  return line.getByRole('cell').nth(column);
}

function fact(page: Page, label: string): Locator {
  return page.locator('.facts > div', { hasText: label }).locator('dd');
}

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(screen);

    test('bet, insure, split and double, and find the chips in the next game', async ({ page }) => {
      await playFrom(page, casinoRecord(['S8', 'S1', 'H8', 'S7', 'S3', 'S13', 'H13']));
      await button(page, '50').click();
      await expectAccessible(page);
      await button(page, 'Bet 50').click();
      await expect(page.locator('.verdict')).toHaveText('Insurance for 25?');
      for (const key of 'ipx') await page.keyboard.press(key);
      await expect(page.getByRole('region', { name: 'Hand 2' })).toContainText('18');
      await expect(button(page, 'Split')).toHaveAttribute('aria-disabled', 'true');
      await page.keyboard.press('s');
      await expect(page.locator('.verdict')).toHaveText('You win 75 chips.');
      await expectAccessible(page);

      await button(page, 'New game…').click();
      await page.getByRole('radio', { name: 'Casino, with chips' }).check();
      await button(page, 'Start').click();
      await expect(page.locator('.verdict')).toHaveText('Place your bet.');
      await expect(page.locator('.casino-bankroll')).toHaveText('Chips 1,075');
    });
  });
}

test.describe('the study pages', () => {
  test.use(SCREENS.phone);

  test("the chart follows the table's options, and then the form's", async ({ page }) => {
    await playFrom(page, casinoRecord([], { surrender: true }));
    await page.getByRole('link', { name: 'Strategy' }).click();
    await expect(cell(page, 'Hard totals', '16', 8)).toHaveText('Rh');
    await page.locator('summary').click();
    await page.getByLabel('Late surrender').uncheck();
    await expect(cell(page, 'Hard totals', '16', 8)).toHaveText('H');
    await expect(page.getByRole('status')).toContainText('−0.403 %');
    await expectAccessible(page);
    await page.getByLabel('Decks').fill('9');
    await expect(page.getByRole('alert')).toContainText('from 1 to 8');
  });

  test('the trainer marks an answer and can show the count', async ({ page }) => {
    await page.goto('#/blackjack/trainer');
    await button(page, 'Stand').click();
    await expect(page.locator('.trainer-feedback')).toContainText(/^(Right|No)\. On /);
    await page.getByLabel('Show the Hi-Lo count').check();
    await expect(page.locator('.trainer')).toContainText(/of 1 .*running count/);
    await expectAccessible(page);
  });

  test('a casino simulation is plotted, and stopping keeps what it has', async ({ page }) => {
    await page.goto('#/blackjack/simulation');
    await expect(fact(page, 'Exact value')).toHaveText('47.091 %');
    await page.locator('summary').click();
    await page.getByRole('radio', { name: 'Casino, with chips' }).check();
    await page.getByRole('radio', { name: '100,000,000' }).check();
    await button(page, 'Simulate').click();
    await expect(page.getByRole('table', { name: /true count/ })).toBeVisible();
    await button(page, 'Stop').click();
    await expect(fact(page, 'Exact, from')).toHaveText('−0.406 %');
    await expectAccessible(page);
  });

  test("Bataille's simulation is a tap from its table", async ({ page }) => {
    await page.goto('#/bataille');
    await page.getByRole('link', { name: 'Simulation' }).click();
    await expect(fact(page, 'Games played')).toHaveText('100,000');
    await expect(fact(page, 'Mean length')).toHaveText(/^1[12]\d\.\d /);
    await expect(page.getByRole('table', { name: /by aces/ }).getByRole('row')).toHaveCount(5);
    await expectAccessible(page);
  });
});
