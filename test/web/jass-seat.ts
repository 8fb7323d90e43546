import type { Page } from '@playwright/test';
import { fromRecord } from '../../src/core/record.ts';
import type { JassOptions } from '../../src/games/jass/schieber/options.ts';
import { jass } from '../../src/games/jass/schieber/rules.ts';
import type { JassState } from '../../src/games/jass/schieber/state.ts';
import { playFrom } from './fixtures.ts';
import { findPosition } from './positions.ts';

/** Sits down at the first position of a wanted kind, and tells what it holds. */
export async function sitDown(
  page: Page,
  wanted: (state: JassState) => boolean,
  options: Partial<JassOptions> = { rounds: 2 },
): Promise<JassState> {
  const record = await findPosition(jass, { options, wanted });
  await playFrom(page, record);
  return fromRecord(jass, record).state;
}

export const myTurn = (state: JassState): boolean => jass.turn(state) === 0;
