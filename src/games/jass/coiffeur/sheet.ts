// Coiffeur's score sheet, for the game and for a slate beside real cards.

import { IllegalMoveError } from '../../../core/errors.ts';
import { sum } from '../../../core/statistics.ts';
import { text } from '../../../core/text.ts';
import { type AnyContract, CONTRACTS } from '../contracts.ts';
import { MATCH_POINTS, ROUND_POINTS, type Taken } from '../points.ts';
import type { ByTeam, Team } from '../tricks.ts';
import type { CoiffeurOptions } from './options.ts';

const PLAIN = ['spades', 'clubs', 'diamonds', 'hearts', 'obenabe', 'undenufe'] as const;
const KINDS = {
  8: [...PLAIN, 'joker', 'joker'],
  10: [...PLAIN, 'slalom', 'guschti', 'joker', 'joker'],
} as const;

export type RowKind = (typeof KINDS)[10][number];

export interface Row {
  /** Also the row's number, from 1. */
  readonly multiplier: number;
  readonly kind: RowKind;
  /** What may be played for it. */
  readonly contracts: readonly AnyContract[];
}

/** What a team has written in one row. */
export interface RowScore {
  readonly team: Team;
  readonly multiplier: number;
  /** Multiplier included. */
  readonly points: number;
}

/** The entries so far, oldest first. */
export type Sheet = readonly RowScore[];

function layOut(kinds: readonly RowKind[]): readonly Row[] {
  const own = (kind: RowKind): readonly AnyContract[] =>
    kind === 'slalom' || kind === 'guschti'
      ? [`${kind}-obenabe`, `${kind}-undenufe`]
      : CONTRACTS.filter((contract) => contract === kind);
  return kinds.map((kind, index) => ({
    multiplier: index + 1,
    kind,
    contracts: kind === 'joker' ? kinds.flatMap(own) : own(kind),
  }));
}

const ROWS = { 8: layOut(KINDS[8]), 10: layOut(KINDS[10]) };

export function rowsOf({ rows }: CoiffeurOptions): readonly Row[] {
  return ROWS[rows];
}

export function entryAt(sheet: Sheet, team: Team, multiplier: number): RowScore | undefined {
  return sheet.find((entry) => entry.team === team && entry.multiplier === multiplier);
}

export function openRows(options: CoiffeurOptions, sheet: Sheet, team: Team): readonly Row[] {
  return rowsOf(options).filter(({ multiplier }) => !entryAt(sheet, team, multiplier));
}

export function isFull({ rows }: CoiffeurOptions, sheet: Sheet): boolean {
  return sheet.length === 2 * rows;
}

/** What a team's tricks score before the multiplier. */
export function cardScore(taken: Taken): number {
  return taken === 'match' ? ROUND_POINTS + MATCH_POINTS : taken;
}

/** Only the team that chose the row writes. */
export function entryFor(team: Team, multiplier: number, taken: Taken): RowScore {
  return { team, multiplier, points: cardScore(taken) * multiplier };
}

export function totalsOf(sheet: Sheet): ByTeam<number> {
  const total = (team: Team): number =>
    sum(sheet.map((entry) => (entry.team === team ? entry.points : 0)));
  return [total(0), total(1)];
}

/** What forbids a team to choose a row, or to play `contract` for it, if anything does. */
export function rowRefusal(
  options: CoiffeurOptions,
  sheet: Sheet,
  team: Team,
  multiplier: number,
  contract?: AnyContract,
): IllegalMoveError | undefined {
  const row = rowsOf(options)[multiplier - 1];
  if (!row) {
    const cause = text(
      `the sheet has no row ×${multiplier}`,
      `la feuille n'a pas de ligne ×${multiplier}`,
      `die Tafel hat keine Zeile ×${multiplier}`,
    );
    return new IllegalMoveError('no-such-row', cause);
  }
  if (contract && !row.contracts.includes(contract)) {
    const cause = text(
      `row ×${multiplier} is not for that contract`,
      `la ligne ×${multiplier} n'est pas pour ce contrat`,
      `die Zeile ×${multiplier} ist nicht für diese Spielart`,
    );
    return new IllegalMoveError('wrong-row', cause);
  }
  if (!entryAt(sheet, team, multiplier)) return undefined;
  const cause = text(
    `the team has filled row ×${multiplier} already`,
    `l'équipe a déjà rempli la ligne ×${multiplier}`,
    `das Team hat die Zeile ×${multiplier} schon gespielt`,
  );
  return new IllegalMoveError('row-filled', cause);
}
