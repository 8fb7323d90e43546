import * as v from 'valibot';
import { InputError, itemAt } from '../../../../../core/errors.ts';
import { flag } from '../../../../../core/options.ts';
import { type Text, text } from '../../../../../core/text.ts';
import { CONTRACTS } from '../../../../../games/jass/contracts.ts';
import { leadingTeam } from '../../../../../games/jass/points.ts';
import { type JassOptions, readJassOptions } from '../../../../../games/jass/schieber/options.ts';
import {
  commonMultiplier,
  pointsOf,
  whyNotReported,
} from '../../../../../games/jass/schieber/report.ts';
import { BOTH_TEAMS, type ByTeam, byTeam, type Team } from '../../../../../games/jass/tricks.ts';
import {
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
    'Hill prize for the first team to get halfway',
    'Prix de la montagne (première équipe à la moitié des points)',
    'Bergpreis bei der halben Punktzahl',
  ),
);

/** A `Report`, with the answers to the slate's questions. */
const roundSchema = v.strictObject({
  contract: v.optional(v.picklist(CONTRACTS)),
  melds: v.strictTuple([v.number(), v.number()]),
  stoeck: v.optional(teamSchema),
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
    'Beide Teams sind am Berg. Welches war zuerst dort?',
  ),
  first: text(
    'Both teams have reached the target. Which got there first?',
    'Les deux équipes ont atteint le but. Laquelle en premier ?',
    'Beide Teams haben das Ziel erreicht. Welches zuerst?',
  ),
};

/** Whether the contracts have different multipliers, so that the players must name theirs. */
export function asksContract(options: JassOptions): boolean {
  return commonMultiplier(options) === undefined;
}

export function withMelds(round: SchieberRound, team: Team, points: number): SchieberRound {
  return { ...round, melds: team === 0 ? [points, round.melds[1]] : [round.melds[0], points] };
}

/** The points that one step adds: a round's melds and Stöck, or then its cards. */
interface Step {
  /** The round's place on the slate. */
  readonly index: number;
  readonly points: ByTeam<number>;
  readonly totals: ByTeam<number>;
}

/** The steps up to the end of the game. Whatever was written later does not count. */
export function stepsOf(options: JassOptions, rounds: readonly SchieberRound[]): Step[] {
  const steps: Step[] = [];
  for (const [index, round] of rounds.slice(0, options.rounds).entries()) {
    const [early, all] = [
      pointsOf(options, { ...round, cards: undefined }),
      pointsOf(options, round),
    ];
    for (const points of [early, byTeam((team) => all[team] - early[team])]) {
      const totals = byTeam((team) => points[team] + (steps.at(-1)?.totals[team] ?? 0));
      steps.push({ index, points, totals });
      if (Math.max(...totals) >= (options.target ?? Infinity)) return steps;
    }
  }
  return steps;
}

function standing(
  options: SchieberOptions,
  rounds: readonly SchieberRound[],
  names: readonly Text[],
): Standing<SchieberRound> {
  const steps = stepsOf(options, rounds);
  const questions: Question<SchieberRound>[] = [];

  /** Who reached a goal first. If both teams did in one step, the round holds the answer under `key`. */
  function firstTo(goal: number, key: 'first' | 'firstOnHill'): Team | undefined {
    const step = steps.find(({ totals }) => Math.max(...totals) >= goal);
    if (!step || Math.min(...step.totals) < goal) return step && leadingTeam(step.totals);
    const round = itemAt(rounds, step.index);
    const answers = BOTH_TEAMS.map((team) => ({
      label: itemAt(names, team),
      round: { ...round, [key]: team },
      chosen: round[key] === team,
    }));
    questions.push({ index: step.index, text: words[key], answers });
    return round[key];
  }

  const { target = Infinity } = options;
  const hill = options.hill ? firstTo(target / 2, 'firstOnHill') : undefined;
  const first = firstTo(target, 'first');
  const { index, totals } = steps.at(-1) ?? { index: -1, totals: [0, 0] };
  const playedOut = index + 1 === options.rounds && rounds[index]?.cards;
  const winners = first !== undefined ? [first] : playedOut ? higherTeam(totals) : undefined;
  return { totals, winners, counted: index + 1, hill, questions };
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
};
