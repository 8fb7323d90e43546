import type { Locator, Page } from '@playwright/test';
import { type GameRecord, RECORD_VERSION } from '../../src/core/record.ts';
import {
  announcements,
  button,
  currentRecord,
  expect,
  expectAccessible,
  playFrom,
  SCREENS,
  test,
} from './fixtures.ts';
import { PERSON } from './records.ts';

/** A game from set piles, the person's first. */
function withPiles(piles: string, options: object = {}): GameRecord {
  const bots = piles
    .split('/')
    .slice(1)
    .map(() => ({ kind: 'bot', level: 'medium' }) as const);
  return {
    version: RECORD_VERSION,
    game: 'bataille',
    options: { piles, ...options },
    players: [PERSON, ...bots],
    moves: [],
  };
}

function row(page: Page, player: string): Locator {
  return page.locator('.bataille-arena li').filter({ hasText: player });
}

function commentary(page: Page): Locator {
  return page.getByRole('region', { name: /^Commenta/ });
}

for (const [screen, size] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(size);

    test('a battle is laid out, and the game runs on to its end', async ({ page }) => {
      await playFrom(page, withPiles('S9 S7 S1 S13 S12 / H9 H8 H10 H11 H7', { battle: 'classic' }));
      await button(page, 'Play a trick').click();
      const laid = row(page, 'You').getByRole('img');
      await expect(laid).toHaveCount(3);
      for (const [layer, name] of ['nine of spades', 'face-down card', 'ace of spades'].entries()) {
        await expect(laid.nth(layer)).toHaveAccessibleName(name);
      }
      await expect(row(page, 'You')).toContainText('8 cards');
      await expect(row(page, 'Computer')).toContainText('2 cards');
      await expect(commentary(page)).toContainText('Battle! You take 6 cards.');
      await expect(announcements(page)).toContainText('You take 6 cards.');
      await expectAccessible(page);

      await button(page, 'Run automatically').click();
      await expect(page.locator('.verdict')).toHaveText('You win after 3 tricks.');
      await expect(page.getByRole('figure').getByRole('img')).toHaveAccessibleName(
        'You: between 5 and 10; Computer: between 0 and 5',
      );
      await expect(button(page, 'Play a trick')).toBeDisabled();
      await expectAccessible(page);
    });
  });
}

test.describe('in French', () => {
  test.use({ ...SCREENS.phone, locale: 'fr-CH' });
  const ready = "Nouvelle partie ! Cliquez sur 'Distribuer' pour commencer.";

  test("the sheet's round trip: Distribuer, a trick, stop, Nouvelle Partie @journey", async ({
    page,
  }) => {
    await page.goto('#/bataille');
    const field = page.getByLabel('Cartes par joueur');
    await expect(field).toHaveValue('16');
    await expectAccessible(page);
    await field.fill('12');
    await button(page, 'Distribuer').tap();
    await expect(commentary(page)).toHaveText('Chaque joueur reçoit 12 cartes.');
    await expect(field).toBeHidden();
    await expect(button(page, 'Nouvelle Partie')).toBeHidden();

    await button(page, 'Jouer un pli').tap();
    await expect(commentary(page)).toContainText('remporte');
    const own = Number.parseInt(await row(page, 'Vous').locator('.plate strong').innerText(), 10);
    const [winner, cards] = own > 12 ? ['Vous gagnez', own] : ["L'ordinateur gagne", 24 - own];
    await button(page, 'Arrêter la partie').tap();
    await expect(page.locator('.verdict')).toHaveText(
      `Partie interrompue. ${winner} avec ${cards} cartes.`,
    );

    await button(page, 'Nouvelle Partie').tap();
    await expect(page.getByRole('status')).toHaveText(ready);
    await expect(page.locator('.bataille-deck')).toHaveText('32 cartes');
    await expect(button(page, 'Distribuer')).toBeVisible();
    await expect(button(page, 'Jouer un pli')).toBeHidden();
  });

  test('an impossible number of cards is refused with the limits', async ({ page }) => {
    await page.goto('#/bataille');
    for (const typed of ['17', '0', '2.5', '']) {
      await page.getByLabel('Cartes par joueur').fill(typed);
      await page.keyboard.press('Enter');
      await expect(page.getByRole('alert')).toHaveText(
        `Le nombre de cartes doit être un nombre entier de 1 à 16, et non "${typed}"`,
      );
    }
  });
});

test('a game and the next by keyboard alone', async ({ page }) => {
  await page.goto('#/bataille');
  await page.getByLabel('Cards each').focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('1\n');
  await expect(button(page, 'Play a trick')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('.verdict')).toHaveText(/wins? after 1 trick|A draw/);
  await page.keyboard.press('n');
  await expect(button(page, 'Deal')).toBeFocused();
});

test.describe('at normal speed', () => {
  test.use({ settings: { speed: 'normal' } });

  test('automatic play can be paused', async ({ page }) => {
    await page.clock.install();
    await playFrom(page, withPiles('S1 S13 S12 / H7 H8 H9'));
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await page.keyboard.press('a');
    await button(page, 'Pause').click();
    await page.clock.runFor(60_000);
    await expect(button(page, 'Run automatically')).toBeEnabled();
    expect((await currentRecord(page, 'bataille')).moves).toEqual([]);
  });
});

test('when the person is out, the others play to the end', async ({ page }) => {
  await playFrom(page, withPiles('S7 / H1 H13 H12 / D8 D9 D10', { pickup: 'random' }));
  await button(page, 'Play a trick').click();
  await expect(page.locator('.verdict')).toHaveText('Computer 2 wins after 3 tricks.');
  await expect(commentary(page)).toContainText('You have no cards left.');
});

test.describe('at a slow pace', () => {
  test.use({ settings: { speed: 'slow' } });
  const OUT_AT_ONCE = 'S7 / H1 H7 H8 H9 H10 / D8 D9 D10 D11 D12 / C9 C1 C13 C8 C7';

  test('a person who is out has lost, and can still pause and stop the game', async ({ page }) => {
    await playFrom(page, withPiles(OUT_AT_ONCE));
    await button(page, 'Play a trick').click();
    await button(page, 'Pause').click();
    await expect(page.locator('.bataille-ending')).toBeHidden();
    await page.goto('#/history');
    await expect(page.locator('.history-entry').first()).toContainText('Lost');
    await page.goBack();
    await button(page, 'Stop the game').click();
    await expect(page.locator('.verdict')).toContainText('Game stopped');
  });
});

test('six players fit the smallest phone, and the cards each do not outlast a change of deck', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('#/bataille');
  await page.getByLabel('Cards each').fill('3');
  await button(page, 'Deal').click();
  await button(page, 'New game…').click();
  await page.getByLabel('Players').fill('6');
  await button(page, 'Start').click();
  await expect(page.getByLabel('Cards each')).toHaveValue('5');
  await page.getByLabel('Cards each').press('Enter');
  await page.keyboard.press('p');
  const plates = await page.locator('.bataille-arena .plate').all();
  const boxes = await Promise.all([...plates, commentary(page)].map((it) => it.boundingBox()));
  expect(boxes).toHaveLength(7);
  for (const [row, { y }] of boxes.slice(1).entries()) {
    expect(y).toBeGreaterThanOrEqual(boxes[row].y + boxes[row].height);
  }
});
