import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test as base, expect } from './fixtures.ts';

const BIN = resolve('dist/terminal/main.js');

/** Plays a tournament of levels into one folder, and serves that folder. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  contest: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'tapis-'));
    let server: ChildProcess | undefined;
    const play = (line) =>
      execFileSync(process.execPath, [
        BIN,
        'tournament',
        ...line.split(' '),
        '--seed=1',
        '--threads=1',
        '--save',
        folder,
      ]);
    async function serve() {
      server = spawn(process.execPath, [BIN, 'results', folder, '--port=0', '--no-open']);
      return /http:\S+/.exec(String(await once(server.stdout, 'data')))[0];
    }
    await use({ play, serve });
    server?.kill();
    rmSync(folder, { recursive: true });
  },
});

test('the standings follow the folder, and the final does not give its result away', async ({
  page,
  contest,
}) => {
  contest.play('connect4 zoe=medium ada=easy --games 8');
  await page.goto(await contest.serve());
  const rows = page.locator('tbody tr');
  await expect(rows).toHaveCount(2);
  contest.play('connect4 zoe=medium ada=easy first --games 8');
  await expect(rows).toHaveText([/^\?adaFinalist$/, /^\?zoeFinalist$/, /first.*%/]);

  await page.getByRole('button', { name: 'Watch the final' }).click();
  await expect(page.getByRole('heading', { name: 'Game 1 of 8: ada – zoe' })).toBeVisible();
  await expect(page.locator('.stepper')).toContainText(/Move [2-9]/);
  await expect(page.getByRole('slider')).toHaveCount(0);
  await page.getByRole('button', { name: 'Next game' }).click();
  await expect(page.getByRole('heading', { name: 'Game 2 of 8' })).toBeVisible();
  await page.getByRole('button', { name: 'Show the result' }).click();
  await expect(rows.first()).toHaveText(/^1.*zoe.*%/);
});

test('a game of Jass is replayed from any seat', async ({ page, contest }) => {
  contest.play('jass easy medium --games 2');
  await page.goto(await contest.serve());
  await page.getByRole('spinbutton', { name: 'Game' }).fill('2');
  await page.getByRole('button', { name: 'Watch', exact: true }).click();
  await page.getByRole('slider').fill('2');
  const hand = () => page.locator('.jass-hand').innerHTML();
  const first = await hand();
  await page.getByRole('combobox', { name: 'Seat to follow' }).selectOption('easy 2');
  await expect.poll(hand).not.toBe(first);
  await expect(page.locator('.stepper')).toContainText('2 / ');
});

test('the page says so where no tournament is served', async ({ page }) => {
  await page.goto('#/results');
  await expect(page.getByText('run: tapis results FOLDER')).toBeVisible();
});
