import type { Worker } from '@playwright/test';
import {
  announcements,
  button,
  expect,
  expectAccessible,
  importFile,
  playFrom,
  SCREENS,
  test,
} from './fixtures.ts';
import { column, columnsPlayed, drop, expectVerdictsFit, silenceNextWorker } from './rack.ts';
import { connect4Record, PERSON } from './records.ts';

const TWO = [PERSON, PERSON];
/** Red wins in 7 by column 4 alone. */
const LATE = '73565446141511643311533';

test.use(SCREENS.phone);

test('a hint puts each column in words, until the next move', async ({ page }) => {
  await playFrom(page, connect4Record(LATE, TWO));
  await page.keyboard.press('h');
  await expect(column(page, 4)).toHaveAccessibleDescription('wins in 7, best move');
  await expect(page.locator('.verdicts p')).toHaveText([
    'loses in 1',
    'loses in 6',
    'wins in 7',
    'loses in 2',
    'loses in 2',
    'loses in 6',
  ]);
  await expect(announcements(page)).toContainText('best move first. column 4: wins in 7.');
  await expectVerdictsFit(page);
  await expectAccessible(page);
  await drop(page, '4');
  await expect(page.locator('.verdicts')).toBeHidden();
});

test.describe('in German, whose words are the longest', () => {
  test.use({ settings: { language: 'de' } });

  test('estimates are marked, and fit under 8x8 on a phone', async ({ page }) => {
    await page.goto('#/connect4/analysis/8x8/45');
    // Which columns are proven depends on the opening book and on the machine's speed.
    const verdict = /^(wirkt [a-z ]+|(gewinnt|verliert) (in \d+)?|remis )$/;
    const boxes = page.locator('.verdicts p');
    await expect(boxes).toHaveText(Array(8).fill(verdict));
    const marked = (await boxes.allTextContents()).map((words) => words.startsWith('wirkt'));
    expect(marked).toContain(true);
    for (const [index, isMarked] of marked.entries()) {
      const check = expect(column(page, index + 1));
      await (isMarked ? check : check.not).toHaveAccessibleDescription(/wirkt /);
    }
    await expectVerdictsFit(page);
    await page.setViewportSize({ width: 360, height: 560 });
    await expectVerdictsFit(page);
  });
});

test('where every column loses, only the best defence is marked', async ({ page }) => {
  await page.goto('#/connect4/analysis/8x8');
  await expect(page.locator('.verdicts p')).toHaveText(Array(8).fill(/^loses/));
  await expect(page.locator('.verdicts [data-best]')).toHaveCount(1);
  await expect(page.locator('.explanation')).toContainText('this is the best defence');
});

test('a move cancels a hint, and the computer still answers it', async ({ page }) => {
  await silenceNextWorker(page);
  await playFrom(page, connect4Record(''));
  const started = page.waitForEvent('worker');
  await button(page, 'Hint').click();
  const stopped = (await started).waitForEvent('close');
  await expect(page.getByText('The coach is thinking…')).toBeVisible();
  await drop(page, '4');
  await stopped;
  await expect.poll(() => columnsPlayed(page)).toBe('41');
  await expect(page.locator('.hint')).toBeHidden();
});

test('a coach that cannot be loaded says so', async ({ page }) => {
  await page.route('**/assets/worker-*.js', (route) => route.abort());
  await playFrom(page, connect4Record(''));
  await page.keyboard.press('h');
  await expect(page.getByRole('alert')).toContainText('The coach could not answer.');
});

test('a finished game leads to its review, and each mistake to its position @journey', async ({
  page,
}) => {
  await playFrom(page, connect4Record('121213', TWO, '5x4'));
  await drop(page, '1');
  await button(page.locator('.table'), 'Review').click();
  await expect(page.getByRole('heading', { name: '2 mistakes' })).toBeVisible();
  await expect(page.locator('.plot-bar')).toHaveCount(7);
  await expect(page.locator('.plot-bar[data-mistake]')).toHaveCount(2);
  const current = page.locator('.review-current');
  // It opens on the mistake that lost the game, and not on the first.
  await expect(current).toContainText('Move 6 (Player 2): threw away a win');
  await expectAccessible(page);

  await page.keyboard.press('m');
  await expect(announcements(page)).toContainText('Move 1 (Player 1): threw away a draw');
  await expect(current).toContainText('Played column 1: loses in 10. Better column 3: draw.');
  await expect(page.locator('.rack-disc')).toHaveCount(0);
  await button(page, /^Move 6 \(Player 2\): threw away a win/).click();
  await expect(page.locator('.rack-disc')).toHaveCount(5);
  await expect(column(page, 3)).toHaveAccessibleDescription('loses in 1, played next');
  await expect(column(page, 3)).toBeInViewport({ ratio: 0.99 });
  await page.getByRole('link', { name: 'Analyse the position' }).click();
  await expect(page).toHaveURL(/#\/connect4\/analysis\/5x4\/12121$/);
});

test('a review shows its progress, stops, and starts again', async ({ page }) => {
  await silenceNextWorker(page);
  await importFile(page, JSON.stringify(connect4Record('1212131', TWO, '5x4')));
  const started = page.waitForEvent('worker');
  await button(page, 'Review').click();
  const ended = (await started).waitForEvent('close');
  await expect(page.getByText('Reviewing the game: 0 of 7 moves')).toBeVisible();
  await button(page, 'Stop').press('Enter');
  await ended;
  await expect(page.getByText('Review stopped after 0 of 7 moves')).toBeVisible();
  await button(page, 'Start again').press('Enter');
  await expect(page.getByRole('heading', { name: '2 mistakes' })).toBeVisible();
});

const isHelper = (worker: Worker): boolean => worker.url().endsWith('#helper');

test('the solver has helper threads, and cancelling it ends them all', async ({ page }) => {
  // The page never hears the answer, so the hint is still awaited however slowly this test runs.
  await page.addInitScript(() => {
    window.Worker = class extends window.Worker {
      constructor(url: string | URL, options?: WorkerOptions) {
        super(url, options);
        this.addEventListener('message', (event) => event.stopImmediatePropagation());
      }
    };
  });
  await playFrom(page, connect4Record('4444443333351', TWO, '7x7'));
  test.skip(await page.evaluate(() => navigator.hardwareConcurrency < 2), 'There is one core.');
  const started = page.waitForEvent('worker', isHelper);
  await button(page, 'Hint').click();
  await started;
  await expect(page.getByText('The coach is thinking…')).toBeVisible();
  await drop(page, '7');
  await expect.poll(() => page.workers().length).toBe(0);
});

test('another board lets the helpers of the last one go', async ({ page }) => {
  await page.goto('#/connect4/analysis/7x7/4444443333351');
  test.skip(await page.evaluate(() => navigator.hardwareConcurrency < 2), 'There is one core.');
  await expect(page.locator('.verdicts p')).toHaveCount(7);
  await expect.poll(() => page.workers().some(isHelper)).toBe(true);
  const helpers = page.workers().filter(isHelper);
  await page.getByRole('radio', { name: '8 × 8' }).check();
  await expect(page.locator('.verdicts p')).toHaveCount(8);
  await expect.poll(() => page.workers().filter((it) => helpers.includes(it)).length).toBe(0);
});

test('on a host that does not isolate the page, one thread does the work', async ({ page }) => {
  await page.route('**/', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ contentType: 'text/html', body: await response.text() });
  });
  await page.goto('#/connect4/analysis/7x7');
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  await expect(page.locator('.verdicts p')).toHaveCount(7);
  expect(page.workers().map(isHelper)).toEqual([false]);
});

test('hard and best are offered, and best finds the only win', async ({ page }) => {
  await playFrom(page, connect4Record(LATE, [PERSON, { kind: 'bot', level: 'best' }]));
  await expect.poll(() => columnsPlayed(page)).toBe(`${LATE}4`);
  await button(page, 'New game…').click();
  await expect(page.getByRole('radio', { name: 'best' })).toBeVisible();
  await page.getByRole('radio', { name: 'hard' }).check();
  await page.getByRole('radio', { name: 'the computer' }).check();
  await button(page, 'Start').click();
  await expect(page.locator('.rack-disc')).toHaveCount(1);
});
