import type { Card } from '../../../cards/card.ts';
import type { Pile } from '../../../cards/pile.ts';
import type { Shuffle } from '../../../cards/shuffle-move.ts';
import type { Seat } from '../../../core/game.ts';
import type { Match } from '../../../core/match.ts';
import { type Contract, isContract } from '../contracts.ts';
import { type AllHands, type OwnHand, seatToPlay, type TrickRound } from '../round.ts';
import { type ByTeam, partnerOf, type Team } from '../tricks.ts';
import type { Meld } from './melds.ts';
import type { JassOptions } from './options.ts';

/** Chance's moves when the first dealer is drawn. */
export const DEALER_DRAWS = ['dealer 1', 'dealer 2', 'dealer 3', 'dealer 4'] as const;

export type Call = Contract | 'push';
/** A card, a contract or `push`; or chance's shuffle or draw of the dealer. */
export type JassMove = Card | Call | Shuffle | (typeof DEALER_DRAWS)[number];

export function isCall(move: JassMove): move is Call {
  return move === 'push' || isContract(move);
}

/** What a team has scored in a round, before the multiplier. */
export interface Tally {
  /** Card points, and 5 for the last trick. */
  readonly tricks: number;
  readonly melds: number;
  readonly stoeck: number;
  readonly match: number;
}

export interface ShownMeld extends Meld {
  readonly seat: Seat;
}

/** What the whole table knows of a round. */
export interface Round extends TrickRound {
  readonly pushed: boolean;
  readonly contract: Contract | undefined;
  /** By seat, the value of the best meld that it has announced with its first card, or 0. */
  readonly announced: readonly number[];
  /** The melds that scored, shown after the first trick. */
  readonly melds: readonly ShownMeld[];
  /** Who has announced Stöck. */
  readonly stoeck: Seat | undefined;
  readonly tallies: ByTeam<Tally>;
}

/** A round that has ended, with the hands that were dealt. */
export interface PastRound extends Round {
  readonly contract: Contract;
  readonly dealt: readonly Pile[];
  /** What each team wrote on the slate, multiplier included. */
  readonly points: ByTeam<number>;
}

interface PublicState {
  readonly options: JassOptions;
  /** Between two rounds the phase is `dealing`, and `round` is still the one just played. */
  readonly phase: 'drawing' | 'dealing' | 'calling' | 'playing' | 'over';
  /** Up to date after every trick. */
  readonly scores: ByTeam<number>;
  readonly round: Round;
  readonly history: readonly PastRound[];
  /** Set once the game is over, unless it is a draw. */
  readonly winner: Team | undefined;
}

/** What everyone sees, plus all four hands. */
export interface JassState extends PublicState, AllHands {}

/** What everyone sees, plus the seat's own hand. */
export interface JassView extends PublicState, OwnHand {}

export type JassMatch = Match<JassOptions, JassState, JassMove, JassView>;

const NOTHING: Tally = { tricks: 0, melds: 0, stoeck: 0, match: 0 };

export function newRound(forehand: Seat): Round {
  return {
    forehand,
    pushed: false,
    contract: undefined,
    tricks: [],
    trick: { leader: forehand, cards: [] },
    announced: [0, 0, 0, 0],
    melds: [],
    stoeck: undefined,
    tallies: [NOTHING, NOTHING],
  };
}

/** Who names the contract, or named it. */
export function declarer({ forehand, pushed }: Round): Seat {
  return pushed ? partnerOf(forehand) : forehand;
}

/** The seat that must call or play next, if it is a seat's turn at all. */
export function seatToMove(state: Pick<PublicState, 'phase' | 'round'>): Seat | undefined {
  if (state.phase === 'calling') return declarer(state.round);
  return state.phase === 'playing' ? seatToPlay(state.round) : undefined;
}

export function withRound(state: JassState, change: Partial<Round>): JassState {
  return { ...state, round: { ...state.round, ...change } };
}
