// Browsers withhold `crypto.subtle` over plain HTTP, so the hash comes from a library.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { deltaOf } from '../../../core/delta.ts';
import { InputError } from '../../../core/errors.ts';
import { type Game, type Seat, seesMove } from '../../../core/game.ts';
import { statesOf } from '../../../core/match.ts';
import { fromRecord } from '../../../core/record.ts';
import type { Ending } from '../../../server/tables/messages.ts';

/** What a page knew before the sealed moves were revealed. */
interface Observed {
  readonly seat: Seat | undefined;
  readonly skipped: number;
  /** The seat's view after `skipped` moves, and after each later move. */
  readonly views: readonly unknown[];
  /** The seals, by the index of their move. */
  readonly seals: ReadonlyMap<number, string>;
}

/**
 * Whether the revealed deals and secret moves are the ones that were sealed, and the ones that were
 * played. For that, replaying the record must give exactly the views that the page received.
 */
export function sealsHold(game: Game, { record, salts }: Ending, observed: Observed): boolean {
  try {
    const { seat, skipped } = observed;
    const states = statesOf(fromRecord(game, record));
    const views = states.slice(skipped).map((state) => game.view(state, seat));
    const seals = [...record.moves.entries()]
      .filter(([index]) => !seesMove(game, states[index]))
      .map(([index, move], count) => [index, sealOf(`${salts[count]}`, move)] as const)
      .filter(([index]) => index >= skipped || observed.seals.has(index));
    const sealed = same(Object.fromEntries(seals), Object.fromEntries(observed.seals));
    return sealed && same(views, observed.views);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function sealOf(salt: string, move: string): string {
  return bytesToHex(sha256(utf8ToBytes(`${salt} ${move}`)));
}

function same(one: unknown, other: unknown): boolean {
  const delta = deltaOf(one, other);
  return !Array.isArray(delta) && Object.keys(delta).length === 0;
}
