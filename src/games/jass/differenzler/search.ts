// Differenzler's part of the search: the predictions, known and secret.

import type { Card } from '../../../cards/card.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Player, Seat } from '../../../core/game.ts';
import { knowledgeOf } from '../bots/knowledge.ts';
import { ROUND_POINTS } from '../points.ts';
import type { SearchSettings } from '../search/estimates.ts';
import type { Kernel } from '../search/kernel.ts';
import { playerOf, type Search } from '../search/player.ts';
import {
  type Averages,
  type Batch,
  type Plan,
  playoutsOf,
  samplerOf,
  withGain,
} from '../search/playouts.ts';
import { packCards, packMove, setUpRounds } from '../search/setup.ts';
import { EXACT_BONUS } from './scoring.ts';
import {
  type DifferenzlerMove,
  type DifferenzlerView,
  predictedBy,
  predictionOf,
  UNDER_TRUMP,
} from './state.ts';

/** How far from its best card or prediction a player is expected to stray, in points. */
const TEMPERATURES = { card: 2.5, call: 8 };
/** As in kernel/batch.as.ts. */
const PREDICTION = 64;
/** The predictions that are played out lie this far from the network's own. */
const OFFSETS = [-35, -20, -12, -7, -4, -2, 0, 2, 4, 7, 12, 20, 35];

/** In this many rounds at the end, the search plays for the game. */
const LAST_ROUNDS = 3;
/** The standard deviation of the gap that a round opens between two players, measured on `medium`. */
const ROUND_SPREAD = 10.6;
/** A secret prediction is only guessed, so even the last round leaves a gap about this uncertain. */
const SECRET_SPREAD = 5;
/** Winning is worth this many points: in an even game, a point is about a point. */
const GAME_WORTH = 40;

/** The first round has no totals to go by, so a game of one round is played for the difference. */
function playsForGame({ options, history }: DifferenzlerView): boolean {
  return history.length > 0 && options.rounds - history.length <= LAST_ROUNDS;
}

function setTotals(kernel: Kernel, { options, history, differences }: DifferenzlerView): void {
  for (const [seat, total] of differences.entries()) kernel.setTotal(seat, total);
  const later = ROUND_SPREAD * Math.sqrt(options.rounds - history.length - 1);
  kernel.setTotalsSpread(Math.hypot(later, options.open ? 0 : SECRET_SPREAD));
}

export function setUpTable(kernel: Kernel, { options, round }: DifferenzlerView): void {
  kernel.setSoloRules(options.players, options.exactBonus ? EXACT_BONUS : 0);
  kernel.setCalls(round.forehand, false, packMove(round.contract ?? 'pass'));
}

/** Sets all that the seat knows. */
function setUp(kernel: Kernel, view: DifferenzlerView, seat: Seat): void {
  setTotals(kernel, view);
  setUpRounds(kernel, view, seat, knowledgeOf(view, UNDER_TRUMP), TEMPERATURES, setUpTable);
  for (const other of view.handSizes.keys()) {
    const points = predictionOf(view.round, other);
    if (points !== undefined) kernel.observePrediction(other, points);
  }
}

/** Plays out a few predictions, and interpolates the others. */
function planPredictions(moves: readonly DifferenzlerMove[], usual: number): Required<Plan> {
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
        const nearer = share < 0.5 ? low : high;
        return {
          ...nearer,
          payoff: between('payoff'),
          own: between('own'),
          winChance: between('winChance'),
        };
      }),
  };
}

function plan(
  kernel: Kernel,
  view: DifferenzlerView,
  seat: Seat,
  moves: readonly DifferenzlerMove[],
): Plan {
  setUp(kernel, view, seat);
  const { candidates, read } =
    view.phase === 'playing'
      ? { candidates: (moves as readonly Card[]).map(packMove), read: (batch: Batch) => batch }
      : planPredictions(moves, kernel.predictionFor(packCards(view.hand), seat));
  const gameWorth = playsForGame(view) ? GAME_WORTH : undefined;
  return {
    candidates,
    read: (batch) => read(batch).map((trial) => withGain(trial, trial.payoff, gameWorth)),
  };
}

export const runPlayouts = playoutsOf('differenzler', plan);

export const search: Search<DifferenzlerView, DifferenzlerMove> = {
  runPlayouts,
  sampleHands: samplerOf('differenzler', setUp),
  playsForGame,
  choose: (_view, estimates) => itemAt(estimates, 0),
};

export function createPlayer(
  settings: SearchSettings = {},
): Player<DifferenzlerView, DifferenzlerMove> {
  return playerOf(search, settings);
}
