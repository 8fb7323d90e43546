// Coiffeur's part of the search: the score sheet, the passes, and the rule that only one team scores.

import type { Card } from '../../../cards/card.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Player, Seat } from '../../../core/game.ts';
import { knowledgeOf } from '../bots/knowledge.ts';
import { MATCH_POINTS } from '../points.ts';
import type { SearchSettings } from '../search/estimates.ts';
import type { Kernel } from '../search/kernel.ts';
import { chooseForTeam, playerOf, type Search } from '../search/player.ts';
import { type Plan, playoutsOf, samplerOf, withGain } from '../search/playouts.ts';
import { packMove, setUpRounds } from '../search/setup.ts';
import { type Team, teamOf } from '../tricks.ts';
import { packRow, RowValues, thresholdsOf } from './row-values.ts';
import { openRows, type Row, rowsOf } from './sheet.ts';
import { type CoiffeurMove, type CoiffeurView, partsOf, seatsAsked } from './state.ts';

/** That of a call is large because it includes a middling multiplier. */
const TEMPERATURES = { card: 1.8, call: 45 };
const MOST_ROWS = 10;
/** As in kernel/batch.as.ts. */
const ROW_SHIFT = 8;

/** In this many rounds at the end, the search plays for the game. */
const LAST_ROUNDS = 3;
/** The standard deviation of what a row brings before its multiplier, measured on `medium`. */
const ROW_SPREAD = 45;
/** Winning is worth this many points before the multiplier: in an even game, a point is about a point. */
const GAME_WORTH = 200;
const MIDDLING_MULTIPLIER = 5;

function playsForGame({ options, sheet }: CoiffeurView): boolean {
  return 2 * options.rows - sheet.length <= LAST_ROUNDS;
}

const valuesByRows = new Map<number, RowValues>();

/** Tells the kernel how many points a team needs in an open row to expect a draw. */
function setRowTarget(
  kernel: Kernel,
  view: CoiffeurView,
  values: RowValues,
  team: Team,
  row: Row,
): void {
  const { options, sheet, scores } = view;
  const other = team === 0 ? 1 : 0;
  const own = openRows(options, sheet, team).filter((it) => it !== row);
  const theirs = openRows(options, sheet, other);
  const deficit = scores[other] + values.worth(theirs) - scores[team] - values.worth(own);
  const spread = ROW_SPREAD * Math.hypot(...[...own, ...theirs].map((it) => it.multiplier));
  kernel.setRowTarget(team, row.multiplier - 1, deficit / row.multiplier, spread / row.multiplier);
}

/** Tells the kernel what each row costs and who chooses when, and gives the costs by team and row. */
function setUpSheet(kernel: Kernel, view: CoiffeurView): number[][] {
  const { options, sheet, round } = view;
  const values = valuesByRows.get(options.rows) ?? new RowValues(kernel, rowsOf(options));
  valuesByRows.set(options.rows, values);
  const open = (team: Team) => openRows(options, sheet, team);

  const seats = seatsAsked(view);
  const thresholds = thresholdsOf(
    seats.map(teamOf).map((team) => ({ team, gains: values.gains(open(team)) })),
  );
  for (const [turn, seat] of [...seats, itemAt(seats, 0)].entries()) {
    kernel.setTurn(turn, seat, thresholds[turn] ?? 0);
  }
  kernel.setPasses(round.passed.length);

  return ([0, 1] as const).map((team) =>
    Array.from({ length: MOST_ROWS }, (_, index) => {
      const row = open(team).find(({ multiplier }) => multiplier === index + 1);
      const cost = row ? values.cost(open(team), row) : 0;
      kernel.setRow(team, index, row ? packRow(row) : 0, cost);
      if (row) setRowTarget(kernel, view, values, team, row);
      return cost;
    }),
  );
}

export function setUpTable(kernel: Kernel, { round }: CoiffeurView): void {
  kernel.setMatchBonus(MATCH_POINTS);
  kernel.setCalls(round.declarer ?? round.forehand, false, packMove(round.contract ?? 'pass'));
}

/** Sets all that the seat knows, and gives the costs by team and row. */
function setUp(kernel: Kernel, view: CoiffeurView, seat: Seat): number[][] {
  const costs = setUpSheet(kernel, view);
  setUpRounds(kernel, view, seat, knowledgeOf(view), TEMPERATURES, setUpTable);
  return costs;
}

function packInRow(move: Parameters<typeof packMove>[0], multiplier = 1): number {
  return packMove(move) | ((multiplier - 1) << ROW_SHIFT);
}

/** A contract is played out once for all the rows that it could fill, unless the game is at stake. */
function planCalls(
  moves: readonly CoiffeurMove[],
  costs: readonly number[],
  forGame: boolean,
): Plan {
  const calls = moves.map(partsOf);
  const packed = calls.map((call) =>
    packInRow(call?.contract ?? 'pass', forGame ? call?.multiplier : 1),
  );
  const candidates = [...new Set(packed)];
  const gameWorth = forGame ? GAME_WORTH * MIDDLING_MULTIPLIER : undefined;
  return {
    candidates,
    read: (batch) =>
      calls.map((call, index) => {
        const trial = itemAt(batch, candidates.indexOf(itemAt(packed, index)));
        if (!call) return withGain(trial, trial.payoff, gameWorth);
        const own = call.multiplier * trial.own;
        const gain = own - itemAt(costs, call.multiplier - 1);
        return withGain({ ...trial, own, theirs: 0 }, gain, gameWorth);
      }),
  };
}

function planCards(moves: readonly Card[], multiplier: number, forGame: boolean): Plan {
  const gameWorth = forGame ? GAME_WORTH * multiplier : undefined;
  return {
    candidates: moves.map((card) => packInRow(card, multiplier)),
    read: (batch) =>
      batch.map((trial) => {
        const gain = multiplier * trial.payoff;
        const written = { own: Math.max(gain, 0), theirs: Math.max(-gain, 0) };
        return withGain({ ...trial, ...written }, gain, gameWorth);
      }),
  };
}

function plan(
  kernel: Kernel,
  view: CoiffeurView,
  seat: Seat,
  moves: readonly CoiffeurMove[],
): Plan {
  const costs = setUp(kernel, view, seat);
  const { multiplier } = view.round;
  return multiplier
    ? planCards(moves as readonly Card[], multiplier, playsForGame(view))
    : planCalls(moves, itemAt(costs, teamOf(seat)), playsForGame(view));
}

export const runPlayouts = playoutsOf('coiffeur', plan);

/** What a point of lead is worth on the sheet. It counts half, since only one team scores. */
export function unitOf({ round }: CoiffeurView): number {
  return (round.multiplier ?? 1) / 2;
}

export const search: Search<CoiffeurView, CoiffeurMove> = {
  runPlayouts,
  sampleHands: samplerOf('coiffeur', setUp),
  playsForGame,
  choose(view, estimates) {
    const { declarer } = view.round;
    if (declarer === undefined) return itemAt(estimates, 0);
    return chooseForTeam(view, estimates, declarer, unitOf(view));
  },
};

export function createPlayer(settings: SearchSettings = {}): Player<CoiffeurView, CoiffeurMove> {
  return playerOf(search, settings);
}
