// The deal and the play of the cards, which all forms share.

import type { Card } from '../../cards/card.ts';
import { parseCard } from '../../cards/notation.ts';
import { deal, type Pile, sorted, without } from '../../cards/pile.ts';
import { checkShuffle, findShuffle, type Shuffle } from '../../cards/shuffle-move.ts';
import { IllegalMoveError, itemAt } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import { type Random, shuffle } from '../../core/random.ts';
import { sum } from '../../core/statistics.ts';
import { fold, type Text, text } from '../../core/text.ts';
import { notNowError } from '../../core/words.ts';
import { type AnyContract, type Contract, cardOf, JASS_DECK, wayOf } from './contracts.ts';
import { trickPoints } from './points.ts';
import {
  type ByTeam,
  brokenRule,
  byTeam,
  type CardRule,
  SEATS,
  seatAfter,
  seatsOf,
  type Team,
  type Trick,
  teamOf,
  type UnderTrump,
  winningTurn,
} from './tricks.ts';

/** What the round of every form has. */
export interface TrickRound {
  readonly forehand: Seat;
  readonly contract: AnyContract | undefined;
  /** The completed tricks. */
  readonly tricks: readonly (Trick & { readonly winner: Seat })[];
  /** The trick being played. */
  readonly trick: Trick;
}

/** What everyone at the table can see, in every form. */
interface PublicState {
  /** Between two rounds the phase is `dealing`, and `round` is still the one just played. */
  readonly phase: 'drawing' | 'dealing' | 'calling' | 'predicting' | 'playing' | 'over';
  readonly round: TrickRound;
  readonly history: readonly unknown[];
}

/** What a state adds to the public part, by seat. */
export interface AllHands {
  readonly dealt: readonly Pile[];
  readonly hands: readonly Pile[];
}

/** What a view adds to the public part. */
export interface OwnHand {
  /** `undefined` for an onlooker, whose hand is empty. */
  readonly seat: Seat | undefined;
  /** Sorted. */
  readonly hand: Pile;
  readonly handSizes: readonly number[];
}

/** What the past rounds of every form have. */
export interface FinishedRound extends TrickRound, Pick<AllHands, 'dealt'> {}

export interface TableState extends PublicState, AllHands {
  readonly history: readonly FinishedRound[];
}

export interface TableView extends PublicState, OwnHand {}

export function shuffleDeck(random: Random): Shuffle {
  return { shuffled: shuffle(JASS_DECK, random) };
}

export function emptyHands(seats: number): AllHands {
  const hands = Array.from({ length: seats }, () => []);
  return { dealt: hands, hands };
}

/** Seat 0 gets the top cards, and so on. After a fair shuffle this is as fair as dealing in threes. */
export function dealHands(move: unknown, seats: number): AllHands {
  const hands = deal(checkShuffle(move, JASS_DECK), seats).map(sorted);
  return { dealt: hands, hands };
}

/** In the first round, forehand is whoever holds the opening card. Then each seat has a turn. */
export function nextForehand(
  { history }: TableState,
  { hands }: AllHands,
  openingCard: Card = 'D7',
): Seat {
  const last = history.at(-1);
  if (last) return seatAfter(last.forehand, 1, hands.length);
  return hands.findIndex((hand) => hand.includes(openingCard));
}

/** A state without the hands, except for the seat's own cards and the number of everyone's. */
export function withOwnHand<State extends AllHands>(
  { dealt, hands, ...open }: State,
  seat?: Seat,
): Omit<State, keyof AllHands> & OwnHand {
  const hand = seat === undefined ? [] : itemAt(hands, seat);
  return { ...open, seat, hand, handSizes: hands.map((cards) => cards.length) };
}

/** A form's `parseMove`. `findOwn` reads its moves other than cards and shuffles, in lower case. */
export function moveParser<Own>(
  findOwn: (word: string) => Own | undefined,
): (typed: string) => Own | Card | Shuffle {
  // Nearly every move of a record is a card's code, so that is tried first.
  return (typed) => cardOf(typed) ?? findShuffle(typed) ?? findOwn(fold(typed)) ?? parseCard(typed);
}

/** The contract by which the trick being played is won, once one has been named. */
export function presentWay({ contract, tricks }: TrickRound): Contract | undefined {
  return contract && wayOf(contract, tricks.length);
}

export function seatToPlay({ trick }: TrickRound, seats = SEATS): Seat {
  return seatAfter(trick.leader, trick.cards.length, seats);
}

export function isPlayedOut({ tricks }: TrickRound, seats = SEATS): boolean {
  return tricks.length * seats === JASS_DECK.length;
}

export function roundIsOver({ phase, history }: Pick<TableView, 'phase' | 'history'>): boolean {
  return phase === 'over' || (phase === 'dealing' && history.length > 0);
}

/** The number of the round being played or just finished, counted from 1. */
export function roundNumber(view: TableView): number {
  return view.history.length + (roundIsOver(view) ? 0 : 1);
}

/** By seat, the points in the tricks that it has taken so far. */
export function pointsTaken({ contract, tricks }: TrickRound, seats = SEATS): number[] {
  const points = Array<number>(seats).fill(0);
  if (!contract) return points;
  for (const [index, { cards, winner }] of tricks.entries()) {
    points[winner] = itemAt(points, winner) + trickPoints(cards, index + 1, contract);
  }
  return points;
}

export function teamPoints(round: TrickRound): ByTeam<number> {
  const points = pointsTaken(round);
  return byTeam((team) => sum(seatsOf(team).map((seat) => itemAt(points, seat))));
}

/** A match is all nine tricks. All 157 points are not enough: a trick can be worth nothing. */
export function isMatch(round: TrickRound, team: Team): boolean {
  return isPlayedOut(round) && round.tricks.every(({ winner }) => teamOf(winner) === team);
}

const REASONS: Readonly<Record<CardRule, Text>> = {
  'not-in-hand': text(
    'that card is not in your hand',
    "cette carte n'est pas dans votre main",
    'diese Karte ist nicht in deiner Hand',
  ),
  'follow-trump': text(
    'trump was led, so you must play a trump',
    "on a joué atout : vous devez fournir de l'atout",
    'Trumpf ist ausgespielt, du musst Trumpf angeben',
  ),
  'follow-suit': text(
    'you must follow the suit that was led',
    'vous devez fournir la couleur demandée',
    'du musst die ausgespielte Farbe angeben',
  ),
  'under-trump': text(
    'you may play a lower trump only if you hold nothing but trumps',
    "vous ne pouvez jouer un atout plus faible que s'il ne vous reste que des atouts",
    'untertrumpfen darf nur, wer nichts als Trümpfe hat',
  ),
  'follow-or-over-trump': text(
    'you may play a lower trump only if you cannot follow suit',
    'vous ne pouvez jouer un atout plus faible que si vous ne pouvez pas fournir',
    'wer angeben kann, darf nicht untertrumpfen',
  ),
};

type Holding = Pick<TableView, 'hand' | 'round'>;

function ruleAgainst(
  card: Card,
  { hand, round }: Holding,
  rule?: UnderTrump,
): CardRule | undefined {
  const way = presentWay(round);
  return way && brokenRule(card, hand, round.trick.cards, way, rule);
}

/** The cards of a hand that may go to the trick being played. */
export function playableCards(holding: Holding, rule?: UnderTrump): Pile {
  return holding.hand.filter((card) => !ruleAgainst(card, holding, rule));
}

/** Why a card of the hand may not be played, if a rule forbids it. */
export function refusalOf(holding: Holding, move: unknown, rule?: UnderTrump): Text | undefined {
  const card = holding.hand.find((card) => card === move);
  const broken = card && ruleAgainst(card, holding, rule);
  return broken && REASONS[broken];
}

/** The round with one more card on the table. Whoever takes a full trick leads to the next. */
export function withCard<Round extends TrickRound>(round: Round, card: Card, seats = SEATS): Round {
  const trick = { ...round.trick, cards: [...round.trick.cards, card] };
  const way = presentWay(round);
  if (trick.cards.length < seats || !way) return { ...round, trick };
  const winner = seatAfter(trick.leader, winningTurn(trick.cards, way), seats);
  const tricks = [...round.tricks, { ...trick, winner }];
  return { ...round, tricks, trick: { leader: winner, cards: [] } };
}

/** Plays a card of the seat whose turn it is, or throws an error that names the rule against it. */
export function playCard<State extends TableState>(
  state: State,
  move: unknown,
  rule?: UnderTrump,
): State {
  const { round, hands } = state;
  const seat = seatToPlay(round, hands.length);
  const hand = itemAt(hands, seat);
  const card = cardOf(move);
  if (!card) throw notNowError(playableCards({ hand, round }, rule));
  const broken = ruleAgainst(card, { hand, round }, rule);
  if (broken) throw new IllegalMoveError(broken, REASONS[broken]);
  return {
    ...state,
    round: withCard(round, card, hands.length),
    hands: hands.with(seat, without(hand, [card])),
  };
}
