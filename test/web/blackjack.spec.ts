import type { Locator, Page } from '@playwright/test';
import {
  announcements,
  button,
  currentRecord,
  expect,
  expectAccessible,
  LANDSCAPE,
  playFrom,
  SCREENS,
  test,
} from './fixtures.ts';
import { blackjackRecord } from './records.ts';

function total(page: Page, name: string): Locator {
  return page.getByRole('region', { name }).locator('.blackjack-total');
}

async function type(page: Page, keys: string): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(screen);

    test('hand after hand to the end, with totals and a tally @journey', async ({ page }) => {
      await playFrom(page, blackjackRecord(['C7', 'C12', 'H10', 'H7', 'S9']));
      await type(page, 'd');
      await button(page, 'Draw').click();
      await expect(total(page, 'You')).toHaveText('17');
      await expect(page.getByRole('img', { name: 'queen of clubs' })).toBeVisible();
      await button(page, 'Stand').click();
      await expect(total(page, 'Computer')).toHaveText('26');
      await expect(page.locator('.verdict')).toContainText('You won');
      await expectAccessible(page);
      // Standing on nothing loses to any card.
      await type(page, 'ns');
      await expect(page.locator('.blackjack-tally')).toContainText('Won 1 · Lost 1');
      await button(page, 'Leave the table').click();
      await button(page, 'New game').click();
      await expect(page.locator('.blackjack-tally')).toContainText('Won 0 · Lost 0');
      await page.goto('#/history');
      await expect(page.getByRole('link', { name: 'Blackjack · 1 of 2 hands won' })).toBeVisible();
    });
  });
}

test('going over 21 is announced, and the focus moves on to the next hand', async ({ page }) => {
  await playFrom(page, blackjackRecord(['C5', 'H8', 'C11']));
  await button(page, 'Draw').focus();
  for (let cards = 0; cards < 3; cards++) await page.keyboard.press('Enter');
  await expect(announcements(page)).toContainText('You draw the jack of clubs: 23. You lost');
  await expect(button(page, 'Next hand')).toBeFocused();
});

test('keys do nothing while a dialog is open', async ({ page }) => {
  await playFrom(page, blackjackRecord(['C5', 'H8']));
  await type(page, '?');
  await expect(page.getByRole('dialog', { name: 'Rules' })).toContainText('An ace counts 1');
  await type(page, 'd');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await type(page, 'd');
  await expect(total(page, 'You')).toHaveText('5');
});

test('the longest hand fits a phone, upright and on its side', async ({ page }) => {
  const cards = ['S1', 'H1', 'D1', 'C1', 'S2', 'H2', 'D2', 'C2', 'S3', 'H3', 'D3'] as const;
  await playFrom(page, blackjackRecord(cards));
  await type(page, 'd'.repeat(cards.length));
  await expect(total(page, 'You')).toHaveText('21');
  for (const viewport of [SCREENS.phone.viewport, LANDSCAPE]) {
    await page.setViewportSize(viewport);
    const ends = [page.locator('[data-card=S1]'), page.locator('[data-card=D3]')];
    for (const part of [...ends, button(page, 'Stand')]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test.describe('at slow speed', () => {
  test.use({ settings: { speed: 'slow' } });

  test('cards still being turned neither give the result away nor block a key', async ({
    page,
  }) => {
    await page.clock.install();
    await playFrom(page, blackjackRecord(['C7', 'C12', 'H10', 'H7', 'S9']));
    await page.clock.pauseAt(Date.now() + 600_000);
    await type(page, 'dds');
    await page.clock.runFor(10);
    await expect(total(page, 'Computer')).toHaveText('10');
    await expect(page.locator('.blackjack-tally')).toContainText('Won 0');
    await type(page, 'nd');
    const { moves } = await currentRecord(page, 'blackjack');
    expect(moves.slice(-3)).toEqual(['again', expect.stringMatching(/^shuffle/), 'draw']);
  });
});
