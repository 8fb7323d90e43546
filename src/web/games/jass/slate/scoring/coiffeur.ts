import * as v from 'valibot';
import { InputError, itemAt } from '../../../../../core/errors.ts';
import { MAX_NAME_LENGTH } from '../../../../../core/match.ts';
import { sum } from '../../../../../core/statistics.ts';
import { type Text, text } from '../../../../../core/text.ts';
import type { CoiffeurOptions } from '../../../../../games/jass/coiffeur/options.ts';
import { cardScore, REFUSALS, rowsOf } from '../../../../../games/jass/coiffeur/sheet.ts';
import { CONTRACTS } from '../../../../../games/jass/contracts.ts';
import { splitPoints, whyNotTaken } from '../../../../../games/jass/points.ts';
import { MAX_MULTIPLIER } from '../../../../../games/jass/schieber/options.ts';
import { byTeam, otherTeam, type Team } from '../../../../../games/jass/tricks.ts';
import { cardsSchema, damaged, higherTeam, type Scoring, teamSchema } from './scoring.ts';

export const MAX_ROWS = 13;

/** The game's kinds of row, then Misère, then whatever else a club plays and names itself. */
export const ROW_KINDS = [...CONTRACTS, 'slalom', 'guschti', 'joker', 'misere', 'other'] as const;

const rowSchema = v.strictObject({
  kind: v.picklist(ROW_KINDS),
  multiplier: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_MULTIPLIER)),
  /** The club's name for a row of the kind `other`. */
  name: v.optional(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH))),
});

export type ClubRow = v.InferOutput<typeof rowSchema>;

export function standardRows(options: CoiffeurOptions): ClubRow[] {
  return rowsOf(options).map(({ kind, multiplier }) => ({ kind, multiplier }));
}

const optionsSchema = v.strictObject({
  rows: v.optional(
    v.pipe(v.array(rowSchema), v.minLength(1), v.maxLength(MAX_ROWS)),
    standardRows({ rows: 8 }),
  ),
  /** Whether card points are written in tens, rounded to the nearest, before they are multiplied. */
  tens: v.optional(v.boolean(), false),
});

export type ClubSheet = v.InferOutput<typeof optionsSchema>;

const roundSchema = v.strictObject({
  /** The team that chose the row. */
  team: teamSchema,
  /** The row's place on the sheet, from 0. */
  row: v.number(),
  cards: cardsSchema,
});

export type CoiffeurRound = v.InferOutput<typeof roundSchema>;

/** What the choosing team scores, before the row's multiplier. */
export function basePoints(sheet: ClubSheet, { team, row, cards }: CoiffeurRound): number {
  // In Misère a team scores its opponents' tricks.
  const scored = sheet.rows[row]?.kind === 'misere' ? otherTeam(team) : team;
  const taken = cards.team === scored ? cards.taken : splitPoints(cards)[scored];
  return sheet.tens ? Math.round(cardScore(taken) / 10) : cardScore(taken);
}

export function pointsOf(sheet: ClubSheet, round: CoiffeurRound): number {
  return basePoints(sheet, round) * itemAt(sheet.rows, round.row).multiplier;
}

/** Where on the slate a team's round for a row is, or -1 if the row is still open. */
export function indexOfRound(rounds: readonly CoiffeurRound[], team: Team, row: number): number {
  return rounds.findIndex((round) => round.team === team && round.row === row);
}

function noSuchRow(number: number): Text {
  return text(
    `points are written in row ${number}, so that row cannot be removed`,
    `des points sont notés à la ligne ${number}, qui ne peut donc pas être retirée`,
    `in Zeile ${number} stehen schon Punkte, darum muss diese Zeile bleiben`,
  );
}

export const coiffeur: Scoring<ClubSheet, CoiffeurRound> = {
  options(input = {}) {
    const { success, output } = v.safeParse(optionsSchema, input);
    if (!success) throw new InputError(damaged);
    return output;
  },
  round: roundSchema,
  sides: () => 2,
  fault({ rows }, rounds) {
    for (const [index, { team, row, cards }] of rounds.entries()) {
      if (!rows[row]) return noSuchRow(row + 1);
      if (indexOfRound(rounds, team, row) < index) return REFUSALS['row-filled'];
      const fault = whyNotTaken(cards.taken);
      if (fault) return fault;
    }
    return undefined;
  },
  standing(sheet, rounds) {
    const totals = byTeam((team) =>
      sum(rounds.filter((it) => it.team === team).map((it) => pointsOf(sheet, it))),
    );
    const winners = rounds.length === 2 * sheet.rows.length ? higherTeam(totals) : undefined;
    return { totals, winners, counted: rounds.length, questions: [] };
  },
};
