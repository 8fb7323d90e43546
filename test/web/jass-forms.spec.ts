import type { Locator, Page } from '@playwright/test';
import { itemAt } from '../../src/core/errors.ts';
import { fromRecord } from '../../src/core/record.ts';
import { coiffeur } from '../../src/games/jass/coiffeur/rules.ts';
import { differenzler } from '../../src/games/jass/differenzler/rules.ts';
import {
  announcements,
  button,
  currentRecord,
  expect,
  expectAccessible,
  playFrom,
  test,
} from './fixtures.ts';
import { findPosition } from './positions.ts';

test.use({ viewport: { width: 360, height: 560 }, hasTouch: true });

function hand(page: Page): Locator {
  return page.locator('.jass-hand button');
}

async function playCard(page: Page, left: number): Promise<void> {
  await page.locator('.jass-hand [aria-disabled=false]').first().press('Enter');
  await expect(hand(page)).toHaveCount(left);
}

test('Coiffeur: a joker played as a slalom, from the choice to the sheet', async ({ page }) => {
  const record = await findPosition(coiffeur, {
    options: { rows: 10 },
    wanted(state) {
      const moves = coiffeur.turn(state) === 0 ? coiffeur.moves(state) : [];
      return moves.includes('hearts x9') && !moves.includes('hearts x10');
    },
  });
  await playFrom(page, record);
  await expect(button(page, 'Joker ×10')).toBeDisabled();
  await expectAccessible(page);
  await button(page, 'Joker ×9').tap();
  await page.keyboard.press('Escape');
  await button(page, 'Joker ×9').press('Enter');
  await expect(button(page, 'Spades ×9')).toBeFocused();
  await button(page, 'Slalom from the bottom ×9').press('Enter');
  for (let left = 8; left >= 0; left--) {
    const way = left % 2 === 0 ? 'bottom-up' : 'top-down';
    await expect(page.locator('.contract-note')).toHaveText(`Now: ${way}`);
    await expect(page.locator('.contract-badge')).toContainText('Slalom from the bottom');
    await playCard(page, left);
  }

  await expect(button(page, 'Next round')).toBeVisible();
  const { scores, sheet } = fromRecord(coiffeur, await currentRecord(page, 'coiffeur')).state;
  const total = page.getByRole('row', { name: 'Total' }).getByRole('cell');
  await expect(total).toHaveText(scores.map(String));
  await button(page, /^Slate/).tap();
  const row = page.getByRole('dialog').getByRole('row', { name: /^Joker\s×9/ });
  await expect(row.getByRole('cell').first()).toHaveText(String(sheet.at(-1)?.points));
  await expectAccessible(page);
});

test('Coiffeur: whoever chooses sees who has passed', async ({ page }) => {
  const record = await findPosition(coiffeur, {
    wanted: (state) =>
      coiffeur.turn(state) === 0 && state.phase === 'calling' && state.round.passed.join() === '3',
  });
  await playFrom(page, record);
  await expect(page.locator('.jass-answers li')).toHaveText([
    'Computer 4 Passed',
    'Your partner –',
    'Computer 2 –',
  ]);
});

test('Differenzler for three: a secret prediction, twelve cards and the result', async ({
  page,
}) => {
  const record = await findPosition(differenzler, {
    options: { players: 3, rounds: 1 },
    wanted: (state) => differenzler.turn(state) === 0 && state.round.forehand === 1,
  });
  await playFrom(page, record);
  await expect(hand(page)).toHaveCount(12);
  for (const card of await hand(page).all()) await expect(card).toBeInViewport({ ratio: 0.95 });
  await expect(page.locator('.contract-chooser')).not.toContainText('Computer');
  await expectAccessible(page);
  await page.getByRole('slider').fill('40');
  await button(page, '+10').tap();
  await expect(button(page, 'Predict 50')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Predict 50')).toBeVisible();
  await page.keyboard.type('57');
  await page.keyboard.press('Enter');
  await expect(announcements(page)).toContainText('You predict 57.');
  await expect(page.locator('.contract-note')).toHaveText('57 to go');
  await expect(page.locator('.jass-tally')).toContainText(['0 / 57', '0 / ?', '0 / ?']);
  for (let left = 11; left >= 0; left--) await playCard(page, left);

  await expect(button(page, 'New game')).toBeVisible();
  const { history } = fromRecord(differenzler, await currentRecord(page, 'differenzler')).state;
  const { predictions, taken, differences } = itemAt(history, 0);
  await expect(page.getByRole('row', { name: 'Computer 2' }).getByRole('cell')).toHaveText(
    [predictions, taken, differences, differences].map((all) => String(all[1])),
  );
  await expectAccessible(page);
});

test('Differenzler: whoever predicts in the open has heard the others', async ({ page }) => {
  const record = await findPosition(differenzler, {
    options: { open: true },
    wanted: (state) =>
      differenzler.turn(state) === 0 && state.phase === 'predicting' && state.round.forehand === 3,
  });
  await playFrom(page, record);
  const said = fromRecord(differenzler, record).state.round.predictions[3];
  await expect(page.locator('.contract-chooser')).toContainText(`Computer 4 ${said}`);
});

test('a hint leads through a joker to its contract, and moves the prediction', async ({ page }) => {
  const onlyJokers = await findPosition(coiffeur, {
    // The lowest rows first, and then passes until someone must choose.
    player: (_, { moves }) => itemAt(moves, /x7$/.test(String(moves[0])) ? moves.length - 1 : 0),
    wanted: (state) =>
      coiffeur.turn(state) === 0 &&
      state.phase === 'calling' &&
      coiffeur.moves(state).every((move) => /x[78]$/.test(String(move))),
  });
  await playFrom(page, onlyJokers);
  await page.keyboard.press('h');
  await expect(page.locator('.jass-figure[data-best=true]')).toBeVisible();
  const [call = ''] = (await page.locator('.jass-remark').innerText()).split(':');
  await page.keyboard.press('Enter');
  await expect(page.locator('.jass-figure')).toHaveCount(6);
  await page.keyboard.press('Enter');
  await expect(announcements(page)).toContainText(`You choose ${call.toLowerCase()}.`);

  await playFrom(
    page,
    await findPosition(differenzler, { wanted: (it) => differenzler.turn(it) === 0 }),
  );
  await page.getByRole('slider').fill('157');
  await page.keyboard.press('h');
  await expect(page.locator('.jass-figure[data-best=true]')).toBeVisible();
  const points = await page.getByRole('slider').inputValue();
  await expect(page.locator('.jass-remark')).toContainText(`Predict ${points}:`);
  await page.keyboard.press('Enter');
  await expect(announcements(page)).toContainText(`You predict ${points}.`);
});
