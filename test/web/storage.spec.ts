import { readFile } from 'node:fs/promises';
import {
  button,
  currentRecord,
  expect,
  importFile,
  inDatabase,
  playFrom,
  startWith,
  storedGames,
  storedValue,
  test,
} from './fixtures.ts';
import { column, columnsPlayed, drop } from './rack.ts';
import { connect4Record } from './records.ts';
import { deafen, historyRows, limitStorage, TWO_PEOPLE } from './storage.ts';

test('a reload resumes the game, and so does a new tab @journey', async ({ page, context }) => {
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

test('a move that was shown survives a reload that comes before it is stored', async ({ page }) => {
  await playFrom(page, TWO_PEOPLE);
  await column(page, 1).waitFor();
  // A transaction that never ends holds back the app's own, until the page closes.
  await page.evaluate(async () => {
    const request = indexedDB.open('tapis');
    await new Promise((resolve) => request.addEventListener('success', resolve));
    const games = request.result.transaction('games', 'readwrite').objectStore('games');
    const keepBusy = () => games.count().addEventListener('success', keepBusy);
    keepBusy();
  });
  await drop(page, '12');
  await expect(column(page, 2)).toHaveAccessibleName('Column 2: blue');
  await Promise.all([page.waitForEvent('load'), page.evaluate(() => location.reload())]);
  await expect(column(page, 2)).toHaveAccessibleName('Column 2: blue');
  expect(await columnsPlayed(page)).toBe('412');
  expect(await storedGames(page)).toHaveLength(1);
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
  await page.goto('#/');
  await expect(page.getByRole('link', { name: /^Blackjack/ })).not.toContainText('Continue');
});

test('two tabs follow each other through one game', async ({ page, context }) => {
  await playFrom(page, TWO_PEOPLE);
  const [other, history] = [await context.newPage(), await context.newPage()];
  await history.goto('#/history');
  await other.goto('#/connect4');
  await drop(other, '1');
  await expect(column(page, 1)).toHaveAccessibleName('Column 1: red');
  await drop(page, '4');
  await expect(column(other, 4)).toHaveAccessibleName('Column 4: blue, blue');
  await drop(other, '1414');
  await expect(history.locator('.history-entry strong')).toHaveText([/Won by Player 1/]);
});

test('a tab that has missed a move catches up, and takes none of its own', async ({
  page,
  context,
}) => {
  await deafen(page);
  await playFrom(page, TWO_PEOPLE);
  const other = await context.newPage();
  await other.goto('#/connect4');
  await drop(other, '11');
  expect(await columnsPlayed(other)).toBe('411');
  await drop(page, '7');
  await expect(page.getByRole('alert')).toContainText('went on in another tab');
  await expect(column(page, 1)).toHaveAccessibleName('Column 1: red, blue');
  await drop(page, '2');
  expect(await columnsPlayed(page)).toBe('4112');
  expect(await storedGames(page)).toHaveLength(1);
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
  await expect.poll(() => inDatabase(page, 'moves', 'a-1')).toBe('["4","1","4","1"]');
});

test('damaged data is reported and kept, and play goes on', async ({ page }) => {
  const damaged = {
    'tapis:game:cut': '{"version":1,"id":"cut","upd',
    'tapis:game:future': '{"version":2}',
  };
  const others = { 'tapis:current:connect4': 'cut', 'tapis:setup:connect4': '{"opt' };
  await startWith(page, { ...damaged, ...others }, '#/connect4');
  await expect(page.getByRole('alert')).toContainText([
    'Some of your saved data could not be read.',
    'Some saved settings could not be read.',
  ]);
  await drop(page, '1');
  await page.goto('#/history');
  await expect(page.getByText('the data is damaged')).toBeVisible();
  await expect(page.getByText('saved by a newer version of Tapis')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Puissance 4 · Unfinished' })).toBeVisible();
  expect(await storedValue(page, 'unreadable:setup:connect4')).toBe('{"opt');
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(damaged);
});

test('full storage is reported once, and the game is marked until a deletion stores it', async ({
  page,
}) => {
  const { fill, makeRoom } = await limitStorage(page);
  await playFrom(page, connect4Record('7'));
  await playFrom(page, TWO_PEOPLE);
  await fill();
  await drop(page, '12');
  await expect(page.getByRole('alert')).toContainText('Storage is full');
  await button(page.getByRole('alert'), 'Close').click();
  await drop(page, '3');
  expect(await columnsPlayed(page)).toBe('4');
  await expect(page.getByRole('alert')).toHaveCount(0);
  const table = page.url();
  await page.goto('#/history');
  await expect(page.getByRole('listitem').first()).toContainText('Not saved');
  await makeRoom();
  await button(page, 'Delete').last().click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await expect(page.getByText('Not saved')).toHaveCount(0);
  await page.reload();
  await page.goto(table);
  await expect(column(page, 3)).toHaveAccessibleName('Column 3: red');
});

test('blocked storage is reported, and games last as long as the page', async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = (): never => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    for (const area of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, area, { get: refuse });
    }
  });
  await page.goto('#/blackjack');
  await expect(page.getByRole('alert')).toContainText('This browser blocks storage.');
  await button(page, 'Stand').click();
  await page.goto('#/history');
  await expect(page.getByRole('link', { name: 'Blackjack · Lost' })).toContainText('Not saved');
});

test('a result stays through Undo and counts once, and no empty game is left', async ({ page }) => {
  await playFrom(page, connect4Record('414141'));
  for (const _ of [1, 2]) {
    await drop(page, '4');
    await expect(page.locator('[data-winning]')).toHaveCount(4);
    await page.keyboard.press('u');
  }
  await drop(page, '5');
  await button(page, 'New game…').click();
  await button(page, 'Start').click();
  await expect(page.locator('.rack-disc')).toHaveCount(0);
  await drop(page, '3');
  await expect(page.locator('.rack-disc')).toHaveCount(2);
  await page.keyboard.press('u');
  await expect(page.locator('.rack-disc')).toHaveCount(0);
  expect(await historyRows(page)).toEqual(['Puissance 4 · Lost', 'Puissance 4 · Won']);
});

test("the history leads to the games under this computer's other name", async ({
  page,
  appUrl,
}) => {
  const elsewhere = appUrl.replace('127.0.0.1', 'localhost');
  await page.goto(`${elsewhere}#/connect4`);
  await drop(page, '4');
  await page.goto(`${appUrl}#/history`);
  const [other] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: /^localhost:/ }).click(),
  ]);
  const [file] = await Promise.all([
    other.waitForEvent('download'),
    button(other, 'Export all').click(),
  ]);
  await importFile(page, await readFile(await file.path()));
  await expect(page.getByRole('link', { name: 'Puissance 4 · Unfinished' })).toBeVisible();
});
