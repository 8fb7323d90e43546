import { deck } from '../../cards/card.ts';
import type { Pile } from '../../cards/pile.ts';
import type { Shuffle } from '../../cards/shuffle-move.ts';
import { checkShuffle, formatCardMove, parseCardMove } from '../../cards/shuffle-move.ts';
import { itemAt } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { readOptions } from '../../core/options.ts';
import { shuffle } from '../../core/random.ts';
import { gameOverError, notNowError } from '../../core/words.ts';
import { type BlackjackOptions, fields } from './options.ts';
import { LIMIT, score } from './score.ts';

const ACTIONS = ['draw', 'stand', 'again', 'leave'] as const;
export type BlackjackMove = (typeof ACTIONS)[number] | Shuffle;

export interface BlackjackView {
  readonly options: BlackjackOptions;
  readonly phase: 'shuffling' | 'drawing' | 'settled' | 'over';
  /** Hands are piles, so the newest card comes first, as the sheet prints them. */
  readonly player: Pile;
  readonly computer: Pile;
  /** How the hand on the table went for the player, once it is settled. */
  readonly result: 'won' | 'lost' | undefined;
  readonly tally: { readonly won: number; readonly lost: number };
}

export interface BlackjackState extends BlackjackView {
  readonly deck: Pile;
}

const CLEARED = { deck: [], player: [], computer: [], result: undefined } as const;

function moves({ phase }: BlackjackState): readonly BlackjackMove[] {
  if (phase === 'drawing') return ['draw', 'stand'];
  return phase === 'settled' ? ['again', 'leave'] : [];
}

function play(state: BlackjackState, move: BlackjackMove): BlackjackState {
  if (state.phase === 'over') throw gameOverError();
  if (state.phase === 'shuffling') {
    return { ...state, phase: 'drawing', deck: checkShuffle(move, deck()) };
  }
  if (!moves(state).includes(move)) throw notNowError(moves(state).map(formatCardMove));
  if (move === 'again') return { ...state, ...CLEARED, phase: 'shuffling' };
  if (move === 'leave') return { ...state, phase: 'over' };
  if (move === 'stand') return computerPlays(state);
  const next = drawFor('player', state);
  return score(next.player) > LIMIT ? settle(next, 'lost') : next;
}

/** The computer draws until it passes the player, so at a tie it draws on, even at 21. */
function computerPlays(state: BlackjackState): BlackjackState {
  const total = score(state.computer);
  if (total <= score(state.player)) return computerPlays(drawFor('computer', state));
  return settle(state, total > LIMIT ? 'won' : 'lost');
}

function drawFor(side: 'player' | 'computer', state: BlackjackState): BlackjackState {
  return { ...state, [side]: [itemAt(state.deck, 0), ...state[side]], deck: state.deck.slice(1) };
}

function settle(state: BlackjackState, result: 'won' | 'lost'): BlackjackState {
  const tally = { ...state.tally, [result]: state.tally[result] + 1 };
  const last = tally.won + tally.lost === state.options.hands;
  return { ...state, phase: last ? 'over' : 'settled', result, tally };
}

/** The sheet's Blackjack: one seat against the computer, each hand from a fresh deck. */
export const blackjack: Game<BlackjackOptions, BlackjackState, BlackjackMove, BlackjackView> = {
  name: 'blackjack',
  fields,
  options: (input) => readOptions(fields, input),
  seats: () => 1,
  start: (options) => ({
    ...CLEARED,
    options: readOptions(fields, options),
    phase: 'shuffling',
    tally: { won: 0, lost: 0 },
  }),
  turn: ({ phase }) => (phase === 'over' ? undefined : phase === 'shuffling' ? 'chance' : 0),
  moves,
  chance: (_state, random) => ({ shuffled: shuffle(deck(), random) }),
  play,
  view: ({ deck: _hidden, ...view }) => view,
  outcome: ({ phase, tally }) =>
    phase === 'over' ? { winners: tally.won > tally.lost ? [0] : [] } : undefined,
  formatMove: formatCardMove,
  parseMove: (typed) => parseCardMove(typed, ACTIONS),
  arena: { options: { hands: 1 }, points: ({ tally }) => [tally.won] },
};
