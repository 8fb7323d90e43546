import type { Locator, Page } from '@playwright/test';
import type { Card } from '../../src/cards/card.ts';
import { formatCardMove, stack } from '../../src/cards/shuffle-move.ts';
import { type GameRecord, RECORD_VERSION } from '../../src/core/record.ts';
import { fullShoe } from '../../src/games/blackjack/casino/table.ts';
import {
  announcements,
  button,
  expect,
  expectAccessible,
  LANDSCAPE,
  playFrom,
  SCREENS,
  test,
} from './fixtures.ts';
import { PERSON } from './records.ts';

function casinoRecord(top: readonly Card[], options: object = {}): GameRecord {
  const moves = [formatCardMove({ shuffled: stack(fullShoe(6), top) })];
  const table = { rules: 'casino', ...options };
  return { version: RECORD_VERSION, game: 'blackjack', options: table, players: [PERSON], moves };
}

/** A move in the casino is shown once it is stored, and only then does the table take the next. */
async function playKey(page: Page, key: string): Promise<void> {
  const before = await announcements(page).textContent();
  await page.keyboard.press(key);
  await expect(announcements(page)).not.toHaveText(before ?? '');
}

function cell(page: Page, block: string, row: string, column: number): Locator {
  const header = page.getByRole('rowheader', { name: row, exact: true });
  const line = page.getByRole('table', { name: block }).getByRole('row').filter({ has: header });
  return line.getByRole('cell').nth(column);
}

function fact(page: Page, label: string): Locator {
  return page.locator('.facts > div', { hasText: label }).locator('dd');
}

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(screen);

    test('bet, insure, split and double, and find the chips in the next game @journey', async ({
      page,
    }) => {
      await playFrom(page, casinoRecord(['S8', 'S1', 'H8', 'S7', 'S3', 'S13', 'H13']));
      await button(page, '50').click();
      await expectAccessible(page);
      await button(page, 'Bet 50').click();
      await expect(page.locator('.verdict')).toHaveText('Insure for 25 chips?');
      for (const key of 'ipx') await playKey(page, key);
      await expect(page.getByRole('region', { name: 'Hand 2' })).toContainText('18');
      await expect(button(page, 'Split')).toHaveAttribute('aria-disabled', 'true');
      await page.keyboard.press('s');
      await expect(page.locator('.verdict')).toHaveText('You win 75 chips.');
      await expectAccessible(page);

      await button(page, 'New game…').click();
      await page.getByRole('radio', { name: 'Casino, with chips' }).check();
      await button(page, 'Start').click();
      await expect(page.locator('.verdict')).toHaveText('Place your bet.');
      await expect(page.locator('.casino-bankroll')).toHaveText('Chips 1,075');
    });
  });
}

test('any bet can be made, and none that the chips no longer cover is offered', async ({
  page,
}) => {
  await playFrom(
    page,
    casinoRecord(['S9', 'S13', 'H9', 'S1', 'S2', 'S3', 'S4', 'S5'], { chips: 500 }),
  );
  await button(page, '500').click();
  for (let step = 0; step < 4; step++) await page.keyboard.press('ArrowDown');
  await button(page, '10 more').click();
  await button(page, 'Bet 470').focus();
  await page.keyboard.press('Enter');
  await expect(page.locator('.casino-bankroll')).toHaveText('Chips 30');
  await button(page, 'Bet 30').click();
  await expect(page.locator('.casino-bankroll')).toHaveText('Chips 0');
});

test('a hint on a small phone lies between the hands, and leaves the cards their size', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await playFrom(page, casinoRecord(['S8', 'S13', 'H8', 'S7'], { earlySurrender: true }));
  await button(page, 'Bet 10').click();
  // The cards are dealt once the bet is stored.
  await expect(button(page, 'Surrender')).toBeEnabled();
  const dealer = page.getByRole('region', { name: 'Dealer' });
  const before = await dealer.boundingBox();
  await page.keyboard.press('h');
  const hint = page.getByRole('region', { name: 'Hint' });
  await expect(hint.getByRole('listitem').first()).toHaveText('Surrender −50.0 %');
  await expect(page.locator('.blackjack-tally')).toContainText('Hi-Lo −1, true count −0.2');
  expect(await dealer.boundingBox()).toEqual(before);
  expect((await hint.boundingBox()).y).toBeGreaterThanOrEqual(before.y + before.height);
  await expectAccessible(page);
});

test('on a phone on its side, every button has room for its label', async ({ page }) => {
  await page.setViewportSize(LANDSCAPE);
  await playFrom(page, casinoRecord(['S8', 'S13', 'H8', 'S7'], { surrender: true }));
  await button(page, 'Bet 10').click();
  await expect(button(page, 'Surrender')).toBeEnabled();
  const overflows = await page
    .locator('.blackjack-actions .button')
    .evaluateAll((all) => all.map((it) => it.scrollWidth - it.clientWidth));
  expect(overflows).toEqual([0, 0, 0, 0, 0]);
});

test.describe('at slow speed', () => {
  test.use({ settings: { speed: 'slow' } });

  test("the bets on offer do not give away the dealer's cards", async ({ page }) => {
    await page.clock.install();
    const cards = ['S10', 'S2', 'H8', 'S3', 'S4', 'S5', 'S6'] as const;
    await playFrom(page, casinoRecord(cards, { chips: 600 }));
    await button(page, '500').click();
    await page.clock.pauseAt(Date.now() + 600_000);
    for (const key of 'ns') await playKey(page, key);
    await page.clock.runFor(10);
    await expect(page.getByRole('region', { name: 'Dealer' })).toContainText('5');
    await expect(button(page, 'Bet 500')).toBeVisible();
    await expect(button(page, '200')).toBeEnabled();
  });
});

test("the rules sheet gives the casino's keys, and a named table fills in the form", async ({
  page,
}) => {
  await playFrom(page, casinoRecord([]));
  await button(page, 'New game…').click();
  await page.getByRole('radio', { name: 'Las Vegas' }).check();
  await expect(page.getByLabel('Early surrender')).toHaveCount(0);
  await button(page, 'Start').click();
  await expect(page.locator('.blackjack-message')).toContainText('hits soft 17');
  await page.keyboard.press('?');
  await expect(page.locator('.keys')).toContainText(/xDouble.*pSplit.*rSurrender.*iInsure/);
});

test.describe('the study pages', () => {
  test.use(SCREENS.phone);

  test("the chart follows the table's options, and then the form's", async ({ page }) => {
    await playFrom(page, casinoRecord([], { surrender: true }));
    await page.getByRole('link', { name: 'Strategy' }).click();
    await expect(cell(page, 'Hard totals', '16', 8)).toHaveText('Rh');
    await page.locator('summary').click();
    await page.getByLabel('Late surrender').uncheck();
    await expect(cell(page, 'Hard totals', '16', 8)).toHaveText('H');
    await expect(fact(page, 'Mean gain by the chart')).toHaveText('−0.406 % of the bet');
    await expect(fact(page, 'With the best play')).toHaveText('−0.403 % of the bet');
    await expectAccessible(page);
    await page.getByLabel('Decks').fill('9');
    await expect(page.getByRole('alert')).toContainText('from 1 to 8');
    await expect(page.getByLabel('Decks')).toHaveAccessibleDescription(/from 1 to 8/);
  });

  test('a bad value in the address is shown beside its field', async ({ page }) => {
    await page.goto('#/blackjack/simulation?penetration=0&wong=2');
    await expect(page.getByLabel('Sit out below')).toHaveAccessibleDescription(/sit out for ever/);
    await expect(page.locator('[data-invalid=true] .problem')).toBeInViewport();
    await page.goto('#/');
    await page.goto('#/blackjack/chart?pays=7:5');
    await expect(page.locator('[data-invalid=true] .problem')).toBeInViewport();
    await expect(page.getByText('Computing')).toHaveCount(0);
  });

  test('the table is remembered, until the person sits down at another', async ({ page }) => {
    await page.goto('#/blackjack/chart?decks=2&penetration=50');
    await expect(page.locator('summary')).toContainText('2 decks');
    await page.goto('#/');
    await page.goto('#/blackjack/trainer');
    await expect(page.locator('summary')).toContainText(/2 decks.*50\s% of the shoe/);
    await page.goto('#/blackjack?rules=casino&h17=true');
    await expect(page.locator('.blackjack-message')).toContainText('hits soft 17');
    // The new game is stored a moment after it is shown.
    await expect(async () => {
      await page.goto('#/');
      await page.goto('#/blackjack/trainer');
      expect(await page.locator('summary').textContent()).toMatch(/6 decks.*hits soft 17/);
    }).toPass();
  });

  test('the trainer marks an answer and can show the count', async ({ page }) => {
    await page.goto('#/blackjack/trainer');
    await button(page, 'Stand').click();
    await expect(page.locator('.trainer-feedback')).toContainText(
      /^(Right|Wrong)\. For .*the answer was/,
    );
    await page.getByLabel('Show the count').check();
    await expect(page.locator('.trainer')).toContainText(/of 1 .*Hi-Lo.*true count/);
    await expectAccessible(page);
    await button(page, 'Reset the score').press('Enter');
    await button(page, 'Keep the score').press('Enter');
    await expect(page.locator('.trainer-score')).toContainText('of 1');
    await button(page, 'Reset the score').press('Enter');
    await button(page, 'Reset').press('Enter');
    await expect(page.locator('.trainer-score')).toContainText('0 of 0');
  });

  test('the trainer keeps its table, score and misses through tabs and a reload', async ({
    page,
  }) => {
    await page.goto('#/blackjack/trainer?decks=2&drill=true');
    await page.getByLabel('What is the true count').fill('99');
    await button(page, 'Check').click();
    await page.getByRole('link', { name: 'Strategy' }).click();
    await expect(page.locator('summary')).toContainText('2 decks');
    await page.getByRole('link', { name: 'Trainer' }).click();
    await page.reload();
    await expect(page.locator('.trainer')).toContainText('Right: 0 of 1 · To review: 1');
    await expect(page.getByRole('img', { name: /already played: .* of 2/ })).toBeVisible();
    await expectAccessible(page);
  });

  test('the trainer shows a run of cards, then asks for the count', async ({ page }) => {
    await page.goto('#/blackjack/trainer?drill=running&pace=100');
    await button(page, 'Show the cards').click();
    await page.getByLabel('What is the running count').fill('-99');
    await page.keyboard.press('Enter');
    await expect(page.locator('.trainer-feedback')).toContainText(/^Wrong\. It was /);
  });

  test('the counting page ranks the index plays, and says that the house wins', async ({
    page,
  }) => {
    await page.goto('#/blackjack/count');
    // Deriving the indices takes many seconds on a busy machine.
    await expect(page.getByText('every usual table loses')).toBeVisible({ timeout: 90_000 });
    const plays = page.getByRole('table', { name: /Index plays/ });
    await expect(plays.getByRole('row').nth(1)).toContainText('Insurance+3');
    await expect(page.locator('.count-tags dt')).toHaveText(['+1', '0', '−1']);
    await expect(page.locator('.count-tags dd').last().locator('[data-card]')).toHaveCount(5);
    await expect(fact(page, 'Mean gain by the chart')).toHaveText('−0.406 % of the bet');
    await expectAccessible(page);
    await expect(page.getByRole('link', { name: 'Simulate the gain' })).toHaveAttribute(
      'href',
      /simulation\?rules=casino&ramp=1.+12&indices=18&games=10000000$/,
    );
  });

  test('after Leave, Strategy still shows the table just played', async ({ page }) => {
    await playFrom(page, casinoRecord([], { h17: true }));
    await button(page, 'Leave').click();
    await page.getByRole('link', { name: 'Strategy' }).click();
    await expect(page.locator('summary')).toContainText('hits soft 17');
  });

  test("the sheet's game leads to its own simulation, not to the casino's chart", async ({
    page,
  }) => {
    await page.goto('#/blackjack');
    await button(page, 'Blackjack').click();
    await page.getByRole('link', { name: 'Simulation' }).click();
    await expect(fact(page, 'Exact chance')).toHaveText('47.091 %');
    await page.locator('summary').click();
    await page.getByRole('radio', { name: '100,000', exact: true }).check();
    await expect(fact(page, 'Hands played')).toHaveText('100,000');
    await expect(page.locator('.study [aria-busy=true]')).toHaveCount(0);
    await page.getByRole('radio', { name: 'Casino, with chips' }).check();
    await expect(fact(page, 'Rounds dealt')).toHaveText('100,000');
    // A bad value starts nothing, and the figures are marked as out of date.
    await page.getByLabel('Decks').fill('9');
    await expect(page.locator('.study [aria-busy=true] .facts')).toBeVisible();
  });

  test('a casino simulation is plotted, and stopping keeps what it has', async ({ page }) => {
    await page.goto('#/blackjack/simulation');
    await expect(fact(page, 'Exact chance')).toHaveText('47.091 %');
    await page.locator('summary').click();
    await page.getByRole('radio', { name: 'Casino, with chips' }).check();
    await page.getByRole('radio', { name: '100,000,000' }).check();
    await expect(page.getByRole('table', { name: /true count/ })).toBeVisible();
    await button(page, 'Stop').click();
    await expect(fact(page, 'Mean gain by the chart')).toHaveText('−0.406 % of the bet');
    await expectAccessible(page);
  });

  test("Bataille's simulation is in the menu of its table", async ({ page }) => {
    await page.goto('#/bataille');
    await button(page, 'Bataille').click();
    await page.getByRole('link', { name: 'Simulation' }).click();
    await expect(fact(page, 'Games played')).toHaveText('100,000');
    await expect(fact(page, 'Mean length')).toHaveText(/^1[12]\d\.\d$/);
    await expect(page.getByRole('table', { name: /by aces/ }).getByRole('row')).toHaveCount(5);
    await expectAccessible(page);
  });
});
