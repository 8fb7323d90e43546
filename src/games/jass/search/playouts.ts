import type { Card } from '../../../cards/card.ts';
import { noDealError } from '../bots/knowledge.ts';
import type { Call, JassView } from '../schieber/state.ts';
import { brief, packMove } from './briefing.ts';
import { loadKernel } from './kernel.ts';

/** What a seat can choose. */
export type Choice = Card | Call;

/** How the rounds after one move ended, on average and for the team that made it. */
export interface Averages {
  /** What the search wants most of: the lead in points or, near the target, the game. */
  readonly payoff: number;
  /** The whole round's points, with melds, match and multiplier. */
  readonly own: number;
  readonly theirs: number;
  /** The chance to win the game; 0 unless the target is within reach. */
  readonly winChance: number;
  readonly matchChance: number;
}

/** The averages of each move over the same few deals. Batches are independent of each other. */
export type Batch = readonly Averages[];

export interface Job {
  readonly view: JassView;
  readonly moves: readonly Choice[];
  readonly seed: number;
  /** The job ends at whichever limit comes first, though not before one batch is done. */
  readonly batches: number;
  readonly milliseconds: number;
}

export const DEALS_A_BATCH = 32;
/** The steps that the sampler's walk takes before its first deal. */
const WARM_UP = 96;

/** The steps between two deals. Early on, steps are cheap and there are many cards to move. */
function strideFor({ hand }: JassView): number {
  return Math.max(6, Math.round(hand.length ** 2 / 2.5));
}

/** Plays out every move on deals that the seat cannot tell from the true one. A worker can run it. */
export async function runPlayouts({ view, moves, seed, ...limits }: Job): Promise<Batch[]> {
  const kernel = await loadKernel();
  const deadline = performance.now() + limits.milliseconds;
  if (view.seat === undefined) throw new TypeError('An onlooker has no move to search');
  brief(kernel, view, view.seat);
  kernel.seedRandom(seed);
  for (const [index, move] of moves.entries()) kernel.setCandidate(index, packMove(move));

  const batches: Batch[] = [];
  do {
    if (!kernel.playBatch(moves.length, DEALS_A_BATCH, WARM_UP, strideFor(view))) {
      throw noDealError();
    }
    batches.push(
      moves.map((_, index) => {
        const mean = (measure: number): number => kernel.total(index, measure) / DEALS_A_BATCH;
        return {
          payoff: mean(0),
          own: mean(1),
          theirs: mean(2),
          winChance: mean(3),
          matchChance: mean(4),
        };
      }),
    );
  } while (batches.length < limits.batches && performance.now() < deadline);
  return batches;
}
