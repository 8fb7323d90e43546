import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { MAX_RECORD_BYTES } from '../../src/core/record.ts';
import {
  announcements,
  button,
  expect,
  expectAccessible,
  importFile,
  SCREENS,
  startWith,
  test,
} from './fixtures.ts';
import { column, drop } from './rack.ts';
import { connect4Record, FIRST_COLUMN, PERSON } from './records.ts';

test.use(SCREENS.phone);

const WON = connect4Record('4141414');

test('results are listed per game and level, and a game can be deleted @journey', async ({
  page,
}) => {
  const easy = { kind: 'bot', level: 'easy' } as const;
  const lost = connect4Record('1212121', [FIRST_COLUMN, PERSON]);
  const others = [
    connect4Record('4141414', [PERSON, easy]),
    connect4Record('4141414', [PERSON, PERSON]),
  ];
  for (const record of [WON, lost, WON, ...others]) {
    await importFile(page, JSON.stringify(record));
    await expect(page.getByRole('slider')).toBeVisible();
  }
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByRole('link', { name: 'Puissance 4' })).toContainText([
    'Won by Player 1',
    'easy',
    'Lost',
    'Won',
  ]);
  await expect(page.locator('tbody tr')).toHaveText([
    'Puissance 4 easy100',
    'Puissance 4 first free column101',
  ]);
  await expectAccessible(page);
  await button(page.getByRole('listitem').filter({ hasText: 'Lost' }), 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.locator('tbody tr').last()).toHaveText('Puissance 4 first free column100');
  await page.reload();
  await expect(page.getByRole('listitem')).toHaveCount(3);
});

test('a long history opens on its games, and they are deleted several at a time', async ({
  page,
}) => {
  const tally = { won: 1, drawn: 0, lost: 0 };
  const entries = Array.from({ length: 70 }, (_, at) => {
    const game = { version: 1, id: `g${at}`, updated: at, over: true, winners: [0], tally };
    return [`tapis:game:g${at}`, JSON.stringify({ ...game, record: WON })];
  });
  await startWith(page, Object.fromEntries(entries), '#/history');
  await expect(page.locator('tbody td')).toHaveText(['70', '0', '0']);
  await expect(page.getByRole('listitem').nth(3)).toBeInViewport();
  await button(page, 'Select').click();
  for (const row of [0, 2]) await page.getByRole('listitem').nth(row).click();
  await expectAccessible(page);
  await button(page, 'Delete 2').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.locator('tbody td')).toHaveText(['68', '0', '0']);

  await button(page, 'Select').click();
  await page.getByLabel('All', { exact: true }).check();
  await page.getByRole('listitem').first().click();
  await button(page, 'Delete 67').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await page.reload();
  await expect(page.locator('a.history-entry')).toHaveAttribute('href', '#/history/g68');
});

test('a file saved on Windows opens and is stepped through', async ({ page }) => {
  await importFile(page, `\ufeff${JSON.stringify(WON, undefined, 2).replaceAll('\n', '\r\n')}`);
  await expect(page.locator('[data-winning]')).toHaveCount(4);
  await expect(button(page, 'Continue')).toHaveCount(0);
  await button(page, 'Start').click();
  await expect(page.locator('.rack-disc')).toHaveCount(0);
  await button(page, 'Next move').click();
  await page.keyboard.press('ArrowRight');
  await expect(column(page, 1)).toHaveAccessibleName('Column 1: red');
  await expect(announcements(page)).toContainText('The computer played column 1.');
  await page.getByRole('slider').fill('5');
  await expect(page.locator('.rack-disc')).toHaveCount(5);
  await expectAccessible(page);
});

function tapis(args: readonly string[], input = ''): string {
  const command = ['dist/terminal/main.js', ...args];
  return execFileSync(process.execPath, command, { input, encoding: 'utf8' });
}

test('a game goes from the terminal to the web and back', async ({ page }) => {
  const save = test.info().outputPath('terminal.json');
  tapis(['connect4', '--level', 'first', '--first', 'human', '--save', save], 'Ada\n4\n4\n');
  await importFile(page, await readFile(save));
  await button(page, 'Continue').click();
  await drop(page, '44');
  await page.goto('#/history');
  const saving = page.waitForEvent('download');
  await button(page, 'Download').click();
  const replayed = JSON.parse(tapis(['replay', await (await saving).path(), '--json']));
  expect(replayed).toMatchObject({ game: 'connect4', moves: 7, over: true });
});

test('a bad file is refused with its cause, and nothing is stored', async ({ page }) => {
  const changed = (changes: object): string => JSON.stringify({ ...WON, ...changes });
  for (const [content, cause] of [
    ['', 'the record is empty'],
    [Buffer.from('\x89PNG\r\n', 'latin1'), 'neither a game nor an export'],
    [changed({}).slice(0, 50), 'invalid or cut short'],
    [changed({ version: 2 }), 'format version 2'],
    [changed({ game: 'chess' }), 'unknown game "chess"'],
    [changed({ moves: ['4', '9'] }), 'there is no column 9'],
    [changed({ players: [PERSON] }), 'number of players must be 2'],
    [' '.repeat(MAX_RECORD_BYTES + 1), 'too large'],
  ] as const) {
    await importFile(page, content);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await page.reload();
  await expect(page.getByText('The games that you play will appear here.')).toBeVisible();
});

test('a game against a level that the app lacks can be seen but not continued', async ({
  page,
}) => {
  const record = connect4Record('4', [PERSON, { kind: 'bot', level: 'homemade' }]);
  await importFile(page, JSON.stringify(record));
  await expect(page.getByText('the app has no level "homemade"')).toBeVisible();
  await expect(button(page, 'Continue')).toHaveCount(0);
});

test.describe('far from Greenwich', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test('a row names its board, and a download its local time', async ({ page }) => {
    await page.clock.setFixedTime('2026-06-01T20:30Z');
    await importFile(page, JSON.stringify(WON));
    await page.getByRole('slider').waitFor();
    await page.goBack();
    await expect(page.locator('.history-entry')).toContainText(' · 7x6');
    const saving = page.waitForEvent('download');
    await button(page, 'Download').click();
    expect((await saving).suggestedFilename()).toBe('connect4-2026-06-02-08-30.json');
  });
});

test("an online game is told from its own seat, and a stand-in's move is not the person's", async ({
  page,
}) => {
  const record = connect4Record('1212131', [PERSON, PERSON], '5x4');
  const common = { version: 1, over: true, winners: [0], record };
  const none = { won: 0, drawn: 0, lost: 0 };
  const games = [
    { ...common, id: 'guest', updated: 2, tally: { ...none, lost: 1 }, seat: 1, standIns: [5] },
    { ...common, id: 'watcher', updated: 1, tally: none, watched: true },
  ];
  const entries = games.map((game) => [`tapis:game:${game.id}`, JSON.stringify(game)]);
  await startWith(page, Object.fromEntries(entries), '#/history');
  await expect(page.locator('.history-entry')).toHaveText([
    /· Lost.*the computer stood in/,
    /Won by Player 1.*watched/,
  ]);
  await page.goto('#/history/guest/review');
  await expect(page.locator('.review-mistakes')).toContainText(
    'Move 6 (the computer, standing in)',
  );
  await expect(page.locator('.plot figcaption')).toContainText('You: evaluation');
  await expect(page.locator('.plot-bar').last()).toHaveClass(/plot-behind/);
});

test('a link to a game that this browser lacks says so', async ({ page }) => {
  await page.goto('#/history/elsewhere');
  await expect(page.getByText('is not saved in this browser')).toBeVisible();
});

test('a name is only ever text', async ({ page }) => {
  const name = '<img src=x onerror=alert(1)>';
  await page.goto('');
  await button(page, 'Settings').click();
  await page.getByLabel('Your name').fill(name);
  await page.goto('#/connect4');
  await drop(page, '1');
  await expect(announcements(page)).toContainText(`${name} played column 1.`);
  await expect(page.locator('.plate').last()).toHaveText(name);
  await expect(page.locator('.plate').last()).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator('img[src=x]')).toHaveCount(0);
  await page.goto('#/history');
  await expect(page.getByRole('link', { name })).toBeVisible();
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});
