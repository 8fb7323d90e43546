import { SUITS } from '../../../cards/card.ts';
import { findSuit } from '../../../cards/names.ts';
import { formatCardMove } from '../../../cards/shuffle-move.ts';
import { IllegalMoveError, itemAt } from '../../../core/errors.ts';
import type { Game, Seat } from '../../../core/game.ts';
import { readOptions } from '../../../core/options.ts';
import { pick } from '../../../core/random.ts';
import { text } from '../../../core/text.ts';
import { gameOverError, notNowError, unknownMoveError } from '../../../core/words.ts';
import { ROUND_POINTS } from '../points.ts';
import {
  dealHands,
  emptyHands,
  isPlayedOut,
  moveParser,
  nextForehand,
  playableCards,
  playCard,
  pointsTaken,
  roundIsOver,
  shuffleDeck,
  withOwnHand,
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
  return {
    options,
    phase: 'dealing',
    differences: Array(options.players).fill(0),
    round: newRound(0, options.players),
    history: [],
    ...emptyHands(options.players),
  };
}

function view(state: DifferenzlerState, seat?: Seat): DifferenzlerView {
  const shown = state.options.open || roundIsOver(state);
  const predictions = state.round.predictions.map((prediction, other) =>
    shown || other === seat || prediction === null ? prediction : 'secret',
  );
  return withOwnHand({ ...state, round: { ...state.round, predictions } }, seat);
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
  const round = newRound(nextForehand(state, hands), state.options.players);
  return { ...state, ...hands, phase: 'drawing', round };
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

const parseMove = moveParser((word): DifferenzlerMove | undefined => {
  const points = /^(?:(?:predict|annonce|ansage)\s*)?([+-]?\d+(?:[.,]\d+)?)$/.exec(word)?.[1];
  if (points) return predict(Number(points.replace(',', '.')));
  const suit = findSuit(/^trump\s+(.+)$/.exec(word)?.[1] ?? '');
  if (suit) return `trump ${suit}`;
  if (/^(predict|trump)/.test(word)) throw unknownMoveError(word);
  return undefined;
});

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
      label: text('difference per round', 'différence par donne', 'Differenz pro Runde'),
      lowestWins: true,
      of: ({ differences }) => differences,
    },
  }),
};
