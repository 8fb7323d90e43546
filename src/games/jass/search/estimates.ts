import { itemAt } from '../../../core/errors.ts';
import type { Prompt } from '../../../core/game.ts';
import { pause } from '../../../core/kernels.ts';
import { SEED_RANGE } from '../../../core/random.ts';
import { sum, Z_95 } from '../../../core/statistics.ts';
import type { TableView } from '../round.ts';
import { type Averages, DEALS_A_BATCH, type RunPlayouts, type Trial } from './playouts.ts';
import { ROUNDS_RECALLED } from './setup.ts';

/** A search ends at whichever of its limits comes first. Without any, it is that of `hard`. */
export interface SearchSettings {
  /** The most deals to sample for a move. With a seed, this limit alone makes a search repeatable. */
  readonly deals?: number | undefined;
  /** The longest that a move may take. A clear decision takes less. */
  readonly milliseconds?: number | undefined;
  /** @internal Other threads that run `runPlayouts`, beside the calling one. */
  readonly helpers?: readonly RunPlayouts[] | undefined;
  /** @internal Assumes less about how the others play, and keeps the cards of every playout. */
  readonly forCoach?: boolean | undefined;
}

export interface Estimate<Move = unknown> extends Averages {
  readonly move: Move;
  /** The noise, at 95 %, in how far this move's payoff lies below the best one's. */
  readonly margin: number;
  /** The cards played in each batch. Only a search `forCoach` keeps them. */
  readonly traces?: readonly Uint8Array[];
}

/** How a search that needs only the best move drops the others early. */
export interface Elimination<Move> {
  /** The most deals that it samples for a close choice, unless the settings give a limit. */
  readonly deals: number;
  /** A gain in payoff that is not worth more deals. */
  readonly negligible: number;
  /** What a point of the network's own rating adds to a payoff. */
  readonly prior: number;
  /** The penalty on a move's payoff for breaking a convention. */
  handicap(move: Move): number;
}

export const USUAL_DEALS = 768;

/** The search runs in slices. Between two, it yields to the event loop and checks its signal. */
const SLICE = { milliseconds: 50, batches: 8 };
/** With fewer batches than this, a rare way to lose may not have come up yet. */
const ENOUGH_TO_SETTLE = 96;
/** A move is eliminated once it is behind by this many times the noise. */
const ELIMINATED = 1.25;

/** Estimates every legal move, best first. An `elimination` leaves out those that fell behind. */
export async function estimate<Move>(
  runPlayouts: RunPlayouts,
  view: TableView,
  { moves, random, signal, milliseconds: granted = Infinity }: Prompt<Move>,
  settings: SearchSettings,
  elimination?: Elimination<Move>,
): Promise<Estimate<Move>[]> {
  const { milliseconds, helpers = [], forCoach } = settings;
  const { deals = milliseconds ? Infinity : (elimination?.deals ?? USUAL_DEALS) } = settings;
  // A search that is limited by deals alone ignores the clock, so that it stays repeatable.
  const deadline = performance.now() + (milliseconds ? Math.min(milliseconds, granted) : Infinity);
  const wanted = Math.max(2, Math.ceil(deals / DEALS_A_BATCH));
  // The calling thread comes last, because it is busy from the moment that it starts.
  const threads = [...helpers, runPlayouts];
  // A job is copied to every helper, and of the older rounds only their number matters.
  const forgotten = view.history.length - ROUNDS_RECALLED;
  const present = { ...view, history: view.history.map((it, at) => (at < forgotten ? null : it)) };
  let field = moves.map((move): Contender<Move> => ({ move, trials: [] }));
  for (let seed = random(SEED_RANGE), done = 0; ; await pause()) {
    signal?.throwIfAborted();
    const share = Math.ceil((wanted - done) / threads.length);
    const limits = milliseconds
      ? { batches: share, milliseconds: Math.min(SLICE.milliseconds, deadline - performance.now()) }
      : { batches: Math.min(share, SLICE.batches), milliseconds: Infinity };
    const job = { view: present, moves: field.map(({ move }) => move), forCoach, ...limits };
    const batches = (await Promise.all(threads.map((run) => run({ ...job, seed: seed++ })))).flat();
    for (const [index, { trials }] of field.entries()) {
      for (const trial of batches.map((batch) => itemAt(batch, index))) {
        trials.push(
          elimination
            ? { ...trial, payoff: trial.payoff + elimination.prior * trial.rating }
            : trial,
        );
      }
    }
    done += batches.length;
    if (done >= wanted || performance.now() >= deadline) break;
    if (milliseconds ? done < ENOUGH_TO_SETTLE : !elimination) continue;

    const standings = standingsOf(field, elimination?.handicap);
    const settled = ({ gap, margin }: Standing<Move>): boolean =>
      elimination && !milliseconds ? gap >= margin - elimination.negligible : gap >= 2 * margin;
    if (standings.every(settled)) break;
    if (elimination)
      field = standings.filter((it) => it.gap <= ELIMINATED * it.margin || isSureMatch(it));
  }
  return standingsOf(field).map(estimateOf);
}

interface Contender<Move> {
  readonly move: Move;
  /** One for each batch. */
  readonly trials: Trial[];
}

interface Standing<Move> extends Contender<Move> {
  /** How far it is behind the first, and the noise in that. */
  readonly gap: number;
  readonly margin: number;
}

function standingsOf<Move>(
  field: readonly Contender<Move>[],
  handicap: (move: Move) => number = () => 0,
): Standing<Move>[] {
  const ranked = field
    .map(({ move, trials }) => ({
      move,
      trials,
      score: average(trials, 'payoff') - handicap(move),
    }))
    .sort((a, b) => b.score - a.score);
  // All moves met the same deals, so their differences are far less noisy than they are themselves.
  const first = itemAt(ranked, 0);
  return ranked.map(({ move, trials, score }) => ({
    move,
    trials,
    gap: first.score - score,
    margin: marginOf(trials.map(({ payoff }, at) => itemAt(first.trials, at).payoff - payoff)),
  }));
}

function estimateOf<Move>({ move, trials, margin }: Standing<Move>): Estimate<Move> {
  return {
    move,
    margin,
    payoff: average(trials, 'payoff'),
    gain: average(trials, 'gain'),
    own: average(trials, 'own'),
    theirs: average(trials, 'theirs'),
    winChance: average(trials, 'winChance'),
    matchChance: average(trials, 'matchChance'),
    traces: trials.flatMap(({ traces }) => (traces ? [traces] : [])),
  };
}

function isSureMatch({ trials }: Contender<unknown>): boolean {
  return trials.every(({ matchChance }) => matchChance === 1);
}

function average(trials: readonly Trial[], measure: keyof Averages): number {
  return mean(trials.map((trial) => trial[measure]));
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
