// What a table does without being asked: deal, let bots move, free a seat, start a rematch.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Seat } from '../../../core/game.ts';
import { secureRandom } from '../../../core/random.ts';
import type { Limits } from '../limits.ts';
import type { BotPools } from './bot-pool.ts';
import { moveEntry } from './decide.ts';
import type { Entry } from './entries.ts';
import type { PresenceTracker } from './presence.ts';
import { seatedPeople, type Table, turnAt } from './table.ts';

export type AutomaticMove =
  | { readonly kind: 'deal' | 'rematch' }
  | { readonly kind: 'leave'; readonly person: string }
  | { readonly kind: 'bot' | 'stand-in'; readonly seat: Seat };

/**
 * These fall to the process of the first player who is present. If two take them on, the log
 * accepts only one. With no player present there are none, so a deserted game waits.
 */
export function automaticMoveAt(
  table: Table,
  presence: PresenceTracker,
): AutomaticMove | undefined {
  const turn = turnAt(table);
  // Most often a person is to move, and is there.
  const mover = typeof turn === 'number' ? table.seats[turn]?.person : undefined;
  if (mover && presence.everyone.has(mover)) return undefined;
  const people = seatedPeople(table);
  const present = people.filter((person) => presence.everyone.has(person));
  if (!presence.local.includes(present[0] ?? '')) return undefined;
  const longGone = (person: string): boolean => presence.presenceOf(person) === 'replaced';
  if (turn === 'chance') return { kind: 'deal' };
  if (turn === 'waiting') {
    // The host keeps the seat, being most likely in another app, sending the link.
    const person = people.find((person) => person !== table.host && longGone(person));
    return person ? { kind: 'leave', person } : undefined;
  }
  if (turn === undefined) {
    const undecided = people.filter((person) => !table.wantRematch.includes(person));
    const agreed = undecided.every((person) => !table.waitsForAll && longGone(person));
    return agreed ? { kind: 'rematch' } : undefined;
  }
  if (!mover) return { kind: 'bot', seat: turn };
  return longGone(mover) ? { kind: 'stand-in', seat: turn } : undefined;
}

export async function entryOf(
  due: AutomaticMove,
  table: Table,
  { bots, limits }: { readonly bots: BotPools; readonly limits: Limits },
): Promise<Entry> {
  const { game, state, level } = table;
  switch (due.kind) {
    case 'deal':
      return moveEntry(table, game.chance?.(state, secureRandom));
    case 'rematch':
      return { kind: 'rematch' };
    case 'leave':
      return due;
    case 'bot':
    case 'stand-in': {
      const [view, moves] = [game.view(state, due.seat), game.moves(state)];
      const pause = due.kind === 'bot' ? limits.botPause : limits.standInPause;
      const [move] = await Promise.all([
        bots.think({ game: game.name, level, view, moves }),
        sleep(pause, undefined, { ref: false }),
      ]);
      return moveEntry(table, move, due.kind === 'stand-in' || undefined);
    }
  }
}
