import { deck } from '../../../cards/card.ts';
import type { Pile } from '../../../cards/pile.ts';
import type { Shuffle } from '../../../cards/shuffle-move.ts';
import { checkShuffle, formatCardMove } from '../../../cards/shuffle-move.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Game } from '../../../core/game.ts';
import { shuffle } from '../../../core/random.ts';
import { gameOverError, notNowError } from '../../../core/words.ts';
import { LIMIT, score } from '../score.ts';

export type SimpleMove = 'draw' | 'stand' | 'again' | 'leave' | Shuffle;

export interface SimpleOptions {
  readonly rules?: 'simple';
  /** The game ends after this many hands. Without it, the player leaves at will. */
  readonly hands: number | undefined;
}

export interface SimpleView {
  readonly options: SimpleOptions;
  readonly phase: 'shuffling' | 'drawing' | 'settled' | 'over';
  /** In both hands the newest card comes first, as the exercise sheet prints them. */
  readonly player: Pile;
  readonly computer: Pile;
  /** How the hand on the table went for the player, once it is settled. */
  readonly result: 'won' | 'lost' | undefined;
  readonly tally: { readonly won: number; readonly lost: number };
}

export interface SimpleState extends SimpleView {
  readonly deck: Pile;
}

const CLEARED = { deck: [], player: [], computer: [], result: undefined } as const;

function moves({ phase }: SimpleState): readonly SimpleMove[] {
  if (phase === 'drawing') return ['draw', 'stand'];
  return phase === 'settled' ? ['again', 'leave'] : [];
}

function play(state: SimpleState, move: string | Shuffle): SimpleState {
  if (state.phase === 'over') throw gameOverError();
  if (state.phase === 'shuffling') {
    return { ...state, phase: 'drawing', deck: checkShuffle(move, deck()) };
  }
  if (!moves(state).some((legal) => legal === move))
    throw notNowError(moves(state).map(formatCardMove));
  if (move === 'again') return { ...state, ...CLEARED, phase: 'shuffling' };
  if (move === 'leave') return { ...state, phase: 'over' };
  if (move === 'stand') return computerPlays(state);
  const next = drawFor('player', state);
  return score(next.player) > LIMIT ? settle(next, 'lost') : next;
}

/** The computer draws until it is ahead of the player. At a tie it draws again, even on 21. */
function computerPlays(state: SimpleState): SimpleState {
  const total = score(state.computer);
  if (total <= score(state.player)) return computerPlays(drawFor('computer', state));
  return settle(state, total > LIMIT ? 'won' : 'lost');
}

function drawFor(side: 'player' | 'computer', state: SimpleState): SimpleState {
  return { ...state, [side]: [itemAt(state.deck, 0), ...state[side]], deck: state.deck.slice(1) };
}

function settle(state: SimpleState, result: 'won' | 'lost'): SimpleState {
  const tally = { ...state.tally, [result]: state.tally[result] + 1 };
  const last = tally.won + tally.lost === state.options.hands;
  return { ...state, phase: last ? 'over' : 'settled', result, tally };
}

export function startSimple(options: SimpleOptions): SimpleState {
  return { ...CLEARED, options, phase: 'shuffling', tally: { won: 0, lost: 0 } };
}

/** The simple rules' part of the `blackjack` game: each hand is played from a fresh deck. */
export const simple = {
  moves,
  play,
  chance: (_state, random) => ({ shuffled: shuffle(deck(), random) }),
  view: ({ deck: _hidden, ...view }) => view,
  outcome: ({ phase, tally }) =>
    phase === 'over' ? { winners: tally.won > tally.lost ? [0] : [] } : undefined,
} satisfies Partial<Game<SimpleOptions, SimpleState, SimpleMove, SimpleView>>;
