// Takes the manual's pictures in docs/images, from seeded games. Build first, and then run:
// npx tsx scripts/screenshots.ts [NAME...]
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page, ViewportSize } from '@playwright/test';
import type { GameRecord } from '../src/core/record.ts';
import { bataille } from '../src/games/bataille/rules.ts';
import { bots as connect4Bots } from '../src/games/connect4/bots.ts';
import { connect4 } from '../src/games/connect4/rules.ts';
import { bots as jassBots } from '../src/games/jass/schieber/levels.ts';
import { jass } from '../src/games/jass/schieber/rules.ts';
import type { JassState } from '../src/games/jass/schieber/state.ts';
import { button, playFrom, startWith } from '../test/web/fixtures.ts';
import { findPosition } from '../test/web/positions.ts';
import { blackjackRecord, connect4Record, PERSON } from '../test/web/records.ts';
import { launchChromium } from './chromium.ts';

const PROGRAM = 'dist/terminal/main.js';
/** Sharp on a dense screen, and still small enough to keep in the repository. */
const SCALE = 1.5;
const GAP = 16;
const PHONE = { width: 360, height: 720 };
const MEDIUM = { kind: 'bot', level: 'medium' } as const;

const browser = await launchChromium();
const folder = await mkdtemp(join(tmpdir(), 'tapis-'));
// The server keeps its tables there.
process.env.XDG_STATE_HOME = folder;
const finished = new AbortController();

/** Starts one of the program's servers, and returns its address on this machine. */
async function serve(...args: string[]): Promise<string> {
  const server = spawn(process.execPath, [PROGRAM, ...args, '--no-open'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  finished.signal.addEventListener('abort', () => server.kill());
  for (;;) {
    const address = /http:\S+/.exec(String(await once(server.stdout, 'data')));
    if (address) return address[0];
  }
}

const app = await serve('web', '--port=0', '--public-url=https://tapis.example.org/');

/** A page in a browser of its own, with these settings. */
async function visitor(viewport: ViewportSize, settings: object = {}): Promise<Page> {
  const page = await browser.newPage({
    baseURL: app,
    viewport,
    deviceScaleFactor: SCALE,
    hasTouch: viewport.width < viewport.height,
    locale: 'en-GB',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  const stored = JSON.stringify({ speed: 'instant', ...settings });
  await startWith(page, { 'tapis:settings': stored }, 'icon.svg');
  return page;
}

async function playing(screen: ViewportSize, record: GameRecord, settings?: object): Promise<Page> {
  const page = await visitor(screen, settings);
  await playFrom(page, record);
  return page;
}

/** The person is last to play, with a choice to make and some rounds on the slate. */
function jassPosition(wanted: (state: JassState) => boolean): Promise<GameRecord> {
  const lastToPlay = (state: JassState): boolean =>
    jass.turn(state) === 0 && state.round.trick.cards.length === 3;
  return findPosition(jass, {
    player: jassBots.medium,
    wanted: (state) =>
      state.history.length >= 5 &&
      lastToPlay(state) &&
      jass.moves(state).length >= 5 &&
      wanted(state),
  });
}

/** Each picture opens the pages that it shows side by side. */
const PICTURES: Readonly<Record<string, () => Promise<Page[]>>> = {
  async desktop() {
    const melds = await jassPosition(
      ({ round }) => round.tricks.length === 1 && round.melds.length === 2,
    );
    return [await playing({ width: 1120, height: 720 }, melds)];
  },

  async phones() {
    const deal = blackjackRecord(['H12', 'S6', 'D4', 'C13', 'H9']);
    const opening = await jassPosition(
      ({ round }) => round.tricks.length === 0 && round.contract === 'hearts',
    );
    const battle = await findPosition(bataille, {
      player: () => 'flip',
      wanted: ({ tricks, lastTrick }) => tricks > 40 && lastTrick?.layers.length === 2,
    });
    return [
      await playing(PHONE, { ...deal, moves: [...deal.moves, 'draw', 'draw', 'draw', 'stand'] }),
      await playing(PHONE, opening, { language: 'de', pack: 'swiss', theme: 'dark' }),
      await playing(PHONE, connect4Record('44433553256214', [PERSON, MEDIUM])),
      await playing(PHONE, battle, { language: 'fr', theme: 'dark' }),
    ];
  },

  async review() {
    const game = await findPosition(connect4, {
      options: { size: '8x8' },
      player: connect4Bots.medium,
      wanted: (state) => connect4.outcome(state)?.winners[0] === 0,
    });
    const lost = { ...game, players: [MEDIUM, PERSON] };
    const [end, review] = [await playing(PHONE, lost), await playing(PHONE, lost)];
    await button(review, 'Review').last().click();
    await review.waitForURL(/move=/, { timeout: 0 });
    // At this move, the person missed a win.
    await review.getByRole('slider').fill('11');
    return [end, review];
  },

  async results() {
    const results = join(folder, 'results');
    const entries = ['ada=medium', 'bo=easy', 'cleo=medium', 'dan=random', 'eli=first'];
    const options = ['--games=20', '--seed=1', `--save=${results}`];
    execFileSync(process.execPath, [PROGRAM, 'tournament', 'connect4', ...entries, ...options]);
    const page = await visitor({ width: 1120, height: 630 });
    await page.goto(await serve('results', results, '--port=0'));
    await button(page, 'Show the result').click();
    return [page];
  },

  async table() {
    const host = await visitor({ width: 900, height: 720 }, { name: 'Anna' });
    await host.goto('#/jass');
    await button(host, 'Play with friends').click();
    await host.waitForURL(/table/);
    const guest = await visitor(PHONE, { name: 'Ben' });
    await guest.goto(host.url());
    await host.locator('main').getByText('Ben').first().waitFor();
    await guest.locator('main').getByText('Anna').first().waitFor();
    return [host, guest];
  },
};

/** Puts the pages side by side in one file, with rounded corners. */
async function save(name: string, pages: readonly Page[]): Promise<void> {
  const style = `zoom: ${1 / SCALE}; border-radius: 27px; outline: 1px solid #8885; outline-offset: -1px`;
  const images: string[] = [];
  for (const page of pages) {
    await page.waitForLoadState('networkidle');
    const png = await page.screenshot();
    images.push(`<img style="${style}" src="data:image/png;base64,${png.toString('base64')}">`);
  }
  const frame = await browser.newPage({ deviceScaleFactor: SCALE });
  await frame.setContent(
    `<body style="display: flex; gap: ${GAP}px; width: max-content; margin: 0">${images.join('')}`,
  );
  const path = `docs/images/${name}.webp`;
  await frame.locator('body').screenshot({ path, type: 'webp', quality: 80, omitBackground: true });
  for (const page of [...pages, frame]) await page.close();
  console.log(path);
}

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES)) {
    const open = PICTURES[name];
    if (!open) throw new Error(`There is no picture named ${name}.`);
    await save(name, await open());
  }
} finally {
  finished.abort();
  await browser.close();
  await rm(folder, { recursive: true });
}
