// The types of helpers.mjs. A view has more keys than these: Tapis's docs/bots.md lists them all.

export interface Connect4View {
  board: { width: number; height: number; columns: ('blue' | 'red')[][] };
  /** The columns played so far, from 0. */
  played: number[];
}

export interface Trick {
  leader: number;
  cards: string[];
}

export interface JassView {
  phase: 'calling' | 'predicting' | 'playing';
  seat: number;
  hand: string[];
  /** Its `contract` is there once the phase is 'playing'. */
  round: { contract: string; trick: Trick; tricks: (Trick & { winner: number })[] };
}

/** The simple game has `player`, and the casino has `round`. */
export interface BlackjackView {
  player?: string[];
  round?: { dealer: string[]; hands: { cards: string[] }[] };
}

export type View = Connect4View | JassView | BlackjackView;

export const EMPTY: 0;
export const MINE: 1;
export const THEIRS: 2;

export function run(
  choose: (game: string, view: View, moves: string[]) => string | Promise<string>,
): Promise<void>;
export function grid(view: Connect4View): number[][];
export function isTrump(card: string, contract: string): boolean;
export function cardPoints(card: string, contract: string): number;
export function cardStrength(card: string, contract: string, tricks?: number): number;
export function handTotal(cards: string[], casino: boolean): number;
