import type { Route } from '@playwright/test';
import { announcements, button, expect, expectAccessible, SCREENS, test } from './fixtures.ts';
import { drop } from './rack.ts';

test.use(SCREENS.phone);

test('a lesson refuses a wrong move, is played out, and is then marked as done', async ({
  page,
}) => {
  await page.goto('#/connect4');
  await button(page, 'Rules').click();
  await page.getByRole('link', { name: 'Lessons' }).press('Enter');
  await expect(page.locator('.lessons a')).toHaveCount(7);
  await page.getByRole('link', { name: 'One above the other' }).click();
  await drop(page, '1');
  await expect(page.locator('.exercise .problem')).toContainText('Column 1: ');
  await expect(page.locator('.exercise-panel')).toContainText('Fill the column up to them');
  await expect(page.locator('.rack-disc')).toHaveCount(12);
  await expectAccessible(page);

  for (const [discs, leave] of [
    [2, 'Next'],
    [3, 'Finish'],
  ] as const) {
    for (let disc = 0; disc < discs; disc++) {
      await button(page, 'Hint').and(page.locator('[aria-disabled=false]')).click();
      await page.locator('.rack-column:has(.rack-best)').first().press('Enter');
      await expect(page.locator('.rack-best')).toHaveCount(0);
    }
    await expect(page.locator('.exercise-passed')).toHaveText('Well done!');
    await page.keyboard.press('n');
    if (leave === 'Finish') break;
    await page.reload();
    await expect(page.getByText('2 / 2')).toBeVisible();
  }
  await expect(page.locator('.lessons a', { hasText: '✓ done' })).toContainText(
    'One above the other',
  );
});

test('a hint that is asked for before the coach is ready waits for it', async ({ page }) => {
  const held = new Promise<Route>((resolve) => page.route('**/assets/worker-*.js', resolve));
  await page.goto('#/connect4/lessons');
  await page.getByRole('link', { name: 'One above the other' }).click();
  const worker = await held;
  await page.keyboard.press('h');
  await worker.continue();
  await expect(page.locator('.rack-best')).toHaveCount(1);
  await expect(announcements(page)).toContainText(/column 5: wins/i);
});

test('the words of a lesson follow the position', async ({ page }) => {
  await page.goto('#/connect4/lessons/block/1');
  await drop(page, '4');
  await expect(page.locator('.exercise-panel > p')).toHaveText('Right. Now win in 2.');
});

test('the hint of the 8x8 lesson is the reply that it teaches, without a search', async ({
  page,
}) => {
  await page.route('**/assets/worker-*.js', (route) => route.abort());
  await page.goto('#/connect4/lessons/opening-8x8/4');
  await drop(page, '4');
  await expect(page.locator('.exercise .problem')).toContainText('is column 3');
  await page.keyboard.press('h');
  await expect(page.locator('.exercise .problem')).toHaveCount(0);
  await expect(page.locator('.rack-column:has(.rack-best)')).toHaveAccessibleName(/^Column 3/);
  await drop(page, '3');
  await expect(page.locator('.exercise-passed')).toBeVisible();
});
