import { SUITS } from '../../../cards/card.ts';
import { findSuit } from '../../../cards/names.ts';
import { parseCard } from '../../../cards/notation.ts';
import { findShuffle, formatCardMove } from '../../../cards/shuffle-move.ts';
import { IllegalMoveError, itemAt } from '../../../core/errors.ts';
import type { Game, Seat } from '../../../core/game.ts';
import { readOptions } from '../../../core/options.ts';
import { pick } from '../../../core/random.ts';
import { fold, text } from '../../../core/text.ts';
import { gameOverError, notNowError, unknownMoveError } from '../../../core/words.ts';
import { JASS_DECK } from '../contracts.ts';
import { ROUND_POINTS } from '../points.ts';
import {
  dealHands,
  handsSeenBy,
  isPlayedOut,
  nextForehand,
  playableCards,
  playCard,
  pointsTaken,
  roundIsOver,
  shuffleDeck,
} from '../round.ts';
import { type DifferenzlerOptions, fields } from './options.ts';
import { differenceOf, lowestSeats, whyNotPredicted } from './scoring.ts';
import {
  type DifferenzlerMove,
  type DifferenzlerRound,
  type DifferenzlerState,
  type DifferenzlerView,
  predict,
  predictedBy,
  seatToMove,
  UNDER_TRUMP,
} from './state.ts';

const TRUMP_DRAWS = SUITS.map((suit) => `trump ${suit}` as const);
const PREDICTIONS = Array.from({ length: ROUND_POINTS + 1 }, (_, points) => predict(points));

function newRound(forehand: Seat, players: number): DifferenzlerRound {
  return {
    forehand,
    contract: undefined,
    predictions: Array(players).fill(null),
    taken: Array(players).fill(0),
    tricks: [],
    trick: { leader: forehand, cards: [] },
  };
}

function start(input?: Partial<DifferenzlerOptions>): DifferenzlerState {
  const options = readOptions(fields, input);
  const hands = Array.from({ length: options.players }, () => []);
  return {
    options,
    phase: 'dealing',
    differences: hands.map(() => 0),
    round: newRound(0, options.players),
    history: [],
    dealt: hands,
    hands,
  };
}

function view(state: DifferenzlerState, seat?: Seat): DifferenzlerView {
  const { options, phase, differences, history, hands } = state;
  const shown = options.open || roundIsOver(state);
  const predictions = state.round.predictions.map((prediction, other) =>
    shown || other === seat || prediction === null ? prediction : 'secret',
  );
  const round = { ...state.round, predictions };
  return { options, phase, differences, round, history, ...handsSeenBy(hands, seat) };
}

/** The moves open to the seat whose view this is; none unless it is that seat's turn. */
export function legalMoves(view: DifferenzlerView): readonly DifferenzlerMove[] {
  if (view.seat === undefined || view.seat !== seatToMove(view)) return [];
  return view.phase === 'playing' ? playableCards(view, UNDER_TRUMP) : [...PREDICTIONS];
}

function play(state: DifferenzlerState, move: DifferenzlerMove): DifferenzlerState {
  if (state.phase === 'over') throw gameOverError();
  if (state.phase === 'playing') return score(playCard(state, move, UNDER_TRUMP));
  if (state.phase === 'drawing') return drawTrump(state, move);
  const seat = seatToMove(state);
  if (seat !== undefined) return notePrediction(state, seat, move);
  const hands = dealHands(move, state.options.players);
  const round = newRound(nextForehand(state.history.at(-1), hands), hands.length);
  return { ...state, phase: 'drawing', round, dealt: hands, hands };
}

function drawTrump(state: DifferenzlerState, move: DifferenzlerMove): DifferenzlerState {
  const contract = SUITS.find((suit) => move === `trump ${suit}`);
  if (!contract) throw notNowError(TRUMP_DRAWS);
  return { ...state, phase: 'predicting', round: { ...state.round, contract } };
}

function notePrediction(
  state: DifferenzlerState,
  seat: Seat,
  move: DifferenzlerMove,
): DifferenzlerState {
  const points = predictedBy(move);
  if (points === undefined) throw notNowError([`${predict(0)} … ${predict(ROUND_POINTS)}`]);
  const cause = whyNotPredicted(points);
  if (cause) throw new IllegalMoveError('prediction', cause);
  const predictions = state.round.predictions.with(seat, points);
  const phase = predictions.includes(null) ? 'predicting' : 'playing';
  return { ...state, phase, round: { ...state.round, predictions } };
}

/** Counts a trick that has just been taken, and after the last one the round. */
function score(state: DifferenzlerState): DifferenzlerState {
  const { options, dealt } = state;
  if (state.round.trick.cards.length > 0) return state;
  const round = { ...state.round, taken: pointsTaken(state.round, options.players) };
  const { contract, tricks } = round;
  if (!contract || !isPlayedOut(round, options.players)) return { ...state, round };

  const predictions = round.predictions.map(Number);
  const differences = round.taken.map((taken, seat) => {
    const tookTrick = tricks.some(({ winner }) => winner === seat);
    return differenceOf(options, itemAt(predictions, seat), taken, tookTrick);
  });
  const history = [...state.history, { ...round, contract, predictions, differences, dealt }];
  return {
    ...state,
    phase: history.length === options.rounds ? 'over' : 'dealing',
    differences: state.differences.map((total, seat) => total + itemAt(differences, seat)),
    round,
    history,
  };
}

function parseMove(typed: string): DifferenzlerMove {
  const card = JASS_DECK.find((card) => card === typed);
  if (card) return card;
  const word = fold(typed);
  const points = /^(?:(?:predict|annonce|ansage)\s*)?([+-]?\d+(?:[.,]\d+)?)$/.exec(word)?.[1];
  if (points) return predict(Number(points.replace(',', '.')));
  const suit = findSuit(/^trump\s+(.+)$/.exec(word)?.[1] ?? '');
  if (suit) return `trump ${suit}`;
  if (/^(predict|trump)/.test(word)) throw unknownMoveError(typed);
  return findShuffle(typed) ?? parseCard(typed);
}

/** Differenzler, for three or four who each play alone, to take the points that they predicted. */
export const differenzler: Game<
  DifferenzlerOptions,
  DifferenzlerState,
  DifferenzlerMove,
  DifferenzlerView
> = {
  name: 'differenzler',
  fields,
  options: (input) => readOptions(fields, input),
  seats: ({ players }) => players,
  start,
  turn: (state) => (state.phase === 'over' ? undefined : (seatToMove(state) ?? 'chance')),
  moves: (state) => legalMoves(view(state, seatToMove(state))),
  chance: ({ phase }, random) =>
    phase === 'drawing' ? pick(TRUMP_DRAWS, random) : shuffleDeck(random),
  play,
  view,
  isSecret: ({ options, phase }) => phase === 'predicting' && !options.open,
  outcome: ({ phase, differences }) =>
    phase === 'over' ? { winners: lowestSeats(differences) } : undefined,
  formatMove: formatCardMove,
  parseMove,
  rating: (given) => ({
    options: { ...given, rounds: 1 },
    measure: {
      name: 'difference',
      label: text('difference a round', 'différence par donne', 'Differenz pro Runde'),
      lowestWins: true,
      of: ({ differences }) => differences,
    },
  }),
};
