import * as v from 'valibot';
import { type Text, text } from '../../../../../core/text.ts';
import { leadingTeam } from '../../../../../games/jass/points.ts';
import { BOTH_TEAMS, type ByTeam, type Team } from '../../../../../games/jass/tricks.ts';

/** What the rounds of a slate add up to. A side is a team or, in Differenzler, a player. */
export interface Standing<Round = unknown> {
  readonly totals: readonly number[];
  /** The sides that won, once the game is over. A draw between two teams has none. */
  readonly winners: readonly number[] | undefined;
  /** How many rounds count. A correction can end the game before the last round that was written. */
  readonly counted: number;
  /** The team that has won Schieber's hill prize. */
  readonly hill?: Team | undefined;
  /** The questions that the rounds raise, whether or not they have been answered. */
  readonly questions: readonly Question<Round>[];
}

/** A question to the players, about something that a round's points do not show. */
export interface Question<Round> {
  /** The round's place on the slate, from 0. */
  readonly index: number;
  readonly text: Text;
  readonly answers: readonly {
    readonly label: Text;
    /** The round with this answer in it. */
    readonly round: Round;
    readonly chosen: boolean;
  }[];
}

/** How a slate adds up the rounds of one form. The rules themselves are the game's. */
export interface Scoring<Options, Round> {
  /** Throws an `InputError` for options that cannot be played. */
  options(input?: object): Options;
  /** The shape of a stored round. */
  readonly round: v.GenericSchema<Round>;
  /** How many teams or players have a score. */
  sides(options: Options): number;
  /** Why these rounds are impossible, if they are. */
  fault(options: Options, rounds: readonly Round[]): Text | undefined;
  standing(options: Options, rounds: readonly Round[], names: readonly Text[]): Standing<Round>;
}

export const teamSchema = v.picklist(BOTH_TEAMS);

export const cardsSchema = v.strictObject({
  team: teamSchema,
  taken: v.union([v.number(), v.literal('match')]),
});

export const damaged = text(
  'the data is damaged',
  'les données sont endommagées',
  'die Daten sind beschädigt',
);

/** Who wins on the higher total: one team, or none. */
export function higherTeam(totals: ByTeam<number>): readonly Team[] {
  return BOTH_TEAMS.filter((team) => team === leadingTeam(totals));
}
