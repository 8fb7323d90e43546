import type { Locator, Page } from '@playwright/test';
import { button, currentRecord } from './fixtures.ts';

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
