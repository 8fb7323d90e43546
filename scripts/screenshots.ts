// Makes the README's pictures in docs/images, from seeded games. Run: npx tsx scripts/screenshots.ts
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, ViewportSize } from '@playwright/test';
import { build } from 'vite';
import type { GameRecord } from '../src/core/record.ts';
import { bataille } from '../src/games/bataille/rules.ts';
import { bots } from '../src/games/jass/schieber/levels.ts';
import { jass } from '../src/games/jass/schieber/rules.ts';
import type { JassState } from '../src/games/jass/schieber/state.ts';
import { LOOPBACK, listen, stop } from '../src/server/listen.ts';
import { createWebServer } from '../src/server/web-server.ts';
import { playFrom } from '../test/web/fixtures.ts';
import { findPosition } from '../test/web/positions.ts';
import { blackjackRecord, connect4Record, PERSON } from '../test/web/records.ts';
import { launchChromium } from './chromium.ts';

interface Shot {
  readonly record: GameRecord;
  readonly settings?: Readonly<Record<string, string>>;
}

/** Screens side by side in one file. */
interface Picture {
  readonly name: string;
  readonly screen: ViewportSize;
  readonly shots: readonly Shot[];
}

/** Sharp on a dense screen, and still small enough to keep in the repository. */
const SCALE = 1.5;
const GAP = 16;

/** The person is last to play, with a choice to make and some rounds on the slate. */
function jassPosition(wanted: (state: JassState) => boolean): Promise<GameRecord> {
  const lastToPlay = (state: JassState): boolean =>
    jass.turn(state) === 0 && state.round.trick.cards.length === 3;
  return findPosition(jass, {
    player: bots.medium,
    wanted: (state) =>
      state.history.length >= 5 &&
      lastToPlay(state) &&
      jass.moves(state).length >= 5 &&
      wanted(state),
  });
}

async function pictures(): Promise<readonly Picture[]> {
  const melds = await jassPosition(
    ({ round }) => round.tricks.length === 1 && round.melds.length === 2,
  );
  const opening = await jassPosition(
    ({ round }) => round.tricks.length === 0 && round.contract === 'hearts',
  );
  const battle = await findPosition(bataille, {
    player: () => 'flip',
    wanted: ({ tricks, lastTrick }) => tricks > 40 && lastTrick?.layers.length === 2,
  });
  const deal = blackjackRecord(['H12', 'S6', 'D4', 'C13', 'H9']);
  const hand = { ...deal, moves: [...deal.moves, 'draw', 'draw', 'draw', 'stand'] };
  return [
    { name: 'desktop', screen: { width: 1120, height: 720 }, shots: [{ record: melds }] },
    {
      name: 'phones',
      screen: { width: 360, height: 720 },
      shots: [
        { record: hand },
        { record: opening, settings: { language: 'de', pack: 'swiss', theme: 'dark' } },
        { record: connect4Record('44433553256214', [PERSON, { kind: 'bot', level: 'medium' }]) },
        { record: battle, settings: { language: 'fr', theme: 'dark' } },
      ],
    },
  ];
}

async function shoot(
  browser: Browser,
  baseURL: string,
  viewport: ViewportSize,
  shot: Shot,
): Promise<Buffer> {
  const page = await browser.newPage({
    baseURL,
    viewport,
    deviceScaleFactor: SCALE,
    hasTouch: viewport.width < viewport.height,
    locale: 'en-GB',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  await playFrom(page, shot.record);
  await page.evaluate(
    (json) => localStorage.setItem('tapis:settings', json),
    JSON.stringify({ speed: 'instant', ...shot.settings }),
  );
  await page.reload({ waitUntil: 'networkidle' });
  await page.locator('.table > *').waitFor();
  const image = await page.screenshot();
  await page.close();
  return image;
}

async function frame(
  browser: Browser,
  { name, screen }: Picture,
  images: readonly Buffer[],
): Promise<void> {
  const viewport = { ...screen, width: images.length * (screen.width + GAP) - GAP };
  const page = await browser.newPage({ viewport, deviceScaleFactor: SCALE });
  const style = `width: ${screen.width}px; border-radius: 18px; outline: 1px solid #8885; outline-offset: -1px`;
  const tags = images.map(
    (image) => `<img style="${style}" src="data:image/png;base64,${image.toString('base64')}">`,
  );
  await page.setContent(`<body style="display: flex; gap: ${GAP}px; margin: 0">${tags.join('')}`);
  const path = `docs/images/${name}.webp`;
  await page.screenshot({ path, type: 'webp', quality: 80, omitBackground: true });
  console.log(path);
}

const browser = await launchChromium();
const folder = await mkdtemp(join(tmpdir(), 'tapis-'));
try {
  await build({ build: { outDir: folder }, logLevel: 'warn' });
  const server = createWebServer(folder);
  const url = await listen(server, { port: 0, host: LOOPBACK });
  for (const picture of await pictures()) {
    const images: Buffer[] = [];
    for (const shot of picture.shots) images.push(await shoot(browser, url, picture.screen, shot));
    await frame(browser, picture, images);
  }
  await stop(server);
} finally {
  await browser.close();
  await rm(folder, { recursive: true });
}
