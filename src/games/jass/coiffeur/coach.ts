import type { Seat } from '../../../core/game.ts';
import { type Text, text, verbatim } from '../../../core/text.ts';
import type { Engine, Threads } from '../../description.ts';
import {
  coachOf,
  type FormCoach,
  type SampledAdvice,
  type SamplingCoach,
} from '../coach/advice.ts';
import { type Pair, thisTrick } from '../coach/reasons.ts';
import { allowanceFor, conventionFor, reasonToCall, reasonToPlay } from '../coach/team-reasons.ts';
import { meanOver, type Tried } from '../coach/traces.ts';
import { legends, percent, words as shared, signed } from '../coach/words.ts';
import { ROUND_POINTS } from '../points.ts';
import type { Estimate, SearchSettings } from '../search/estimates.ts';
import { engineOf } from '../search/player.ts';
import { partnerOf, teamOf } from '../tricks.ts';
import { search, unitOf } from './search.ts';
import { type CoiffeurMove, type CoiffeurView, partsOf } from './state.ts';
import { moveName } from './words.ts';

/** What a row will bring later is only a model, so a call may lose this much on the sheet. */
const BENEFIT_OF_DOUBT = 40;
/** A gain on the sheet that is not worth a word. */
const NEGLIGIBLE = 5;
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
      `writes about ${points}, ${gain} compared with playing the row later`,
      `marque environ ${points}, ${gain} par rapport à la même ligne jouée plus tard`,
      `schreibt etwa ${points}, ${gain} gegenüber derselben Zeile später`,
    ),
  pass: (gain: string): Text =>
    text(
      `worth about ${gain}, depending on the row that is then chosen`,
      `vaut environ ${gain}, selon la ligne choisie ensuite`,
      `etwa ${gain} wert, je nach der Zeile, die dann gewählt wird`,
    ),
  keepsRow: (times: number, later: number, now: number): Text =>
    text(
      `keeps the row ×${times}, which should bring about ${later} points later, against ${now} now`,
      `garde la ligne ×${times}, qui devrait rapporter environ ${later} points plus tard, contre ${now} ici`,
      `spart die Zeile ×${times}, die später etwa ${later} Punkte bringt, statt ${now} jetzt`,
    ),
  usesRow: (now: number, later: number): Text =>
    text(
      `the row brings about ${now} points now, against ${later} with a later hand`,
      `la ligne rapporte environ ${now} points ici, contre ${later} avec une autre main`,
      `die Zeile bringt jetzt etwa ${now} Punkte, statt ${later} mit späteren Karten`,
    ),
  sparesRow: (times: number, later: number, instead: number): Text =>
    text(
      `keeps the row ×${times}, worth about ${later} points later, and uses one worth ${instead}`,
      `garde la ligne ×${times}, qui vaudra environ ${later} points, et en prend une qui en vaut ${instead}`,
      `spart die Zeile ×${times}, später etwa ${later} Punkte wert, und braucht eine für ${instead}`,
    ),
  writesMore: (more: number, other: Text): Text =>
    text(
      `writes about ${more} points more than ${other.en}`,
      `marque environ ${more} points de plus que ${other.fr}`,
      `schreibt etwa ${more} Punkte mehr als ${other.de}`,
    ),
  partnerChooses: (share: number): Text =>
    text(
      `your partner then chooses ${share} % of the time`,
      `votre partenaire choisit alors dans ${share} % des cas`,
      `dein Partner wählt dann in ${share} % der Fälle`,
    ),
  othersChoose: (share: number): Text =>
    text(
      `after a pass, the others would choose ${share} % of the time`,
      `si vous passez, les autres choisissent dans ${share} % des cas`,
      `nach dem Schieben wählen in ${share} % der Fälle die anderen`,
    ),
};

type Advice = SampledAdvice<CoiffeurMove>;

function adviceOf(
  view: CoiffeurView,
  estimated: Estimate<CoiffeurMove>,
  best: CoiffeurMove,
): Advice {
  const { move, payoff, own, theirs, margin } = estimated;
  const { declarer, multiplier = 1 } = view.round;
  const lead = signed(payoff);
  const figure = {
    value: verbatim(lead),
    legend: declarer === undefined ? legends.gain : legends.written,
  };
  const common = { move, value: payoff, exact: false, winChance: undefined, margin, figure };
  if (declarer === undefined) {
    const contract = partsOf(move)?.contract;
    return {
      ...common,
      verdict: contract ? words.row(Math.round(own), lead) : words.pass(lead),
      standing: Math.tanh(payoff / LARGE_GAIN),
      tolerance: margin + BENEFIT_OF_DOUBT,
    };
  }
  const chose = teamOf(declarer) === teamOf(view.seat ?? 0);
  const share = Math.min(1, Math.abs(payoff) / multiplier / ROUND_POINTS);
  return {
    ...common,
    verdict: chose ? words.ours(Math.round(own)) : words.theirs(Math.round(theirs)),
    standing: (chose ? 1 : -1) * (2 * share - 1),
    tolerance: margin + allowanceFor(view, declarer, move, best) * unitOf(view),
  };
}

/** A call's gain is what it writes now, less what its row would bring later. */
function reasonToChoose(view: CoiffeurView, pair: Pair<CoiffeurMove>): Text | undefined {
  const { best, other } = pair;
  // At the end of a game the best call may gain less, and then none of these reasons holds.
  if (best.gain <= other.gain) return undefined;
  const { seat = 0 } = view;
  const [chosen, declined] = [partsOf(best.move), partsOf(other.move)];
  const now = ({ own }: Tried): number => Math.round(own);
  const later = ({ own, gain }: Tried): number => Math.round(own - gain);
  const chooses = (pass: Tried, who: (chooser: Seat) => boolean): number =>
    percent(meanOver(pass, (playout) => who(thisTrick(playout).leader)));
  if (!declined) {
    if (best.gain >= 1) return words.usesRow(now(best), later(best));
    return words.othersChoose(chooses(other, (chooser) => teamOf(chooser) !== teamOf(seat)));
  }
  const keepsRow = words.keepsRow(declined.multiplier, later(other), now(other));
  if (!chosen) {
    if (other.gain <= -1) return keepsRow;
    return words.partnerChooses(chooses(best, (chooser) => chooser === partnerOf(seat)));
  }
  if (other.gain <= -1 && now(best) <= now(other)) return keepsRow;
  const contracts = [chosen.contract, declined.contract];
  const more = now(best) - now(other);
  return (
    reasonToCall(view, pair, contracts, [teamOf(seat)]) ??
    (more > 0
      ? words.writesMore(more, pair.otherName)
      : words.sparesRow(declined.multiplier, later(other), later(best)))
  );
}

const form: FormCoach<CoiffeurView, CoiffeurMove, Advice> = {
  search,
  partners: true,
  moveName,
  adviceOf,
  loss: (played, best) => shared.lostPoints(Math.round(best.value - played.value)),
  negligible: (view) => (view.round.contract ? unitOf(view) : NEGLIGIBLE),
  reason(view, pair) {
    const { declarer } = view.round;
    if (declarer === undefined) return reasonToChoose(view, pair);
    return reasonToPlay(view, pair, [teamOf(declarer)]);
  },
  convention: (view, pair) => conventionFor(view, view.round.declarer ?? 0, pair),
};

/** A card's `value` is what the choosing team writes, and a call's what it gains on the sheet. In the last rounds, both are the move's stake in the game. */
export function createCoach(
  settings: SearchSettings = {},
): SamplingCoach<CoiffeurView, CoiffeurMove> {
  return coachOf(form, settings);
}

export function createEngine(threads: Threads): Engine<CoiffeurView, CoiffeurMove> {
  return engineOf(search, createCoach(), threads);
}
