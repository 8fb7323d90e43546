// What the tests of the browser's storage share.

import type { Page } from '@playwright/test';
import { button, expect, inDatabase } from './fixtures.ts';
import { connect4Record, PERSON } from './records.ts';

export const TWO_PEOPLE = connect4Record('4', [PERSON, PERSON]);

const QUOTA = 1_000_000;

/** Has the browser itself refuse to store more, from `fill` to `makeRoom`. Call it before the app opens. */
export async function limitStorage(page: Page) {
  await page.goto('icon.svg');
  const browser = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  const allow = (quotaSize: number) =>
    browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  await allow(QUOTA);
  async function fill(): Promise<void> {
    await inDatabase(page, 'games');
    await allow(1);
    // Chromium remembers how much room there was, until a write needs more than that.
    await page.evaluate(async (size) => {
      const request = indexedDB.open('filler');
      request.onupgradeneeded = () =>
        request.result.createObjectStore('filler').put(new Uint8Array(size), 0);
      await new Promise((resolve) =>
        request.addEventListener('error', (event) => resolve(event.preventDefault())),
      );
    }, 2 * QUOTA);
  }
  return { fill, makeRoom: () => allow(100 * QUOTA) };
}

/** Keeps other tabs' news from this one, as a browser does that has frozen it. */
export async function deafen(page: Page): Promise<void> {
  await page.addInitScript(() => {
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} });
  });
}

export async function historyRows(page: Page): Promise<string[]> {
  await page.goto('#/history');
  await expect(button(page, 'Export all')).toBeVisible();
  return page.locator('.history-entry strong').allTextContents();
}
