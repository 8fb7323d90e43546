import {
  announcements,
  button,
  currentRecord,
  expect,
  expectAccessible,
  LANDSCAPE,
  playFrom,
  SCREENS,
  test,
} from './fixtures.ts';
import { column, columnsPlayed, drop, silenceNextWorker } from './rack.ts';
import { connect4Record, PERSON } from './records.ts';

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(screen);

    test('one tap starts a game, which is played to its end @journey', async ({ page }) => {
      await page.goto('');
      await page.getByRole('link', { name: 'Puissance 4' }).click();
      await expect(button(page, /^Column/)).toHaveCount(8);
      const open = page.locator('.rack-column[aria-disabled=false]');
      const again = button(page, 'New game');
      for (let turn = 0; ; turn++) {
        await open.or(again).first().waitFor();
        if (await again.isVisible()) break;
        await open.nth(turn % 2 === 0 ? 0 : -1).click();
      }
      await expect(announcements(page)).toContainText(/wins!|a draw/);
      const { players } = await currentRecord(page, 'connect4');
      expect(players).toEqual([{ kind: 'bot', level: 'medium' }, PERSON]);
      await expectAccessible(page);
      await again.click();
      await expect(page.locator('.rack-disc')).toHaveCount(1);
    });

    test('a double tap drops one disc, even when the next turn is a person’s', async ({ page }) => {
      await playFrom(page, connect4Record('', [PERSON, PERSON]));
      // Sent as events, so that a busy machine cannot stretch the time between the two.
      await column(page, 4).evaluate(async (element, touch) => {
        const pointerType = touch ? 'touch' : 'mouse';
        element.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, pointerType }));
        const taps = [1, touch ? 1 : 2].map(
          (detail) => new MouseEvent('click', { bubbles: true, detail }),
        );
        for (const tap of taps) {
          element.dispatchEvent(tap);
          await new Promise(requestAnimationFrame);
        }
      }, screen.hasTouch);
      await drop(page, '5');
      await expect(column(page, 5)).toHaveAccessibleName('Column 5: red');
      expect(await columnsPlayed(page)).toBe('45');
    });
  });
}

test('two people play by keyboard alone; the last move and the line are marked', async ({
  page,
}) => {
  await playFrom(page, connect4Record('', [PERSON, PERSON]));
  for (const key of ['ArrowRight', 'Enter', 'Space']) await page.keyboard.press(key);
  await expect(column(page, 4)).toHaveAccessibleName('Column 4: blue, red');
  await expect(column(page, 4)).toHaveAccessibleDescription('last move');
  await expect(announcements(page)).toContainText('Player 2 played column 4.');
  await drop(page, '55667');
  await expect(page.locator('.verdict')).toHaveText('Player 1 wins!');
  await expect(page.locator('[data-winning]')).toHaveCount(4);
  await page.keyboard.press('u');
  await expect(column(page, 7)).toHaveAccessibleName('Column 7: empty');
});

test('a full column is refused with the reason', async ({ page }) => {
  await playFrom(page, connect4Record('111111', [PERSON, PERSON]));
  await column(page, 1).click({ force: true });
  await expect(page.locator('.rack-refusal')).toHaveText('Column 1 is full.');
  await expect(announcements(page)).toContainText('column 1 is full');
  expect(await columnsPlayed(page)).toBe('111111');
});

test('the options set the board, the level and who starts, and are remembered', async ({
  page,
}) => {
  await page.goto('#/connect4');
  await button(page, 'New game…').click();
  await expect(page.getByLabel('8 × 8')).toBeChecked();
  await page.getByLabel('Board size').fill('13');
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText('impossible size "13"');
  await expectAccessible(page);
  for (const choice of ['7 × 6', 'first free column', 'you']) {
    await page.getByRole('radio', { name: choice }).check();
  }
  await button(page, 'Start').click();
  await expect(button(page, /^Column \d: empty/)).toHaveCount(7);
  await drop(page, '4444');
  await expect(page.locator('.verdict')).toHaveText('You win!');
  await page.reload();
  await button(page, 'New game').click();
  await drop(page, '7');
  await expect.poll(() => columnsPlayed(page)).toBe('71');
});

test('the largest board fits a phone, upright and on its side', async ({ page }) => {
  await playFrom(page, connect4Record('', [PERSON, PERSON], '12x12'));
  for (const viewport of [SCREENS.phone.viewport, LANDSCAPE]) {
    await page.setViewportSize(viewport);
    for (const part of [column(page, 1), column(page, 12), button(page, 'Undo')]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test('a game lost from the start fits a low screen, says so, and offers the other colour', async ({
  page,
}) => {
  await page.setViewportSize({ width: 667, height: 320 });
  await playFrom(page, connect4Record('41474', [{ kind: 'bot', level: 'best' }, PERSON]));
  await drop(page, '1');
  await expect(page.locator('.verdict')).toBeVisible();
  for (const part of await page.locator('.connect4 :is(.plate, .verdict, button, a)').all()) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await expect(page.getByRole('link', { name: 'Analyse the position' })).toHaveCount(0);
  await button(page, 'Review').last().click();
  await expect(page.getByText('Lost from the start')).toBeVisible();
  await expect(page.locator('.review-mistakes')).toContainText('hastened the loss');
  await button(page, 'Swap colours').press('Enter');
  await expect(button(page, /^Column \d: empty/)).toHaveCount(7);
  await expect(page.getByText('Your turn')).toBeVisible();
});

test('undo takes back the reply too', async ({ page }) => {
  await playFrom(page, connect4Record('4151'));
  await button(page, 'Undo').click();
  await expect(column(page, 5)).toHaveAccessibleName('Column 5: empty');
  expect(await columnsPlayed(page)).toBe('41');
});

for (const [way, buttons] of [
  ['an undo', ['Undo']],
  ['a new game', ['New game…', 'Start']],
] as const) {
  test(`${way} stops a bot that is thinking`, async ({ page }) => {
    await silenceNextWorker(page);
    await playFrom(page, connect4Record(''));
    const started = page.waitForEvent('worker');
    await drop(page, '4');
    const stopped = (await started).waitForEvent('close');
    await expect(page.getByText('The computer is thinking…')).toBeVisible();
    for (const name of buttons) await button(page, name).click();
    await stopped;
    await drop(page, '7');
    await expect(page.getByText('Your turn')).toBeVisible();
    expect(await columnsPlayed(page)).toBe('71');
  });
}

test('a bot that cannot be loaded is reported, and a reload goes on', async ({ page }) => {
  await page.route('**/assets/worker-*.js', (route) => route.abort(), { times: 1 });
  await playFrom(page, connect4Record('4'));
  await expect(page.getByRole('alert')).toContainText('The computer could not make its move.');
  await page.reload();
  await expect(column(page, 1)).toHaveAccessibleName('Column 1: red');
});
