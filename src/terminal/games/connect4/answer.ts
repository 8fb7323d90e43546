// What `solve` finds out about one position, and how it writes that.

import { itemAt } from '../../../core/errors.ts';
import { formatColumns } from '../../../games/connect4/rules.ts';
import { type ColumnValue, ranked, resultOf } from '../../../games/connect4/solver/column-value.ts';
import type { Limits, Solver } from '../../../games/connect4/solver/index.ts';
import type { Moves } from '../../../games/connect4/solver/score.ts';

/** What Pons's solver prints for a full column. */
export const FULL = -1000;
/** The share of a time limit that a proof gets before estimates take over, and the share of a line. */
const PROOF_SHARE = 0.8;
const LINE_SHARE = 0.1;

export interface Question {
  readonly all: boolean;
  readonly weak: boolean;
  readonly line: boolean;
  readonly seconds: number | undefined;
}

/** Its columns count from 0. */
export interface Answer {
  readonly played: Moves;
  readonly value: ColumnValue;
  readonly best?: number | undefined;
  readonly columns?: readonly (ColumnValue | null)[] | undefined;
  readonly line?: Moves | undefined;
}

/** The value of a position whose result is proven, but not its score. */
function resultOnly(result: number): ColumnValue {
  return result === 0 ? { exact: true, score: 0 } : { exact: false, estimate: result, depth: 0 };
}

/** Finding the best column costs a little more than the score, so it is only done if `wantsBest`. */
export async function answer(
  solver: Solver,
  played: Moves,
  { all, weak, line, seconds = Infinity }: Question,
  wantsBest: boolean,
): Promise<Answer> {
  const deadline = performance.now() + 1000 * seconds;
  const within = (share: number): Limits => ({
    milliseconds: share * (deadline - performance.now()),
  });

  async function prove(limits: Limits): Promise<Answer | undefined> {
    if (wantsBest) {
      const move = await solver.best(played, limits);
      return move && { played, value: { exact: true, score: move.score }, best: move.column };
    }
    const score = await (weak ? solver.result : solver.score)(played, limits);
    if (score === undefined) return undefined;
    return { played, value: weak ? resultOnly(score) : { exact: true, score } };
  }

  async function survey(limits: Limits): Promise<Answer> {
    const values = await solver.survey(played, limits, all ? (weak ? 'result' : 'score') : 'win');
    const columns = ranked(values);
    const { column, value, result } = itemAt(columns, 0);
    // The position is only as well known as every column that might still turn out better.
    const rivals = columns.filter((it) => !it.value.exact && (it.result ?? 1) >= (result ?? -1));
    const open = result !== 1 && rivals.some((it) => it.result === undefined);
    const known = rivals.length === 0 ? value : resultOnly(result ?? 0);
    const guessed: ColumnValue = value.exact ? { exact: false, estimate: 0, depth: 1 } : value;
    return {
      played,
      value: open ? guessed : known,
      best: column,
      columns: all ? values : undefined,
    };
  }

  const share = line ? 1 - LINE_SHARE : 1;
  const needsSurvey = all || (weak && wantsBest);
  const proven = needsSurvey ? undefined : await prove(within(share * PROOF_SHARE));
  const found = proven ?? (await survey(within(share)));
  if (!line || resultOf(found.value) === undefined) return found;
  const goal = found.value.exact && !weak ? 'score' : 'result';
  const moves = await solver.line(played, within(1), goal);
  return { ...found, best: moves?.[0] ?? found.best, line: moves };
}

function scoreIn(value: ColumnValue, { weak }: Question): number | undefined {
  if (weak) return resultOf(value);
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

export function toJson(found: Answer, width: number, question: Question): object {
  const { played, value, best, columns, line } = found;
  const scores = columns?.map((column) => column && scoreIn(column, question));
  const details = (of: ColumnValue): object => ({
    score: scoreIn(of, question) ?? null,
    result: resultOf(of) ?? null,
    estimate: of.exact || resultOf(of) !== undefined ? null : of.estimate,
  });
  return {
    moves: formatColumns(played, width),
    score: scoreIn(value, question),
    best: best === undefined ? undefined : best + 1,
    columns: scores?.includes(undefined) ? undefined : scores,
    line: line?.map((column) => column + 1),
    ...(question.seconds !== undefined && {
      ...details(value),
      values: columns?.map((column) => column && details(column)),
    }),
  };
}
