// What users have stored must open in every later version. See test/fixtures/README.md.
import { readFileSync } from 'node:fs';
import { button, currentRecord, expect, startWith, test } from './fixtures.ts';

const STORAGE = JSON.parse(readFileSync('test/fixtures/format-1/browser-storage.json', 'utf8'));
const GAMES = Object.keys(STORAGE)
  .filter((key) => key.startsWith('tapis:game:'))
  .map((key) => JSON.parse(STORAGE[key]));

test('the history of format 1 lists every game, and each opens with all its moves', async ({
  page,
}) => {
  await startWith(page, STORAGE, '#/history');
  await expect(page.locator('a.history-entry')).toHaveCount(6);
  for (const { id, record } of GAMES) {
    await page.goto(`#/history/${id}`);
    await expect(page.getByRole('slider')).toHaveAttribute('max', `${record.moves.length}`);
  }
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(STORAGE);
});

test('its settings, options and games in progress are taken up', async ({ page }) => {
  await startWith(page, STORAGE, '#/blackjack');
  const { record } = GAMES.find(({ id }) => id === STORAGE['tapis:current:blackjack']);
  await expect(page.locator('.casino-bankroll')).toHaveText('Chips 1,000');
  await button(page, /^Bet 10/).click();
  await expect
    .poll(async () => (await currentRecord(page, 'blackjack')).moves)
    .toEqual([...record.moves, 'bet 10']);

  await page.goto('#/connect4');
  await expect(button(page, /^Column/)).toHaveCount(7);
  expect((await currentRecord(page, 'connect4')).players).toContainEqual({
    kind: 'human',
    name: 'Zoé',
  });
  await expect(page.getByRole('alert')).toHaveCount(0);
});
