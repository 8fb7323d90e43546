import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

/** The browser named by `CHROMIUM`, else the first on the `PATH`, else Playwright's own. */
export function findChromium(names: readonly string[] = NAMES): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM || [...onPath, chromium.executablePath()].find(existsSync);
}

/** Without a window's own interface, the headless shell runs the tests in half the time. */
export function findQuickChromium(): string | undefined {
  return findChromium(['chromium-headless-shell', ...NAMES]);
}

export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('No Chromium found. Install it, or name it in CHROMIUM.');
  return chromium.launch({ executablePath });
}
