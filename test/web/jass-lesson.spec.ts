import { button, expect, expectAccessible, storedValue, test } from './fixtures.ts';

test.use({ viewport: { width: 360, height: 560 }, hasTouch: true });

test('a beginner is led from the home page through a round, into a real game', async ({ page }) => {
  const said = page.locator('.exercise-panel > p');
  const card = (code) => page.locator(`.jass-hand button:has([data-card=${code}])`);
  // A key is never dropped as the second tap of a double tap.
  const play = (code) => card(code).and(page.locator('[aria-disabled=false]')).press('Enter');
  const next = () => button(page, 'Next').and(page.locator('[aria-disabled=false]')).press('Enter');

  await page.goto('#/');
  await button(page, 'Jass: Learn and more').click();
  await page.getByRole('link', { name: /^Learn Jass/ }).press('Enter');
  await page.locator('.jass-hand [data-card=H11]').click();
  await expect(page.getByText('Tap “Next” to go on.')).toBeVisible();
  await button(page, 'Next').dblclick();
  await expect(page.getByText('2 / 13')).toBeVisible();

  await play('H11');
  await expect(said).toContainText('That is allowed, because hearts are trumps');
  await card('C6').press('Enter');
  await expect(page.locator('.jass-status')).toContainText('You must follow the suit');
  // Only the reason for the last try is shown.
  await expect(page.getByText('That is allowed').and(page.locator('.problem'))).toHaveCount(0);
  await play('H11');
  await expect(page.locator('.jass-status')).not.toContainText('You must follow the suit');
  await expectAccessible(page);
  await play('D7');
  await expect(said).toContainText("your partner's ace");
  await expect(page.locator('.jass-trick [data-won=true] [data-card=D1]')).toBeVisible();
  await next();

  await page.reload();
  await play('S1');
  await next();
  await page.goBack();
  await page.goto('#/jass');
  await button(page, 'Rules').press('Enter');
  await page.getByRole('link', { name: /^Learn Jass/ }).press('Enter');
  await play('S8');
  await next();

  await play('H6');
  await button(page, 'Settings').press('Enter');
  await page.getByRole('radio', { name: 'Swiss-German' }).press('Space');
  await page.keyboard.press('Escape');
  await expect(said).toContainText('Your six beats the king');
  await next();
  await expect(said).toContainText('not the ace but the Under');
  await button(page, 'Hint').and(page.locator('[aria-disabled=false]')).press('Enter');
  await expect(card('H11')).toBeFocused();

  for (const code of ['H11', 'H9', 'C6', 'C10', 'C12']) {
    await play(code);
    await next();
  }
  await button(page, 'Previous step').press('Enter');
  await play('C12');
  await expect(page.locator('.jass-summary')).toContainText('129');
  await next();

  await button(page, 'Roses').press('Enter');
  await expect(said).toContainText('In roses you have neither Under nor nine');
  await button(page, 'Bells').press('Enter');
  await next();
  await expect(said).toContainText('Another hand');
  await page.keyboard.press('p');
  await button(page, 'Next').dblclick();
  await button(page, 'Play').press('Enter');
  await expect(page).toHaveURL(/#\/jass\/game\//);
  expect(await storedValue(page, 'lessons:jass')).toBe('["first-round"]');
  await button(page, 'Jass').press('Enter');
  await expect(page.getByRole('link', { name: /^Learn Jass/ })).toContainText('Finished');
});

test.describe('the rules sheet', () => {
  test.use({ settings: { pack: 'swiss' } });

  for (const [form, rows] of [
    ['jass', 4],
    ['differenzler', 2],
  ] as const) {
    test(`of ${form} shows the cards in order, with their points`, async ({ page }) => {
      await page.goto(`#/${form}`);
      await button(page, 'Rules').click();
      await expect(page.locator('.rankings ol')).toHaveCount(rows);
      const trumps = page.locator('.rankings ol').first().getByRole('listitem');
      await expect(trumps.nth(0).getByRole('img')).toHaveAccessibleName('Under of roses');
      await expect(trumps).toHaveText(
        [20, 14, 11, 4, 3, 10, 0, 0, 0].map((it) => RegExp(`${it}$`)),
      );
      await expect(page.getByRole('dialog')).toContainText(
        /Its winner leads next.*a round has 157 points/,
      );
      if (form === 'jass') await expectAccessible(page);
    });
  }
});
