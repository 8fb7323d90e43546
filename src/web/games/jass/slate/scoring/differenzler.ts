import * as v from 'valibot';
import { itemAt } from '../../../../../core/errors.ts';
import type { Seat } from '../../../../../core/game.ts';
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
  remainingPoints,
  whyNotPredicted,
  whyNotShared,
} from '../../../../../games/jass/differenzler/scoring.ts';
import { damaged, type Scoring } from './scoring.ts';

/** Each list is by seat, with `null` for what has not been entered. */
const roundSchema = v.strictObject({
  predictions: v.array(v.nullable(v.number())),
  /** One seat's points are never entered: they are what the others leave. */
  taken: v.array(v.nullable(v.number())),
  /** The seats whose only tricks were worth nothing, where that changes what they write. */
  emptyTricks: v.optional(v.array(v.number())),
});

export type DifferenzlerRound = v.InferOutput<typeof roundSchema>;

const entered = (values: readonly (number | null)[]): number[] =>
  values.filter((it) => it !== null);

/** Everyone's points, once the round is complete. */
export function allTaken({ taken }: DifferenzlerRound): readonly number[] | undefined {
  if (entered(taken).length < taken.length - 1) return undefined;
  return taken.map((points) => points ?? remainingPoints(entered(taken)));
}

export function differencesOf(
  options: DifferenzlerOptions,
  round: DifferenzlerRound,
): readonly number[] | undefined {
  const tookTrick = (seat: Seat): true | undefined =>
    round.emptyTricks?.includes(seat) || undefined;
  return allTaken(round)?.map((points, seat) =>
    differenceOf(options, itemAt(entered(round.predictions), seat), points, tookTrick(seat)),
  );
}

const words = {
  predictFirst: text(
    'everyone predicts before the points are counted',
    'chacun annonce avant que les points soient comptés',
    'alle sagen an, bevor die Punkte gezählt werden',
  ),
  otherPlayers: text(
    'the rounds written so far have another number of players',
    "les donnes déjà notées n'ont pas ce nombre de joueurs",
    'die geschriebenen Runden haben eine andere Zahl von Spielern',
  ),
};

function faultOf(players: number, round: DifferenzlerRound): Text | undefined {
  const [predictions, taken] = [entered(round.predictions), entered(round.taken)];
  if (round.predictions.length !== players || round.taken.length !== players)
    return words.otherPlayers;
  if (taken.length === players) return damaged;
  if (taken.length > 0 && predictions.length < players) return words.predictFirst;
  const left = Math.max(remainingPoints(taken), 0);
  return predictions.map(whyNotPredicted).find(Boolean) ?? whyNotShared([...taken, left]);
}

function totalsOf(options: DifferenzlerOptions, rounds: readonly DifferenzlerRound[]): number[] {
  return Array.from({ length: options.players }, (_, seat) =>
    sum(rounds.map((round) => differencesOf(options, round)?.[seat] ?? 0)),
  );
}

export const differenzler: Scoring<DifferenzlerOptions, DifferenzlerRound> = {
  options: (input) => readOptions(fields, input),
  entry: roundSchema,
  sides: ({ players }) => players,
  fault({ players }, rounds) {
    if (!rounds.slice(0, -1).every(allTaken)) return damaged;
    return rounds.map((round) => faultOf(players, round)).find(Boolean);
  },
  totals: totalsOf,
  winners: (options, rounds) =>
    rounds.filter(allTaken).length < options.rounds
      ? undefined
      : lowestSeats(totalsOf(options, rounds)),
};
