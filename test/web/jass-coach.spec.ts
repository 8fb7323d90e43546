import type { Locator, Page } from '@playwright/test';
import { sorted } from '../../src/cards/pile.ts';
import { itemAt } from '../../src/core/errors.ts';
import { fromRecord, type GameRecord } from '../../src/core/record.ts';
import { jass } from '../../src/games/jass/schieber/rules.ts';
import type { JassState } from '../../src/games/jass/schieber/state.ts';
import { cardList } from '../../src/games/jass/words.ts';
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
import { findPosition } from './positions.ts';

function position(wanted: (state: JassState) => boolean): Promise<GameRecord> {
  return findPosition(jass, { options: { rounds: 2 }, wanted });
}

const myCall = (state: JassState): boolean => jass.turn(state) === 0 && state.phase === 'calling';
const myLead = (state: JassState): boolean =>
  jass.turn(state) === 0 && state.phase === 'playing' && jass.moves(state).length === 9;
/** Played at random, so there is plenty to criticise. */
const betweenRounds = (state: JassState): boolean =>
  state.phase === 'dealing' && state.history[0]?.forehand === 0;

function cardsIn(place: Locator): Promise<(string | undefined)[]> {
  return place.locator('[data-card]').evaluateAll((all) => all.map((it) => it.dataset.card));
}

function summary(page: Page): Locator {
  return page.locator('.jass-summary');
}

test.use(SCREENS.phone);

test('a hint puts a figure on every call', async ({ page }) => {
  await playFrom(page, await position((state) => myCall(state) && !state.round.pushed));
  await button(page, 'Hint').tap();
  await expect(page.locator('.contract-chooser .jass-figure')).toHaveCount(7);
  await expect(announcements(page)).toContainText(/Push: about \d+ points against \d+/);
  await expectAccessible(page);
});

test('a hint puts a figure on every legal card, and goes with the move', async ({ page }) => {
  await playFrom(page, await position(myLead));
  await button(page, 'Hint').tap();
  await expect(page.locator('.jass-figure')).toHaveCount(9);
  await expect(page.locator('.jass-status')).toContainText(
    /: .*(against|level).*: about \d+ points against \d+\.Figures: .* lead in points/,
  );
  await page.locator('.jass-hand button:has([data-best="true"])').dispatchEvent('click');
  await expect(page.locator('.jass-figure')).toHaveCount(0);
});

test('on request the coach shows what to remember', async ({ page }) => {
  const late = (state: JassState): boolean =>
    jass.turn(state) === 0 && state.round.tricks.length === 4 && state.round.contract === 'hearts';
  const record = await position(late);
  const { hands } = fromRecord(jass, record).state;
  const trumps = hands
    .slice(1)
    .flat()
    .filter((card) => card.startsWith('H'));
  await playFrom(page, record);
  await button(page, 'Memo').tap();
  const out = page.locator('dt:text-is("Trumps still out") + dd');
  await expect(out).toHaveText(cardList(sorted(trumps), 'en') || 'none');
  await expect(page.getByRole('dialog')).toContainText(/probably has.*\d+\s%/);
  await expectAccessible(page);
});

for (const level of ['hard', 'best']) {
  test(`${level} plays its cards in the worker`, async ({ page }) => {
    const record = await position(myLead);
    const players = record.players.map((it) => (it.kind === 'bot' ? { ...it, level } : it));
    await playFrom(page, { ...record, players });
    await page.locator('.jass-hand button').last().tap();
    await expect(button(page, 'Last trick')).toBeEnabled();
  });
}

test('after a round: all four hands, and the same deal without touching the game', async ({
  page,
}) => {
  const record = await position(betweenRounds);
  const { dealt } = itemAt(fromRecord(jass, record).state.history, 0);
  await playFrom(page, record);
  await button(summary(page), 'Hands').tap();
  await expect(page.getByRole('dialog').getByRole('img', { name: / of / })).toHaveCount(36);
  expect(await cardsIn(page.getByRole('dialog'))).toEqual(dealt.flat());
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await button(page, 'Same deal').click();
  await button(page, 'Hearts').click();
  expect(await cardsIn(page.locator('.jass-hand'))).toEqual(dealt[0]);
  for (let left = 8; left >= 0; left--) {
    await page.locator('.jass-hand [aria-disabled="false"]').first().dispatchEvent('click');
    await expect(page.locator('.jass-hand button')).toHaveCount(left);
  }
  await expect(page.getByRole('row', { name: 'The first time' })).toBeVisible();
  await button(summary(page), 'Back to the game').click();
  await expect(button(page, 'Next round')).toBeVisible();
  expect((await currentRecord(page, 'jass')).moves).toEqual(record.moves);
});

test('the review of a round lists its costliest decisions first', async ({ page }) => {
  await playFrom(page, await position(betweenRounds));
  // Notes whether a finding and the progress bar are ever on the page together.
  await page.evaluate(() => {
    new MutationObserver(() => {
      const early = ['progress', '.review-mistakes li'].every((it) => document.querySelector(it));
      if (early) document.body.dataset.early = 'seen';
    }).observe(document.body, { childList: true, subtree: true });
  });
  await button(summary(page), 'Review').tap();
  const mistakes = page.locator('.review-mistakes li');
  await expect(mistakes.first()).toContainText(
    /Round 1 · .*(Contract|Trumps: \w+ · Trick|(down|up) · Trick).*gives away about \d+ points.*Better/,
  );
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.locator('body')).toHaveAttribute('data-early', 'seen');
  for (const it of await mistakes.all()) await expect(it).toContainText(/Better .*\(.+\)\.$/);
  const costs = (await mistakes.allTextContents()).map((it) =>
    Number(/away about (\d+)/.exec(it)?.[1]),
  );
  expect(costs).toEqual(costs.toSorted((a, b) => b - a));
  await expectAccessible(page);
});
