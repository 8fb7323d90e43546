// Coiffeur's part of the search: the sheet, the passes, and what only the choosing team writes.

import type { Card } from '../../../cards/card.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Player, Seat } from '../../../core/game.ts';
import { knowledgeOf } from '../bots/knowledge.ts';
import { MATCH_POINTS } from '../points.ts';
import { briefCards, packMove } from '../search/briefing.ts';
import type { SearchSettings } from '../search/estimates.ts';
import type { Kernel } from '../search/kernel.ts';
import { chooseForTeam, playerOf, type Search } from '../search/player.ts';
import { type Plan, playoutsOf } from '../search/playouts.ts';
import { type Team, teamOf } from '../tricks.ts';
import { packRow, RowValues, thresholdsOf } from './row-values.ts';
import { openRows, rowsOf } from './sheet.ts';
import { type CoiffeurMove, type CoiffeurView, partsOf, seatsAsked } from './state.ts';

/** A card's in points, and a call's in points times a middling multiplier. */
const SLACK = { card: 3, call: 60 };
const MOST_ROWS = 10;

const valuesByRows = new Map<number, RowValues>();

/** Tells the kernel what each row costs and who chooses when, and gives the costs by team and row. */
function briefSheet(kernel: Kernel, view: CoiffeurView): number[][] {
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
      return cost;
    }),
  );
}

export function briefTable(kernel: Kernel, { round }: CoiffeurView): void {
  kernel.setMatchBonus(MATCH_POINTS);
  kernel.setCalls(round.declarer ?? round.forehand, false, packMove(round.contract ?? 'pass'));
}

/** Each contract is played out once, for all the rows that it could fill. */
function planCalls(moves: readonly CoiffeurMove[], costs: readonly number[]): Plan {
  const packed = moves.map((move) => packMove(partsOf(move)?.contract ?? 'pass'));
  const candidates = [...new Set(packed)];
  return {
    candidates,
    read: (batch) =>
      moves.map((move, index) => {
        const averages = itemAt(batch, candidates.indexOf(itemAt(packed, index)));
        const multiplier = partsOf(move)?.multiplier;
        if (!multiplier) return averages;
        const own = multiplier * averages.own;
        return { ...averages, own, theirs: 0, payoff: own - itemAt(costs, multiplier - 1) };
      }),
  };
}

function planCards(moves: readonly Card[], multiplier: number): Plan {
  return {
    candidates: moves.map(packMove),
    read: (batch) =>
      batch.map((averages) => {
        const payoff = multiplier * averages.payoff;
        return { ...averages, payoff, own: Math.max(payoff, 0), theirs: Math.max(-payoff, 0) };
      }),
  };
}

function plan(
  kernel: Kernel,
  view: CoiffeurView,
  seat: Seat,
  moves: readonly CoiffeurMove[],
): Plan {
  const costs = briefSheet(kernel, view);
  briefTable(kernel, view);
  briefCards(kernel, view, seat, knowledgeOf(view), SLACK);
  const { multiplier } = view.round;
  return multiplier
    ? planCards(moves as readonly Card[], multiplier)
    : planCalls(moves, itemAt(costs, teamOf(seat)));
}

export const runPlayouts = playoutsOf('coiffeur', plan);

/** What a point of lead is worth: half a point, since only one team writes. */
export function unitOf({ round }: CoiffeurView): number {
  return (round.multiplier ?? 1) / 2;
}

export const search: Search<CoiffeurView, CoiffeurMove> = {
  runPlayouts,
  choose(view, estimates) {
    const { declarer } = view.round;
    if (declarer === undefined) return itemAt(estimates, 0);
    return chooseForTeam(view, estimates, declarer, unitOf(view));
  },
};

export function createPlayer(settings: SearchSettings = {}): Player<CoiffeurView, CoiffeurMove> {
  return playerOf(search, settings);
}
