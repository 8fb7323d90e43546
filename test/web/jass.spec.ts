import type { Locator, Page } from '@playwright/test';
import { cardName } from '../../src/cards/names.ts';
import { itemAt } from '../../src/core/errors.ts';
import { fromRecord } from '../../src/core/record.ts';
import { meldPoints } from '../../src/games/jass/schieber/melds.ts';
import { jass } from '../../src/games/jass/schieber/rules.ts';
import type { JassState } from '../../src/games/jass/schieber/state.ts';
import {
  announcements,
  button,
  currentRecord,
  expect,
  expectAccessible,
  LANDSCAPE,
  SCREENS,
  test,
} from './fixtures.ts';
import { myTurn, sitDown } from './jass-seat.ts';

const myCall = (state: JassState): boolean => myTurn(state) && state.phase === 'calling';

function hand(page: Page): Locator {
  return page.locator('.jass-hand button');
}

function raised(page: Page): Locator {
  return hand(page).and(page.getByRole('button', { disabled: false }));
}

async function stateOf(page: Page): Promise<JassState> {
  return fromRecord(jass, await currentRecord(page, 'jass')).state;
}

/** Plays the nine tricks of a round, each with `play`. */
async function playRound(page: Page, play: (card: Locator) => Promise<void>): Promise<void> {
  for (let left = 8; left >= 0; left--) {
    await play(raised(page).first());
    await expect(hand(page)).toHaveCount(left);
  }
}

/** Only the left edge of a card shows in the fan. */
const EDGE = { position: { x: 12, y: 30 } };

for (const [screen, size] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(size);

    test('a game from the contract to the verdict @journey', async ({ page }) => {
      await sitDown(page, myCall, { rounds: 1, rules: 'swisslos' });
      await expectAccessible(page);
      await button(page, /^Spades\s×2$/).click();
      await expect(page.locator('.contract-badge')).toContainText('Trumps: spades ×2');
      await playRound(page, async (card) => {
        // A test taps faster than a person, and the app would rightly drop a double tap.
        await (size.hasTouch ? card.dispatchEvent('click') : card.click(EDGE));
      });

      await expect(button(page, 'New game')).toBeVisible();
      const { scores, winner } = await stateOf(page);
      await expect(page.getByRole('heading', { level: 2 })).toHaveText(
        winner === 0 ? 'Your team wins' : winner === 1 ? 'The other team wins' : 'A draw',
      );
      await expect(page.getByRole('row', { name: 'Total' }).getByRole('cell')).toHaveText(
        scores.map(String),
      );
      await expect(page.getByRole('img', { name: 'Slate' })).toHaveAccessibleName(
        `Slate, Us ${scores[0]}, Them ${scores[1]}, round 1 of 1`,
      );
      await expectAccessible(page);
      await button(page, 'New game').click();
      await expect(hand(page)).toHaveCount(9);
    });
  });
}

test('a game by keyboard alone, with a push', async ({ page }) => {
  await sitDown(page, (state) => myCall(state) && !state.round.pushed, { rounds: 1 });
  await expect(button(page, 'Push')).toBeVisible();
  await page.keyboard.press('p');
  await expect(announcements(page)).toContainText(/You push\..*Computer 3 chooses/);
  await expect(raised(page).first()).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await playRound(page, async (first) => {
    await expect(first).toBeFocused();
    await page.keyboard.press('ArrowLeft');
    await expect(raised(page).last()).toBeFocused();
    await page.keyboard.press('Enter');
  });
  await expect(button(page, 'New game')).toBeFocused();
});

test('after a push by the partner, the person must choose', async ({ page }) => {
  await sitDown(page, (state) => myCall(state) && state.round.pushed, { rules: 'romandie' });
  const chooser = page.getByRole('group', { name: 'Your partner pushed: you choose' });
  await expect(chooser.getByRole('button')).toHaveText(['Spades', 'Diamonds', 'Clubs', 'Hearts']);
});

test.describe('on a phone', () => {
  test.use(SCREENS.phone);

  test('legal cards are raised in a sorted hand, and an illegal tap is explained', async ({
    page,
  }) => {
    const state = await sitDown(page, (state) => {
      const { contract, trick, tricks } = state.round;
      const opening = myTurn(state) && tricks.length === 0 && trick.cards.length > 0;
      return opening && contract === 'obenabe' && jass.moves(state).length === 3;
    });
    const cards = itemAt(state.hands, 0);
    const legal = cards.filter((card) => jass.moves(state).includes(card));
    const forbidden = cards.findIndex((card) => !legal.includes(card));
    await expect(hand(page)).toHaveCount(9);
    for (const [place, card] of cards.entries()) {
      await expect(hand(page).nth(place)).toHaveAccessibleName(cardName(card));
      await expect(hand(page).nth(place)).toHaveCSS(
        'translate',
        legal.includes(card) ? /-14%/ : 'none',
      );
    }

    await hand(page)
      .nth(forbidden)
      .tap({ ...EDGE, force: true });
    const reason = 'You must follow the suit that was led.';
    await expect(page.locator('.jass-status')).toHaveText(reason);
    await expect(announcements(page)).toContainText(reason);
    await expect(hand(page)).toHaveCount(9);
    await expectAccessible(page);

    await raised(page).last().tap(EDGE);
    await expect(hand(page)).toHaveCount(8);
    await expect(page.getByText(reason).and(page.locator('.jass-status *'))).toBeHidden();
  });

  test('melds stay until the person plays on, and the last trick is there on demand', async ({
    page,
  }) => {
    const { round } = await sitDown(page, (state) => {
      const { tricks, melds } = state.round;
      return myTurn(state) && tricks.length === 1 && melds.length === 2;
    });
    const bySeat = [0, 1, 2, 3].map((seat) =>
      meldPoints(round.melds.filter((it) => it.seat === seat)),
    );
    await expect(page.locator('.jass-meld-points')).toHaveText(
      bySeat.filter(Boolean).map((points) => `+${points}`),
    );

    await button(page, 'Last trick').tap();
    const shown = [...itemAt(round.tricks, 0).cards, ...round.melds.flatMap(({ cards }) => cards)];
    const pictures = page.getByRole('dialog').getByRole('img');
    await expect(pictures).toHaveCount(shown.length);
    expect(await pictures.evaluateAll((all) => all.map((it) => it.dataset.card))).toEqual(shown);
    await expectAccessible(page);
  });

  test('on its side, every card of the hand can still be read and tapped', async ({ page }) => {
    await page.setViewportSize(LANDSCAPE);
    await sitDown(page, myCall);
    await expect(hand(page)).toHaveCount(9);
    for (const card of await hand(page).all()) await expect(card).toBeInViewport({ ratio: 0.6 });
    await expect(button(page, 'Hearts')).toBeInViewport({ ratio: 1 });
    await button(page, 'Hearts').tap();
    await raised(page).first().tap(EDGE);
    await expect(hand(page)).toHaveCount(8);
  });
});

test('the summary waits, and the slate keeps the round', async ({ page }) => {
  const { scores } = await sitDown(page, ({ history }) => history.length === 1);
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
  await button(page, 'Next round').click();
  await expect(hand(page)).toHaveCount(9);
  await button(page, /^Slate/).click();
  const firstRound = page.getByRole('dialog').getByRole('row').nth(1);
  await expect(firstRound.getByRole('cell')).toHaveText(scores.map(String));
  await expectAccessible(page);
});

test('the pack and the language can change in mid-game', async ({ page }) => {
  await sitDown(page, (state) => myCall(state) && itemAt(state.hands, 0).includes('H12'));
  const queen = page.locator('.jass-hand [data-card=H12]');
  const choose = async (setting: string): Promise<void> =>
    page.getByRole('radio', { name: setting, exact: true }).check();
  await button(page, 'Settings').click();
  await choose('Français');
  await expect(queen.locator('.card-index').first()).toHaveText('D');
  // The figure is a file of its own, which the server must let the page draw.
  const figure = await queen.locator('image').getAttribute('href');
  expect((await page.request.get(String(figure))).headers()['content-type']).toBe('image/svg+xml');

  await choose('Deutsch');
  await choose('Deutschschweizer');
  await page.keyboard.press('Escape');
  await expect(queen).toHaveAccessibleName('Rosen-Ober');
  await button(page, 'Schellen').click();
  await expect(announcements(page)).toContainText('Du wählst Schellen.');
});
