// What the coaches of all forms share.

import type { Advice, Coach } from '../../../core/coach.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Prompt } from '../../../core/game.ts';
import { SEED_RANGE } from '../../../core/random.ts';
import { listed, type Text, verbatim } from '../../../core/text.ts';
import { knowledgeOf } from '../bots/knowledge.ts';
import { JASS_DECK } from '../contracts.ts';
import type { TableView } from '../round.ts';
import { type Estimate, estimate, type SearchSettings, USUAL_DEALS } from '../search/estimates.ts';
import type { Search } from '../search/player.ts';
import type { UnderTrump } from '../tricks.ts';
import { memoryAid } from './memory.ts';
import { comparing } from './reason-words.ts';
import { joined, type Pair } from './reasons.ts';
import { type Tried, withPlayouts } from './traces.ts';
import { legends, percent, words } from './words.ts';

/** Advice that rests on sampled deals. */
export interface SampledAdvice<Move> extends Advice<Move> {
  /** Given when the end of the game is near. The moves are then ranked by it. */
  readonly winChance: number | undefined;
  /** The sampling noise, at 95 %, in how far `value` lies below the best move's. */
  readonly margin: number;
  /** @internal A loss up to this is no mistake: the noise, plus a little for imperfect models. */
  readonly tolerance: number;
}

/** A coach whose advice also gives its noise. */
export interface SamplingCoach<View, Move, Given = SampledAdvice<Move>> {
  advise(view: View, prompt: Prompt<Move>): Promise<readonly Given[]>;
  mistake(played: Given, best: Given): Text | undefined;
  /** @internal */
  readonly recall: NonNullable<Coach<View, Move>['recall']>;
}

/** What one form of Jass gives the shared coach. */
export interface FormCoach<View, Move, Given> {
  readonly search: Search<View, Move>;
  /** Whether the seats opposite each other play together. */
  readonly partners: boolean;
  readonly underTrump?: UnderTrump;
  moveName(move: Move): Text;
  /** Advice in points. When the game is at stake, the chance to win replaces them. */
  adviceOf(view: View, estimated: Estimate<Move>, best: Move): Given;
  /** What a mistake costs in points. */
  loss(played: Given, best: Given): Text;
  /** Moves whose payoffs differ by less than this count as equal, however small the noise is. */
  negligible(view: View): number;
  /** Why one move is clearly better than the other, as far as their playouts show it. */
  reason(view: View, pair: Pair<Move>): Text | undefined;
  /** A convention that the better move follows and the other one breaks. */
  convention?(view: View, pair: Pair<Move>): Text | undefined;
}

/** If more moves than this equal the best, the reason gives their number instead of their names. */
const MOST_NAMED = 3;

/** A large difference between two moves if there is one, or else a small one. */
function reasonOf<View, Move>(
  form: FormCoach<View, Move, unknown>,
  view: View,
  pair: Pair<Move>,
): Text | undefined {
  const large = form.reason(view, pair);
  if (large) return large;
  const forGameOnly = form.search.playsForGame(view) && pair.best.gain <= pair.other.gain;
  if (forGameOnly) return comparing.winsMoreOften(pair.otherName);
  return form.reason(view, { ...pair, closely: true });
}

/** What advice shows in place of points when the game is at stake. */
function gameAdvice({ winChance }: Estimate): Partial<SampledAdvice<never>> {
  return {
    winChance,
    verdict: words.winChance(percent(winChance)),
    standing: 2 * winChance - 1,
    figure: { value: verbatim(`${percent(winChance)}%`), legend: legends.winChance },
  };
}

/**
 * Says for each other move why the best is better. The best move's own reason compares it with the
 * first move that is clearly worse and for which a cause was found.
 */
function explain<View, Move>(
  form: FormCoach<View, Move, unknown>,
  view: View,
  ranking: readonly Tried<Move>[],
): Pick<Advice<Move>, 'reason' | 'rebuttal'>[] {
  const best = itemAt(ranking, 0);
  const others = ranking.slice(1).map((other) => {
    const name = form.moveName(other.move);
    const isCard = JASS_DECK.some((card) => card === other.move);
    const pair = { best, other, otherName: isCard ? name : comparing.quoted(name) };
    const level = best.payoff - other.payoff <= Math.max(other.margin, form.negligible(view));
    const convention = form.convention?.(view, pair);
    const seen = level ? comparing.levelWith(pair.otherName) : reasonOf(form, view, pair);
    const rebuttal = joined([seen ?? comparing.noSingleReason(pair.otherName), convention]);
    return { name: pair.otherName, level, seen, convention, rebuttal };
  });
  const worse = others.filter(({ level }) => !level);
  const rival = worse.find(({ seen }) => seen) ?? worse[0];
  const equals = others.filter(({ level }) => level).map(({ name }) => name);
  const many = equals.length > MOST_NAMED;
  const levelWith = comparing.levelWith(
    many ? comparing.others(verbatim(equals.length)) : listed(equals),
  );
  const reason = rival
    ? joined([equals.length > 0 && levelWith, rival.rebuttal])
    : joined([comparing.allLevel, others.find(({ convention }) => convention)?.convention]);
  return [
    { reason: others.length > 0 ? reason : comparing.onlyChoice },
    ...others.map(({ rebuttal }) => ({ rebuttal })),
  ];
}

/** Ranks the legal moves by the search of `hard`. Among equals, its own choice comes first. */
export function coachOf<View extends TableView, Move, Given extends SampledAdvice<Move>>(
  form: FormCoach<View, Move, Given>,
  settings: SearchSettings,
): SamplingCoach<View, Move, Given> {
  const { search, partners } = form;
  const coaching = { ...settings, forCoach: true };
  return {
    async advise(view, prompt) {
      const tried = withPlayouts(view, await estimate(search.runPlayouts, view, prompt, coaching));
      const tied = tried.filter(({ payoff }) => payoff === tried[0]?.payoff);
      const { move } = search.choose(view, tied);
      const ranking = tried.toSorted((a, b) => Number(b.move === move) - Number(a.move === move));
      const reasons = explain(form, view, ranking);
      return ranking.map((it, place) => ({
        ...form.adviceOf(view, it, move),
        ...(search.playsForGame(view) && gameAdvice(it)),
        ...reasons[place],
      }));
    },
    mistake(played, best) {
      if (best.value - played.value <= played.tolerance) return undefined;
      if (played.winChance === undefined || best.winChance === undefined)
        return form.loss(played, best);
      const [after, before] = [percent(played.winChance), percent(best.winChance)];
      return after < before ? words.lostChance(after, before) : undefined;
    },
    async recall(view, prompt, names) {
      const deals = settings.deals ?? USUAL_DEALS;
      const shareOf = await search.sampleHands(view, prompt.random(SEED_RANGE), deals);
      return memoryAid({ ...knowledgeOf(view, form.underTrump), view, shareOf, partners }, names);
    },
  };
}
