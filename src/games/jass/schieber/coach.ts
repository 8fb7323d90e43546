import type { Coach } from '../../../core/coach.ts';
import type { Prompt } from '../../../core/game.ts';
import type { Text } from '../../../core/text.ts';
import { verbatim } from '../../../core/text.ts';
import type { Engine, Threads } from '../../description.ts';
import { coachOf, type SampledAdvice } from '../coach/advice.ts';
import { allowanceFor, reasonToCall, reasonToPlay } from '../coach/reasons.ts';
import { callReasons, legends, percent, signed, words } from '../coach/words.ts';
import { isContract } from '../contracts.ts';
import type { Estimate, SearchSettings } from '../search/estimates.ts';
import { engineOf } from '../search/player.ts';
import { callByRule } from './calling.ts';
import { multiplier } from './options.ts';
import { raceOf, search } from './search.ts';
import { declarer, type JassMove, type JassView } from './state.ts';

/** `value` is the team's expected lead in the round or, near the target, its stake in the game. */
export interface JassAdvice extends SampledAdvice<JassMove> {
  /** What each team can expect from the whole round, with melds, match and multiplier. */
  readonly points: { readonly own: number; readonly theirs: number };
  /** Given when the round could decide the game. The moves are then ranked by it. */
  readonly winChance: number | undefined;
}

/** A coach whose advice also gives the expected points and their noise. */
export interface JassCoach extends Coach<JassView, JassMove> {
  advise(view: JassView, prompt: Prompt<JassMove>): Promise<readonly JassAdvice[]>;
  mistake(played: JassAdvice, best: JassAdvice): Text | undefined;
}

/** A coach that ranks the legal moves by the search of `hard`, on what the seat can see. */
export function createCoach(settings: SearchSettings = {}): JassCoach {
  return coachOf(search, settings, adviceOf, lossOf);
}

export function createEngine(threads: Threads): Engine<JassView, JassMove> {
  return engineOf(search, createCoach(), threads);
}

function lossOf(played: JassAdvice, best: JassAdvice): Text {
  if (played.winChance !== undefined && best.winChance !== undefined) {
    return words.lostChance(percent(played.winChance), percent(best.winChance));
  }
  // A point given away counts twice in the lead.
  return words.lostPoints(Math.round((best.value - played.value) / 2));
}

/** The rule of thumb that speaks for a move, if one does. */
function reasonFor(view: JassView, move: JassMove): Text | undefined {
  if (move === 'push') return callByRule(view) === 'push' ? callReasons.weakHand : undefined;
  if (isContract(move)) return reasonToCall(view.hand, move);
  return reasonToPlay(view, declarer(view.round), move);
}

function adviceOf(view: JassView, estimated: Estimate<JassMove>): JassAdvice {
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
    figure:
      winChance === undefined
        ? { value: verbatim(signed(payoff)), legend: legends.lead }
        : { value: verbatim(`${percent(winChance)}%`), legend: legends.winChance },
    tolerance: margin + allowanceFor(view, declarer(view.round), move) * times,
  };
}
