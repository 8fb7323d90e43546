import { type Card, type Suit, suitOf } from '../../../cards/card.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Player } from '../../../core/game.ts';
import { sum } from '../../../core/statistics.ts';
import { unseenCards } from '../bots/knowledge.ts';
import { levelsOf } from '../bots/levels.ts';
import { cardPoints, handPoints, isTrump } from '../contracts.ts';
import { playableCards } from '../round.ts';
import { beats, winningCard } from '../tricks.ts';
import { ruleOfThumb } from './scoring.ts';
import {
  type DifferenzlerMove,
  type DifferenzlerView,
  predict,
  predictionOf,
  UNDER_TRUMP,
} from './state.ts';

/** The chance that a card takes a trick some time, by how many of its suit can still beat it. */
const CHANCES = { trump: [1, 0.75, 0.6, 0.55, 0.4], side: [0.65, 0.25, 0.12, 0.05, 0] };
/** About what another player's card adds to a trick. */
const POINTS_A_CARD = 4;
/** The chance that a later player takes the trick over with a given higher card, or by trumping. */
const OVERTAKEN = { higher: 0.18, trumped: 0.06 };
/** The least uncertainty, in points, that each card in the hand adds to the result. */
const DOUBT_A_CARD = 1;

/**
 * How `medium` plays: the card after which this trick and the rest of the hand should come closest to the prediction.
 * A card that may or may not take a trick spreads the result, so it tends to go early.
 */
function steer(view: DifferenzlerView, trump: Suit): Card {
  const { options, round, hand, seat = 0 } = view;
  const unseen = unseenCards(view);
  const lacking = (predictionOf(round, seat) ?? 0) - itemAt(round.taken, seat);
  const behind = options.players - 1 - round.trick.cards.length;
  const trumpsOut = unseen.some((card) => isTrump(card, trump));

  const above = (card: Card): number =>
    unseen.filter((other) => suitOf(other) === suitOf(card) && beats(other, card, trump)).length;

  function yieldOf(card: Card): { mean: number; variance: number } {
    const chances = isTrump(card, trump) ? CHANCES.trump : CHANCES.side;
    const chance = itemAt(chances, Math.min(above(card), chances.length - 1));
    const points = cardPoints(card, trump) + POINTS_A_CARD * (options.players - 1);
    return { mean: chance * points, variance: chance * (1 - chance) * points ** 2 };
  }

  function chanceToTake(card: Card): number {
    if (winningCard([...round.trick.cards, card], trump) !== card) return 0;
    const trumped = trumpsOut && !isTrump(card, trump) ? OVERTAKEN.trumped : 0;
    return ((1 - OVERTAKEN.higher) ** above(card) * (1 - trumped)) ** behind;
  }

  const yields = hand.map(yieldOf);
  function expectedMiss(card: Card): number {
    const rest = yields.filter((_, index) => hand[index] !== card);
    const short = lacking - sum(rest.map(({ mean }) => mean));
    const spread = Math.sqrt(sum(rest.map(({ variance }) => variance)));
    const trick = handPoints([...round.trick.cards, card], trump) + POINTS_A_CARD * behind;
    const miss = (points: number): number => Math.hypot(points, spread, DOUBT_A_CARD * rest.length);
    const chance = chanceToTake(card);
    return chance * miss(short - trick) + (1 - chance) * miss(short);
  }

  const rated = playableCards(view, UNDER_TRUMP).map((card) => ({
    card,
    miss: expectedMiss(card),
  }));
  return rated.reduce((best, it) => (it.miss < best.miss ? it : best)).card;
}

const medium: Player<DifferenzlerView, DifferenzlerMove> = (view) => {
  const trump = view.round.contract;
  if (!trump) throw new TypeError('No seat moves before the trump suit is drawn');
  return view.phase === 'playing' ? steer(view, trump) : predict(ruleOfThumb(view.hand, trump));
};

/** The computer players of Differenzler, by level. */
export const bots = levelsOf<DifferenzlerView, DifferenzlerMove>(
  medium,
  () => import('./search.ts'),
);
