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
  test,
} from './fixtures.ts';
import { casinoRecord, PERSON } from './records.ts';
import { deafen, historyRows, limitStorage, TWO_PEOPLE } from './storage.ts';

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
    /Blackjack · Unfinished.*you lose its stake/,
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
  await expect(page.getByRole('alert')).toContainText('goes on in a new one');
  await expect(page).not.toHaveURL(full);
  await expectChips(page, (1000 + 10 * (rounds + 1)).toLocaleString('en'));
  expect((await currentRecord(page, 'blackjack')).moves).toHaveLength(1);
  expect(await historyRows(page)).toEqual([
    expect.stringMatching(/^Blackjack · (\S+) of \1 hands won$/),
  ]);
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
  await expect(page.getByText('will keep your games')).toBeVisible();
  const saving = page.waitForEvent('download');
  await button(page, 'Export all').click();
  const backup = await readFile(await (await saving).path(), 'utf8');

  await clearStorage(page);
  await importFile(page, Buffer.from(`\ufeff${backup.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(page.getByRole('alert')).toContainText('Games added: 2. Already here: 0.');
  await expect(page.getByRole('alert')).toBeInViewport();
  await importFile(page, backup);
  await expect(page.getByRole('alert').locator('p')).toHaveText('Games added: 0. Already here: 2.');
  expect(await historyRows(page)).toEqual(rows);
  expect(await storedChips(page)).toBe(1010);
  await page.goto('#/');
  await expect(page.getByRole('link', { name: /^Blackjack/ })).toContainText('Continue');
});
