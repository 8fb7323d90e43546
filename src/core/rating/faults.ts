// What can go wrong with an outside player's move, and when the player is given up on.
import type { Seat } from '../game.ts';
import { sum } from '../statistics.ts';
import type { Text } from '../text.ts';

export const FAULT_KINDS = ['late', 'illegal', 'unreadable', 'crash', 'flood', 'skipped'] as const;

/** Why a move was played at random. A player that failed too often is `skipped`, without asking. */
export type FaultKind = (typeof FAULT_KINDS)[number];

/** A move that failed. */
export interface Fault {
  readonly kind: FaultKind;
  readonly seat: Seat;
  readonly view: unknown;
  /** What the player sent, or how it ended. */
  readonly sent: string;
  /** The legal moves, as a record writes them. */
  readonly expected: readonly string[];
  /** The end of its standard error, or its exception's stack. */
  readonly log?: string | undefined;
}

/** How an outside player's moves went. */
export interface MoveStats {
  moves: number;
  /** Only the kinds that occurred. */
  readonly faults: Partial<Record<FaultKind, number>>;
  firstFault?: Fault | undefined;
  /** Why some of its moves were replaced without counting as faults. */
  excuse?: Text | undefined;
  /** Its current penalty: see `STRIKES`. */
  strikes: number;
}

/**
 * What each fault adds to a player's penalty, according to how long it keeps the others waiting. An
 * answer that comes in time takes one off, even if it is illegal.
 */
const STRIKES = { late: 4, flood: 4, crash: 1, unreadable: 1, illegal: -1, skipped: 0 } as const;
const MAX_STRIKES = 20;

export function emptyStats(): MoveStats {
  return { moves: 0, faults: {}, strikes: 0 };
}

export function faultCount({ faults }: Pick<MoveStats, 'faults'>): number {
  return sum(Object.values(faults));
}

/** The same counts, with a zero for each kind that did not occur. */
export function faultsByKind({ faults }: MoveStats): Record<FaultKind, number> {
  return { late: 0, illegal: 0, unreadable: 0, crash: 0, flood: 0, skipped: 0, ...faults };
}

export function isGivenUp({ strikes }: MoveStats): boolean {
  return strikes >= MAX_STRIKES;
}

/** Counts one move, which was a good one unless it has a `fault`. */
export function countMove(stats: MoveStats, fault?: FaultKind): void {
  stats.moves++;
  stats.strikes = Math.max(0, stats.strikes + (fault ? STRIKES[fault] : -1));
  if (fault) stats.faults[fault] = (stats.faults[fault] ?? 0) + 1;
}

/** Adds the counts of later moves to `total`, as if those moves had followed its own. */
export function addStats(total: MoveStats, later: MoveStats): void {
  let change = faultCount(later) - later.moves;
  for (const kind of FAULT_KINDS) {
    const count = later.faults[kind];
    if (!count) continue;
    total.faults[kind] = (total.faults[kind] ?? 0) + count;
    change += STRIKES[kind] * count;
  }
  total.strikes = Math.max(later.strikes, total.strikes + change);
  total.moves += later.moves;
  total.firstFault ??= later.firstFault;
  total.excuse ??= later.excuse;
}
