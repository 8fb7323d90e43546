import type { Coach } from '../../../core/coach.ts';
import type { Prompt } from '../../../core/game.ts';
import { type Text, verbatim } from '../../../core/text.ts';
import type { Engine, Threads } from '../../description.ts';
import { coachOf, type FormCoach, type SampledAdvice } from '../coach/advice.ts';
import { about, phrase } from '../coach/reason-words.ts';
import type { Measure, Pair } from '../coach/reasons.ts';
import { allowanceFor, conventionFor, reasonToCall, reasonToPlay } from '../coach/team-reasons.ts';
import { meanOver, type Playout } from '../coach/traces.ts';
import { legends, signed, words } from '../coach/words.ts';
import { isContract, valuesOf } from '../contracts.ts';
import type { Estimate, SearchSettings } from '../search/estimates.ts';
import { engineOf } from '../search/player.ts';
import { multiplier } from './options.ts';
import { search } from './search.ts';
import { declarer, type JassMove, type JassView } from './state.ts';
import { moveName } from './words.ts';

/** `value` is the team's expected lead in the round. Near the target, it measures the chance to win. */
export interface JassAdvice extends SampledAdvice<JassMove> {
  /** What each team can expect from the whole round, with melds, match and multiplier. */
  readonly points: { readonly own: number; readonly theirs: number };
}

/** A coach whose advice also gives the expected points and their noise. */
export interface JassCoach extends Coach<JassView, JassMove> {
  advise(view: JassView, prompt: Prompt<JassMove>): Promise<readonly JassAdvice[]>;
  mistake(played: JassAdvice, best: JassAdvice): Text | undefined;
}

const counts = phrase('the round counts ×#', 'la donne compte ×#', 'die Runde zählt ×#');
const countsOtherwise = about('against ×# with @', 'contre ×# avec @', 'statt ×# mit @');

const form: FormCoach<JassView, JassMove, JassAdvice> = {
  search,
  partners: true,
  moveName,
  adviceOf,
  loss: lossOf,
  negligible: timesOf,
  reason: reasonFor,
  convention: (view, pair) => conventionFor(view, declarer(view.round), pair),
};

/** A coach that ranks the legal moves by the search of `hard`, on what the seat can see. */
export function createCoach(settings: SearchSettings = {}): JassCoach {
  return coachOf(form, settings);
}

export function createEngine(threads: Threads): Engine<JassView, JassMove> {
  return engineOf(search, createCoach(), threads);
}

/** A point given away counts twice in the lead. */
function lossOf(played: JassAdvice, best: JassAdvice): Text {
  return words.lostPoints(Math.round((best.value - played.value) / 2));
}

/** The multiplier of the round, or of the contract that `move` names. */
function timesOf({ options, round }: JassView, move?: JassMove): number {
  const contract = isContract(move) ? move : round.contract;
  return contract ? multiplier(options, contract) : 1;
}

function reasonFor(view: JassView, pair: Pair<JassMove>): Text | undefined {
  const { best, other, otherName } = pair;
  const bonusFor = view.options.matchBonus ? ([0, 1] as const) : [];
  if (view.round.contract) return reasonToPlay(view, pair, bonusFor);
  const of = ({ contract }: Playout): number => timesOf(view, valuesOf(contract));
  // A high multiplier helps the team that expects to lead, and a low one the other.
  const worth = (best.own - best.theirs) / 2 / meanOver(best, of);
  const times: Measure = {
    scale: 'count',
    worth,
    of,
    claim: counts,
    against: countsOtherwise(otherName),
  };
  const contracts = [best, other].map(({ move }) => (isContract(move) ? move : undefined));
  return reasonToCall(view, pair, contracts, bonusFor, [times]);
}

function adviceOf(view: JassView, estimated: Estimate<JassMove>, best: JassMove): JassAdvice {
  const { move, payoff, own, theirs, margin } = estimated;
  return {
    move,
    value: payoff,
    exact: false,
    verdict: words.points(Math.round(own), Math.round(theirs)),
    standing: (own - theirs) / (own + theirs),
    points: { own, theirs },
    winChance: undefined,
    margin,
    figure: { value: verbatim(signed(payoff)), legend: legends.lead },
    tolerance: margin + allowanceFor(view, declarer(view.round), move, best) * timesOf(view, move),
  };
}
