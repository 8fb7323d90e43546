import type { Card } from '../../../cards/card.ts';
import type { Pile } from '../../../cards/pile.ts';
import type { Shuffle } from '../../../cards/shuffle-move.ts';
import type { Table } from './table.ts';

export const ACTIONS = ['draw', 'stand', 'double', 'split', 'surrender'] as const;
/** What a player can do with a hand. */
export type Action = (typeof ACTIONS)[number];

export type Bet = `bet ${number}`;
export type CasinoMove = Action | Bet | 'insure' | 'decline' | 'leave' | Shuffle;

export interface CasinoOptions extends Table {
  readonly rules: 'casino';
  /** The percentage of the shoe in front of the cut card. */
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
  /** `drawing` waits for the card that it asked for. */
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
  /** More than one after a split, in the order of play. */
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
  /** Rounds by their net result. */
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
