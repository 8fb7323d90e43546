import { itemAt } from '../../../core/errors.ts';
import { figure } from '../../../core/figures.ts';
import { type Text, text } from '../../../core/text.ts';
import type { Engine, Threads } from '../../description.ts';
import { coachOf, type SampledAdvice, type SamplingCoach } from '../coach/advice.ts';
import { cardReasons, legends } from '../coach/words.ts';
import { playableCards } from '../round.ts';
import type { Estimate, SearchSettings } from '../search/estimates.ts';
import { engineOf } from '../search/player.ts';
import { winningCard } from '../tricks.ts';
import { search } from './search.ts';
import {
  type DifferenzlerMove,
  type DifferenzlerView,
  predict,
  predictionOf,
  UNDER_TRUMP,
} from './state.ts';
import { ruleOfThumb } from './steering.ts';

/** In points of difference. */
const BENEFIT_OF_DOUBT = 2;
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
  thumb: text('the rule of thumb', 'le repère habituel', 'die Faustregel'),
  takes: text(
    'takes points that you still lack',
    'prend des points qui vous manquent',
    'holt Punkte, die dir noch fehlen',
  ),
  ducks: text(
    'stays out, as you have enough',
    'laisse le pli : vous avez assez',
    'bleibt drunter, denn du hast genug',
  ),
};

function reasonFor(view: DifferenzlerView, move: DifferenzlerMove): Text | undefined {
  const { round, hand, seat = 0, options } = view;
  const card = hand.find((card) => card === move);
  if (!round.contract) return undefined;
  if (!card) return move === predict(ruleOfThumb(hand, round.contract)) ? words.thumb : undefined;
  if (playableCards(view, UNDER_TRUMP).length === 1) return cardReasons['only-card'];
  const cards = [...round.trick.cards, card];
  const lacking = (predictionOf(round, seat) ?? 0) > itemAt(round.taken, seat);
  if (winningCard(cards, round.contract) !== card) return lacking ? undefined : words.ducks;
  return lacking && cards.length === options.players ? words.takes : undefined;
}

function adviceOf(
  view: DifferenzlerView,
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
    reason: reasonFor(view, move),
    standing: Math.tanh(1 + payoff / USUAL_DIFFERENCE),
    margin,
    tolerance: margin + BENEFIT_OF_DOUBT,
    figure: { value: written, legend: legends.difference },
  };
}

/** A move's `value` is the difference that it leads one to expect, negated. */
export function createCoach(
  settings: SearchSettings = {},
): SamplingCoach<DifferenzlerView, DifferenzlerMove> {
  return coachOf(search, settings, adviceOf, (played, best) =>
    words.loss(Math.round(best.value - played.value)),
  );
}

export function createEngine(threads: Threads): Engine<DifferenzlerView, DifferenzlerMove> {
  return engineOf(search, createCoach(), threads);
}
