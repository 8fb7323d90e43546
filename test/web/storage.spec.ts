import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { formatRecord, type GameRecord, NEARLY_FULL_BYTES } from '../../src/core/record.ts';
import {
  button,
  currentRecord,
  expect,
  importFile,
  playFrom,
  startWith,
  test,
} from './fixtures.ts';
import { column, columnsPlayed, drop } from './rack.ts';
import { casinoRecord, connect4Record, PERSON } from './records.ts';

const TWO_PEOPLE = connect4Record('4', [PERSON, PERSON]);

function stored(page: Page, key: string): Promise<string | null> {
  return page.evaluate((name) => localStorage.getItem(name), key);
}

async function fillStorage(page: Page): Promise<void> {
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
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
    'The game in progress could not be read',
    'Some saved settings could not be read.',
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
  await fillStorage(page);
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

async function historyRows(page: Page): Promise<string[]> {
  await page.goto('#/history');
  await expect(button(page, 'Export all')).toBeVisible();
  return page.locator('.history-entry strong').allTextContents();
}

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

/** Twenty against the dealer's nineteen, four times over. */
const WINNING = casinoRecord(
  (['S', 'H', 'D', 'C'] as const).flatMap(
    (suit) => [`${suit}10`, `${suit}9`, `${suit}11`, `${suit}12`] as const,
  ),
);

async function bet(page: Page): Promise<void> {
  await button(page, /^Bet \d/).waitFor();
  await page.keyboard.press('n');
  await button(page, 'Stand').waitFor();
}

async function winTen(page: Page): Promise<void> {
  await bet(page);
  await page.keyboard.press('s');
  await button(page, /^Bet \d/).waitFor();
}

async function expectChips(page: Page, chips: string): Promise<void> {
  await expect(page.locator('.casino-bankroll')).toContainText(chips);
}

const storedChips = async (page: Page): Promise<number> =>
  JSON.parse((await stored(page, 'tapis:bankroll')) ?? '{}').chips;

test('two tabs show one bankroll, and the hands that they share count once', async ({
  page,
  context,
}) => {
  await playFrom(page, WINNING);
  await winTen(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await winTen(other);
  await expectChips(page, '1,020');
  // The same deal, played to another end: twenty and a ten.
  await bet(page);
  await button(page, /^(Hit|Draw)$/).click();
  for (const tab of [page, other]) await expectChips(tab, '1,010');
  expect(await historyRows(page)).toEqual(['Blackjack · 1 of 2 won', 'Blackjack · 2 of 2 won']);
  await expect(page.locator('tbody td')).toHaveText(['2', '0', '1']);
});

test('a stake is named when its game is left, and a continued game shows the bankroll', async ({
  page,
}) => {
  await playFrom(page, WINNING);
  await bet(page);
  const first = page.url();
  await button(page, 'New game…').click();
  await expect(page.getByRole('dialog')).toContainText('Your stake of 10 chips stays');
  await button(page, 'Start').click();
  await expect(page).not.toHaveURL(first);
  await expectChips(page, '990');
  await page.goto('#/history');
  await button(page, 'Delete').click();
  await expect(page.getByRole('dialog')).toContainText(
    /Blackjack · Unfinished.*stake is then lost/,
  );
  await page.goto(first);
  await button(page, 'Stand').click();
  await expectChips(page, '1,010');
});

test('chips won while storage is full are shown, and stored once there is room', async ({
  page,
}) => {
  await playFrom(page, WINNING);
  await fillStorage(page);
  await winTen(page);
  await winTen(page);
  await expect(page.getByRole('alert')).toContainText('Storage is full');
  await button(page, 'New game…').click();
  await button(page, 'Start').click();
  await page.reload();
  await expectChips(page, '1,020');
  expect(await storedChips(page)).toBe(1000);
  await page.evaluate(() => localStorage.removeItem('0'));
  await page.reload();
  await expect.poll(() => storedChips(page)).toBe(1020);
});

test('a casino game that has filled its record goes on in a new one, with its chips', async ({
  page,
}) => {
  const round = [...WINNING.moves, 'bet 10', 'stand'];
  const filled = (rounds: number): GameRecord => ({
    ...WINNING,
    options: { rules: 'casino', penetration: 0 },
    moves: [...Array(rounds).fill(round).flat(), ...WINNING.moves],
  });
  const [none, one] = [0, 1].map((rounds) => formatRecord(filled(rounds)).length);
  const rounds = Math.floor((NEARLY_FULL_BYTES - none) / (one - none)) + 1;
  // Stored whole, it would leave no room for its pieces.
  await importFile(page, JSON.stringify(filled(rounds)));
  await button(page, 'Continue').click();
  await expect(page).toHaveURL(/blackjack\/game/);
  const full = page.url();
  await bet(page);
  await page.keyboard.press('s');
  await expect(page.getByRole('alert')).toContainText('has filled its record');
  await expect(page).not.toHaveURL(full);
  await expectChips(page, (1000 + 10 * (rounds + 1)).toLocaleString('en'));
  expect((await currentRecord(page, 'blackjack')).moves).toHaveLength(1);
  expect(await historyRows(page)).toEqual([expect.stringMatching(/^Blackjack · (\S+) of \1 won$/)]);
});

test('history and chips go to one file and come back, as Windows saves it too', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      navigator.storage.persisted = async () => true;
      return true;
    };
  });
  await page.goto('#/history');
  await expect(page.getByText('This browser may delete your games')).toBeVisible();
  await playFrom(page, TWO_PEOPLE);
  await playFrom(page, WINNING);
  await winTen(page);
  const rows = await historyRows(page);
  await expect(page.getByText('has agreed to keep your games')).toBeVisible();
  const saving = page.waitForEvent('download');
  await button(page, 'Export all').click();
  const backup = await readFile(await (await saving).path(), 'utf8');

  await page.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
  await page.reload();
  await importFile(page, Buffer.from(`\ufeff${backup.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(page.getByRole('status')).toContainText('Games added: 2. Already here: 0.');
  await importFile(page, backup);
  await expect(page.getByRole('status')).toHaveText('Games added: 0. Already here: 2.');
  expect(await historyRows(page)).toEqual(rows);
  expect(await storedChips(page)).toBe(1010);
});
