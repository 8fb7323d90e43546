// What `solve` finds of one position, and how it writes that.

import { itemAt } from '../../../core/errors.ts';
import type { ColumnValue, Limits, Solver } from '../../../games/connect4/solver/index.ts';
import { ranked } from '../../../games/connect4/solver/index.ts';
import type { Moves } from '../../../games/connect4/solver/score.ts';

/** What Pons's solver prints for a full column. */
export const FULL = -1000;
/** Of a time limit, what a proof may take before estimates take over, and what is kept for a line. */
const PROOF_SHARE = 0.8;
const LINE_SHARE = 0.1;

export interface Question {
  readonly all: boolean;
  readonly weak: boolean;
  readonly line: boolean;
  readonly seconds: number | undefined;
}

/** Columns count from 0. */
export interface Answer {
  readonly value: ColumnValue;
  readonly best?: number | undefined;
  readonly columns?: readonly (ColumnValue | null)[] | undefined;
  readonly line?: readonly number[] | undefined;
}

const exactly = (score: number): ColumnValue => ({ exact: true, score });
const resultOnly = (result: number): ColumnValue =>
  result === 0 ? exactly(0) : { exact: false, estimate: result, depth: 0 };

async function prove(
  solver: Solver,
  played: Moves,
  weak: boolean,
  best: boolean,
  limits: Limits,
): Promise<Answer | undefined> {
  if (weak) {
    // The best column comes with a survey, which costs no more.
    const result = best ? undefined : await solver.result(played, limits);
    return result === undefined ? undefined : { value: resultOnly(result) };
  }
  const move = best ? await solver.best(played, limits) : undefined;
  const score = best ? move?.score : await solver.score(played, limits);
  return score === undefined ? undefined : { value: exactly(score), best: move?.column };
}

async function survey(
  solver: Solver,
  played: Moves,
  { all, weak }: Question,
  limits: Limits,
): Promise<Answer> {
  const values = await solver.survey(played, limits, all ? (weak ? 'result' : 'score') : 'win');
  const columns = ranked(values);
  const { column, value, result } = itemAt(columns, 0);
  // The position is only as well known as every column that might still turn out better.
  const rivals = columns.filter((it) => !it.value.exact && (it.result ?? 1) >= (result ?? -1));
  const open = result !== 1 && rivals.some((it) => it.result === undefined);
  const known = rivals.length === 0 ? value : resultOnly(result ?? 0);
  const guessed: ColumnValue = value.exact ? { exact: false, estimate: 0, depth: 1 } : value;
  return { value: open ? guessed : known, best: column, columns: all ? values : undefined };
}

/** The `best` column costs a little more than the score, so the line protocol goes without. */
export async function answer(
  solver: Solver,
  played: Moves,
  question: Question,
  best: boolean,
): Promise<Answer> {
  const { all, weak, line, seconds = Infinity } = question;
  const deadline = performance.now() + 1000 * seconds;
  const within = (share: number): Limits => ({
    milliseconds: share * (deadline - performance.now()),
  });
  const searching = line ? 1 - LINE_SHARE : 1;
  const proven = all
    ? undefined
    : await prove(solver, played, weak, best, within(searching * PROOF_SHARE));
  const found = proven ?? (await survey(solver, played, question, within(searching)));
  if (!line || resultIn(found.value) === undefined) return found;
  const goal = found.value.exact && !weak ? 'score' : 'result';
  const columns = await solver.line(played, within(1), goal);
  return { ...found, best: columns?.[0] ?? found.best, line: columns };
}

function resultIn(value: ColumnValue): number | undefined {
  return ranked([value])[0]?.result;
}

function scoreIn(value: ColumnValue, { weak }: Question): number | undefined {
  if (weak) return resultIn(value);
  return value.exact ? value.score : undefined;
}

/** A score; `>0` or `<0` for a win or a loss of unknown length; `~0.35` for an estimate. */
function written(value: ColumnValue | null, question: Question): string {
  if (!value) return `${FULL}`;
  const score = scoreIn(value, question);
  if (score !== undefined || value.exact) return `${score}`;
  const { estimate } = value;
  if (Math.abs(estimate) === 1) return estimate > 0 ? '>0' : '<0';
  return `~${(Math.trunc(100 * estimate) / 100).toFixed(2)}`;
}

/** What follows the moves on a line of output. */
export function writeScores({ value, columns = [value] }: Answer, question: Question): string {
  return columns.map((column) => written(column, question)).join(' ');
}

export function toJson(
  moves: string,
  { value, best, columns, line }: Answer,
  question: Question,
): object {
  const scores = columns?.map((column) => column && scoreIn(column, question));
  const outlook = (of: ColumnValue): object => ({
    score: scoreIn(of, question) ?? null,
    result: resultIn(of) ?? null,
    estimate: of.exact || resultIn(of) !== undefined ? null : of.estimate,
  });
  return {
    moves,
    score: scoreIn(value, question),
    best: best === undefined ? undefined : best + 1,
    columns: scores?.includes(undefined) ? undefined : scores,
    line: line?.map((column) => column + 1),
    ...(question.seconds !== undefined && {
      ...outlook(value),
      values: columns?.map((column) => column && outlook(column)),
    }),
  };
}
