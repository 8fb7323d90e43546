// What the coaches of all forms share.

import type { Advice, Coach } from '../../../core/coach.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Prompt } from '../../../core/game.ts';
import { listed, type Text, verbatim } from '../../../core/text.ts';
import { knowledgeOf } from '../bots/knowledge.ts';
import { JASS_DECK } from '../contracts.ts';
import type { TableView } from '../round.ts';
import { type Estimate, estimate, type SearchSettings } from '../search/estimates.ts';
import type { Search } from '../search/player.ts';
import type { UnderTrump } from '../tricks.ts';
import { memoryAid } from './memory.ts';
import { comparing } from './reason-words.ts';
import { joined, type Pair } from './reasons.ts';
import { type Tried, withPlayouts } from './traces.ts';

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
  /** @internal */
  readonly recall: NonNullable<Coach<View, Move>['recall']>;
}

/** What one form tells the coach. */
export interface FormCoach<View, Move, Given> {
  readonly search: Search<View, Move>;
  /** Whether the seats opposite each other play together. */
  readonly partners: boolean;
  readonly underTrump?: UnderTrump;
  moveName(move: Move): Text;
  adviceOf(view: View, estimated: Estimate<Move>, best: Move): Given;
  /** What a mistake costs. */
  loss(played: Given, best: Given): Text;
  /** Moves whose payoffs lie this close are level, however small the noise. */
  negligible(view: View): number;
  /** What the playouts show of why one move is clearly better than the other. */
  reason(view: View, pair: Pair<Move>): Text | undefined;
  /** The convention that speaks for it, whatever they show. */
  convention?(view: View, pair: Pair<Move>): Text | undefined;
}

/** More level moves than this are counted rather than named. */
const MOST_NAMED = 3;

/**
 * For each move after the best, what tells the best from it. The best itself is held against the
 * first move that is clearly worse, and for a reason that can be named.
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
    const seen = level ? comparing.levelWith(pair.otherName) : form.reason(view, pair);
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
  const traced = { ...settings, traced: true };
  const tryMoves = async (view: View, prompt: Prompt<Move>): Promise<Tried<Move>[]> =>
    withPlayouts(view, await estimate(search.runPlayouts, view, prompt, traced));
  return {
    async advise(view, prompt) {
      const tried = await tryMoves(view, prompt);
      const tied = tried.filter(({ payoff }) => payoff === tried[0]?.payoff);
      const { move } = search.choose(view, tied);
      const ranking = tried.toSorted((a, b) => Number(b.move === move) - Number(a.move === move));
      const reasons = explain(form, view, ranking);
      return ranking.map((it, place) => ({ ...form.adviceOf(view, it, move), ...reasons[place] }));
    },
    mistake: (played, best) =>
      best.value - played.value > played.tolerance ? form.loss(played, best) : undefined,
    async recall(view, prompt, names) {
      const moves = prompt.moves.slice(0, 1);
      const sample = itemAt(await tryMoves(view, { ...prompt, moves }), 0);
      return memoryAid({ ...knowledgeOf(view, form.underTrump), view, sample, partners }, names);
    },
  };
}
