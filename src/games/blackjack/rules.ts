import { formatCardMove, parseCardMove } from '../../cards/shuffle-move.ts';
import type { Game } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import { fold } from '../../core/text.ts';
import { ACTIONS } from './casino/hand.ts';
import { amountOf, betOf, casino, startCasino } from './casino/rules.ts';
import type { CasinoMove, CasinoState, CasinoView } from './casino/state.ts';
import { type BlackjackOptions, fields, readBlackjackOptions } from './options.ts';
import {
  type SimpleMove,
  type SimpleState,
  type SimpleView,
  simple,
  startSimple,
} from './simple/rules.ts';

/** `draw` and `stand`, the casino's further moves and bets, or a shuffle. */
export type BlackjackMove = SimpleMove | CasinoMove;
/** What the player sees. `isCasino` tells the two kinds apart. */
export type BlackjackView = SimpleView | CasinoView;
/** A view, plus the cards that are still hidden. */
export type BlackjackState = SimpleState | CasinoState;
export type BlackjackMatch = Match<BlackjackOptions, BlackjackState, BlackjackMove, BlackjackView>;

/** Tells a casino view or state from one of the simple game. */
export function isCasino<View extends BlackjackView>(view: View): view is View & CasinoView {
  return view.options.rules === 'casino';
}

function isCasinoState(state: BlackjackState): state is CasinoState {
  return isCasino(state);
}

function parseMove(typed: string): BlackjackMove {
  const bet = amountOf(fold(typed));
  if (bet !== undefined) return betOf(bet);
  return parseCardMove(typed, [...ACTIONS, 'insure', 'decline', 'again', 'leave']);
}

/** Blackjack for one seat: the simple game, or with `rules: 'casino'` the game of a real table. */
export const blackjack: Game<BlackjackOptions, BlackjackState, BlackjackMove, BlackjackView> = {
  name: 'blackjack',
  fields,
  options: readBlackjackOptions,
  seats: () => 1,
  start(input) {
    const options = readBlackjackOptions(input);
    return options.rules === 'casino' ? startCasino(options) : startSimple(options);
  },
  turn: ({ phase }) => (phase === 'over' ? undefined : phase === 'shuffling' ? 'chance' : 0),
  moves: (state) => (isCasinoState(state) ? casino.moves(state) : simple.moves(state)),
  chance: (state, random) =>
    isCasinoState(state) ? casino.chance(state, random) : simple.chance(state, random),
  play: (state, move) =>
    isCasinoState(state) ? casino.play(state, move) : simple.play(state, move),
  view: (state) => (isCasinoState(state) ? casino.view(state) : simple.view(state)),
  outcome: (state) => (isCasinoState(state) ? casino.outcome(state) : simple.outcome(state)),
  formatMove: formatCardMove,
  parseMove,
  rating: async (given) => (await import('./tournament.ts')).formatFor(given),
};
