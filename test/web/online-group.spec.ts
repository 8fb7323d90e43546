// A table as a group's standing place: absence, latecomers, the next game and another device.
import { sql } from '../tables/database.ts';
import { button, expect, expectAccessible, storedGames, storedValue } from './fixtures.ts';
import { expectStatus, named, ON_A_HOME_NETWORK, openTable, test } from './friends.ts';
import { column, drop } from './rack.ts';

test.use(ON_A_HOME_NETWORK);

test('a game waits for someone who is away, and tells them of the bot that stood in', async ({
  friend,
  server,
}) => {
  await server.stop();
  await server.start({ absence: 0, standInPause: 0 });
  const [{ page: anna }, { page: ben }] = [await friend(named('Anna')), await friend(named('Ben'))];
  await anna.addInitScript(() => {
    navigator.setAppBadge = async (count) => void Object.assign(window, { badge: count });
  });
  const link = await openTable(anna, 'connect4');
  await expect(anna.locator('.reach')).toContainText('works only on this network');
  await expect(anna.locator('.waiting-room')).toContainText('kept for 90 days');
  await ben.goto(`${link}…`);
  await expect(anna).toHaveTitle('● Your turn · Puissance 4 · Tapis');
  expect(await anna.evaluate(() => window.badge)).toBe(1);
  await expectStatus(ben, 'Everyone is here');
  await ben.goto('icon.svg');
  await drop(anna, '1');
  await expectStatus(anna, 'Waiting for Ben');
  await expect(anna).toHaveTitle('Puissance 4 · Tapis');
  expect(await anna.evaluate(() => window.badge)).toBe(0);

  await button(anna, 'Let a bot stand in').click();
  await expectStatus(anna, 'A bot stands in for Ben');
  await expect(anna).toHaveTitle(/Your turn/);
  await ben.goto(link);
  await expectStatus(ben, 'A bot made 1 move for you');
  await button(ben, 'Table').click();
  await button(ben, 'Let a bot play for me').click();
  await ben.keyboard.press('Escape');
  await expectStatus(ben, 'A bot is playing for you');
  await button(ben, 'Play myself').click();
  await expectStatus(anna, 'Everyone is here');
});

test('a latecomer takes a bot’s seat, and the group goes on to another game', async ({
  friend,
}) => {
  const [{ page: anna }, { page: other }] = [
    await friend(named('Anna')),
    await friend(named('anna')),
  ];
  const link = await openTable(anna, 'connect4');
  await button(anna, 'Fill with bots and start').click();
  await expect(column(anna, 1)).toBeVisible();
  await other.goto(link);
  await button(other, 'Take a seat').click();
  await button(other, 'Sit here').click();
  await expect(other.locator('.seat-list')).toContainText('anna 2');
  await other.keyboard.press('Escape');
  for (const [index, move] of [...'1212121'].entries()) await drop(index % 2 ? other : anna, move);

  await button(anna, 'Change game…').click();
  await button(anna.getByRole('dialog'), 'Differenzler').click();
  await anna.getByLabel('Number of rounds').fill('2');
  await expectAccessible(anna);
  await button(anna, 'Choose this game').click();
  await expect(other.locator('.waiting-room')).toContainText('Number of rounds2');
  await expect(other.locator('.table-scores')).toHaveText('Annawon 1 of 1anna 2won 0 of 1');
  await expectAccessible(other);
  await expect.poll(() => storedGames(other)).toMatchObject([{ seat: 1, over: true }]);

  await anna.goto('icon.svg');
  await button(other, 'Fill with bots and start').click();
  await expect(other.locator('.jass-hand li')).toHaveCount(9);
});

test('a private link moves a seat once, and does not stay in the address bar', async ({
  friend,
}) => {
  const [{ page: laptop }, { page: phone }, { page: stranger }] = [
    await friend(named('Anna')),
    await friend(),
    await friend(),
  ];
  const invitation = await openTable(laptop, 'connect4');
  await button(laptop, 'Fill with bots and start').click();
  await button(laptop, 'Table').click();
  await button(laptop, 'Move to another device').click();
  const link = await laptop
    .getByRole('textbox', { name: 'Private link to your seat' })
    .inputValue();
  await phone.goto(link);
  await drop(phone, '4');
  expect(phone.url()).toBe(invitation);
  await expect(phone.locator('.connect4-players')).toContainText('Anna');
  await button(phone, 'Table').click();
  await expect(phone.getByLabel('Your name')).toHaveValue('Anna');
  await expectStatus(laptop, 'You are watching');
  await expect(laptop.getByRole('dialog')).toHaveCount(0);
  await expect(laptop.getByRole('alert')).toContainText('Your seat is now on your other device');
  await button(laptop, 'Take a seat').click();
  await expect(laptop.getByRole('dialog')).toContainText('Were you playing on another device?');
  await expect
    .poll(() => storedValue(laptop, `table:${invitation.slice(-10)}`))
    .toContain('hidden');
  await stranger.goto(link);
  await expect(stranger.locator('.problem')).toContainText('this private link has been used', {
    ignoreCase: true,
  });
});

test('the history keeps what a seat saw of a game whose table has expired', async ({
  friend,
  server,
}) => {
  const { page } = await friend({ ...named('Anna'), 'setup:jass': { options: { rounds: 1 } } });
  const link = await openTable(page, 'jass');
  await button(page, 'Fill with bots and start').click();
  const playable = page.locator('.jass-hand [aria-disabled=false], .contract-chooser button');
  await expect(playable.first()).toBeVisible();
  const hand = page.locator('.jass-hand li');
  await expect(hand).toHaveCount(9);
  const key = `document:table:${link.slice(-10).toLowerCase()}`;
  await expect.poll(() => storedValue(page, key)).toContain('"seal"');
  await page.goto('icon.svg');

  await server.stop();
  sql(server.folder, 'UPDATE tables SET used = 0');
  await server.start();
  await page.goto('./#/history');
  await page.getByRole('link', { name: /Jass · Unfinished, online/ }).click();
  await expect(page.locator('.notice')).toContainText('There is no such table');
  await expect(hand).toHaveCount(9);
  await button(page, 'Start').click();
  await expect(hand).toHaveCount(0);
});

test('a downloaded copy of an unfinished game opens in another browser', async ({ friend }) => {
  const { page } = await friend();
  await page.goto('#/history');
  await page.locator('input[type=file]').setInputFiles('test/fixtures/seen-game-1/seen-game.json');
  await page.getByRole('link', { name: /Differenzler · Unfinished, online/ }).click();
  await expect(page.locator('.jass-hand li')).toHaveCount(8);
  await expect(page.locator('.stepper')).toContainText('13 / 13');
});
