import * as v from 'valibot';
import { readOptions } from '../../../../../core/options.ts';
import { sum } from '../../../../../core/statistics.ts';
import { type Text, text } from '../../../../../core/text.ts';
import {
  type DifferenzlerOptions,
  fields,
} from '../../../../../games/jass/differenzler/options.ts';
import {
  differenceOf,
  lowestSeats,
  whyNotPredicted,
  whyNotShared,
} from '../../../../../games/jass/differenzler/scoring.ts';
import { ROUND_POINTS } from '../../../../../games/jass/points.ts';
import { damaged, type Question, type Scoring } from './scoring.ts';

/** Each list is by seat, with `null` for what has not been entered. */
const roundSchema = v.strictObject({
  predictions: v.array(v.nullable(v.number())),
  /** One seat's points are never entered: they are what the others leave. */
  taken: v.array(v.nullable(v.number())),
  /** Whether a player without points took a trick. It is asked only where it decides the bonus. */
  tookTrick: v.optional(v.array(v.nullable(v.boolean()))),
});

export type DifferenzlerRound = v.InferOutput<typeof roundSchema>;

const entered = (values: readonly (number | null)[]): number[] =>
  values.filter((it) => it !== null);

/** Everyone's points, once the round is complete. */
export function allTaken({ taken }: DifferenzlerRound): readonly number[] | undefined {
  if (entered(taken).length < taken.length - 1) return undefined;
  return taken.map((points) => points ?? ROUND_POINTS - sum(entered(taken)));
}

export function differencesOf(
  options: DifferenzlerOptions,
  round: DifferenzlerRound,
): readonly number[] | undefined {
  return allTaken(round)?.map((points, seat) => {
    // A player with points took a trick, whatever was answered before a correction.
    const tookTrick = points > 0 || round.tookTrick?.[seat] === true;
    return differenceOf(options, round.predictions[seat] ?? 0, points, tookTrick);
  });
}

const words = {
  tookTrick: (name: Text): Text =>
    text(
      `${name.en} has no points. Did ${name.en} take a trick?`,
      `${name.fr} n'a aucun point. Est-ce avec ou sans pli ?`,
      `${name.de} hat keine Punkte. Hat ${name.de} einen Stich gemacht?`,
    ),
  yes: text('A trick: −10', 'Un pli : −10', 'Ein Stich: −10'),
  no: text('No trick: 0', 'Aucun pli : 0', 'Kein Stich: 0'),
  predictFirst: text(
    'everyone must predict before the points are counted',
    'tout le monde doit annoncer avant que les points soient comptés',
    'alle müssen ansagen, bevor die Punkte gezählt werden',
  ),
  otherPlayers: text(
    'the rounds written so far have a different number of players',
    "les donnes déjà notées n'ont pas ce nombre de joueurs",
    'die geschriebenen Runden haben eine andere Zahl von Spielern',
  ),
};

function faultOf(players: number, round: DifferenzlerRound): Text | undefined {
  const [predictions, taken] = [entered(round.predictions), entered(round.taken)];
  if (round.predictions.length !== players || round.taken.length !== players) {
    return words.otherPlayers;
  }
  if (taken.length === players) return damaged;
  if (taken.length > 0 && predictions.length < players) return words.predictFirst;
  const left = Math.max(ROUND_POINTS - sum(taken), 0);
  return predictions.map(whyNotPredicted).find(Boolean) ?? whyNotShared([...taken, left]);
}

/** Asks each player who predicted and made 0 about a trick without points, which earns the bonus. */
function questionsAbout(
  round: DifferenzlerRound,
  index: number,
  names: readonly Text[],
): Question<DifferenzlerRound>[] {
  const known = names.map((_, seat) => round.tookTrick?.[seat] ?? null);
  return names.flatMap((name, seat) => {
    if (round.predictions[seat] !== 0 || allTaken(round)?.[seat] !== 0) return [];
    const answers = [true, false].map((answer) => ({
      label: answer ? words.yes : words.no,
      round: { ...round, tookTrick: known.with(seat, answer) },
      chosen: known[seat] === answer,
    }));
    return [{ index, text: words.tookTrick(name), answers }];
  });
}

export const differenzler: Scoring<DifferenzlerOptions, DifferenzlerRound> = {
  options: (input) => readOptions(fields, input),
  round: roundSchema,
  sides: ({ players }) => players,
  fault({ players }, rounds) {
    if (!rounds.slice(0, -1).every(allTaken)) return damaged;
    return rounds.map((round) => faultOf(players, round)).find(Boolean);
  },
  standing(options, written, names) {
    const rounds = written.slice(0, options.rounds);
    const totals = names.map((_, seat) =>
      sum(rounds.map((round) => differencesOf(options, round)?.[seat] ?? 0)),
    );
    const winners =
      rounds.filter(allTaken).length === options.rounds ? lowestSeats(totals) : undefined;
    const questions = options.exactBonus
      ? rounds.flatMap((round, index) => questionsAbout(round, index, names))
      : [];
    return { totals, winners, counted: rounds.length, questions };
  },
};
