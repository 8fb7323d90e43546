import type { Locator, Page } from '@playwright/test';
import { jass } from '../../src/games/jass/schieber/rules.ts';
import {
  button,
  currentRecord,
  expect,
  expectAccessible,
  importFile,
  playFrom,
  SCREENS,
  test,
} from './fixtures.ts';
import { findPosition } from './positions.ts';
import { columnsPlayed, drop } from './rack.ts';
import { connect4Record, PERSON } from './records.ts';

test.use({ ...SCREENS.phone, viewport: { width: 360, height: 560 } });

const TWO = [PERSON, PERSON];
const arrow = (page: Page): Locator => page.getByRole('link', { name: 'Back' });
const discs = (page: Page): Locator => page.locator('.rack-disc');

test('Back, Forward, the arrow and a reload each return to the game and the move', async ({
  page,
}) => {
  await playFrom(page, connect4Record('121213', TWO, '5x4'));
  await drop(page, '1');
  await button(page.locator('.table'), 'Review').click();
  await button(page, /^Move 6 \(Player 2\)/).click();
  await expect(page).toHaveURL(/\/review\?move=5$/);
  await page.getByRole('link', { name: 'Analyse the position' }).click();
  await expect(page).toHaveTitle(/^Analysis/);
  await page.reload();
  await arrow(page).click();
  await expect(page.locator('.review-current')).toContainText('Move 6');
  await page.goBack();
  await expect(page.locator('[data-winning]')).toHaveCount(4);
  await page.goForward();
  await page.reload();
  await expect(page.locator('.review-current')).toContainText('Move 6');
  await button(page, 'Play').click();
  await expect(page.locator('[data-winning]')).toHaveCount(4);
  // Only the home page's tile starts another game.
  await page.goto('#/');
  await page.getByRole('link', { name: /^Puissance 4/ }).click();
  await expect(page.getByText('Your turn')).toBeVisible();
});

test('the arrow of a page that was opened directly leads up', async ({ page, context }) => {
  await importFile(page, JSON.stringify(connect4Record('4141414')));
  await expect(discs(page)).toHaveCount(7);
  const other = await context.newPage();
  await other.goto(`${page.url()}?move=3.`);
  await expect(discs(other)).toHaveCount(3);
  await arrow(other).click();
  await expect(other).toHaveTitle('History · Tapis');
  await arrow(other).click();
  await expect(other).toHaveTitle('Tapis');
});

test('a continued game is the one in progress, and passes on its board and level', async ({
  page,
  context,
}) => {
  await importFile(page, JSON.stringify(connect4Record('21', undefined, '5x4')));
  await expect(discs(page)).toHaveCount(2);
  const older = page.url();
  await page.goto('#/connect4');
  await drop(page, '8');
  await page.goto(older);
  await button(page, 'Continue').click();
  await expect(button(page, 'Rules')).toBeVisible();
  const later = await context.newPage();
  await later.goto('#/connect4');
  await expect(discs(later)).toHaveCount(2);
  expect(await columnsPlayed(later)).toBe('21');
  await button(later, 'New game…').click();
  await button(later, 'Start').click();
  await expect(discs(later)).toHaveCount(0);
  expect(await currentRecord(later, 'connect4')).toEqual(connect4Record('', undefined, '5x4'));
});

test('the address of a game that is elsewhere says so, and opens its table', async ({ page }) => {
  await page.goto('#/connect4/game/elsewhere');
  await expect(page.getByRole('alert')).toContainText('is not saved in this browser');
  await drop(page, '1');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a review opens on the round just played, and shows one at a time', async ({ page }) => {
  const wanted = (state) => state.phase === 'dealing' && state.history.length === 2;
  await playFrom(page, await findPosition(jass, { options: { rounds: 3 }, wanted }));
  await button(page.locator('.table'), 'Review').click();
  await expect(page.locator('.review-current')).toContainText('Round 2');
  await expect(page.locator('.review-panel')).not.toContainText('Round 1');
  // A call, and every card but the last.
  expect(await page.locator('.plot-bar').count()).toBeLessThanOrEqual(9);
  await expectAccessible(page);
  await button(page, 'Previous round').click();
  await expect(page.locator('.review-current')).toContainText('Round 1');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Round 1 of 2' })).toBeVisible();
});

test("a game's menu leads to its forms, rules and tools, from home and from a table", async ({
  page,
}) => {
  await page.goto('');
  await button(page, 'Jass: Learn and more').click();
  await expect(page.getByRole('dialog').getByRole('heading')).toHaveText([
    'Jass',
    'Play',
    'Learn',
    'Tools',
  ]);
  await expectAccessible(page);
  await button(page, /^Rules/).click();
  await expect(page.getByRole('dialog')).toContainText('Stöck');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Jass: Learn and more')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: /^Differenzler/ }).click();
  await expect(page).toHaveURL(/#\/differenzler\/game\//);
  const table = page.url();

  const title = button(page, 'Differenzler');
  for (const size of [
    { width: 640, height: 320 },
    { width: 360, height: 560 },
  ]) {
    await page.setViewportSize(size);
    const isCut = (it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 2;
    expect(await title.locator('span').evaluate(isCut), `${size.width} wide`).toBe(false);
  }
  await title.click();
  await page.getByRole('link', { name: /^Differenzler/ }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await title.click();
  await page.getByRole('link', { name: /^Slate/ }).click();
  await expect(page).toHaveURL(/#\/jass\/slate/);
  await page.goBack();
  await expect(page).toHaveURL(table);
  await page.goBack();
  await expect(page.locator('.tile')).toHaveCount(4);
});

test('an address with options starts such a game, or goes on with one', async ({ page }) => {
  await playFrom(page, connect4Record('4', TWO));
  await page.goto('#/connect4?size=7x6&fbclid=x');
  await expect(page).toHaveURL(/game\/planted/);
  await page.goto('#/connect4?size=99x2');
  await expect(page.locator('.problem')).toContainText('99x2');
  await page.goto('#/connect4?size=5x4');
  await expect(button(page, /^Column/)).toHaveCount(5);
  await page.goto('#/history');
  await expect(page.locator('.history-entry')).toContainText(['7x6']);
});

test('a double tap on Start does not reach the page behind', async ({ page }) => {
  await playFrom(page, connect4Record('4', TWO));
  await button(page, 'New game…').click();
  // Sent as events, so that a busy machine cannot stretch the time between the two.
  await button(page, 'Start').evaluate(async (start) => {
    const taps = [1, 1].map(
      (detail) => new MouseEvent('click', { bubbles: true, cancelable: true, detail }),
    );
    start.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, pointerType: 'touch' }));
    start.dispatchEvent(taps[0]);
    while (document.querySelector('dialog, .rack-disc')) await new Promise(requestAnimationFrame);
    document.querySelector('.rack-column').dispatchEvent(taps[1]);
  });
  await drop(page, '5');
  await expect.poll(() => columnsPlayed(page)).toBe('5');
});

test("quick taps on a stepper all count, and a click on its slider leaves the page's keys", async ({
  page,
}) => {
  await importFile(page, JSON.stringify(connect4Record('121213', TWO, '5x4')));
  await button(page, 'Previous move').dblclick();
  await expect(discs(page)).toHaveCount(4);
  await button(page, 'Review').click();
  await expect(page.locator('.review-current')).toContainText('Move 6');
  await page.getByRole('slider').click();
  await expect(discs(page)).toHaveCount(3);
  await page.keyboard.press('m');
  await expect(discs(page)).toHaveCount(5);
});
