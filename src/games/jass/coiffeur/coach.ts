import { type Text, text, verbatim } from '../../../core/text.ts';
import type { Engine, Threads } from '../../description.ts';
import { coachOf, type SampledAdvice, type SamplingCoach } from '../coach/advice.ts';
import { allowanceFor, reasonToCall, reasonToPlay } from '../coach/reasons.ts';
import { legends, words as shared, signed } from '../coach/words.ts';
import { ROUND_POINTS } from '../points.ts';
import type { Estimate, SearchSettings } from '../search/estimates.ts';
import { engineOf } from '../search/player.ts';
import { teamOf } from '../tricks.ts';
import { search, unitOf } from './search.ts';
import { type CoiffeurMove, type CoiffeurView, partsOf } from './state.ts';

/** What a row will bring later is only a model, so a call may lose this much on the sheet. */
const BENEFIT_OF_DOUBT = 40;
/** A gain on the sheet that a plot shows as nearly decisive. */
const LARGE_GAIN = 500;

const words = {
  ours: (points: number): Text =>
    text(
      `your team writes about ${points}`,
      `votre équipe marque environ ${points}`,
      `dein Team schreibt etwa ${points}`,
    ),
  theirs: (points: number): Text =>
    text(
      `the others write about ${points}`,
      `les autres marquent environ ${points}`,
      `die anderen schreiben etwa ${points}`,
    ),
  row: (points: number, gain: string): Text =>
    text(
      `writes about ${points}, ${gain} against keeping the row`,
      `marque environ ${points}, ${gain} par rapport à plus tard`,
      `schreibt etwa ${points}, ${gain} gegenüber später`,
    ),
  pass: (gain: string): Text =>
    text(
      `about ${gain} by the row that is then chosen`,
      `environ ${gain}, selon la ligne choisie ensuite`,
      `etwa ${gain} durch die Zeile, die dann gewählt wird`,
    ),
};

type Advice = SampledAdvice<CoiffeurMove>;

function adviceOf(view: CoiffeurView, estimated: Estimate<CoiffeurMove>): Advice {
  const { move, payoff, own, theirs, margin } = estimated;
  const { declarer, multiplier = 1 } = view.round;
  const lead = signed(payoff);
  const figure = {
    value: verbatim(lead),
    legend: declarer === undefined ? legends.gain : legends.written,
  };
  const common = { move, value: payoff, exact: false, margin, figure };
  if (declarer === undefined) {
    const contract = partsOf(move)?.contract;
    return {
      ...common,
      verdict: contract ? words.row(Math.round(own), lead) : words.pass(lead),
      reason: contract && reasonToCall(view.hand, contract),
      standing: Math.tanh(payoff / LARGE_GAIN),
      tolerance: margin + BENEFIT_OF_DOUBT,
    };
  }
  const chose = teamOf(declarer) === teamOf(view.seat ?? 0);
  const share = Math.min(1, Math.abs(payoff) / multiplier / ROUND_POINTS);
  return {
    ...common,
    verdict: chose ? words.ours(Math.round(own)) : words.theirs(Math.round(theirs)),
    reason: reasonToPlay(view, declarer, move),
    standing: (chose ? 1 : -1) * (2 * share - 1),
    tolerance: margin + allowanceFor(view, declarer, move) * unitOf(view),
  };
}

/** A card's `value` is what the choosing team writes, and a call's what it gains on the sheet. */
export function createCoach(
  settings: SearchSettings = {},
): SamplingCoach<CoiffeurView, CoiffeurMove> {
  return coachOf(search, settings, adviceOf, (played, best) =>
    shared.lostPoints(Math.round(best.value - played.value)),
  );
}

export function createEngine(threads: Threads): Engine<CoiffeurView, CoiffeurMove> {
  return engineOf(search, createCoach(), threads);
}
