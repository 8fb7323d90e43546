import type { Card } from '../../../cards/card.ts';
import type { Pile } from '../../../cards/pile.ts';
import type { Shuffle } from '../../../cards/shuffle-move.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import { ANY_CONTRACTS, type AnyContract } from '../contracts.ts';
import { type AllHands, type OwnHand, seatToPlay, type TrickRound } from '../round.ts';
import { type ByTeam, seatsFrom, type Team, teamOf } from '../tricks.ts';
import type { CoiffeurOptions } from './options.ts';
import { openRows, type RowScore, type Sheet } from './sheet.ts';

/** A contract and the multiplier of the row that it is played for: `hearts x4`. */
export type RowCall = `${AnyContract} x${number}`;
/** A card, a contract with its row or `pass`; or chance's shuffle. */
export type CoiffeurMove = Card | RowCall | 'pass' | Shuffle;

export function rowCall(contract: AnyContract, multiplier: number): RowCall {
  return `${contract} x${multiplier}`;
}

/** The two parts of a move that chooses a row; nothing for any other move. */
export function partsOf(move: unknown): { contract: AnyContract; multiplier: number } | undefined {
  const [name, times] = typeof move === 'string' ? move.split(' x') : [];
  const contract = ANY_CONTRACTS.find((contract) => contract === name);
  return contract && times ? { contract, multiplier: Number(times) } : undefined;
}

/** What the whole table knows of a round. */
export interface CoiffeurRound extends TrickRound {
  /** The seats that have passed, in turn. */
  readonly passed: readonly Seat[];
  /** Who chose the row, and led to the first trick. */
  readonly declarer: Seat | undefined;
  /** The multiplier of the chosen row. */
  readonly multiplier: number | undefined;
}

/** A round that has ended, and what it put on the sheet. */
export interface PastCoiffeurRound extends CoiffeurRound, RowScore {
  readonly contract: AnyContract;
  readonly declarer: Seat;
  readonly multiplier: number;
  readonly match: boolean;
  readonly dealt: readonly Pile[];
}

interface PublicState {
  readonly options: CoiffeurOptions;
  /** Between two rounds the phase is `dealing`, and `round` is still the one just played. */
  readonly phase: 'dealing' | 'calling' | 'playing' | 'over';
  readonly sheet: Sheet;
  /** The sheet's totals. */
  readonly scores: ByTeam<number>;
  readonly round: CoiffeurRound;
  readonly history: readonly PastCoiffeurRound[];
  /** Set once the game is over, unless it is a draw. */
  readonly winner: Team | undefined;
}

/** What everyone sees, plus all four hands. */
export interface CoiffeurState extends PublicState, AllHands {}

/** What everyone sees, plus the seat's own hand. */
export interface CoiffeurView extends PublicState, OwnHand {}

/** The seats that are asked to choose, in turn. A team that has filled all its rows is left out. */
export function seatsAsked({ options, sheet, round }: PublicState): readonly Seat[] {
  return seatsFrom(round.forehand).filter(
    (seat) => openRows(options, sheet, teamOf(seat)).length > 0,
  );
}

/** If everyone passes, the first one asked must choose. */
export function mustChoose(table: PublicState): boolean {
  return table.round.passed.length === seatsAsked(table).length;
}

/** The seat that must call or play next, if it is a seat's turn at all. */
export function seatToMove(table: PublicState): Seat | undefined {
  if (table.phase === 'playing') return seatToPlay(table.round);
  if (table.phase !== 'calling') return undefined;
  const asked = seatsAsked(table);
  return itemAt(asked, table.round.passed.length % asked.length);
}
