import type { Locator, Page } from '@playwright/test';
import { button, currentRecord, expect } from './fixtures.ts';

/** A column of Puissance 4, in any language. */
export function column(page: Page, number: number): Locator {
  return button(page, new RegExp(`^(Column|Colonne|Spalte) ${number}\\s?:`));
}

/** Plays columns by their number keys, each as soon as it is the person's turn. */
export async function drop(page: Page, columns: string): Promise<void> {
  for (const number of columns) {
    await column(page, Number(number)).and(page.locator('[aria-disabled=false]')).waitFor();
    await page.keyboard.press(number);
  }
}

export async function columnsPlayed(page: Page): Promise<string> {
  return (await currentRecord(page, 'connect4')).moves.join('');
}

/** The next worker that the page starts never answers. */
export async function silenceNextWorker(page: Page): Promise<void> {
  const headers = { 'Cross-Origin-Embedder-Policy': 'require-corp' };
  const silence = { headers, contentType: 'text/javascript', body: 'onmessage = () => {};' };
  await page.route('**/assets/worker-*.js', (route) => route.fulfill(silence), { times: 1 });
}

/** No word under a column is wider than its box. */
export async function expectVerdictsFit(page: Page): Promise<void> {
  const spilling = await page
    .locator('.verdicts p')
    .evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.textContent),
    );
  expect(spilling).toEqual([]);
}
