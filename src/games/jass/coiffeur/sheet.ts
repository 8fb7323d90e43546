// Coiffeur's score sheet, on which each team fills every row once.

import { sum } from '../../../core/statistics.ts';
import { text } from '../../../core/text.ts';
import { type AnyContract, CONTRACTS } from '../contracts.ts';
import { MATCH_POINTS, ROUND_POINTS, type Taken } from '../points.ts';
import { type ByTeam, byTeam, type Team } from '../tricks.ts';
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

/** The scores so far, oldest first. */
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

/** The points that a team has scored in a row, unless that row is still open. */
export function pointsInRow(sheet: Sheet, team: Team, multiplier: number): number | undefined {
  return sheet.find((score) => score.team === team && score.multiplier === multiplier)?.points;
}

export function openRows(options: CoiffeurOptions, sheet: Sheet, team: Team): readonly Row[] {
  return rowsOf(options).filter((row) => pointsInRow(sheet, team, row.multiplier) === undefined);
}

/** What a team's tricks score before the multiplier. */
export function cardScore(taken: Taken): number {
  return taken === 'match' ? ROUND_POINTS + MATCH_POINTS : taken;
}

/** Only the team that chose the row scores. */
export function entryFor(team: Team, multiplier: number, taken: Taken): RowScore {
  return { team, multiplier, points: cardScore(taken) * multiplier };
}

export function totalsOf(sheet: Sheet): ByTeam<number> {
  return byTeam((team) => sum(sheet.map((score) => (score.team === team ? score.points : 0))));
}

/** Why a row cannot be chosen, by the name of the rule. */
export const REFUSALS = {
  'must-choose': text(
    'everyone has passed, so you must choose',
    'tout le monde a passé : vous devez choisir',
    'alle haben geschoben, also musst du wählen',
  ),
  'no-such-row': text(
    'this game has no such row',
    "cette ligne n'existe pas dans cette partie",
    'diese Zeile gibt es in dieser Partie nicht',
  ),
  'wrong-row': text(
    'that contract cannot be played in that row',
    'ce contrat ne peut pas être joué sur cette ligne',
    'diese Spielart passt nicht zu dieser Zeile',
  ),
  'row-filled': text(
    'that team has already filled that row',
    'cette équipe a déjà rempli cette ligne',
    'dieses Team hat diese Zeile schon gespielt',
  ),
};
