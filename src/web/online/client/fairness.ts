// Not `crypto.subtle`, which browsers withhold over plain HTTP.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { deltaOf } from '../../../core/delta.ts';
import { InputError } from '../../../core/errors.ts';
import type { Game, Seat } from '../../../core/game.ts';
import { statesOf } from '../../../core/match.ts';
import { fromRecord } from '../../../core/record.ts';
import type { Ending } from '../../../server/tables/messages.ts';

/** What a page knew before the deals were revealed. */
export interface Observed {
  readonly seat: Seat | undefined;
  /** From the start, one after each move. */
  readonly views: readonly unknown[];
  readonly seals: readonly string[];
}

/**
 * Whether the revealed deals are the ones that were sealed, and also the ones that were played:
 * replayed by this page's own rules, the record must show it exactly what it was shown.
 */
export function dealsHold(game: Game, { record, salts }: Ending, observed: Observed): boolean {
  try {
    const states = statesOf(fromRecord(game, record));
    const views = states.map((state) => game.view(state, observed.seat));
    const seals = record.moves
      .filter((_, index) => game.turn(states[index]) === 'chance')
      .map((deal, index) => bytesToHex(sha256(utf8ToBytes(`${salts[index]} ${deal}`))));
    return same(seals, observed.seals) && same(views, observed.views);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function same(one: unknown, other: unknown): boolean {
  const delta = deltaOf(one, other);
  return !Array.isArray(delta) && Object.keys(delta).length === 0;
}
