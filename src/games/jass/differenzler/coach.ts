import { figure } from '../../../core/figures.ts';
import { type Text, text } from '../../../core/text.ts';
import type { Engine, Threads } from '../../description.ts';
import {
  coachOf,
  type FormCoach,
  type SampledAdvice,
  type SamplingCoach,
} from '../coach/advice.ts';
import { legends } from '../coach/words.ts';
import type { Estimate, SearchSettings } from '../search/estimates.ts';
import { engineOf } from '../search/player.ts';
import { reasonFor } from './reasons.ts';
import { search } from './search.ts';
import { type DifferenzlerMove, type DifferenzlerView, UNDER_TRUMP } from './state.ts';
import { moveName } from './words.ts';

/** The other players are only modelled, so a move may lose this many points and be no mistake. */
const BENEFIT_OF_DOUBT = 2;
/** Moves whose differences are closer than this count as equal. */
const NEGLIGIBLE = 0.3;
/** The difference that a plot shows as neither good nor bad. */
const USUAL_DIFFERENCE = 10;

const words = {
  verdict: (difference: Text, points: number): Text =>
    text(
      `a difference of about ${difference.en}, with about ${points} points`,
      `une différence d'environ ${difference.fr}, avec environ ${points} points`,
      `etwa ${difference.de} Differenz, mit etwa ${points} Punkten`,
    ),
  loss: (points: number): Text =>
    text(
      `adds about ${points} to the difference`,
      `ajoute environ ${points} à la différence`,
      `erhöht die Differenz um etwa ${points}`,
    ),
};

function adviceOf(
  _view: DifferenzlerView,
  { move, payoff, own, margin }: Estimate<DifferenzlerMove>,
): SampledAdvice<DifferenzlerMove> {
  const tenths = Math.round(-10 * payoff);
  const rounded = Math.abs(tenths) < 100 ? tenths / 10 : Math.round(-payoff);
  const written = figure(rounded, { digits: Number.isInteger(rounded) ? 0 : 1 });
  return {
    move,
    value: payoff,
    exact: false,
    verdict: words.verdict(written, Math.round(own)),
    standing: Math.tanh(1 + payoff / USUAL_DIFFERENCE),
    winChance: undefined,
    margin,
    tolerance: margin + BENEFIT_OF_DOUBT,
    figure: { value: written, legend: legends.difference },
  };
}

const form: FormCoach<DifferenzlerView, DifferenzlerMove, SampledAdvice<DifferenzlerMove>> = {
  search,
  partners: false,
  underTrump: UNDER_TRUMP,
  moveName,
  adviceOf,
  loss: (played, best) => words.loss(Math.round(best.value - played.value)),
  negligible: () => NEGLIGIBLE,
  reason: reasonFor,
};

/** A move's `value` is minus the expected difference. In the last rounds, it measures the chance to win. */
export function createCoach(
  settings: SearchSettings = {},
): SamplingCoach<DifferenzlerView, DifferenzlerMove> {
  return coachOf(form, settings);
}

export function createEngine(threads: Threads): Engine<DifferenzlerView, DifferenzlerMove> {
  return engineOf(search, createCoach(), threads);
}
