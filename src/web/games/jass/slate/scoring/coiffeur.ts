import * as v from 'valibot';
import { readOptions } from '../../../../../core/options.ts';
import { type CoiffeurOptions, fields } from '../../../../../games/jass/coiffeur/options.ts';
import {
  entryFor,
  isFull,
  rowRefusal,
  type Sheet,
  totalsOf,
} from '../../../../../games/jass/coiffeur/sheet.ts';
import { whyNotTaken } from '../../../../../games/jass/points.ts';
import { higherTeam, type Scoring, takenSchema, teamSchema } from './scoring.ts';

const rowSchema = v.strictObject({ team: teamSchema, multiplier: v.number(), taken: takenSchema });

export type FilledRow = v.InferOutput<typeof rowSchema>;

export function sheetOf(rows: readonly FilledRow[]): Sheet {
  return rows.map(({ team, multiplier, taken }) => entryFor(team, multiplier, taken));
}

export const coiffeur: Scoring<CoiffeurOptions, FilledRow> = {
  options: (input) => readOptions(fields, input),
  entry: rowSchema,
  sides: () => 2,
  fault(options, rows) {
    for (const [index, { team, multiplier, taken }] of rows.entries()) {
      const refusal = rowRefusal(options, sheetOf(rows.slice(0, index)), team, multiplier);
      const fault = refusal?.text ?? (taken === 'match' ? undefined : whyNotTaken(taken));
      if (fault) return fault;
    }
    return undefined;
  },
  totals: (_, rows) => totalsOf(sheetOf(rows)),
  winners: (options, rows) =>
    isFull(options, sheetOf(rows)) ? higherTeam(totalsOf(sheetOf(rows))) : undefined,
};
