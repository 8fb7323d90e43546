import type { Advice, Coach } from '../../../core/coach.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Prompt } from '../../../core/game.ts';
import type { Text } from '../../../core/text.ts';
import { conventionsOf } from '../bots/conventions.ts';
import { isContract } from '../contracts.ts';
import { multiplier } from '../schieber/options.ts';
import type { JassMove, JassView } from '../schieber/state.ts';
import { raceOf } from '../search/briefing.ts';
import { type Estimate, estimate, type SearchSettings } from '../search/estimates.ts';
import { choose } from '../search/player.ts';
import { reasonFor } from './reasons.ts';
import { figureOf, percent, words } from './words.ts';

/** `value` is the team's expected lead in the round or, near the target, its stake in the game. */
export interface JassAdvice extends Advice<JassMove> {
  /** What each team can expect from the whole round, with melds, match and multiplier. */
  readonly points: { readonly own: number; readonly theirs: number };
  /** Given when the round could decide the game. The moves are then ranked by it. */
  readonly winChance: number | undefined;
  /** The sampling noise, at 95 %, in how far `value` lies below the best move's. */
  readonly margin: number;
  /** @internal A loss up to this is no mistake: the noise, plus a little for imperfect models. */
  readonly tolerance: number;
  /** @internal The value in a few characters, to put on a card. */
  readonly figure: string;
}

/** A coach whose advice also gives the expected points and their noise. */
export interface JassCoach extends Coach<JassView, JassMove> {
  advise(view: JassView, prompt: Prompt<JassMove>): Promise<readonly JassAdvice[]>;
  mistake(played: JassAdvice, best: JassAdvice): Text | undefined;
}

/** In points of lead before the multiplier. */
const BENEFIT_OF_DOUBT = 4;

/** A coach that ranks the legal moves by the search of `hard`, on what the seat can see. */
export function createCoach(settings: SearchSettings = {}): JassCoach {
  return {
    async advise(view, prompt) {
      const estimates = await estimate(view, prompt, settings);
      const best = itemAt(estimates, 0);
      const tied = estimates.filter(({ payoff }) => payoff === best.payoff);
      const first = choose(view, tied);
      return [first, ...estimates.filter((it) => it !== first)].map((it) => adviceOf(view, it));
    },
    mistake(played, best) {
      const loss = best.value - played.value;
      if (loss <= played.tolerance) return undefined;
      if (played.winChance !== undefined && best.winChance !== undefined) {
        return words.lostChance(percent(played.winChance), percent(best.winChance));
      }
      // A point given away counts twice in the lead.
      return words.lostPoints(Math.round(loss / 2));
    },
  };
}

/** Following a convention is no mistake at a price that the computer would pay too. */
function allowanceFor(view: JassView, move: JassMove): number {
  const { contract } = view.round;
  const conventions = contract ? conventionsOf(view, contract) : [];
  const followed = conventions.find(({ favoured }) => favoured.some((card) => card === move));
  return followed?.allowance ?? 0;
}

function adviceOf(view: JassView, estimated: Estimate): JassAdvice {
  const { move, payoff, own, theirs, margin } = estimated;
  const winChance = raceOf(view) && estimated.winChance;
  const contract = isContract(move) ? move : view.round.contract;
  const times = contract ? multiplier(view.options, contract) : 1;
  return {
    move,
    value: payoff,
    exact: false,
    verdict:
      winChance === undefined
        ? words.points(Math.round(own), Math.round(theirs))
        : words.winChance(percent(winChance)),
    reason: reasonFor(view, move),
    standing: winChance === undefined ? (own - theirs) / (own + theirs) : 2 * winChance - 1,
    points: { own, theirs },
    winChance,
    margin,
    figure: figureOf({ value: payoff, winChance }),
    tolerance: margin + Math.max(BENEFIT_OF_DOUBT, allowanceFor(view, move)) * times,
  };
}
