import type { Page } from '@playwright/test';
import { statesOf } from '../../src/core/match.ts';
import { fromRecord, type GameRecord } from '../../src/core/record.ts';
import { jass } from '../../src/games/jass/schieber/rules.ts';
import { changeMove } from '../tables/database.ts';
import { button, expect, expectAccessible, SCREENS, storedValue } from './fixtures.ts';
import { expectStatus, type Friend, named, ON_A_HOME_NETWORK, openTable, test } from './friends.ts';
import { column, drop } from './rack.ts';

test.use(ON_A_HOME_NETWORK);

const heard = ({ traffic }: Friend, event: string): string[] =>
  traffic.filter((message) => message.startsWith(`42["${event}"`));

/** Waits until every page has heard of `count` moves, and gives the seat that is then to move. */
async function turnAfter(friends: readonly Friend[], count: number): Promise<number> {
  await expect
    .poll(() => friends.every((it) => heard(it, 'move').length >= count), { intervals: [10] })
    .toBe(true);
  return JSON.parse(heard(friends[0], 'move')[count - 1].slice(2))[1].turn;
}

/** The cards that a browser was sent before it could have seen them at a real table. */
function leaks({ traffic }: Friend, record: GameRecord, seat: number | undefined): string[] {
  const states = statesOf(fromRecord(jass, record));
  let count = 0;
  return traffic.flatMap((message) => {
    if (message.startsWith('42["story"')) count = JSON.parse(message.slice(2))[1].moves.length;
    if (message.startsWith('42["move"')) count++;
    if (count === record.moves.length) return [];
    const { dealt, round } = states[count];
    const melded = round.melds.flatMap(({ cards }) => cards);
    const known: string[] = [...(dealt[seat] ?? []), ...melded, ...record.moves.slice(0, count)];
    const cards = [...message.matchAll(/[" ]([HDSC]\d\d?)(?=[" ])/g)].map(([, card]) => card);
    return cards.filter((card) => !known.includes(card));
  });
}

const tokenOf = (page: Page): Promise<string | undefined> => storedValue(page, 'table-token');

test('four friends play a round of Jass, and nobody is sent a hidden card', async ({ friend }) => {
  test.slow();
  const anna = await friend({ ...named('Anna'), 'setup:jass': { options: { rounds: 1 } } });
  const [ben, cleo, dan, watcher] = [
    await friend(named('<img src=x onerror=alert(1)>')),
    await friend(),
    await friend(named('Dan'), SCREENS.desktop),
    await friend(),
  ];
  const link = await openTable(anna.page, 'jass');
  expect(link).toBe(anna.page.url());
  expect(await anna.page.evaluate(() => isSecureContext)).toBe(false);
  await button(anna.page, 'Copy').click();
  await expect(button(anna.page, 'Copied')).toBeVisible();

  await ben.page.goto(link);
  await expectStatus(ben.page, 'Waiting for 2 more players');
  await expectAccessible(ben.page);
  await button(ben.page, 'Sit here').click();
  await expect(anna.page.locator('.seat-list').first()).toContainText('<img src=x');
  await cleo.page.goto(link);
  await cleo.page.getByLabel('Your name').fill('Cleo');
  await expect(anna.page.locator('.seat-list').last()).toContainText('Cleo');
  await dan.page.goto(link);
  await expectStatus(dan.page, 'Waiting for Anna to start');
  await button(anna.page, 'Start').click();
  await expect(anna.page.locator('.jass-seat[data-place=top]')).toContainText('<img src=x');
  await watcher.page.goto(link);
  await expectStatus(watcher.page, 'You are watching');
  await expect(watcher.page.locator('.jass-hand li')).toHaveCount(0);

  const players = [anna, cleo, ben, dan];
  const caller = players[await turnAfter(players, 1)].page;
  await caller.locator('.contract-chooser button').first().click();
  for (let count = 2; count < 38; count++) {
    const { page } = players[await turnAfter(players, count)];
    await page.locator('.jass-hand [aria-disabled=false]').first().press('Enter');
  }

  const everyone = [...players, watcher];
  for (const { page } of everyone) await expectStatus(page, 'Deals checked: no card was changed');
  const { record } = JSON.parse(heard(anna, 'move')[37].slice(2))[1].ending;
  const tokens = await Promise.all(everyone.map(({ page }) => tokenOf(page)));
  for (const [seat, each] of everyone.entries()) {
    expect(leaks(each, record, each === watcher ? undefined : seat)).toEqual([]);
    for (const token of tokens) expect(each.traffic.join()).not.toContain(token);
  }
  // The search does find cards: to a watcher, Anna's traffic would be a leak.
  expect(leaks(anna, record, undefined)).not.toEqual([]);

  await button(dan.page, 'Table').click();
  await expectAccessible(dan.page);
  await button(cleo.page, 'Review').click();
  await cleo.page.getByRole('slider').fill('1');
  await expect(cleo.page.locator('.jass-seat[data-place=bottom]')).toContainText('Cleo');
});

test('players come back after a reload and a restart, then rematch @journey', async ({
  friend,
  server,
}) => {
  const [{ page: host }, { page: guest }] = [await friend(named('Anna')), await friend()];
  await guest.goto(await openTable(host, 'connect4'));
  await drop(host, '1');
  await drop(guest, '2');
  await guest.reload();
  await drop(host, '1');
  await drop(guest, '2');
  await expect(column(host, 2)).toHaveAccessibleName('Column 2: red, red');

  await server.stop();
  await expectStatus(host, 'No connection. Trying again…');
  await server.start();
  for (const page of [host, guest]) await expectStatus(page, 'Everyone is here');
  await drop(host, '1');
  await drop(guest, '2');
  await drop(host, '1');
  await expect(host.locator('.verdict')).toHaveText('You win!');
  await expect(guest.locator('.verdict')).toContainText('Anna');
  await expectAccessible(guest);

  await button(host, 'Rematch').click();
  await expectStatus(guest, 'Anna wants a rematch');
  await expect(button(host, 'Rematch requested')).toBeDisabled();
  await expect(guest.locator('.score-line')).toHaveText('Anna 1 · Player 2 0');
  await button(guest, 'Rematch').click();
  await drop(guest, '5');
  await expect(column(host, 5)).toHaveAccessibleName('Column 5: blue');
  await guest.goto('#/history');
  await expect(guest.locator('.history-entry')).toHaveText([/Unfinished.*Anna/, /Lost.*Anna/]);
  await expectStatus(host, 'Player 1 is away');
});

test('the page notices a deal changed after its sealing', async ({ friend, server }) => {
  const { page } = await friend();
  const link = await openTable(page, 'bataille');
  await button(page, 'Fill with bots and start').click();
  await expect(page.locator('.bataille-actions')).toBeVisible();
  await expect.poll(() => storedValue(page, `seals:${link.slice(-10)}`)).toBeDefined();

  await server.stop();
  changeMove(server.folder, 'shuffle', (move) => move.replace(/ (\w+) (\w+)/, ' $2 $1'));
  await server.start();
  await page.reload();
  await page.locator('.bataille-actions button').last().click();
  await expectStatus(page, /^The check failed/);
});

test('a static copy says that it has no tables, and its games work', async ({ page }) => {
  const asked = page.waitForResponse(/server\.json$/);
  await page.goto('#/connect4');
  expect(await (await asked).json()).toEqual({ tables: false });
  await drop(page, '44');
  await expect(button(page, 'Play with friends')).toHaveCount(0);
  await button(page, 'New game…').click();
  await expect(page.getByRole('dialog')).toContainText('This copy of Tapis has no online tables');
  await page.goto('#/table/ABCDEFGHJK');
  await expect(page.locator('.problem')).toContainText('This copy of Tapis has no online tables');
});
