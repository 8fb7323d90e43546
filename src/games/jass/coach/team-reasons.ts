// The reasons for a card or a contract in Schieber and Coiffeur, which are played with a partner.

import { type Card, JACK, rankOf, suitOf } from '../../../cards/card.ts';
import { shortName } from '../../../cards/names.ts';
import { type Pile, without } from '../../../cards/pile.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import type { Text } from '../../../core/text.ts';
import { breaks, type Convention, conventionsOf } from '../bots/conventions.ts';
import { sureTricks } from '../bots/hand.ts';
import { type AnyContract, cardPoints, isContract, trumpSuit, valuesOf } from '../contracts.ts';
import { MATCH_POINTS } from '../points.ts';
import type { TableView } from '../round.ts';
import { partnerOf, type Team, TRICKS, teamOf } from '../tricks.ts';
import { certaintiesOf } from './certainty.ts';
import { breaches, claims, comparing, conventionWords, holdings } from './reason-words.ts';
import {
  joined,
  type Measure,
  type Pair,
  pointsIn,
  strongest,
  surplus,
  takesTrick,
  thisTrick,
  trickWith,
} from './reasons.ts';
import { type Playout, playerOf, type TakenTrick } from './traces.ts';

/** A smaller loss, in points of lead before the multiplier, is not called a mistake. */
const BENEFIT_OF_DOUBT = 4;
/** From this many points on, it matters which team gets a card. */
const MANY_POINTS = 8;

/** The conventions that the first move keeps and the second breaks. */
function keptBy(view: TableView, chooser: Seat, first: unknown, second: unknown): Convention[] {
  return conventionsOf(view, chooser).filter((it) => !breaks(first, it) && breaks(second, it));
}

/** How much worse than the best a move may be. Following a convention may cost that one's allowance. */
export function allowanceFor(view: TableView, chooser: Seat, move: unknown, best: unknown): number {
  return Math.max(BENEFIT_OF_DOUBT, ...keptBy(view, chooser, move, best).map((it) => it.allowance));
}

/** The first convention that `other` breaks and `best` keeps. */
export function conventionFor(
  view: TableView,
  chooser: Seat,
  { best, other, otherName }: Pair,
): Text | undefined {
  const [kept, broken] = [best.move, other.move] as [Card, Card];
  const reasons = keptBy(view, chooser, kept, broken).map(({ name, favoured }) => {
    if (!favoured.includes(kept)) return breaches[name]?.(otherName);
    const twoTrumps = name === 'trump-after-push' && suitOf(kept) === suitOf(broken);
    return conventionWords[twoTrumps ? 'best-trump' : name];
  });
  return reasons.find((reason) => reason);
}

type Test = (trick: Pick<TakenTrick, 'winner'>) => boolean;
type TrickTest = (trick: TakenTrick) => boolean;

function sides({ seat = 0 }: TableView): Record<'mine' | 'partners' | 'ours' | 'theirs', Test> {
  return {
    mine: ({ winner }) => winner === seat,
    partners: ({ winner }) => winner === partnerOf(seat),
    ours: ({ winner }) => teamOf(winner) === teamOf(seat),
    theirs: ({ winner }) => teamOf(winner) !== teamOf(seat),
  };
}

/** The number of such tricks, leaving out the first `skipped`. */
function tricksOf(test: TrickTest, skipped = 0): (playout: Playout) => number {
  return ({ tricks }) => tricks.slice(skipped).filter(test).length;
}

function pointsOf(test: Test, from = 0, to = TRICKS): (playout: Playout) => number {
  return (playout) => pointsIn(playout, (trick, at) => at >= from && at < to && test(trick));
}

/** `bonusFor` are the teams to which a match would bring its bonus. */
function matchMeasures(view: TableView, bonusFor: readonly Team[]): Measure[] {
  const earlier = view.round.tricks;
  return bonusFor.map((team) => {
    const own = team === teamOf(view.seat ?? 0);
    return {
      scale: 'chance',
      worth: own ? MATCH_POINTS : -MATCH_POINTS,
      of: ({ tricks }) =>
        [...earlier, ...tricks].filter(({ winner }) => teamOf(winner) === team).length === TRICKS,
      claim: own ? claims.match : claims.theirMatch,
    };
  });
}

/** What becomes of the trick on the table. */
function trickMeasures(view: TableView, played: Card): Measure[] {
  const { mine, partners, ours, theirs } = sides(view);
  const { trickGoesTo } = certaintiesOf(view);
  const taken = (test: Test, worth: number, claim: Measure['claim']): Measure => ({
    scale: 'chance',
    worth,
    of: (playout) => test(thisTrick(playout)),
    isCertain: trickGoesTo((winner) => test({ winner })),
    claim,
  });
  const { contract, trick } = view.round;
  const trumpsDrawn = (playout: Playout): number => {
    const now = thisTrick(playout);
    const trumps = now.cards.filter((card) => suitOf(card) === contract);
    return trumps.filter((card) => teamOf(playerOf(now, card)) !== teamOf(now.leader)).length;
  };
  const drawing = trick.cards.length === 0 && suitOf(played) === contract;
  return [
    taken(mine, 25, claims.takes),
    taken(partners, 25, claims.partnerTakes),
    taken(ours, 24, claims.teamTakes),
    { scale: 'points', worth: 0.7, of: pointsOf(ours, 0, 1), claim: claims.brings },
    { scale: 'points', worth: -0.7, of: pointsOf(theirs, 0, 1), claim: claims.gives },
    { scale: 'count', worth: drawing ? 14 : 0, of: trumpsDrawn, claim: claims.draws },
  ];
}

/** What becomes of the cards in the hand. */
function handMeasures(view: TableView, pair: Pair): Measure[] {
  const { mine, ours } = sides(view);
  const { trickGoesTo, cardTakes } = certaintiesOf(view);
  const [played, kept] = [pair.best.move, pair.other.move] as [Card, Card];
  const against = (card: Card): Measure['against'] =>
    card === kept ? comparing.ifPlayedNow : undefined;
  const later = without(view.hand, [played]).map((card): Measure => {
    const sameSuit = suitOf(card) === suitOf(played);
    const claim = card === kept ? claims.keeps : sameSuit ? claims.setsUp : claims.lets;
    const of = (playout: Playout): boolean => takesTrick(playout, card);
    return {
      scale: 'chance',
      worth: 16,
      of,
      isCertain: cardTakes(card),
      claim: claim(shortName(card)),
      against: against(card),
    };
  });
  const home = [played, kept].map((card): Measure => {
    const points = cardPoints(card, valuesOf(view.round.contract ?? 'obenabe'));
    return {
      scale: 'chance',
      worth: points >= MANY_POINTS ? points : 0,
      of: ({ tricks }) => tricks.some((trick) => ours(trick) && trick.cards.includes(card)),
      isCertain: (move) =>
        (move === card ? trickGoesTo((winner) => ours({ winner })) : cardTakes(card))(move),
      claim: claims.bringsHome(shortName(card)),
      against: against(card),
    };
  });
  const entry: Measure = {
    scale: 'chance',
    // Winning the lead is only worth a mention if the hand then takes more tricks.
    worth: surplus(pair, tricksOf(mine)) >= 0.2 && suitOf(kept) !== view.round.contract ? 22 : 0,
    of(playout) {
      const trick = trickWith(playout, kept);
      const next = trick && playout.tricks[playout.tricks.indexOf(trick) + 1];
      return !!next && trick.leader !== view.seat && mine(trick) && mine(next);
    },
    claim: claims.entry(shortName(kept)),
    against: against(kept),
  };
  return [...later, ...home, entry];
}

/** What becomes of the rest of the round. */
function roundMeasures(view: TableView): Measure[] {
  const { mine, partners, ours, theirs } = sides(view);
  const isTrump = (card: Card): boolean => suitOf(card) === view.round.contract;
  const trumped: TrickTest = (it) =>
    theirs(it) && !isTrump(itemAt(it.cards, 0)) && it.cards.some(isTrump);
  const lastTrick = ({ tricks }: Playout): boolean => ours(itemAt(tricks, tricks.length - 1));
  return [
    { scale: 'count', worth: -12, of: tricksOf(trumped), claim: claims.trumped },
    { scale: 'count', worth: 8, of: tricksOf(mine, 1), claim: claims.laterTricks },
    { scale: 'count', worth: 8, of: tricksOf(partners, 1), claim: claims.partnersLaterTricks },
    { scale: 'chance', worth: 8, of: lastTrick, claim: claims.lastTrick },
    { scale: 'points', worth: 0.2, of: pointsOf(ours, 1), claim: claims.laterPoints },
  ];
}

export function reasonToPlay(
  view: TableView,
  pair: Pair,
  bonusFor: readonly Team[],
): Text | undefined {
  return strongest(pair, [
    ...trickMeasures(view, pair.best.move as Card),
    ...handMeasures(view, pair),
    ...roundMeasures(view),
    ...matchMeasures(view, bonusFor),
  ]);
}

/** What a player would say of a hand that suits a contract. */
function holdingFor(hand: Pile, contract: AnyContract | undefined): Text | undefined {
  if (!contract) return undefined;
  if (!isContract(contract) || !trumpSuit(contract)) {
    const tricks = sureTricks(hand, contract);
    return tricks >= 3 ? holdings.masters(tricks) : undefined;
  }
  const trumps = hand.filter((card) => suitOf(card) === contract).map(rankOf);
  const { length } = trumps;
  const jack = trumps.includes(JACK);
  if (jack && trumps.includes(9) && length >= 3) return holdings.jackAndNine(length);
  if (jack && length >= 4) return holdings.jack(length);
  return length >= 5 ? holdings.trumps(length) : undefined;
}

/** `contracts` are those of the two calls, and a push has none. `more` are the form's own measures. */
export function reasonToCall(
  view: TableView,
  pair: Pair,
  contracts: readonly (AnyContract | undefined)[],
  bonusFor: readonly Team[],
  more: readonly Measure[] = [],
): Text | undefined {
  const { partners, ours } = sides(view);
  const [chosen] = contracts;
  const seen = strongest(pair, [
    { scale: 'count', worth: 17, of: tricksOf(ours), claim: claims.teamTricks },
    {
      scale: 'count',
      worth: chosen ? 0 : 18,
      of: tricksOf(partners),
      claim: claims.partnersTricks,
    },
    { scale: 'points', worth: 0.5, of: pointsOf(ours), claim: claims.teamPoints },
    ...matchMeasures(view, bonusFor),
    ...more,
  ]);
  const [holding, otherHolding] = contracts.map((contract) => holdingFor(view.hand, contract));
  return seen && joined([holding?.en !== otherHolding?.en && holding, seen]);
}
