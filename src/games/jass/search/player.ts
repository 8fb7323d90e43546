import type { Coach } from '../../../core/coach.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Player, Seat } from '../../../core/game.ts';
import type { Engine, TaskThread, Threads } from '../../description.ts';
import { cardByRule } from '../bots/carding.ts';
import { breaks, conventionsOf } from '../bots/conventions.ts';
import { BEST } from '../bots/levels.ts';
import type { TableView } from '../round.ts';
import { type Elimination, type Estimate, estimate, type SearchSettings } from './estimates.ts';
import type { RunPlayouts, SampleHands } from './playouts.ts';

/** What one form of Jass gives the shared search. */
export interface Search<View, Move> {
  readonly runPlayouts: RunPlayouts;
  readonly sampleHands: SampleHands<View>;
  /** Whether the end is so near that a payoff is the chance to win the game, rather than points. */
  playsForGame(view: View): boolean;
  /** Picks among `estimates`, which come best first. */
  choose(view: View, estimates: readonly Estimate<Move>[]): Estimate<Move>;
  elimination?(view: View): Elimination<Move> | undefined;
}

export function playerOf<View extends TableView, Move>(
  { runPlayouts, choose, elimination }: Search<View, Move>,
  settings: SearchSettings,
): Player<View, Move> {
  return async (view, prompt) => {
    if (prompt.moves.length === 1) return itemAt(prompt.moves, 0);
    return choose(view, await estimate(runPlayouts, view, prompt, settings, elimination?.(view)))
      .move;
  };
}

/**
 * Picks the best card among those that follow the conventions, as far as each costs no more than its
 * allowance. A point of lead adds `unit` to a payoff.
 */
export function chooseForTeam<Move>(
  view: TableView,
  estimates: readonly Estimate<Move>[],
  chooser: Seat,
  unit: number,
): Estimate<Move> {
  let candidates = estimates;
  const prefer = (wanted: (estimate: Estimate<Move>) => boolean): void => {
    if (candidates.some(wanted)) candidates = candidates.filter(wanted);
  };

  prefer(({ matchChance }) => matchChance === 1);
  for (const convention of conventionsOf(view, chooser)) {
    const best = itemAt(candidates, 0);
    const affordable = convention.allowance * unit;
    prefer((it) => !breaks(it.move, convention) && cost(it, best) <= affordable);
  }
  // Between cards that the search cannot tell apart, the usual one looks least strange.
  const { payoff } = itemAt(candidates, 0);
  const usual = cardByRule(view, chooser);
  prefer((it) => it.payoff === payoff && it.move === usual);
  return itemAt(candidates, 0);
}

/** For each card, the largest allowance among the conventions that it breaks, in points of lead. */
export function handicapsOf(view: TableView, chooser: Seat): (move: unknown) => number {
  const conventions = conventionsOf(view, chooser);
  return (move) => Math.max(0, ...conventions.map((it) => (breaks(move, it) ? it.allowance : 0)));
}

/** The loss in payoff or in points. In a game that is nearly decided, only the points show it. */
function cost(move: Estimate, best: Estimate): number {
  return Math.max(best.payoff - move.payoff, best.own - best.theirs - (move.own - move.theirs));
}

/** A helper starts its thread on its first job. If the thread dies, the search goes on without it. */
function helperOn(threads: Threads): RunPlayouts {
  let thread: TaskThread<{ runPlayouts: RunPlayouts }> | undefined;
  return (job) => {
    thread ??= threads.start();
    const batches = thread.remote.runPlayouts(job);
    return thread.lost ? Promise.race([batches, thread.lost.then(() => [])]) : batches;
  };
}

export function engineOf<View extends TableView, Move>(
  search: Search<View, Move>,
  coach: Coach<View, Move>,
  threads: Threads,
): Engine<View, Move> {
  const helpers = Array.from({ length: threads.count }, () => helperOn(threads));
  return { best: playerOf(search, { ...BEST, helpers }), coach };
}
