import * as v from 'valibot';
import { type Text, text } from '../../../../../core/text.ts';
import { leadingTeam } from '../../../../../games/jass/points.ts';
import type { ByTeam, Team } from '../../../../../games/jass/tricks.ts';

/** How a slate adds up the entries of one form. The rules themselves are the game's. */
export interface Scoring<Options, Entry> {
  /** Throws an `InputError` for options that the game refuses. */
  options(input?: unknown): Options;
  /** The shape of a stored entry. */
  readonly entry: v.GenericSchema<Entry>;
  /** How many teams or players have a score. */
  sides(options: Options): number;
  /** Why no game can have gone like this, if that is so. */
  fault(options: Options, entries: readonly Entry[]): Text | undefined;
  totals(options: Options, entries: readonly Entry[]): readonly number[];
  /** The sides that won, once the game is over; none for a draw. */
  winners(options: Options, entries: readonly Entry[]): readonly number[] | undefined;
}

export const BOTH_TEAMS = [0, 1] as const;

export const teamSchema = v.picklist(BOTH_TEAMS);
export const takenSchema = v.union([v.number(), v.literal('match')]);

export const damaged = text(
  'the data is damaged',
  'les données sont abîmées',
  'die Daten sind beschädigt',
);

/** Who wins on the higher total: one team, or none. */
export function higherTeam(totals: ByTeam<number>): readonly Team[] {
  return BOTH_TEAMS.filter((team) => team === leadingTeam(totals));
}
