import { InputError } from '../../../core/errors.ts';
import { fromRecord } from '../../../core/record.ts';
import type { Ending } from '../../../server/tables/messages.ts';
import { toSavedGame } from '../../play/saving.ts';
import { storeGame } from '../../storage/archive.ts';
import { tabStore } from '../../storage/local.ts';
import { dealsHold } from './fairness.ts';
import { type Playback, sealsOf } from './playback.ts';

/** What is left of an online game once it is over. */
export interface GameResult {
  /** Absent for a game without chance. */
  readonly deals: 'verified' | 'altered' | undefined;
  /** Puts the game in the history, and gives its id there. Absent if the rules refuse it. */
  readonly save: (() => string) | undefined;
}

function idOf(code: string, { snapshot }: Playback): string {
  return `${code.toLowerCase()}-${snapshot.position}`;
}

/** The seals as this tab first saw them. A reload must not let the server tell them anew. */
export function rememberSeals(code: string, playback: Playback): readonly string[] {
  const key = `seals:${idOf(code, playback)}`;
  const known = tabStore.read(key)?.split(' ') ?? [];
  const added = sealsOf(playback.frames).slice(known.length);
  if (added.length > 0) tabStore.write(key, [...known, ...added].join(' '));
  return [...known, ...added];
}

export function resultOf(code: string, playback: Playback, ending: Ending): GameResult {
  const { loaded, seat, frames, scene } = playback;
  const seals = rememberSeals(code, playback);
  const hold = dealsHold(loaded.game, ending, {
    seat,
    seals,
    views: frames.map(({ view }) => view),
  });
  const verdict = seals.length > 0 ? 'verified' : undefined;
  const deals = hold ? verdict : 'altered';
  try {
    const match = fromRecord(loaded.game, ending.record);
    const saved = { ...toSavedGame(loaded, match, scene), id: idOf(code, playback), seat };
    const save = (): string => {
      storeGame(saved);
      return saved.id;
    };
    return { deals, save };
  } catch (error) {
    if (error instanceof InputError) return { deals, save: undefined };
    throw error;
  }
}
