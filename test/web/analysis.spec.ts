import {
  announcements,
  button,
  currentRecord,
  expect,
  expectAccessible,
  SCREENS,
  test,
} from './fixtures.ts';
import { column, drop } from './rack.ts';

test.use(SCREENS.phone);

test('the analysis board plays both sides by keyboard, and its address follows', async ({
  page,
}) => {
  await page.goto('#/connect4/analysis/5x4/1');
  await expect(column(page, 2)).toHaveAccessibleDescription('wins in 10, best move');
  await expect(page.getByText('Red to move')).toBeVisible();
  await expectAccessible(page);
  await drop(page, '2121');
  await expect(page).toHaveURL(/5x4\/12121$/);
  await expect(announcements(page)).toContainText('Best: column 1: wins in 8 (a forced block).');

  for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expect(page).toHaveURL(/5x4\/12\?ahead=121$/);
  await expect(page.getByText('2 / 5')).toBeVisible();
  await drop(page, '5');
  await expect(page.getByText('3 / 3')).toBeVisible();
  await page.reload();
  await expect(column(page, 5)).toHaveAccessibleName('Column 5: blue');

  await page.getByRole('radio', { name: '8 × 8' }).click();
  await expect(button(page, /^Column \d: empty/)).toHaveCount(8);
  await page.goBack();
  await expect(page.getByText('3 / 3')).toBeVisible();
  await page.goto('#/connect4/analysis/12x4/10,1,10,1,11,2,12,2,9');
  await expect(page.locator('.verdict')).toHaveText('Blue wins!');
});

test('the coach names the idea, marks threats and steps to the four; the game is played on', async ({
  page,
}) => {
  await page.goto('#/connect4/analysis/7x6/344446637272');
  await expect(page.locator('.explanation')).toContainText(
    'Best: column 5 (wins with two stacked threats in column 5).',
  );
  await expect(column(page, 5)).toHaveAccessibleDescription(
    /blue threatens row 2, a good row for red/,
  );
  await expect(page.locator('.rack .threat')).toHaveCount(3);
  await button(page, 'To the end of the line').click();
  await expect(page.locator('[data-foreseen]')).toHaveCount(3);
  await expect(page.locator('[data-winning]')).toHaveCount(4);
  await page.keyboard.press('k');
  await expect(page.getByText('Best line 2/3')).toBeVisible();
  await expect(page.locator('.explanation')).toContainText(/Red, column \d: (blocks one|leaves)/);
  await expect(page).toHaveURL(/7x6\/3444466372725\d\?ahead=5$/);
  for (const key of 'kk') await page.keyboard.press(key);
  await expect(page).toHaveURL(/7x6\/344446637272$/);

  for (const size of ['8 × 8', '7 × 6']) {
    await page.getByRole('radio', { name: size }).click();
    await expect(page).toHaveURL(new RegExp(size.replace(' × ', 'x')));
  }
  await expect(page.locator('.rack-disc')).toHaveCount(12);

  await button(page, 'Forward in the best line').click();
  await button(page, 'Play from here').press('Enter');
  await page.getByRole('radio', { name: 'easy' }).check();
  await button(page.getByRole('dialog'), 'Start').press('Enter');
  await expect(page.getByText('Your turn')).toBeVisible();
  await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'true');
  expect(await currentRecord(page, 'connect4')).toMatchObject({
    setupMoves: 13,
    moves: [...'3444466372725'],
    players: [{ level: 'easy' }, { kind: 'human' }],
  });

  await drop(page, '1');
  await button(page, 'Review').last().click();
  await expect(page.getByText('The starting position was already lost for red.')).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('.review-current')).toContainText('Move 14 (You): already lost');
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('.review-current')).toContainText('only set up the starting position');
  await page.goto('#/history');
  await expect(page.getByText('from a position')).toBeVisible();
  await expect(page.getByRole('table')).toHaveCount(0);
});

test('a bad position in the address is refused with its cause', async ({ page }) => {
  for (const [address, cause] of [
    ['7x6/1111111', 'column 1 is full'],
    ['7x6/48', 'there is no column 8'],
    ['7x6/4x', '"x"'],
    ['7x6/12121212', 'over'],
    ['3x3/1', 'impossible size "3x3"'],
  ] as const) {
    await page.goto(`#/connect4/analysis/${address}`);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Open an empty board' }).click();
  await expect(button(page, /^Column \d: empty/)).toHaveCount(7);
});

test('a puzzle refuses a wrong move, and is played out against the defence', async ({ page }) => {
  await page.goto('#/connect4/puzzles/3/1');
  const [status, note] = [page.locator('.connect4-status'), page.locator('.connect4-note')];
  await expect(status).toHaveText('Red to play and win in 3.');
  await drop(page, '7');
  await expect(note).toHaveText('Column 7: draw. Try again.');
  await expect(page.locator('.rack-disc')).toHaveCount(35);
  await expectAccessible(page);
  await drop(page, '6');
  await expect(status).toHaveText('Red to play and win in 2.');
  await page.getByRole('link', { name: 'Analyse the position' }).click();
  await expect(page.getByText('Red to move')).toBeVisible();
  await page.getByRole('link', { name: 'Back' }).click();
  for (const left of [2, 1]) {
    await expect(status).toHaveText(`Red to play and win in ${left}.`);
    await page.keyboard.press('h');
    await page.locator('.rack-column:has(.rack-best)').first().press('Enter');
  }
  await expect(page.locator('.verdict')).toHaveText('Solved!');
  await page.reload();
  await expect(page.locator('.verdict')).toHaveText('Solved!');
  await expect(page.locator('.rack-disc')).toHaveCount(40);

  await button(page, 'Next puzzle').press('Enter');
  await expect(status).toHaveText(/win in 3\.$/);
  await expect(page).not.toHaveURL(/\/3\/1$/);
  await expect(button(page, 'Next puzzle')).toBeFocused();
  await page.getByRole('radio', { name: '2' }).click();
  await expect(status).toHaveText(/win in 2\.$/);
  const address = page.url();
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.rack-column:focus')).toHaveCount(1);
  expect(page.url()).toBe(address);
  await page.getByRole('radio', { name: '8×8' }).click();
  await expect(button(page, /^Column \d:/)).toHaveCount(8);
  await expect(status).toHaveText(/win in 2\.$/);
});

test.describe('after one visit', () => {
  test.use({ serviceWorkers: 'allow' });

  test('puzzles and analysis are a tap from home, and work offline', async ({ page, context }) => {
    await page.goto('');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await button(page, 'Puissance 4: Learn and more').click();
    await page.getByRole('link', { name: 'Puzzles' }).click();
    await expect(page.locator('.connect4-status')).toHaveText(/win in 3\.$/);
    await page.getByRole('link', { name: 'Analyse the position' }).click();
    await expect(page.locator('.verdicts [data-best]')).toHaveText('wins in 3');
  });
});
