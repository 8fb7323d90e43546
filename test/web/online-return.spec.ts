// Coming to a table and back to it, and what a page says while the server does not answer.
import type { Page } from '@playwright/test';
import { changeMove, sql } from '../tables/database.ts';
import { TOKENS, writeLongGame } from '../tables/long-game.ts';
import { button, expect, expectAccessible, storedGames, storedValue } from './fixtures.ts';
import { expectStatus, named, ON_A_HOME_NETWORK, openTable, test } from './friends.ts';
import { column, drop } from './rack.ts';

test.use(ON_A_HOME_NETWORK);

async function savedGames(page: Page) {
  const games = await storedGames(page);
  return games.filter(({ table }) => table).sort((a, b) => a.updated - b.updated);
}

async function firstWins(first: Page, second: Page): Promise<void> {
  for (const [index, move] of [...'1212121'].entries())
    await drop(index % 2 ? second : first, move);
}

test('each device keeps each game once, from its own seat', async ({ friend }) => {
  const [{ page: host }, { page: guest }, { page: watcher }] = [
    await friend(),
    await friend(),
    await friend(),
  ];
  const link = await openTable(host, 'connect4');
  await guest.goto(`${link}.`);
  await expect(guest.getByLabel('Your name')).toBeVisible();
  await button(guest, 'OK').click();
  await watcher.goto(`${link}?utm=x`);
  await firstWins(host, guest);
  await button(watcher, 'Review').click();
  expect(await savedGames(watcher)).toMatchObject([{ watched: true, tally: { won: 0, lost: 0 } }]);

  await button(guest, 'Review').click();
  await button(host, 'Rematch').click();
  await expectStatus(host, 'Rematch: waiting for Player 2');
  await expect(button(host, 'Start anyway')).toBeVisible();
  const [kept] = await savedGames(guest);
  expect(kept).toMatchObject({ seat: 1, tally: { lost: 1 } });
  await guest.getByRole('link', { name: 'Back' }).click();
  await expectStatus(guest, 'Player 1 wants a rematch');
  expect(await savedGames(guest)).toEqual([kept]);
  await guest.goto('#/history');
  await button(guest, 'Delete').click();
  await button(guest.getByRole('dialog'), 'Delete').click();
  await expect(guest.getByRole('listitem')).toHaveCount(0);
  await guest.goto(link);
  await guest.reload();
  await button(guest, 'Rematch').click();
  await firstWins(guest, host);
  await expect.poll(() => savedGames(guest)).toMatchObject([{ seat: 0, tally: { won: 1 } }]);
  await host.goto('#/history');
  await expect(host.locator('.history-entry strong')).toHaveText([/Lost/, /Won/]);
});

test('the home page lists a table, and fetches a game that ended meanwhile', async ({
  friend,
  server,
}) => {
  const [{ page: anna }, { page: ben }] = [await friend(named('Anna')), await friend()];
  await ben.goto(await openTable(anna, 'connect4'));
  await ben.getByLabel('Your name').fill('Ben');
  await expect(anna.locator('.connect4-players')).toContainText('Ben');
  await ben.clock.install();
  await ben.goto('#/');
  const listed = ben.locator('.open-tables a');
  await expect(listed).toHaveText('Puissance 4 · AnnaAnna to move');
  await drop(anna, '1');
  await expect(column(anna, 1)).toHaveAccessibleName('Column 1: blue');
  await ben.clock.fastForward(5000);
  await expect(listed).toContainText('Your turn');
  await expectAccessible(ben);
  await listed.click();
  await drop(ben, '2');
  await expect(column(anna, 2)).toHaveAccessibleName('Column 2: red');
  await ben.goto('icon.svg');

  await server.stop();
  await server.start({ absence: 0, standInPause: 0 });
  await drop(anna, '1');
  await button(anna, 'Let a bot stand in').click();
  while (!(await button(anna, 'Rematch').isVisible())) {
    const open = anna.locator('.connect4 [aria-label^=Column][aria-disabled=false]').last();
    await open.press('Enter', { timeout: 500 }).catch(() => undefined);
  }
  await button(anna, 'Rematch').click();
  await button(anna, 'Start anyway').click();
  await expectStatus(anna, 'Waiting for Ben');
  await ben.goto('./');
  await expect.poll(() => savedGames(ben)).toMatchObject([{ seat: 1, over: true }]);
  const [[his], [hers]] = [await savedGames(ben), await savedGames(anna)];
  expect([his.updated, his.standIns[0]]).toEqual([hers.updated, 3]);
  await button(ben, 'Hide this table').click();
  await expect(listed).toHaveCount(0);
});

test('a move is pending until it is stored, or taken back with the reason', async ({
  friend,
  server,
}) => {
  const [{ page: host }, { page: guest }] = [await friend(named('Anna')), await friend()];
  const link = await openTable(host, 'connect4');
  await guest.goto(link);
  // The guest has a seat before the page has downloaded its board.
  for (const page of [host, guest]) await expectStatus(page, 'Everyone is here');
  await server.stop();
  await drop(host, '4');
  await expect(host.locator('.pending-move')).toContainText('4');
  await expect(host.getByText('Your turn', { exact: true })).toBeHidden();
  await expect.poll(() => storedValue(host, `unsent:${link.slice(-10)}`)).toBeDefined();
  await host.goto('about:blank');
  await server.start();
  await host.goto('./');
  await host.getByRole('link', { name: /Not sent yet/ }).click();
  await expect(column(guest, 4)).toHaveAccessibleName('Column 4: blue');
  await expect(host.locator('.pending-move')).toBeHidden();

  await expectStatus(guest, 'Everyone is here');
  const failing = "BEFORE INSERT ON entries BEGIN SELECT RAISE(ROLLBACK, 'disk error'); END";
  sql(server.folder, `CREATE TRIGGER failing ${failing}`);
  await drop(guest, '5');
  await expectStatus(guest, /^Move taken back: the server cannot store moves/);
  await expect(column(guest, 5)).toHaveAccessibleName('Column 5: empty');
  sql(server.folder, 'DROP TRIGGER failing');
  await expectStatus(guest, 'Everyone is here');
  await drop(guest, '6');
  await expect(column(host, 6)).toHaveAccessibleName('Column 6: red');
});

test('a page that joins a long game late still checks it at the end', async ({
  friend,
  server,
}) => {
  const rounds = 30;
  const { code } = await writeLongGame(server.folder, 'jass', { rounds }, 4 + rounds * 38 - 4);
  await server.stop();
  await server.start({ absence: 0, standInPause: 0 });
  const { page, traffic } = await friend(named('Anna'));
  await page.goto('icon.svg');
  await page.evaluate((token) => localStorage.setItem('tapis:table-token', token), TOKENS[0]);
  await page.goto(`./#/table/${code}`);
  await button(page, 'Table').click();
  for (let others = 3; others > 0; others--) {
    const offers = button(page.getByRole('dialog'), 'Let a bot stand in');
    await expect(offers).toHaveCount(others);
    await offers.first().click();
  }
  await page.keyboard.press('Escape');
  await page.locator('.jass-hand [aria-disabled=false]').first().press('Enter');
  await expect(button(page, 'Review')).toBeVisible();
  await button(page, 'Table').click();
  await expect(page.getByRole('dialog')).toContainText('Deals checked');
  expect(traffic.find((message) => message.includes('"story"'))).toContain('"skipped":1024');
});

test('a page checks the secret predictions of Differenzler too', async ({ friend, server }) => {
  const { page, traffic } = await friend({
    'setup:differenzler': { options: { players: 3, rounds: 1 } },
  });
  await openTable(page, 'differenzler');
  await button(page, 'Fill with bots and start').click();
  await button(page, /^Predict \d+/).click();
  for (let cards = 12; cards > 0; cards--) {
    await expect(page.locator('.jass-hand li')).toHaveCount(cards);
    await page.locator('.jass-hand [aria-disabled=false]').first().press('Enter');
  }
  await expectStatus(page, 'Deals checked: no card was changed');
  const beforeTheEnd = traffic.filter((message) => !message.includes('"ending"')).join();
  expect(beforeTheEnd.match(/"move":"predict/g)).toHaveLength(1);

  // Someone changes a prediction in the log.
  await server.stop();
  changeMove(server.folder, 'predict', (move) => move.replace(/\d+/, (points) => points ^ 1));
  await server.start();
  await page.reload();
  await expectStatus(page, /^The check failed/);
});

test('the waiting room shows the options, as they were typed before the deal', async ({
  friend,
}) => {
  const { page } = await friend();
  await page.goto('#/bataille');
  await page.getByLabel('Cards each').fill('5');
  await button(page, 'Play with friends').click();
  await expect(page.locator('.table-options')).toContainText('Cards each5');
});

test('a table is opened from the options, and Back then leads to its entry at home', async ({
  friend,
}) => {
  const { page } = await friend();
  await page.goto('');
  await page.getByRole('link', { name: /^Jass/ }).click();
  await button(page, 'New game…').click();
  await page.getByLabel('Points to win').fill('300');
  await button(page.getByRole('dialog'), 'Play with friends').click();
  await expect(page.locator('.table-options')).toContainText('Points to win300');
  await page.goBack();
  await expect(page.locator('.open-tables a')).toContainText('Waiting for 3 more players');
});

test('a dead link says so, and offers a new table', async ({ friend }) => {
  const { page } = await friend();
  await page.goto('#/table/ABCDEFGHJK');
  await expect(page.locator('.problem')).toContainText('There is no such table');
  await expect(button(page, 'Blackjack')).toHaveCount(0);
  await button(page, 'Puissance 4').click();
  await expectStatus(page, 'Waiting for 1 more player');
});
