import { without } from '../../../cards/pile.ts';
import { formatCardMove } from '../../../cards/shuffle-move.ts';
import { IllegalMoveError, itemAt } from '../../../core/errors.ts';
import type { Game, Seat } from '../../../core/game.ts';
import { advance, type Participant, startMatch } from '../../../core/match.ts';
import { pick } from '../../../core/random.ts';
import { text } from '../../../core/text.ts';
import { gameOverError, notNowError } from '../../../core/words.ts';
import { type Contract, findContract, isContract } from '../contracts.ts';
import {
  dealHands,
  emptyHands,
  moveParser,
  nextForehand,
  playableCards,
  playCard,
  shuffleDeck,
  withOwnHand,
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
  return {
    options,
    phase: options.drawDealer ? 'drawing' : 'dealing',
    scores: [0, 0],
    round: newRound(0),
    history: [],
    winner: undefined,
    ...emptyHands(SEATS),
  };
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
  return legalMoves(withOwnHand(state, seatToMove(state)));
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
  const forehand = drawn ? round.forehand : nextForehand(state, hands, openingCard);
  return { ...state, ...hands, phase: 'calling', round: newRound(forehand) };
}

function call(state: JassState, move: JassMove): JassState {
  if (move === 'push' && state.round.pushed) {
    throw new IllegalMoveError('pushed-already', PUSHED_ALREADY);
  }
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
  'your partner has pushed, so you must choose',
  'votre partenaire a chibré : vous devez choisir',
  'dein Partner hat geschoben, also musst du wählen',
);

const PUSH_WORDS = ['push', 'chibre', 'chibrer', 'schieben', 'schiebe'];

const parseMove = moveParser((word) => {
  if (PUSH_WORDS.includes(word)) return 'push';
  return DEALER_DRAWS.find((draw) => draw === word) ?? findContract(word);
});

/** Schieber, for four seats: 0 and 2 against 1 and 3. Melds and Stöck are announced automatically. */
export const jass: Game<JassOptions, JassState, JassMove, JassView> = {
  name: 'jass',
  fields,
  options: readJassOptions,
  seats: () => SEATS,
  start,
  turn: (state) => (state.phase === 'over' ? undefined : (seatToMove(state) ?? 'chance')),
  moves,
  chance: ({ phase }, random) =>
    phase === 'drawing' ? pick(DEALER_DRAWS, random) : shuffleDeck(random),
  play,
  view: withOwnHand,
  outcome: ({ phase, winner }) => (phase === 'over' ? { winners: seatsOf(winner) } : undefined),
  formatMove: formatCardMove,
  parseMove,
  // Bots are rated on the card points of single rounds, because melds are pure luck.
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
