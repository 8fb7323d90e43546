// Turns the moves of a casino game into the ledger's rows.

import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '../../core/match.ts';
import { secureRandom } from '../../core/random.ts';
import type { LedgerRow } from '../carryover.ts';
import { type CasinoState, openRound, roundsPlayed } from './casino/state.ts';
import { type BlackjackMatch, blackjack } from './rules.ts';

const markedPlayer = v.object({
  ledger: v.object({
    id: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
    from: v.pipe(v.number(), v.integer(), v.minValue(0)),
  }),
});

/** Stored in a record: the game's id in the ledger, and how many first moves are not booked. */
type LedgerMark = v.InferOutput<typeof markedPlayer>['ledger'];

/** FNV-1a, continued from the hash `from`. Stored rows depend on it, so it can never change. */
function fingerprint(written: string, from = 0x811c9dc5): number {
  let hash = from;
  for (let at = 0; at < written.length; at++) {
    hash = Math.imul(hash ^ written.charCodeAt(at), 0x01000193);
  }
  return hash >>> 0;
}

export function randomId(): string {
  return secureRandom(36 ** 6).toString(36) + secureRandom(36 ** 6).toString(36);
}

function markOf({ players, moves }: BlackjackMatch): LedgerMark {
  const [player, first] = [players[0], moves[0]];
  if (first === undefined) return { id: randomId(), from: 0 };
  if (v.is(markedPlayer, player)) return player.ledger;
  // The rounds of a record without a mark are taken to be in the total already.
  return { id: fingerprint(blackjack.formatMove(first)).toString(36), from: moves.length };
}

/** Follows one line of play, and keeps a row for each of its rounds. */
export class RoundLog {
  readonly mark: LedgerMark;
  readonly rows: LedgerRow[] = [];
  state: CasinoState;
  private movesSeen = 0;
  private hash = fingerprint('');
  private shoe = '';

  constructor(match: BlackjackMatch) {
    this.mark = markOf(match);
    this.state = blackjack.start(match.options) as CasinoState;
    this.follow(match);
  }

  /** Replays the moves that were added since the last call. */
  follow({ moves }: BlackjackMatch): void {
    for (const move of moves.slice(this.movesSeen)) {
      const [before, written] = [this.state, blackjack.formatMove(move)];
      this.state = blackjack.play(before, move) as CasinoState;
      this.hash = fingerprint(`${written};`, this.hash);
      this.movesSeen++;
      if (before.phase === 'shuffling') this.shoe = fingerprint(written).toString(36);
      const ends = roundsPlayed(this.state) > roundsPlayed(before);
      if (!ends && !openRound(this.state)) continue;

      const [round, here] = [roundsPlayed(before) + 1, this.hash.toString(36)];
      const opening = { game: this.mark.id, round, id: here, chips: 0, shoe: this.shoe };
      const row = this.rows[round - 1] ?? opening;
      const won = this.movesSeen > this.mark.from ? this.state.chips - before.chips : 0;
      this.rows[round - 1] = { ...row, chips: row.chips + won, end: ends ? here : undefined };
    }
  }

  /** Whether this line of play has passed through the position at which a stored row was written. */
  contains({ round, id, end }: LedgerRow): boolean {
    const own = this.rows[round - 1];
    return own?.id === id && (end === undefined || end === own.end);
  }
}
