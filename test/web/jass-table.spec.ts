// The card table on small screens and by keyboard, and what it says in unusual games.

import type { Locator } from '@playwright/test';
import { parseCards } from '../../src/cards/notation.ts';
import { itemAt } from '../../src/core/errors.ts';
import { advance } from '../../src/core/match.ts';
import { type GameRecord, toRecord } from '../../src/core/record.ts';
import { jass, singleRound } from '../../src/games/jass/schieber/rules.ts';
import type { JassState } from '../../src/games/jass/schieber/state.ts';
import { announcements, button, expect, playFrom, test } from './fixtures.ts';
import { myTurn, sitDown } from './jass-seat.ts';

const SMALL = [
  { width: 320, height: 568 },
  { width: 360, height: 560 },
  { width: 568, height: 320 },
  { width: 667, height: 320 },
];

const myCall = (state: JassState): boolean =>
  myTurn(state) && state.phase === 'calling' && !state.round.pushed;

/** The pairs among these that overlap, and any that leave the screen. */
function collisions(elements: Locator): Promise<string[]> {
  return elements.evaluateAll((all) =>
    all.flatMap((one, index) => {
      const a = one.getBoundingClientRect();
      const out = a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight;
      const hit = all.slice(index + 1).filter((other) => {
        const b = other.getBoundingClientRect();
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      });
      const pairs = hit.map((other) => `${one.textContent} | ${other.textContent}`);
      return out ? [...pairs, `${one.textContent} | the edge`] : pairs;
    }),
  );
}

test('a hint for the call covers no button and moves none', async ({ page }) => {
  await sitDown(page, myCall);
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Français' }).check();
  await page.keyboard.press('Escape');
  for (const size of SMALL) {
    await page.setViewportSize(size);
    const before = await button(page, 'Chibrer').boundingBox();
    await page.keyboard.press('h');
    await expect(page.locator('.jass-remark')).toContainText('environ');
    expect(await collisions(page.locator('.jass-remark, .contract-chooser button'))).toEqual([]);
    expect(await button(page, 'Chibrer').boundingBox()).toEqual(before);
    await page.keyboard.press('h');
  }
});

test('on a small phone, a hint covers no meld and a call no name', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await sitDown(page, (state) => {
    const { tricks, melds } = state.round;
    return myTurn(state) && tricks.length === 1 && melds.some(({ seat }) => seat % 2 === 1);
  });
  await page.keyboard.press('h');
  await expect(page.locator('.jass-status')).toHaveAttribute('data-advice', 'true');
  expect(await collisions(page.locator('.jass-said > p, .jass-status > span'))).toEqual([]);

  await sitDown(page, (state) => myTurn(state) && state.round.pushed && state.round.forehand === 0);
  await expect(page.locator('[data-place=top] .jass-said > p')).toBeVisible();
  expect(await collisions(page.locator('.jass-said > p, .jass-role, .plate'))).toEqual([]);
});

test('the arrows walk the contracts, and after a hint Enter plays its card', async ({ page }) => {
  await sitDown(page, myCall);
  await button(page, 'Spades').focus();
  await page.keyboard.press('ArrowLeft');
  await expect(button(page, 'Push')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(announcements(page)).toContainText('You choose diamonds.');

  await page.keyboard.press('h');
  const best = page.locator('.jass-hand button:has([data-best=true]) svg');
  const name = await best.getAttribute('aria-label');
  await page.locator('.jass-hand button:not(:has([data-best=true]))').first().focus();
  await page.keyboard.press('h');
  await page.keyboard.press('h');
  await expect(best).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(announcements(page)).toContainText(`You play the ${name}.`);
});

test('a multiplied summary adds up, and shows the ninth trick', async ({ page }) => {
  const { round } = await sitDown(
    page,
    ({ history: [first] }) => first?.contract === 'spades' && first.tallies[0].melds > 0,
    { rules: 'swisslos', target: 2500, rounds: 3 },
  );
  const { tricks, melds } = round.tallies[0];
  const ours = (name: string) => page.getByRole('row', { name }).getByRole('cell').first();
  await expect(ours('Card points')).toHaveText(`${tricks}×2 = ${2 * tricks}`);
  await expect(ours('Melds')).toHaveText(`${melds}×2 = ${2 * melds}`);
  await expect(button(page, /^Slate/)).toHaveAccessibleName(/first to 2500 · Round 1\/3/);
  await page.keyboard.press('l');
  const shown = page.locator('.jass-last-trick [data-card]');
  await expect(shown).toHaveCount(4);
  const cards = await shown.evaluateAll((all) => all.map((it) => it.dataset.card));
  expect(cards).toEqual(itemAt(round.tricks, 8).cards);
});

test('a round that the target cut short is not compared with its replay', async ({ page }) => {
  const lastCard = (state: JassState): boolean =>
    myTurn(state) &&
    state.round.forehand === 0 &&
    state.phase === 'playing' &&
    jass.moves(state).every((move) => jass.play(state, move).phase === 'over');
  await sitDown(page, lastCard, { target: 30 });
  const card = page.locator('.jass-hand [aria-disabled=false]').first();
  await card.press('Enter');
  await button(page, 'Same deal').press('Enter');
  await button(page, 'Hearts').press('Enter');
  for (let left = 8; left >= 0; left--) {
    await card.press('Enter');
    await expect(page.locator('.jass-hand button')).toHaveCount(left);
  }
  await expect(page.getByText('the points cannot be compared')).toBeVisible();
  await expect(page.getByRole('row', { name: 'The first time' })).toBeHidden();
});

test("another set of rules drops the old target, and a club's multipliers count", async ({
  page,
}) => {
  await page.goto('#/jass');
  await button(page, 'New game…').click();
  await expect(page.getByLabel('Points to win')).toHaveValue('1000');
  await page.getByLabel('Points to win').fill('300');
  await button(page, 'Start').press('Enter');
  await button(page, 'New game…').press('Enter');
  await expect(page.getByLabel('Points to win')).toHaveValue('300');
  await page.getByRole('radio', { name: 'Tournament' }).press('Space');
  await expect(page.getByLabel('Points to win')).toHaveValue('');
  await page.getByText('House rules').press('Enter');
  await page.getByLabel('bottom-up, multiplier').selectOption('×5');
  await button(page, 'Start').press('Enter');
  await expect(button(page, /^Slate/)).toHaveAccessibleName(/, round 1 of 12$/);
  await button(page, 'Rules').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('bottom-up ×5');
});

test('a review shows the calls at a call, and a cleared table at a lead', async ({ page }) => {
  const { round } = await sitDown(page, ({ history: [first] }) => {
    const leads = first?.tricks.slice(0, 4).some(({ winner }) => winner === 0);
    return first?.forehand === 0 && !first.pushed && leads === true;
  });
  await page.keyboard.press('r');
  await expect(page.locator('.review-count')).toBeVisible();
  await page.getByRole('slider').fill('1');
  await expect(page.locator('.contract-chooser .jass-figure')).toHaveCount(7);
  await expect(page.locator('.contract-chooser [data-played=true]')).toHaveCount(1);

  const won = round.tricks.findIndex(({ winner }) => winner === 0) + 1;
  await page.getByRole('slider').fill(String(2 + 4 * won));
  await expect(page.locator('.jass-hand [data-played=true]')).toHaveCount(1);
  await expect(page.locator('.jass-trick li')).toHaveCount(0);
});

/** Four people with long names, two of whom have just shown three melds each. */
function sixMelds(team: 0 | 1): GameRecord {
  const melders = ['S6 S7 S8 D6 D7 D8 H6 H7 H8', 'S10 S11 S12 D10 D11 D12 H11 H12 H13'];
  const others = ['S9 S13 S1 D9 D13 C6 C8 C10 C12', 'D1 H9 H10 H1 C7 C9 C11 C13 C1'];
  const dealt = [0, 1, 2, 3].map((seat) =>
    parseCards(itemAt(seat % 2 === team ? melders : others, seat >> 1)),
  );
  const names = ['Anna', 'Marie-Antoinette Dupont', 'Jean-Baptiste de la Fontaine', 'Hans-Ueli'];
  const players = names.map((name) => ({ kind: 'human', name }) as const);
  let match = advance(singleRound({}, players, { forehand: 0, dealt }), 'obenabe');
  while (match.state.round.tricks.length === 0 || !myTurn(match.state)) {
    match = advance(match, itemAt(jass.moves(match.state), 0));
  }
  return toRecord(match);
}

for (const team of [0, 1] as const) {
  test(`melds of team ${team + 1} and long names cover nothing`, async ({ page }) => {
    await playFrom(page, sixMelds(team));
    await expect(page.locator('.jass-meld-points')).toHaveText(['+60', '+60']);
    for (const size of SMALL) {
      await page.setViewportSize(size);
      const parts = page.locator('.jass-melds, .plate, .jass-corners button, .jass-status span');
      expect(await collisions(parts), `${size.width}`).toEqual([]);
    }
    // With several people at the table, nobody can be sure to be "us".
    await expect(button(page, /^Slate/)).toHaveAccessibleName(/^Slate, Anna \+ Jean-Baptiste/);
    await expect(page.getByText('your partner')).toHaveCount(0);
  });
}
