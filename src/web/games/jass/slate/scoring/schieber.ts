import * as v from 'valibot';
import { sum } from '../../../../../core/statistics.ts';
import type { Text } from '../../../../../core/text.ts';
import { CONTRACTS } from '../../../../../games/jass/contracts.ts';
import { type JassOptions, readJassOptions } from '../../../../../games/jass/schieber/options.ts';
import {
  type Report,
  roundPoints,
  talliesOf,
  whyNotReported,
} from '../../../../../games/jass/schieber/tally.ts';
import type { ByTeam, Team } from '../../../../../games/jass/tricks.ts';
import {
  BOTH_TEAMS,
  damaged,
  higherTeam,
  type Scoring,
  takenSchema,
  teamSchema,
} from './scoring.ts';

const roundSchema = v.strictObject({
  contract: v.picklist(CONTRACTS),
  melds: v.strictTuple([v.number(), v.number()]),
  stoeck: v.optional(teamSchema),
  /** What one team counted. Until then the round is still being played. */
  cards: v.optional(v.strictObject({ team: teamSchema, taken: takenSchema })),
  /** Who reached the target first, if this round took both teams there. */
  first: v.optional(teamSchema),
});

export type SchieberRound = v.InferOutput<typeof roundSchema>;

function reportOf({ cards = { team: 0, taken: 0 }, ...round }: SchieberRound): Report {
  return { ...round, ...cards };
}

/** What the melds and Stöck have brought each team. They are chalked before the cards. */
export function announced(options: JassOptions, round: SchieberRound): ByTeam<number> {
  const [first, second] = talliesOf(options, reportOf(round));
  const none = { tricks: 0, match: 0 };
  return roundPoints(options, round.contract, [
    { ...first, ...none },
    { ...second, ...none },
  ]);
}

export function pointsOf(options: JassOptions, round: SchieberRound): ByTeam<number> {
  if (!round.cards) return announced(options, round);
  return roundPoints(options, round.contract, talliesOf(options, reportOf(round)));
}

export function withMelds(round: SchieberRound, team: Team, points: number): SchieberRound {
  return { ...round, melds: team === 0 ? [points, round.melds[1]] : [round.melds[0], points] };
}

/** The rounds with one of them replaced. A round in which nothing is written is left out. */
export function withRound(
  rounds: readonly SchieberRound[],
  index: number,
  round?: SchieberRound,
): readonly SchieberRound[] {
  const written = round && (round.cards || round.stoeck !== undefined || sum(round.melds) > 0);
  return written ? rounds.toSpliced(index, 1, round) : rounds.toSpliced(index, 1);
}

function totalsOf(options: JassOptions, rounds: readonly SchieberRound[]): ByTeam<number> {
  const total = (team: Team): number => sum(rounds.map((round) => pointsOf(options, round)[team]));
  return [total(0), total(1)];
}

/** The round in which the game ended, and its winners. `undefined` if only the players can say. */
export function endOf(
  options: JassOptions,
  rounds: readonly SchieberRound[],
): { readonly index: number; readonly winners: readonly Team[] | undefined } | undefined {
  let totals: ByTeam<number> = [0, 0];
  for (const [index, round] of rounds.entries()) {
    const points = pointsOf(options, round);
    totals = [totals[0] + points[0], totals[1] + points[1]];
    const there = BOTH_TEAMS.filter((team) => totals[team] >= (options.target ?? Infinity));
    if (there.length === 1) return { index, winners: there };
    const first = round.first === undefined ? undefined : [round.first];
    if (there.length === 2) return { index, winners: first };
    if (round.cards && index + 1 === options.rounds) return { index, winners: higherTeam(totals) };
  }
  return undefined;
}

export const schieber: Scoring<JassOptions, SchieberRound> = {
  options: readJassOptions,
  entry: roundSchema,
  sides: () => 2,
  fault(options, rounds): Text | undefined {
    if (rounds.slice(0, -1).some(({ cards }) => !cards)) return damaged;
    return rounds.map((round) => whyNotReported(options, reportOf(round))).find(Boolean);
  },
  totals: totalsOf,
  winners: (options, rounds) => endOf(options, rounds)?.winners,
};
