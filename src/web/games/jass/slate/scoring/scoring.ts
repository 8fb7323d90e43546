import * as v from 'valibot';
import { type Text, text } from '../../../../../core/text.ts';
import { leadingTeam } from '../../../../../games/jass/points.ts';
import type { ByTeam, Team } from '../../../../../games/jass/tricks.ts';

/** What the rounds of a slate come to. A side is a team or, in Differenzler, a player. */
export interface Standing {
  readonly totals: readonly number[];
  /** The sides that won, once the game is over. A draw between two teams has none. */
  readonly winners: readonly number[] | undefined;
  /** How many rounds count. A correction can end the game before the last round that was written. */
  readonly counted: number;
  /** The team that has won Schieber's hill prize. */
  readonly hill?: Team | undefined;
}

/** Something about a round that its points do not tell, so the players are asked. */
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
  /** Why no game can have gone like this, if that is so. */
  fault(options: Options, rounds: readonly Round[]): Text | undefined;
  standing(options: Options, rounds: readonly Round[]): Standing;
  /** The questions that these rounds raise, whether or not they have been answered. */
  questions(options: Options, rounds: readonly Round[], names: readonly Text[]): Question<Round>[];
}

export const BOTH_TEAMS = [0, 1] as const;

export const teamSchema = v.picklist(BOTH_TEAMS);

/** What one team counted in its tricks. The other team has the rest. */
export const cardsSchema = v.strictObject({
  team: teamSchema,
  taken: v.union([v.number(), v.literal('match')]),
});

export type CountedCards = v.InferOutput<typeof cardsSchema>;

export const damaged = text(
  'the data is damaged',
  'les données sont abîmées',
  'die Daten sind beschädigt',
);

export function otherTeam(team: Team): Team {
  return team === 0 ? 1 : 0;
}

/** Who wins on the higher total: one team, or none. */
export function higherTeam(totals: ByTeam<number>): readonly Team[] {
  return BOTH_TEAMS.filter((team) => team === leadingTeam(totals));
}
