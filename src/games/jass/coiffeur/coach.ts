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
import { type CoiffeurMove, type CoiffeurView, partsOf, seatsAsked } from './state.ts';
import { moveName } from './words.ts';

/** What a row will bring later is only an estimate, so a call may lose this much and be no mistake. */
const BENEFIT_OF_DOUBT = 40;
/** Calls whose gains differ by less than this count as equal. */
const NEGLIGIBLE = 5;
/** A gain on the sheet that a plot shows as nearly decisive. */
const LARGE_GAIN = 500;

const words = {
  ours: (points: number): Text =>
    text(
      `your team scores about ${points}`,
      `votre équipe marque environ ${points}`,
      `dein Team schreibt etwa ${points}`,
    ),
  theirs: (points: number): Text =>
    text(
      `the opponents score about ${points}`,
      `les adversaires marquent environ ${points}`,
      `die Gegner schreiben etwa ${points}`,
    ),
  row: (points: number, gain: string): Text =>
    text(
      `scores about ${points}, ${gain} compared with playing the row later`,
      `marque environ ${points}, ${gain} par rapport à la même ligne jouée plus tard`,
      `schreibt etwa ${points}, ${gain} im Vergleich zu später`,
    ),
  pass: (gain: string): Text =>
    text(
      `worth about ${gain}, depending on the row that is then chosen`,
      `vaut environ ${gain}, selon la ligne choisie ensuite`,
      `bringt etwa ${gain}, je nachdem, welche Zeile dann gewählt wird`,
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
  scoresMore: (more: number, other: Text): Text =>
    text(
      `scores about ${more} points more than ${other.en}`,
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
      `after a pass, the opponents would choose ${share} % of the time`,
      `si vous passez, les adversaires choisissent dans ${share} % des cas`,
      `nach dem Schieben wählen in ${share} % der Fälle die Gegner`,
    ),
  partnerMust: text(
    'after a pass, your partner has to choose',
    'si vous passez, votre partenaire doit choisir',
    'nach dem Schieben muss dein Partner wählen',
  ),
  opponentMust: text(
    'after a pass, an opponent has to choose',
    'si vous passez, un adversaire doit choisir',
    'nach dem Schieben muss ein Gegner wählen',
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

/** A call's gain is what it scores now, less what its row would bring later. */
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
  const isOpponent = (chooser: Seat): boolean => teamOf(chooser) !== teamOf(seat);
  /** Who chooses after a pass. If everyone else has passed, the rules say so. */
  function afterPass(pass: Tried): Text {
    const asked = seatsAsked(view);
    const opposed = asked.some(isOpponent);
    if (asked.at(-1) === seat) return opposed ? words.opponentMust : words.partnerMust;
    return pass === other && opposed
      ? words.othersChoose(chooses(pass, isOpponent))
      : words.partnerChooses(chooses(pass, (chooser) => chooser === partnerOf(seat)));
  }
  if (!declined) return best.gain >= 1 ? words.usesRow(now(best), later(best)) : afterPass(other);
  const keepsRow = words.keepsRow(declined.multiplier, later(other), now(other));
  if (!chosen) return other.gain <= -1 ? keepsRow : afterPass(best);
  if (other.gain <= -1 && now(best) <= now(other)) return keepsRow;
  const contracts = [chosen.contract, declined.contract];
  const more = now(best) - now(other);
  return (
    reasonToCall(view, pair, contracts, [teamOf(seat)]) ??
    (more > 0
      ? words.scoresMore(more, pair.otherName)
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

/** A card's `value` is what the choosing team scores, and a call's is its gain over playing the row later. In the last rounds, both measure the chance to win. */
export function createCoach(
  settings: SearchSettings = {},
): SamplingCoach<CoiffeurView, CoiffeurMove> {
  return coachOf(form, settings);
}

export function createEngine(threads: Threads): Engine<CoiffeurView, CoiffeurMove> {
  return engineOf(search, createCoach(), threads);
}
