import { InputError } from '../../../core/errors.ts';
import { fromRecord } from '../../../core/record.ts';
import type { Ending } from '../../../server/tables/messages.ts';
import { deviceStore, tabStore } from '../../storage/local.ts';
import { sealsHold } from './fairness.ts';
import { type EndedGame, sealsKey } from './known-tables.ts';
import type { Playback } from './playback.ts';

/** What is left of an online game once it is over. */
export interface GameResult {
  /** Absent if this page saw no seal. */
  readonly deals: 'verified' | 'altered' | undefined;
  /** Absent if the rules refuse it. */
  readonly game: EndedGame | undefined;
}

/**
 * The seals as they were first seen, by the place of their move, so that the server cannot replace
 * them at a later visit. A player's are kept for the table's current game, and a watcher's by the tab.
 */
export function rememberSeals(code: string, playback: Playback): ReadonlyMap<number, string> {
  const store = playback.seat === undefined ? tabStore : deviceStore;
  const [game, ...stored] = (store.read(sealsKey(code)) ?? '').split(' ');
  const known = (game === String(playback.gamePosition) ? stored : []).map((written) => {
    const [index, seal = ''] = written.split(':');
    return [Number(index), seal] as const;
  });
  const seals = new Map([...playback.seals, ...known]);
  if (seals.size > known.length) {
    const written = [...seals].map((seal) => seal.join(':'));
    store.write(sealsKey(code), [playback.gamePosition, ...written].join(' '));
  }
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
