import { parseCard } from '../../../cards/notation.ts';
import { without } from '../../../cards/pile.ts';
import { findShuffle, formatCardMove } from '../../../cards/shuffle-move.ts';
import { IllegalMoveError, itemAt } from '../../../core/errors.ts';
import type { Game, Seat, Turn } from '../../../core/game.ts';
import { advance, type Participant, startMatch } from '../../../core/match.ts';
import { pick } from '../../../core/random.ts';
import { fold, text } from '../../../core/text.ts';
import { gameOverError, notNowError } from '../../../core/words.ts';
import { type Contract, findContract, isContract, JASS_DECK } from '../contracts.ts';
import {
  dealHands,
  handsSeenBy,
  nextForehand,
  playableCards,
  playCard,
  shuffleDeck,
} from '../round.ts';
import { SEATS, seatAfter, seatsOf } from '../tricks.ts';
import { fields, type JassOptions, readJassOptions, settingOf } from './options.ts';
import { claimWithStoeck, closeRound, meldsOf, scoreStoeck, scoreTrick } from './scoring.ts';
import {
  DEALER_DRAWS,
  type JassMatch,
  type JassMove,
  type JassState,
  type JassView,
  newRound,
  type PastRound,
  seatToMove,
  withRound,
} from './state.ts';

function start(input?: Partial<JassOptions>): JassState {
  const options = readJassOptions(input);
  const hands = Array.from({ length: SEATS }, () => []);
  return {
    options,
    phase: options.drawDealer ? 'drawing' : 'dealing',
    scores: [0, 0],
    round: newRound(0),
    history: [],
    winner: undefined,
    dealt: hands,
    hands,
  };
}

function turn(state: JassState): Turn {
  return state.phase === 'over' ? undefined : (seatToMove(state) ?? 'chance');
}

function view(state: JassState, seat?: Seat): JassView {
  const { options, phase, scores, round, history, winner, hands } = state;
  return { options, phase, scores, round, history, winner, ...handsSeenBy(hands, seat) };
}

/** The moves open to the seat whose view this is; none unless it is that seat's turn. */
export function legalMoves(view: JassView): readonly JassMove[] {
  const { options, round, seat } = view;
  if (seat === undefined || seat !== seatToMove(view)) return [];
  if (round.contract) return playableCards(view);
  const { contracts } = settingOf(options);
  return round.pushed ? contracts : [...contracts, 'push'];
}

function moves(state: JassState): readonly JassMove[] {
  return legalMoves(view(state, seatToMove(state)));
}

function play(state: JassState, move: JassMove): JassState {
  if (state.phase === 'over') throw gameOverError();
  if (state.phase === 'drawing') return drawDealer(state, move);
  const seat = seatToMove(state);
  if (seat === undefined) return dealRound(state, move);
  const { contract } = state.round;
  if (!contract) return call(state, move);
  return closeRound(scoreCard(playCard(state, move), contract, seat), contract);
}

function drawDealer(state: JassState, move: JassMove): JassState {
  const dealer = (DEALER_DRAWS as readonly JassMove[]).indexOf(move);
  if (dealer < 0) throw notNowError(DEALER_DRAWS);
  return { ...state, phase: 'dealing', round: newRound(seatAfter(dealer)) };
}

function dealRound(state: JassState, move: JassMove): JassState {
  const { options, history, round } = state;
  const hands = dealHands(move, SEATS);
  const drawn = options.drawDealer && history.length === 0;
  const { openingCard } = settingOf(options);
  const forehand = drawn ? round.forehand : nextForehand(history.at(-1), hands, openingCard);
  return { ...state, phase: 'calling', round: newRound(forehand), dealt: hands, hands };
}

function call(state: JassState, move: JassMove): JassState {
  if (move === 'push' && state.round.pushed)
    throw new IllegalMoveError('pushed-already', PUSHED_ALREADY);
  if (!moves(state).includes(move)) throw notNowError(moves(state).map(formatCardMove));
  if (!isContract(move)) return withRound(state, { pushed: true });
  const called = withRound({ ...state, phase: 'playing' }, { contract: move });
  return closeRound(claimWithStoeck(called, move), move);
}

/** What follows from the card that `seat` has just played: its announcements, and a full trick. */
function scoreCard(state: JassState, contract: Contract, seat: Seat): JassState {
  const { round, dealt, hands } = state;
  const played = without(itemAt(dealt, seat), itemAt(hands, seat));
  let next = state;
  if (played.length === 1) {
    const announced = round.announced.with(seat, meldsOf(state, seat)[0]?.points ?? 0);
    next = withRound(next, { announced });
  }
  next = scoreStoeck(next, contract, seat, played);
  return round.trick.cards.length > 0 ? next : scoreTrick(next, contract);
}

const PUSHED_ALREADY = text(
  'after a push, the partner must choose',
  'votre partenaire a chibré : vous devez choisir',
  'nach dem Schieben muss der Partner wählen',
);

const PUSH_WORDS = ['push', 'chibre', 'chibrer', 'schieben', 'schiebe'];

function parseMove(typed: string): JassMove {
  // Nearly every move of a record or a table is a card's code, and needs no search among words.
  const card = JASS_DECK.find((card) => card === typed);
  if (card) return card;
  const word = fold(typed);
  if (PUSH_WORDS.includes(word)) return 'push';
  const draw = DEALER_DRAWS.find((draw) => draw === word);
  return draw ?? findShuffle(typed) ?? findContract(word) ?? parseCard(typed);
}

/** Schieber, for four seats: 0 and 2 against 1 and 3. Melds and Stöck announce themselves. */
export const jass: Game<JassOptions, JassState, JassMove, JassView> = {
  name: 'jass',
  fields,
  options: readJassOptions,
  seats: () => SEATS,
  start,
  turn,
  moves,
  chance: ({ phase }, random) =>
    phase === 'drawing' ? pick(DEALER_DRAWS, random) : shuffleDeck(random),
  play,
  view,
  outcome: ({ phase, winner }) => (phase === 'over' ? { winners: seatsOf(winner) } : undefined),
  formatMove: formatCardMove,
  parseMove,
  // One round at a time, by card points: melds only tell who was dealt what.
  rating: (given) => ({
    options: { ...given, rounds: 1, target: undefined },
    points: ({ round }) => round.tallies.map(({ tricks }) => tricks),
  }),
};

/** A game of one round, with the given hands dealt and forehand about to call. */
export function singleRound(
  rules: Partial<JassOptions>,
  players: readonly Participant[] | undefined,
  { forehand, dealt }: Pick<PastRound, 'forehand' | 'dealt'>,
): JassMatch {
  const options = { ...rules, target: undefined, rounds: 1, drawDealer: true };
  const draw = itemAt(DEALER_DRAWS, seatAfter(forehand, SEATS - 1));
  return advance(advance(startMatch(jass, options, players), draw), { shuffled: dealt.flat() });
}

/** A game of one round, with the same players, cards and forehand as a round that has ended. */
export function sameDeal({ options, players, state }: JassMatch, round: number): JassMatch {
  return singleRound(options, players, itemAt(state.history, round));
}
