import { itemAt } from '../../../core/errors.ts';
import type { Prompt } from '../../../core/game.ts';
import { pause } from '../../../core/kernels.ts';
import { SEED_RANGE } from '../../../core/random.ts';
import { sum, Z_95 } from '../../../core/statistics.ts';
import type { TableView } from '../round.ts';
import { type Averages, type Batch, DEALS_A_BATCH, type RunPlayouts } from './playouts.ts';

/** A search ends at whichever of its limits comes first. Without any, it samples 768 deals. */
export interface SearchSettings {
  /** Deals to sample for each move. With a seed, this limit alone makes a search repeatable. */
  readonly deals?: number | undefined;
  /** The longest that a move may take. A clear decision takes less. */
  readonly milliseconds?: number | undefined;
  /** @internal Other threads that run `runPlayouts`, beside the calling one. */
  readonly helpers?: readonly RunPlayouts[] | undefined;
  /** @internal Keeps the cards of every playout, from which the coach takes its reasons. */
  readonly traced?: boolean | undefined;
}

export interface Estimate<Move = unknown> extends Averages {
  readonly move: Move;
  /** The noise, at 95 %, in how far this move's payoff lies below the best one's. */
  readonly margin: number;
  /** Each batch's, if the search was `traced`. */
  readonly traces?: readonly Uint8Array[];
}

const USUAL_DEALS = 768;

/** Between two slices the search lets input through, and looks whether it is still needed. */
const SLICE = { milliseconds: 50, batches: 16 };
/** With fewer batches than this, a rare way to lose may not have come up yet. */
const ENOUGH_TO_SETTLE = 96;

/** Estimates every legal move, best first. */
export async function estimate<Move>(
  runPlayouts: RunPlayouts,
  view: TableView,
  { moves, random, signal, milliseconds: granted = Infinity }: Prompt<Move>,
  settings: SearchSettings,
): Promise<Estimate<Move>[]> {
  const { milliseconds, deals = milliseconds ? Infinity : USUAL_DEALS, helpers = [] } = settings;
  // A search that is limited by deals alone stays repeatable, however short time is.
  const deadline = performance.now() + (milliseconds ? Math.min(milliseconds, granted) : Infinity);
  const wanted = Math.max(2, Math.ceil(deals / DEALS_A_BATCH));
  // The calling thread comes last, because it is busy from the moment that it starts.
  const threads = [...helpers, runPlayouts];
  // Earlier rounds do not matter, and would be copied to every helper.
  const present = { ...view, history: [] };
  const batches: Batch[] = [];
  for (let seed = random(SEED_RANGE); ; await pause()) {
    signal?.throwIfAborted();
    const share = Math.ceil((wanted - batches.length) / threads.length);
    const limits = milliseconds
      ? { batches: share, milliseconds: Math.min(SLICE.milliseconds, deadline - performance.now()) }
      : { batches: Math.min(share, SLICE.batches), milliseconds: Infinity };
    const job = { view: present, moves, traced: settings.traced, ...limits };
    const jobs = threads.map((run) => run({ ...job, seed: seed++ }));
    batches.push(...(await Promise.all(jobs)).flat());

    const estimates = summarize(moves, batches);
    const settled = milliseconds && batches.length >= ENOUGH_TO_SETTLE && isSettled(estimates);
    if (settled || batches.length >= wanted || performance.now() >= deadline) return estimates;
  }
}

function summarize<Move>(moves: readonly Move[], batches: readonly Batch[]): Estimate<Move>[] {
  const ranked = moves
    .map((move, index) => {
      const results = batches.map((batch) => itemAt(batch, index));
      const average = (measure: keyof Averages): number => mean(results.map((it) => it[measure]));
      return {
        move,
        payoffs: results.map(({ payoff }) => payoff),
        payoff: average('payoff'),
        own: average('own'),
        theirs: average('theirs'),
        winChance: average('winChance'),
        matchChance: average('matchChance'),
        traces: results.flatMap(({ traces }) => (traces ? [traces] : [])),
      };
    })
    .sort((a, b) => b.payoff - a.payoff);
  // All moves met the same deals, so their differences are far less noisy than they are themselves.
  const best = itemAt(ranked, 0).payoffs;
  return ranked.map(({ payoffs, ...averages }) => ({
    ...averages,
    margin: marginOf(payoffs.map((payoff, batch) => itemAt(best, batch) - payoff)),
  }));
}

function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

function marginOf(values: readonly number[]): number {
  if (values.length < 2) return Infinity;
  const centre = mean(values);
  const variance = sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
  return Z_95 * Math.sqrt(variance / values.length);
}

/** Whether each other move is either clearly worse than the best, or no different from it. */
function isSettled(estimates: readonly Estimate[]): boolean {
  const best = itemAt(estimates, 0);
  return estimates.every(({ payoff, margin }) => best.payoff - payoff >= 2 * margin);
}
