import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import {
  button,
  clearStorage,
  expect,
  expectAccessible,
  importFile,
  startWith,
  test,
} from './fixtures.ts';

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

const STORAGE = JSON.parse(readFileSync('test/fixtures/slate-1/browser-storage.json', 'utf8'));

/** Without a pointer, since a test taps faster than a person and a double tap is dropped. */
async function press(page: Page, ...names: readonly (string | RegExp)[]): Promise<void> {
  for (const name of names) await button(page, name).dispatchEvent('click');
}

async function start(page: Page, choices: readonly string[], names: Record<string, string> = {}) {
  await page.goto('#/jass/slate');
  for (const name of choices) await page.getByRole('radio', { name }).press('Space');
  for (const [label, typed] of Object.entries(names))
    await page.getByLabel(label, { exact: true }).fill(typed);
  await press(page, 'Start');
  await expect(page).toHaveURL(/#\/jass\/slate\/.+/);
  await expect(page.getByRole('dialog')).toBeHidden();
}

function chalked(page: Page): Locator {
  return page.locator('.slate-score');
}

/** The totals before a correction, then after it. */
function preview(page: Page): Locator {
  return page.locator('.slate-preview td');
}

function totals(page: Page): Locator {
  return page.locator('.slate-paper tfoot td');
}

test('Schieber: a round is a number, its contract and a team', async ({ page }) => {
  await start(page, ['Swisslos: ×1'], { 'Team 1': 'Anna', 'Team 2': '<b>Urs' });
  for (const key of await page.locator('.slate-pad button').all()) {
    await expect(key).toBeInViewport({ ratio: 1 });
  }
  // The same digit twice is no double tap.
  await button(page, '8').tap();
  await button(page, '8').tap();
  await press(page, 'Anna');
  await expect(page.getByRole('alert')).toHaveText('Choose the contract first.');
  await press(page, /^spades/, 'Anna');
  await expect(chalked(page)).toHaveText(['176', '138']);

  await press(page, /^top-down/, 'Stöck', 'Anna');
  await expect(page.getByRole('alert')).toHaveText('There is no Stöck without a trump suit.');
  await press(page, 'Meld', '5', '0', '<b>Urs');
  await expect(chalked(page)).toHaveText(['176', '288']);
  await expectAccessible(page);
  await press(page, 'Match', '<b>Urs');
  await page.reload();
  await expect(chalked(page)).toHaveText(['176', '1059']);
  await press(page, 'Undo');
  await expect(chalked(page)).toHaveText(['176', '288']);

  await press(page, 'Rounds', /^Round 1/);
  await button(page.getByRole('dialog'), /^hearts/).dispatchEvent('click');
  await page.getByLabel('Card points, <b>Urs').fill('100');
  await expect(preview(page)).toHaveText(['176', '288', '57', '250']);
  await expectAccessible(page);
  await press(page, 'Replace');
  await expect(chalked(page)).toHaveText(['57', '250']);
  // A meld that is typed again replaces the first, and the pad is still on the second round.
  await press(page, /^<b>Urs: Meld 50/);
  await page.getByLabel('Meld, <b>Urs').fill('20');
  await press(page, 'Replace', '0', 'Anna');
  await expect(chalked(page)).toHaveText(['57', '631']);
});

test('Schieber: a finished slate goes into the history, and its names into the next', async ({
  page,
}) => {
  await start(page, [], { 'Team 1': 'Anna', 'Points to win': '100' });
  await expect(chalked(page)).toHaveText(['0', '0']);
  for (const points of ['80', '120']) {
    await page.keyboard.type(points);
    await page.keyboard.press('ArrowLeft');
  }
  await expect(page.getByText('Which got there first?')).toBeVisible();
  await press(page, 'Team 2');
  await expect(page.locator('.verdict')).toHaveText('Won by Team 2');
  await button(page.locator('.slate-pad'), 'New slate').tap();
  await expect(page.getByLabel('Team 1', { exact: true })).toHaveValue('Anna');
  await expectAccessible(page);
  await press(page, 'Start');
  await expect(chalked(page)).toHaveText(['0', '0']);

  await page.goto('#/history');
  const rows = page.getByRole('link', { name: /^Slate/ });
  await expect(rows).toHaveText([/Won by Team 2.*Anna 200, Team 2 114/]);
  await rows.press('Enter');
  await expect(chalked(page)).toHaveText(['200', '114']);
});

test('Coiffeur: a place, a number and one tap', async ({ page }) => {
  await start(page, ['Coiffeur']);
  await press(page, /^Team 1, Hearts/, '1', '6', '0', /^Write/);
  await expect(page.getByRole('alert')).toHaveText('A round has 0 to 157 points, not 160.');
  await press(page, '6', '0', 'The others counted');
  await expect(page.locator('.slate-line')).toContainText('Points taken by Team 2');
  await press(page, 'Write 97 × 4 = 388');
  await press(page, /^Team 2, Joker ×8/, /^Match/);
  await expect(totals(page)).toHaveText(['388', /\+1668 2056/]);
  await expectAccessible(page);
  await press(page, /^Team 2, Joker ×8/, 'Erase the round', 'Erase');
  await press(page, /^Team 2, Joker ×7/, 'The others counted', 'Match Team 1');
  await expect(totals(page)).toHaveText([/388$/, '0']);
  await expect(button(page, 'Team 2, Joker ×7: 0')).toBeVisible();
});

test("Coiffeur: a club's own rows, written in tens", async ({ page }) => {
  await start(page, ['Coiffeur']);
  await press(page, /^Team 1, Hearts/, '9', '7', /^Write/, 'Names and rules');
  await page.getByText('House rules').click();
  await page.getByLabel('Round to tens').check();
  await press(page, 'Add a row');
  await page.getByLabel('Row 9', { exact: true }).selectOption('Misère');
  await page.getByLabel('Row 9, multiplier').selectOption('×13');
  await expect(preview(page)).toHaveText(['388', '0', '40', '0']);
  await expectAccessible(page);
  await press(page, 'Save', /^Team 2, Misère ×13/, '2', '0', 'Write 14 × 13 = 182');
  await expect(totals(page)).toHaveText(['40', /182$/]);
});

test('Differenzler: predictions stay hidden, and the last points follow', async ({ page }) => {
  await start(page, ['Differenzler', '3'], { 'Player 1': 'Zoé' });
  for (const prediction of ['77', '43', '29']) await press(page, ...prediction, 'Hide and pass on');
  await page.reload();
  await expect(page.getByRole('img', { name: 'hidden' })).toHaveCount(3);
  await expect(page.locator('body')).not.toContainText(/77|43|29/);
  await expectAccessible(page);
  await press(page, '7', '0', 'Write 70', '9', '9', 'Write 99');
  await expect(page.getByRole('alert')).toHaveText(
    'The points add up to 169, but a round has 157.',
  );
  await press(page, 'Erase a digit', 'Erase a digit', '5', '0', 'Write 50');
  await expect(totals(page)).toHaveText(['7', '7', '8']);
  await expect(page.locator('.slate-asked')).toHaveText('Player 2');

  await press(page, /^Round 1, Zoé/);
  await page.getByLabel('Points, Zoé').fill('150');
  await expect(page.getByRole('alert')).toContainText('add up to 200');
  await page.getByLabel('Points, Zoé').fill('77');
  await press(page, 'Replace');
  await expect(totals(page)).toHaveText(['0', '7', '1']);
  await expect(page.locator('.slate-asked')).toHaveText('Player 2');
});

test('Differenzler: the question that decides the bonus takes the place of the pad', async ({
  page,
}) => {
  await start(page, ['Differenzler', '3']);
  await press(page, 'Names and rules');
  await page.getByLabel('−10 for an exact prediction').check();
  await press(page, 'Save');
  for (const prediction of ['0', '70', '80']) await press(page, ...prediction, 'Hide and pass on');
  await press(page, '0', 'Write 0', '7', '7', 'Write 77');
  await expect(page.getByText('Did Player 1 take a trick?')).toBeInViewport({ ratio: 1 });
  await press(page, 'A trick: −10');
  await expect(totals(page)).toHaveText(['-10', '7', '-10']);
});

test('two tabs keep one slate, and a stored one of format 1 goes on', async ({ page, context }) => {
  await startWith(page, STORAGE, '#/jass/slate');
  await expect(chalked(page)).toHaveText(['334', '891']);
  const other = await context.newPage();
  await other.goto(page.url());
  await press(other, /^hearts/, '5', '7', 'Team 2');
  await expect(chalked(page)).toHaveText(['434', '948']);
  await press(page, /^hearts/, '0', 'Team 2');
  await expect(chalked(other)).toHaveText(['591', '948']);
});

test('the export brings slates back', async ({ page }) => {
  await startWith(page, STORAGE, '#/history');
  const rows = page.getByRole('link', { name: /^Slate/ });
  await expect(rows).toHaveCount(3);
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Export all')]);
  await clearStorage(page);
  await expect(rows).toHaveCount(0);
  await importFile(page, readFileSync(await file.path()));
  await expect(rows).toHaveCount(3);
  await rows.first().press('Enter');
  await expect(chalked(page)).toHaveText(['334', '891']);
});

test('the screen is kept on while the slate is open, and no longer', async ({ page }) => {
  await page.addInitScript(() => {
    const show = (state: string): void => document.documentElement.setAttribute('data-lock', state);
    navigator.wakeLock.request = async () => {
      show('held');
      return { released: false, release: () => show('released') };
    };
  });
  await startWith(page, STORAGE, '#/jass/slate');
  await expect(page.locator('html')).toHaveAttribute('data-lock', 'held');
  await page.getByRole('link', { name: 'Back' }).tap();
  await expect(page.locator('html')).toHaveAttribute('data-lock', 'released');
});
