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
  whyNotPredicted,
  whyNotShared,
} from '../../../../../games/jass/differenzler/scoring.ts';
import { ROUND_POINTS } from '../../../../../games/jass/points.ts';
import { damaged, type Question, type Scoring, type Standing } from './scoring.ts';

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
  // A player with points took a trick, whatever was answered before a correction.
  const tookTrick = (seat: Seat): true | undefined => round.tookTrick?.[seat] || undefined;
  return allTaken(round)?.map((points, seat) =>
    differenceOf(options, itemAt(entered(round.predictions), seat), points, tookTrick(seat)),
  );
}

const words = {
  tookTrick: (name: Text): Text =>
    text(
      `${name.en} has no points. Did ${name.en} take a trick?`,
      `${name.fr} n'a aucun point. Avec ou sans pli ?`,
      `${name.de} hat keine Punkte. Hat ${name.de} einen Stich gemacht?`,
    ),
  yes: text('A trick: −10', 'Un pli : −10', 'Ein Stich: −10'),
  no: text('No trick: 0', 'Aucun pli : 0', 'Kein Stich: 0'),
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
  const left = Math.max(ROUND_POINTS - sum(taken), 0);
  return predictions.map(whyNotPredicted).find(Boolean) ?? whyNotShared([...taken, left]);
}

function standing(options: DifferenzlerOptions, rounds: readonly DifferenzlerRound[]): Standing {
  const counted = rounds.slice(0, options.rounds);
  const totals = Array.from({ length: options.players }, (_, seat) =>
    sum(counted.map((round) => differencesOf(options, round)?.[seat] ?? 0)),
  );
  const over =
    counted.filter(allTaken).length === options.rounds &&
    counted.every((round) => seatsToAsk(options, round).every((seat) => hasAnswered(round, seat)));
  return { totals, winners: over ? lowestSeats(totals) : undefined, counted: counted.length };
}

function withAnswer(round: DifferenzlerRound, seat: Seat, answer: boolean): DifferenzlerRound {
  const tookTrick = round.taken.map((_, it) =>
    it === seat ? answer : (round.tookTrick?.[it] ?? null),
  );
  return { ...round, tookTrick };
}

function hasAnswered({ tookTrick }: DifferenzlerRound, seat: Seat): boolean {
  return typeof tookTrick?.[seat] === 'boolean';
}

/** The players whose difference depends on whether they took a trick that was worth nothing. */
function seatsToAsk(options: DifferenzlerOptions, round: DifferenzlerRound): Seat[] {
  const written = (seat: Seat, answer: boolean): number | undefined =>
    differencesOf(options, withAnswer(round, seat, answer))?.[seat];
  return [...round.taken.keys()].filter((seat) => written(seat, true) !== written(seat, false));
}

function questions(
  options: DifferenzlerOptions,
  rounds: readonly DifferenzlerRound[],
  names: readonly Text[],
): Question<DifferenzlerRound>[] {
  return rounds.slice(0, options.rounds).flatMap((round, index) =>
    seatsToAsk(options, round).map((seat) => ({
      index,
      text: words.tookTrick(itemAt(names, seat)),
      answers: [true, false].map((answer) => ({
        label: answer ? words.yes : words.no,
        round: withAnswer(round, seat, answer),
        chosen: round.tookTrick?.[seat] === answer,
      })),
    })),
  );
}

export const differenzler: Scoring<DifferenzlerOptions, DifferenzlerRound> = {
  options: (input) => readOptions(fields, input),
  round: roundSchema,
  sides: ({ players }) => players,
  fault({ players }, rounds) {
    if (!rounds.slice(0, -1).every(allTaken)) return damaged;
    return rounds.map((round) => faultOf(players, round)).find(Boolean);
  },
  standing,
  questions,
};
