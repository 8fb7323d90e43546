// The web app with a very long history: importing it, opening it, exporting it and deleting it.
// Usage: npm run bench -- history [GAMES]

import { createWriteStream, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { chromium, type Page } from '@playwright/test';
import { findQuickChromium } from '../scripts/chromium.ts';
import { itemAt } from '../src/core/errors.ts';
import type { Player } from '../src/core/game.ts';
import { type Participant, playMatch, startMatch } from '../src/core/match.ts';
import { toRecord } from '../src/core/record.ts';
import { loadGame } from '../src/games/catalog.ts';
import { LOOPBACK, listen, stop } from '../src/server/listen.ts';
import { createWebServer } from '../src/server/web-server.ts';
import { median } from './processes.ts';

const GAMES = Number(process.argv[2] ?? 20_000);
/** The history repeats this many different games, each under an id of its own. */
const DIFFERENT = 50;
const RUNS = 5;
const SLOW_PHONE = 4;

const jass = await loadGame('jass');
const bot: Participant = { kind: 'bot', level: 'medium' };
const atRandom: Player<unknown, unknown> = (_view, { moves, random }) =>
  moves[random(moves.length)];
const played = await Promise.all(
  Array.from({ length: DIFFERENT }, (_, seed) => {
    const match = startMatch(jass, {}, [{ kind: 'human' }, bot, bot, bot]);
    return playMatch(match, Array(4).fill(atRandom), { seed });
  }),
);

function* exportLines(): Generator<string> {
  yield '{"format":"tapis-backup","version":2}\n';
  for (let index = 0; index < GAMES; index++) {
    const match = itemAt(played, index % DIFFERENT);
    const winners = jass.outcome(match.state)?.winners ?? [];
    const won = Number(winners.includes(0));
    const [id, updated] = [`game-${index}`, Date.now() - index * 3600_000];
    const tally = { won, drawn: 0, lost: 1 - won };
    const game = { version: 1, id, updated, over: true, winners, tally, record: toRecord(match) };
    yield `${JSON.stringify({ key: `game:${id}`, text: JSON.stringify(game) })}\n`;
  }
  yield '{"end":true}\n';
}

async function seconds(work: () => Promise<unknown>): Promise<string> {
  const from = performance.now();
  await work();
  return `${((performance.now() - from) / 1000).toFixed(1)} s`;
}

/** From the start of a page load until the first games are listed, and until the results are. */
async function opening(page: Page): Promise<[games: number, results: number]> {
  await page.reload();
  await page.locator('.history-results').waitFor();
  return page.evaluate('[window.shown.games, window.shown.results]');
}

const folder = mkdtempSync(join(tmpdir(), 'tapis-history-'));
const [made, exported] = [join(folder, 'made.jsonl'), join(folder, 'exported.jsonl')];
await pipeline(exportLines, createWriteStream(made));
const server = createWebServer();
const url = await listen(server, { port: 0, host: LOOPBACK });
// A profile on disk, since a private window keeps its database in memory.
const context = await chromium.launchPersistentContext(join(folder, 'profile'), {
  executablePath: findQuickChromium(),
  locale: 'en-GB',
  serviceWorkers: 'block',
});
try {
  context.setDefaultTimeout(900_000);
  await context.addInitScript(`
    window.shown = {};
    new MutationObserver(() => {
      if (document.querySelector('a.history-entry')) shown.games ??= performance.now();
      if (document.querySelector('.history-results')) shown.results ??= performance.now();
    }).observe(document, { childList: true, subtree: true });`);
  const page = await context.newPage();
  const press = (name: string | RegExp, within = 'main'): Promise<void> =>
    page.locator(within).getByRole('button', { name, exact: true }).click();
  async function open(file: string): Promise<void> {
    await page.locator('input[type=file]').setInputFiles(file);
    await page.getByText(`Games added: ${GAMES}.`).waitFor();
  }

  await page.goto(`${url}#/history`);
  const moves = median(played.map((match) => match.moves.length));
  console.log(`${GAMES} games of Jass, with a median of ${moves} moves`);
  await open(made);

  const devtools = await context.newCDPSession(page);
  for (const rate of [SLOW_PHONE, 1]) {
    await devtools.send('Emulation.setCPUThrottlingRate', { rate });
    const runs: [number, number][] = [];
    for (let run = 0; run < RUNS; run++) runs.push(await opening(page));
    const [games, results] = [0, 1].map((at) =>
      median(runs.map((run) => itemAt(run, at))).toFixed(0),
    );
    console.log(
      `Opening, CPU slowed ${rate} times: games at ${games} ms, results at ${results} ms`,
    );
  }

  const exporting = await seconds(async () => {
    const [download] = await Promise.all([page.waitForEvent('download'), press('Export all')]);
    await download.saveAs(exported);
  });
  console.log(`Export all: ${exporting}, ${(statSync(exported).size / 1e6).toFixed(0)} MB`);

  await press('Select');
  await page.getByLabel('All', { exact: true }).check();
  await press(/^Delete /);
  const deleting = await seconds(async () => {
    await press('Delete', 'dialog');
    await page.getByText('will appear here').waitFor();
  });
  console.log(`Deleting them all: ${deleting}`);
  await page.reload();
  console.log(`Opening that export: ${await seconds(() => open(exported))}`);
} finally {
  await context.close();
  await stop(server);
  rmSync(folder, { recursive: true });
}
