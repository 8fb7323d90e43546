// What the coaches of all forms share.

import type { Advice } from '../../../core/coach.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Prompt } from '../../../core/game.ts';
import type { Text } from '../../../core/text.ts';
import type { TableView } from '../round.ts';
import { type Estimate, estimate, type SearchSettings } from '../search/estimates.ts';
import type { Search } from '../search/player.ts';

/** Advice that rests on sampled deals. */
export interface SampledAdvice<Move> extends Advice<Move> {
  /** The sampling noise, at 95 %, in how far `value` lies below the best move's. */
  readonly margin: number;
  /** @internal A loss up to this is no mistake: the noise, plus a little for imperfect models. */
  readonly tolerance: number;
}

/** A coach whose advice also gives its noise. */
export interface SamplingCoach<View, Move, Given = SampledAdvice<Move>> {
  advise(view: View, prompt: Prompt<Move>): Promise<readonly Given[]>;
  mistake(played: Given, best: Given): Text | undefined;
}

/** Ranks the legal moves by the search of `hard`. Among equals, its own choice comes first. */
export function coachOf<View extends TableView, Move, Given extends SampledAdvice<Move>>(
  { runPlayouts, choose }: Search<View, Move>,
  settings: SearchSettings,
  adviceOf: (view: View, estimated: Estimate<Move>) => Given,
  loss: (played: Given, best: Given) => Text,
): SamplingCoach<View, Move, Given> {
  return {
    async advise(view, prompt) {
      const estimates = await estimate(runPlayouts, view, prompt, settings);
      const best = itemAt(estimates, 0);
      const tied = estimates.filter(({ payoff }) => payoff === best.payoff);
      const first = choose(view, tied);
      return [first, ...estimates.filter((it) => it !== first)].map((it) => adviceOf(view, it));
    },
    mistake: (played, best) =>
      best.value - played.value > played.tolerance ? loss(played, best) : undefined,
  };
}
