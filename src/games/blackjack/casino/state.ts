import type { Card } from '../../../cards/card.ts';
import type { Pile } from '../../../cards/pile.ts';
import type { Shuffle } from '../../../cards/shuffle-move.ts';
import { itemAt } from '../../../core/errors.ts';
import { sum } from '../../../core/statistics.ts';
import { LIMIT, points } from '../score.ts';
import { ACTIONS, type Action, allowedActions, handValue, shapeOf } from './hand.ts';
import type { Table } from './table.ts';

export type Bet = `bet ${number}`;
export type CasinoMove = Action | Bet | 'insure' | 'decline' | 'leave' | Shuffle;

export interface CasinoOptions extends Table {
  readonly rules: 'casino';
  /** The percentage of the shoe that is dealt before it is shuffled again. */
  readonly penetration: number;
  /** The bankroll that the player sits down with. */
  readonly chips: number;
  /** The game ends after this many rounds. Without it, the player leaves at will. */
  readonly hands: number | undefined;
}

export interface Hand {
  /** In the order dealt. */
  readonly cards: Pile;
  readonly stake: number;
  /** A hand is `drawing` while it waits for the card that it asked for. */
  readonly status: 'open' | 'drawing' | 'doubled' | 'stood' | 'surrendered';
}

export interface HandResult {
  readonly kind: 'blackjack' | 'won' | 'push' | 'lost' | 'bust' | 'surrendered';
  /** Chips won, or lost if negative. */
  readonly net: number;
}

export interface Settlement {
  readonly hands: readonly HandResult[];
  readonly insurance: number;
  readonly net: number;
}

export interface Round {
  readonly bet: number;
  /** The player's hands in the order of play. There are several after a split. */
  readonly hands: readonly Hand[];
  /** The dealer's face-up cards, the upcard first. */
  readonly dealer: Pile;
  /** The chips staked on insurance. */
  readonly insurance: number;
  readonly settlement: Settlement | undefined;
}

/** What the player sees at a casino table. */
export interface CasinoView {
  readonly options: CasinoOptions;
  readonly phase: 'shuffling' | 'betting' | 'insuring' | 'playing' | 'over';
  /** The bankroll, without what lies on the table. */
  readonly chips: number;
  /** The round being played. Once settled, it stays on show until the next bet. */
  readonly round: Round | undefined;
  /** Every card shown since the last shuffle. */
  readonly seen: Pile;
  /** The number of rounds that were won, lost and tied. */
  readonly tally: { readonly won: number; readonly lost: number; readonly pushed: number };
}

export interface CasinoState extends CasinoView {
  readonly shoe: Pile;
  /** The dealer's face-down card. */
  readonly hole: Card | undefined;
}

/** The round that is still being played, if one is. */
export function openRound({ round }: CasinoView): Round | undefined {
  return round?.settlement ? undefined : round;
}

export function roundsPlayed({ tally }: CasinoView): number {
  return tally.won + tally.lost + tally.pushed;
}

export function holeIsDown(view: CasinoView): boolean {
  return view.options.holeCard && openRound(view)?.dealer.length === 1;
}

export function cardsLeft(view: CasinoView): number {
  return view.options.decks * 52 - view.seen.length - Number(holeIsDown(view));
}

export function wasSplit({ hands }: Round): boolean {
  return hands.length > 1;
}

export function awaitsCard({ cards, status }: Hand): boolean {
  return cards.length < 2 || status === 'drawing' || (status === 'doubled' && cards.length === 2);
}

/** The actions that the table allows a hand, whether or not the player can pay for them. */
export function actionsOf({ cards }: Hand, round: Round, table: Table): readonly Action[] {
  const values = cards.map(points);
  const split = { value: itemAt(values, 0), hands: round.hands.length };
  return allowedActions(shapeOf(values), table, wasSplit(round) ? split : undefined);
}

/** A hand stands by itself on 21, and when the table allows it nothing else. */
function hasChoice(hand: Hand, round: Round, table: Table): boolean {
  const open = hand.status === 'open' && handValue(hand.cards).total < LIMIT;
  return open && actionsOf(hand, round, table).length > 1;
}

/** The index of the hand being played, or -1 once it is the dealer's turn. */
export function activeHand(round: Round, table: Table): number {
  return round.hands.findIndex((hand) => awaitsCard(hand) || hasChoice(hand, round, table));
}

/** Early surrender comes before the peek, so the dealer looks only after the first decision. */
export function awaitsPeek(round: Round, table: Table): boolean {
  const { cards, status } = itemAt(round.hands, 0);
  const untouched = !wasSplit(round) && cards.length === 2 && status === 'open';
  return table.earlySurrender && untouched;
}

/** All the chips that the player has put on the table in this round. */
export function staked({ hands, insurance }: Round): number {
  return sum(hands.map(({ stake }) => stake)) + insurance;
}

/** The choice that the player faces with the active hand. */
export interface Decision {
  readonly cards: Pile;
  /** The value of the dealer's face-up card, with the ace as 1. */
  readonly up: number;
  readonly open: readonly Action[];
}

export function decisionOf(round: Round, table: Table, moves: readonly unknown[]): Decision {
  return {
    cards: itemAt(round.hands, activeHand(round, table)).cards,
    up: points(itemAt(round.dealer, 0)),
    open: ACTIONS.filter((action) => moves.includes(action)),
  };
}
