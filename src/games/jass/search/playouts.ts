import type { Card } from '../../../cards/card.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import { noDealError } from '../bots/knowledge.ts';
import type { TableView } from '../round.ts';
import { type Form, type Kernel, loadKernel } from './kernel.ts';
import { packCards } from './setup.ts';

/** How the rounds after one move ended, on average and for the side that made it. */
export interface Averages {
  /** What the search wants most of, such as the lead in points or, near a target, the game. */
  readonly payoff: number;
  /** What the move brings in points alone. It is the payoff, unless the game is at stake. */
  readonly gain: number;
  /** The whole round's points, with melds, match and multiplier. */
  readonly own: number;
  readonly theirs: number;
  /** The chance to win the game. It means something only when the game is at stake. */
  readonly winChance: number;
  readonly matchChance: number;
}

export interface Trial extends Averages {
  /** The network's own rating of a Schieber card, in points of lead and up to a constant. */
  readonly rating: number;
  /** The cards played on each deal, in the layout of kernel/batch.as.ts. Only the coach gets them. */
  readonly traces?: Uint8Array;
}

/** The averages of each move over the same few deals. Batches are independent of each other. */
export type Batch = readonly Trial[];

export interface Job {
  readonly view: TableView;
  readonly moves: readonly unknown[];
  readonly seed: number;
  /** The job ends at whichever limit comes first, though not before one batch is done. */
  readonly batches: number;
  readonly milliseconds: number;
  readonly forCoach?: boolean | undefined;
}

/** Plays out every move on deals that the seat cannot tell from the true one. A worker can run it. */
export type RunPlayouts = (job: Job) => Promise<Batch[]>;

/** What the kernel is to try for a job. */
export interface Plan {
  readonly candidates: readonly number[];
  /** Turns the candidates' averages into those of the moves, if the two lists differ. */
  read?(batch: Batch): Batch;
}

export const DEALS_A_BATCH = 32;
export const TRACE_BYTES = 38;
/** The steps that the sampler's walk takes before its first deal. */
const WARM_UP = 96;

/** The steps between two deals. Early on, steps are cheap and there are many cards to move. */
function strideFor({ hand }: TableView): number {
  return Math.max(6, Math.round(hand.length ** 2 / 3));
}

function tracesOf(kernel: Kernel, candidate: number): Uint8Array {
  const start = kernel.tracesAddress(candidate);
  return new Uint8Array(kernel.memory.buffer).slice(start, start + DEALS_A_BATCH * TRACE_BYTES);
}

function trialOf(kernel: Kernel, candidate: number, traced = false): Trial {
  const mean = (measure: number): number => kernel.total(candidate, measure) / DEALS_A_BATCH;
  return {
    payoff: mean(0),
    gain: mean(1) - mean(2),
    own: mean(1),
    theirs: mean(2),
    winChance: mean(3),
    matchChance: mean(4),
    rating: mean(5),
    ...(traced && { traces: tracesOf(kernel, candidate) }),
  };
}

/** When the game is at stake, points still decide between moves that win it equally often. */
const TIE_BREAK = 0.02;

/** Sets a trial's gain. If winning has a `gameWorth` in points, the payoff follows the chance to win. */
export function withGain(trial: Trial, gain: number, gameWorth: number | undefined): Trial {
  const payoff = gameWorth ? gameWorth * (trial.winChance - 0.5) + TIE_BREAK * gain : gain;
  return { ...trial, gain, payoff };
}

/** A form's playouts. `plan` sets the kernel up for a view. */
export function playoutsOf<View extends TableView, Move>(
  form: Form,
  plan: (kernel: Kernel, view: View, seat: Seat, moves: readonly Move[]) => Plan,
): RunPlayouts {
  return async ({ view, moves, seed, forCoach = false, ...limits }) => {
    const kernel = await loadKernel(form);
    const deadline = performance.now() + limits.milliseconds;
    if (view.seat === undefined) throw new TypeError('An onlooker has no move to search');
    kernel.setForCoach(forCoach);
    const { candidates, read } = plan(kernel, view as View, view.seat, moves as readonly Move[]);
    kernel.seedRandom(seed);
    for (const [index, candidate] of candidates.entries()) kernel.setCandidate(index, candidate);

    const batches: Batch[] = [];
    do {
      if (!kernel.playBatch(candidates.length, DEALS_A_BATCH, WARM_UP, strideFor(view), forCoach)) {
        throw noDealError();
      }
      const batch = candidates.map((_, index) => trialOf(kernel, index, forCoach));
      batches.push(read?.(batch) ?? batch);
    } while (batches.length < limits.batches && performance.now() < deadline);
    return batches;
  };
}

/** The share of `deals` sampled deals in which a seat was dealt a card. */
export type SampleHands<View> = (
  view: View,
  seed: number,
  deals: number,
) => Promise<(seat: Seat, card: Card) => number>;

/** A form's deals, drawn as for its playouts but not played. `setUp` sets the kernel up for a view. */
export function samplerOf<View extends TableView>(
  form: Form,
  setUp: (kernel: Kernel, view: View, seat: Seat) => unknown,
): SampleHands<View> {
  return async (view, seed, deals) => {
    const kernel = await loadKernel(form);
    if (view.seat === undefined) throw new TypeError('An onlooker has no deals to sample');
    kernel.setForCoach(true);
    setUp(kernel, view, view.seat);
    kernel.seedRandom(seed);
    const sampled = Array.from({ length: deals }, (_, deal) => {
      if (deal % DEALS_A_BATCH === 0) {
        if (!kernel.startWalk()) throw noDealError();
        kernel.walk(WARM_UP);
      }
      kernel.walk(strideFor(view));
      return view.handSizes.map((_, seat) => kernel.dealtTo(seat));
    });
    return (seat, card) => {
      const bit = packCards([card]);
      return sampled.filter((hands) => itemAt(hands, seat) & bit).length / deals;
    };
  };
}
