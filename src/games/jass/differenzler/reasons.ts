// Explains why one prediction or card is better than another.

import { shortName } from '../../../cards/names.ts';
import { itemAt } from '../../../core/errors.ts';
import { labelled, type Text, text } from '../../../core/text.ts';
import { certaintiesOf } from '../coach/certainty.ts';
import { about, claims, comparing, phrase } from '../coach/reason-words.ts';
import {
  type Measure,
  type Pair,
  pointsIn,
  strongest,
  surplus,
  takesTrick,
  thisTrick,
} from '../coach/reasons.ts';
import type { Playout } from '../coach/traces.ts';
import { type DifferenzlerView, predictedBy, predictionOf, UNDER_TRUMP } from './state.ts';

const words = {
  enough: text(
    'to reach your prediction',
    'pour atteindre votre annonce',
    'um deine Ansage zu erreichen',
  ),
  notTooMany: text(
    'to avoid exceeding your prediction',
    'pour ne pas dépasser votre annonce',
    'um deine Ansage nicht zu übertreffen',
  ),
  points: phrase(
    'this trick brings you about #',
    'ce pli vous rapporte environ #',
    'dieser Stich bringt dir etwa #',
  ),
  laterPoints: phrase(
    'the later tricks bring you about #',
    'les plis suivants vous rapportent environ #',
    'die späteren Stiche bringen dir etwa #',
  ),
  cardTakes: about(
    '@ takes a trick # of the time',
    '@ fait un pli dans # des cas',
    '@ macht in # der Fälle einen Stich',
  ),
  ifKept: phrase(
    'against # if kept',
    'contre # si vous gardez cette carte',
    'statt #, wenn du die Karte behältst',
  ),
  short: phrase(
    'you fall short # of the time',
    'vous restez sous votre annonce dans # des cas',
    'du bleibst in # der Fälle unter deiner Ansage',
  ),
  over: phrase(
    'you go over # of the time',
    'vous dépassez votre annonce dans # des cas',
    'du kommst in # der Fälle über deine Ansage',
  ),
  shortBy: phrase(
    'you fall short by # on average',
    'il vous manque # en moyenne',
    'du hast im Mittel # zu wenig',
  ),
  overBy: phrase(
    'you go over by # on average',
    'vous dépassez votre annonce de # en moyenne',
    'du hast im Mittel # zu viel',
  ),
  exact: phrase(
    'you hit your prediction # of the time',
    'vous tombez juste dans # des cas',
    'du triffst deine Ansage in # der Fälle',
  ),
};

/** The points of the seat to move, in the tricks from number `from` to before `to`. */
function pointsOf(
  { seat }: DifferenzlerView,
  from = 0,
  to = Infinity,
): (playout: Playout) => number {
  return (playout) =>
    pointsIn(playout, ({ winner }, at) => winner === seat && at >= from && at < to);
}

/** The ways in which a card can bring more points or, if `sign` is −1, fewer. */
function meansOf(view: DifferenzlerView, { best, other }: Pair, sign: number): Measure[] {
  const certain = certaintiesOf(view, UNDER_TRUMP);
  const cards = view.hand.map(
    (card): Measure => ({
      scale: 'chance',
      worth: 15 * sign,
      of: (playout) => takesTrick(playout, card),
      isCertain: certain.cardTakes(card),
      claim: words.cardTakes(shortName(card)),
      against:
        card === best.move ? words.ifKept : card === other.move ? comparing.ifPlayedNow : undefined,
    }),
  );
  const takes = (playout: Playout): boolean => thisTrick(playout).winner === view.seat;
  return [
    {
      scale: 'chance',
      worth: 20 * sign,
      of: takes,
      isCertain: certain.trickGoesTo((seat) => seat === view.seat),
      claim: claims.takes,
    },
    { scale: 'points', worth: 0.6 * sign, of: pointsOf(view, 0, 1), claim: words.points },
    { scale: 'points', worth: 0.3 * sign, of: pointsOf(view, 1), claim: words.laterPoints },
    ...cards,
  ];
}

export function reasonFor(view: DifferenzlerView, pair: Pair): Text | undefined {
  const { seat = 0, round, phase } = view;
  const [bestAim = 0, otherAim = 0] = [pair.best, pair.other].map(
    ({ move }) => (predictedBy(move) ?? predictionOf(round, seat) ?? 0) - itemAt(round.taken, seat),
  );
  const points = pointsOf(view);
  const miss = (playout: Playout, move: unknown): number =>
    points(playout) - (move === pair.best.move ? bestAim : otherAim);
  const shortfall: Measure['of'] = (playout, move) => Math.max(0, -miss(playout, move));
  const excess: Measure['of'] = (playout, move) => Math.max(0, miss(playout, move));

  if (phase === 'playing') {
    const hits: Measure['of'] = (playout, move) => miss(playout, move) === 0;
    const exact = strongest(pair, [{ scale: 'chance', worth: 1, of: hits, claim: words.exact }]);
    if (exact) return exact;
    // The better card gains most on one side of the prediction, and that says which way is good.
    const [below, above] = [surplus(pair, shortfall), surplus(pair, excess)];
    const how =
      Math.min(below, above) < 0 && strongest(pair, meansOf(view, pair, below < above ? 1 : -1));
    if (how) return labelled(below < above ? words.enough : words.notTooMany, how);
  }
  return (
    strongest(pair, [
      { scale: 'points', worth: -1, of: shortfall, claim: words.shortBy },
      { scale: 'points', worth: -1, of: excess, claim: words.overBy },
    ]) ??
    strongest(pair, [
      { scale: 'chance', worth: -5, of: (it, move) => miss(it, move) < 0, claim: words.short },
      { scale: 'chance', worth: -5, of: (it, move) => miss(it, move) > 0, claim: words.over },
    ])
  );
}
