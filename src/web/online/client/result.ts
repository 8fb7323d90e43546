import { InputError } from '../../../core/errors.ts';
import { fromRecord } from '../../../core/record.ts';
import type { Ending } from '../../../server/tables/messages.ts';
import { tabStore } from '../../storage/local.ts';
import { sealsHold } from './fairness.ts';
import { type EndedGame, gameId } from './known-tables.ts';
import type { Playback } from './playback.ts';

/** What is left of an online game once it is over. */
export interface GameResult {
  /** Absent if this page saw no seal. */
  readonly deals: 'verified' | 'altered' | undefined;
  /** Absent if the rules refuse it. */
  readonly game: EndedGame | undefined;
}

/**
 * The seals as this tab first saw them, by the place of their move. A reload must not let the server
 * replace them.
 */
export function rememberSeals(code: string, playback: Playback): ReadonlyMap<number, string> {
  const key = `seals:${gameId(code, playback.gamePosition)}`;
  const stored = [...(tabStore.read(key) ?? '').matchAll(/(\d+):(\w+)/g)];
  const known = stored.map(([, index, seal = '']) => [Number(index), seal] as const);
  const seals = new Map([...playback.seals, ...known]);
  if (seals.size > known.length)
    tabStore.write(key, [...seals].map((it) => it.join(':')).join(' '));
  return seals;
}

export function resultOf(code: string, playback: Playback, ending: Ending): GameResult {
  const { loaded, seat, frames, skipped, gamePosition } = playback;
  const seals = rememberSeals(code, playback);
  const views = frames.map(({ view }) => view);
  const verdict = seals.size > 0 ? 'verified' : undefined;
  const deals = sealsHold(loaded.game, ending, { seat, seals, skipped, views })
    ? verdict
    : 'altered';
  try {
    fromRecord(loaded.game, ending.record);
    return { deals, game: { position: gamePosition, seat, ending } };
  } catch (error) {
    if (error instanceof InputError) return { deals, game: undefined };
    throw error;
  }
}
