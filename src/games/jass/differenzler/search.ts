// Differenzler's part of the search: the predictions, known and secret.

import type { Card } from '../../../cards/card.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Player, Seat } from '../../../core/game.ts';
import { knowledgeOf } from '../bots/knowledge.ts';
import { ROUND_POINTS } from '../points.ts';
import { briefCards, packCards, packMove } from '../search/briefing.ts';
import type { SearchSettings } from '../search/estimates.ts';
import type { Kernel } from '../search/kernel.ts';
import { playerOf, type Search } from '../search/player.ts';
import { type Averages, type Plan, playoutsOf } from '../search/playouts.ts';
import { EXACT_BONUS } from './scoring.ts';
import {
  type DifferenzlerMove,
  type DifferenzlerView,
  predictedBy,
  predictionOf,
  UNDER_TRUMP,
} from './state.ts';

/** In points of difference, and of a prediction. */
const SLACK = { card: 2, call: 8 };
/** As in kernel/batch.as.ts. */
const PREDICTION = 64;
/** The predictions that are played out lie this far from the network's own. */
const OFFSETS = [-35, -20, -12, -7, -4, -2, 0, 2, 4, 7, 12, 20, 35];

export function briefTable(kernel: Kernel, { options, round }: DifferenzlerView): void {
  kernel.setSoloRules(options.players, options.exactBonus ? EXACT_BONUS : 0);
  kernel.setCalls(round.forehand, false, packMove(round.contract ?? 'pass'));
}

/** Plays out some predictions, and places the others on the straight line between two of them. */
function planPredictions(moves: readonly DifferenzlerMove[], usual: number): Plan {
  const near = OFFSETS.map((offset) => usual + offset);
  const tried = [0, ...near.filter((points) => points > 0 && points < ROUND_POINTS), ROUND_POINTS];
  const places = moves.map((move) => {
    const points = predictedBy(move) ?? 0;
    const upper = tried.findIndex((other, index) => index > 0 && other >= points);
    const [low, high] = [itemAt(tried, upper - 1), itemAt(tried, upper)];
    return { upper, share: (points - low) / (high - low) };
  });
  return {
    candidates: tried.map((points) => PREDICTION + points),
    read: (batch) =>
      places.map(({ upper, share }) => {
        const [low, high] = [itemAt(batch, upper - 1), itemAt(batch, upper)];
        const between = (key: keyof Averages): number => low[key] + share * (high[key] - low[key]);
        return { ...(share < 0.5 ? low : high), payoff: between('payoff'), own: between('own') };
      }),
  };
}

function plan(
  kernel: Kernel,
  view: DifferenzlerView,
  seat: Seat,
  moves: readonly DifferenzlerMove[],
): Plan {
  briefTable(kernel, view);
  briefCards(kernel, view, seat, knowledgeOf(view, UNDER_TRUMP), SLACK);
  for (const other of view.handSizes.keys()) {
    const points = predictionOf(view.round, other);
    if (points !== undefined) kernel.observePrediction(other, points);
  }
  return view.phase === 'playing'
    ? { candidates: (moves as readonly Card[]).map(packMove) }
    : planPredictions(moves, kernel.predictionFor(packCards(view.hand), seat));
}

export const runPlayouts = playoutsOf('differenzler', plan);

export const search: Search<DifferenzlerView, DifferenzlerMove> = {
  runPlayouts,
  choose: (_view, estimates) => itemAt(estimates, 0),
};

export function createPlayer(
  settings: SearchSettings = {},
): Player<DifferenzlerView, DifferenzlerMove> {
  return playerOf(search, settings);
}
