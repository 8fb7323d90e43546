import type { Page } from '@playwright/test';
import { button, expect } from './fixtures.ts';
import { ON_A_HOME_NETWORK, openTable, test } from './friends.ts';

test.use(ON_A_HOME_NETWORK);

const named = (name: string) => ({ settings: { speed: 'instant', name } });

/** Whichever of these is asked next. */
function asked(pages: readonly Page[], selector: string): Promise<Page> {
  return Promise.any(
    pages.map((page) =>
      page
        .locator(selector)
        .first()
        .waitFor()
        .then(() => page),
    ),
  );
}

test('Differenzler online: each sees only their own prediction, and a watcher none', async ({
  friend,
}) => {
  const setup = { 'setup:differenzler': { options: { players: 3, rounds: 1 } } };
  const [{ page: anna }, { page: ben }] = [
    await friend({ ...named('Anna'), ...setup }),
    await friend(named('Ben')),
  ];
  const link = await openTable(anna, 'differenzler');
  await ben.goto(link);
  await expect(anna.locator('.waiting-room')).toContainText('Ben');
  await button(anna, 'Fill with bots and start').click();
  const first = await asked([anna, ben], '.jass-prediction');
  const second = first === anna ? ben : anna;
  await first.keyboard.type('61\n');
  await expect(second.locator('.jass-prediction')).toBeVisible();
  await second.keyboard.type('23\n');

  const { page: watcher } = await friend();
  await watcher.goto(link);
  await expect(first.locator('.jass-tally', { hasText: '/ 61' })).toHaveCount(1);
  await expect(second.locator('.jass-tally', { hasText: '/ 23' })).toHaveCount(1);
  const toPlay = await asked([anna, ben], '.jass-hand [aria-disabled="false"]');
  await toPlay.keyboard.press('m');
  await expect(button(toPlay, 'Memo').or(toPlay.getByRole('dialog'))).toHaveCount(0);
  for (const [page, secrets] of [
    [first, 2],
    [second, 2],
    [watcher, 3],
  ] as const) {
    await expect(page.locator('.jass-tally', { hasText: '?' })).toHaveCount(secrets);
  }
});

test('Coiffeur online: a watcher is on nobody’s side', async ({ friend }) => {
  const { page: anna } = await friend(named('Anna'));
  const link = await openTable(anna, 'coiffeur');
  await button(anna, 'Fill with bots and start').click();
  await expect(button(anna, /^Slate/)).toHaveAccessibleName(/^Slate, Us 0, Them 0/);
  // This is the seat's label. If Anna happens to choose first, "Your partner" is listed as well.
  await expect(anna.getByText(/your partner/)).toHaveCount(1);

  const { page: watcher } = await friend();
  await watcher.goto(link);
  await expect(button(watcher, /^Slate/)).toHaveAccessibleName(/^Slate, Anna \+ Computer 3 0, /);
  await expect(watcher.getByText('your partner')).toHaveCount(0);
});
