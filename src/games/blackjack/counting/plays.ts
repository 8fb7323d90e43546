// A counter follows the chart, except in the decisions that have an index.
import type { Action, HandShape } from '../casino/hand.ts';
import { type Chart, chartAction, rowName } from '../odds/chart.ts';

/** A player asks in this order whether to take each action, and draws if every answer is no. */
const QUESTIONS: readonly Action[] = ['surrender', 'split', 'double', 'stand'];

/** One such question about a hand. */
interface Question {
  /** The chart's row that answers it. */
  readonly hand: string;
  readonly action: Action;
  /** The actions that are left after a no. */
  readonly others: readonly Action[];
  /** Whether the chart says yes. */
  readonly byChart: boolean;
}

function totalRow({ soft, total }: HandShape): string {
  return rowName({ kind: soft ? 'soft' : 'hard', value: total });
}

function pairRow({ pair = 0 }: HandShape): string {
  return rowName({ kind: 'pair', value: pair });
}

/** The question for each of the open actions, in order. */
export function questionsAbout(
  chart: Chart,
  hand: HandShape,
  up: number,
  open: readonly Action[],
): Question[] {
  const splits =
    open.includes('split') && chartAction(chart, hand, up, ['split', 'stand']) === 'split';
  let others = open;
  return QUESTIONS.filter((action) => open.includes(action)).map((action) => {
    const byChart = chartAction(chart, hand, up, others) === action;
    const asPair = action === 'split' || (action === 'surrender' && splits);
    others = others.filter((it) => it !== action);
    return { hand: asPair ? pairRow(hand) : totalRow(hand), action, others, byChart };
  });
}

export const INSURANCE = 'insurance';

export interface IndexPlay {
  /** A row of the chart, such as `hard16`, or `insurance`. */
  readonly hand: string;
  /** The dealer's upcard, with the ace as 1. */
  readonly up: number;
  /** What is right from `index` up, and what is right below it. */
  readonly play: Action | 'insure';
  readonly below: Action | 'decline';
  readonly index: number;
  /** What it adds to the gain of 100 rounds, in minimum bets, with `USUAL_RAMP`. */
  readonly gain: number;
}

/** The question that an index answers: of its two actions, the one that is asked about first. */
export function questionOf({ play, below }: IndexPlay): Action | undefined {
  return QUESTIONS.find((action) => action === play || action === below);
}

/** A chart, and the index plays that overrule it. */
export interface Counter {
  readonly chart: Chart;
  readonly plays: readonly IndexPlay[];
}

export function counterAction(
  { chart, plays }: Counter,
  hand: HandShape,
  up: number,
  open: readonly Action[],
  count: number,
): Action {
  const rows = [totalRow(hand), pairRow(hand)];
  const own = plays.filter((it) => it.up === up && rows.includes(it.hand));
  if (own.length === 0) return chartAction(chart, hand, up, open);
  const taken = questionsAbout(chart, hand, up, open).find(
    ({ hand: row, action, others, byChart }) => {
      if (others.length === 0) return true;
      const known = own.find((it) => it.hand === row && questionOf(it) === action);
      return known ? (count >= known.index ? known.play : known.below) === action : byChart;
    },
  );
  return taken?.action ?? 'draw';
}

export function insures({ plays }: Counter, count: number): boolean {
  return plays.some(({ hand, index }) => hand === INSURANCE && count >= index);
}
