import * as v from 'valibot';
import { InputError, itemAt } from '../../../../../core/errors.ts';
import { flag } from '../../../../../core/options.ts';
import { type Text, text } from '../../../../../core/text.ts';
import { CONTRACTS } from '../../../../../games/jass/contracts.ts';
import { type JassOptions, readJassOptions } from '../../../../../games/jass/schieber/options.ts';
import {
  commonMultiplier,
  pointsOf,
  whyNotReported,
} from '../../../../../games/jass/schieber/report.ts';
import type { ByTeam, Team } from '../../../../../games/jass/tricks.ts';
import {
  BOTH_TEAMS,
  cardsSchema,
  damaged,
  higherTeam,
  type Question,
  type Scoring,
  type Standing,
  teamSchema,
} from './scoring.ts';

export interface SchieberOptions extends JassOptions {
  /** Whether the first team to reach half the target wins a prize. It brings no points. */
  readonly hill: boolean;
}

export const hillField = flag(
  text(
    'Hill prize for the first team at half the points',
    'Prix de la montagne à la moitié des points',
    'Bergpreis bei der halben Punktzahl',
  ),
);

const roundSchema = v.strictObject({
  /** Left out where all contracts count alike, since the players are not asked for it. */
  contract: v.optional(v.picklist(CONTRACTS)),
  melds: v.strictTuple([v.number(), v.number()]),
  stoeck: v.optional(teamSchema),
  /** Left out while the round is being played. */
  cards: v.optional(cardsSchema),
  /** Who reached the target first, if this round took both teams there. */
  first: v.optional(teamSchema),
  /** The same for the hill. */
  firstOnHill: v.optional(teamSchema),
});

export type SchieberRound = v.InferOutput<typeof roundSchema>;

const words = {
  hillWithoutTarget: text(
    'the hill prize needs a number of points to win',
    'le prix de la montagne demande un nombre de points pour gagner',
    'für den Bergpreis braucht es Zielpunkte',
  ),
  firstOnHill: text(
    'Both teams have reached the hill. Which got there first?',
    'Les deux équipes ont atteint la montagne. Laquelle en premier ?',
    'Beide Teams sind am Berg. Welches war zuerst?',
  ),
  first: text(
    'Both teams have reached the target. Which got there first?',
    'Les deux équipes ont atteint le but. Laquelle en premier ?',
    'Beide Teams sind im Ziel. Welches war zuerst?',
  ),
};

/** Whether the contracts have different multipliers, so that the players must name theirs. */
export function asksContract(options: JassOptions): boolean {
  return commonMultiplier(options) === undefined;
}

export function withMelds(round: SchieberRound, team: Team, points: number): SchieberRound {
  return { ...round, melds: team === 0 ? [points, round.melds[1]] : [round.melds[0], points] };
}

/** The totals at one moment of a round: after its melds and Stöck, or after its cards. */
export interface Subtotal {
  readonly index: number;
  readonly totals: ByTeam<number>;
}

/** The totals as they grew, up to the end of the game. Whatever was written later does not count. */
export function subtotalsOf(options: JassOptions, rounds: readonly SchieberRound[]): Subtotal[] {
  const subtotals: Subtotal[] = [];
  for (const [index, round] of rounds.slice(0, options.rounds).entries()) {
    const before = subtotals.at(-1)?.totals ?? [0, 0];
    for (const part of [{ ...round, cards: undefined }, round]) {
      const points = pointsOf(options, part);
      const totals = [before[0] + points[0], before[1] + points[1]] as const;
      subtotals.push({ index, totals });
      if (Math.max(...totals) >= (options.target ?? Infinity)) return subtotals;
    }
  }
  return subtotals;
}

/** The two races of a game, by the key under which a round holds the answer to "who was first?". */
const RACES = ['firstOnHill', 'first'] as const;
type Race = (typeof RACES)[number];

interface Arrival {
  readonly index: number;
  /** Whether both teams arrived with the same entry. */
  readonly together: boolean;
  /** Unknown if they arrived together, until the players have said who was first. */
  readonly winner: Team | undefined;
}

function arrivalOf(
  options: SchieberOptions,
  rounds: readonly SchieberRound[],
  race: Race,
): Arrival | undefined {
  if (options.target === undefined || (race === 'firstOnHill' && !options.hill)) return undefined;
  const goal = race === 'first' ? options.target : options.target / 2;
  const reached = subtotalsOf(options, rounds).find(({ totals }) => Math.max(...totals) >= goal);
  if (!reached) return undefined;
  const { index, totals } = reached;
  const together = Math.min(...totals) >= goal;
  return {
    index,
    together,
    winner: together ? itemAt(rounds, index)[race] : higherTeam(totals)[0],
  };
}

function standing(options: SchieberOptions, rounds: readonly SchieberRound[]): Standing {
  const { index, totals } = subtotalsOf(options, rounds).at(-1) ?? { index: -1, totals: [0, 0] };
  const soFar = {
    totals,
    counted: index + 1,
    hill: arrivalOf(options, rounds, 'firstOnHill')?.winner,
  };
  const end = arrivalOf(options, rounds, 'first');
  if (end) return { ...soFar, winners: end.winner === undefined ? undefined : [end.winner] };
  const playedOut = soFar.counted === options.rounds && rounds[index]?.cards;
  return { ...soFar, winners: playedOut ? higherTeam(totals) : undefined };
}

function questions(
  options: SchieberOptions,
  rounds: readonly SchieberRound[],
  names: readonly Text[],
): Question<SchieberRound>[] {
  return RACES.flatMap((race) => {
    const arrival = arrivalOf(options, rounds, race);
    if (!arrival?.together) return [];
    const answers = BOTH_TEAMS.map((team) => ({
      label: itemAt(names, team),
      round: { ...itemAt(rounds, arrival.index), [race]: team },
      chosen: arrival.winner === team,
    }));
    return [{ index: arrival.index, text: words[race], answers }];
  });
}

export const schieber: Scoring<SchieberOptions, SchieberRound> = {
  options({ hill = false, ...game }: { hill?: unknown } = {}) {
    const options = { ...readJassOptions(game), hill: hillField.read(hill, 'hill') };
    if (options.hill && options.target === undefined) throw new InputError(words.hillWithoutTarget);
    return options;
  },
  round: roundSchema,
  sides: () => 2,
  fault(options, rounds): Text | undefined {
    if (rounds.slice(0, -1).some(({ cards }) => !cards)) return damaged;
    return rounds.map((round) => whyNotReported(options, round)).find(Boolean);
  },
  standing,
  questions,
};
