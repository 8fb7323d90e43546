import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import type { GameRecord } from '../../src/core/record.ts';
import {
  announcements,
  button,
  clearStorage,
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
import { casinoRecord, connect4Record, PERSON } from './records.ts';

const TWO_PEOPLE = connect4Record('4', [PERSON, PERSON]);

const QUOTA = 1_000_000;

/** Has the browser itself refuse to store more, from `fill` to `makeRoom`. Call it before the app opens. */
async function limitStorage(page: Page) {
  await page.goto('icon.svg');
  const browser = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  const allow = (quotaSize: number) =>
    browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  await allow(QUOTA);
  async function fill(): Promise<void> {
    await inDatabase(page, 'games');
    await allow(1);
    // Chromium remembers how much room there was, until a write needs more than that.
    await page.evaluate(async (size) => {
      const request = indexedDB.open('filler');
      request.onupgradeneeded = () =>
        request.result.createObjectStore('filler').put(new Uint8Array(size), 0);
      await new Promise((resolve) =>
        request.addEventListener('error', (event) => resolve(event.preventDefault())),
      );
    }, 2 * QUOTA);
  }
  return { fill, makeRoom: () => allow(100 * QUOTA) };
}

/** Keeps other tabs' news from this one, as a browser does that has frozen it. */
async function deafen(page: Page): Promise<void> {
  await page.addInitScript(() => {
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} });
  });
}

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
  ((await inDatabase(page, 'balances', 'bankroll')) as { chips: number }).chips;

test('two games in two tabs show one bankroll', async ({ page, context }) => {
  await playFrom(page, casinoRecord(['S2']));
  const other = await context.newPage();
  await playFrom(other, WINNING);
  await winTen(other);
  await expectChips(page, '1,010');
});

test('a stake is settled once, even by a tab that has not heard of it', async ({
  page,
  context,
}) => {
  await deafen(page);
  await playFrom(page, { ...WINNING, options: { rules: 'casino', surrender: true } });
  await bet(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, 'Surrender').click();
  await expectChips(other, '995');
  await button(page, 'Stand').click();
  await expect(page.getByRole('alert')).toContainText('went on in another tab');
  await expectChips(page, '995');
  await expect(announcements(page)).not.toContainText('You win');
  await winTen(page);
  await expectChips(other, '1,005');
});

test('an old copy of a game deals no hand again, and its hands count once', async ({ page }) => {
  await playFrom(page, WINNING);
  await winTen(page);
  const copy = await currentRecord(page, 'blackjack');
  await winTen(page);
  await playFrom(page, copy);
  await expect(page.getByRole('alert')).toContainText('already played in another copy');
  await expectChips(page, '1,020');
  await importFile(page, JSON.stringify({ ...copy, players: [{ ...PERSON, name: 'Ada' }] }));
  await page.getByRole('slider').waitFor();
  await page.goto('#/history');
  await expect(page.locator('tbody td')).toHaveText(['2', '0', '0']);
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
  const { fill, makeRoom } = await limitStorage(page);
  await playFrom(page, WINNING);
  await winTen(page);
  await fill();
  await winTen(page);
  await expect(page.getByRole('alert')).toContainText('Storage is full');
  await expectChips(page, '1,020');
  expect(await storedChips(page)).toBe(1010);
  await makeRoom();
  await winTen(page);
  expect(await storedChips(page)).toBe(1030);
});

test('a casino game that has filled its record goes on in a new one, with its chips', async ({
  page,
}) => {
  const round = [...WINNING.moves, 'bet 10', 'stand'];
  const rounds = 100;
  const moves = [...Array(rounds).fill(round).flat(), ...WINNING.moves];
  const long: GameRecord = { ...WINNING, options: { rules: 'casino', penetration: 0 }, moves };
  await playFrom(page, long);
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

  await clearStorage(page);
  await importFile(page, Buffer.from(`\ufeff${backup.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(page.getByRole('status')).toContainText('Games added: 2. Already here: 0.');
  await importFile(page, backup);
  await expect(page.getByRole('status')).toHaveText('Games added: 0. Already here: 2.');
  expect(await historyRows(page)).toEqual(rows);
  expect(await storedChips(page)).toBe(1010);
  await page.goto('#/');
  await expect(page.getByRole('link', { name: /^Blackjack/ })).toContainText('Continue');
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
