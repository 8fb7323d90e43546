import { parseCard } from '../../../cards/notation.ts';
import { findShuffle, formatCardMove } from '../../../cards/shuffle-move.ts';
import { IllegalMoveError, type InputError, itemAt } from '../../../core/errors.ts';
import type { Game, Seat } from '../../../core/game.ts';
import { readOptions } from '../../../core/options.ts';
import { fold, type Text, text } from '../../../core/text.ts';
import { gameOverError, notNowError, unknownMoveError } from '../../../core/words.ts';
import { findAnyContract, JASS_DECK } from '../contracts.ts';
import { leadingTeam } from '../points.ts';
import {
  refusalOf as cardRefusal,
  dealHands,
  handsSeenBy,
  isMatch,
  isPlayedOut,
  nextForehand,
  playableCards,
  playCard,
  shuffleDeck,
  teamPoints,
} from '../round.ts';
import { SEATS, seatsOf, teamOf } from '../tricks.ts';
import { type CoiffeurOptions, fields } from './options.ts';
import { entryFor, isFull, openRows, rowRefusal, rowsOf, totalsOf } from './sheet.ts';
import {
  type CoiffeurMove,
  type CoiffeurRound,
  type CoiffeurState,
  type CoiffeurView,
  mustChoose,
  partsOf,
  type RowCall,
  rowCall,
  seatToMove,
} from './state.ts';

function newRound(forehand: Seat): CoiffeurRound {
  return {
    forehand,
    passed: [],
    declarer: undefined,
    multiplier: undefined,
    contract: undefined,
    tricks: [],
    trick: { leader: forehand, cards: [] },
  };
}

function start(input?: Partial<CoiffeurOptions>): CoiffeurState {
  const hands = Array.from({ length: SEATS }, () => []);
  return {
    options: readOptions(fields, input),
    phase: 'dealing',
    sheet: [],
    scores: [0, 0],
    round: newRound(0),
    history: [],
    winner: undefined,
    dealt: hands,
    hands,
  };
}

function view(state: CoiffeurState, seat?: Seat): CoiffeurView {
  const { options, phase, sheet, scores, round, history, winner, hands } = state;
  return { options, phase, sheet, scores, round, history, winner, ...handsSeenBy(hands, seat) };
}

/** The moves open to the seat whose view this is; none unless it is that seat's turn. */
export function legalMoves(view: CoiffeurView): readonly CoiffeurMove[] {
  const { options, sheet, seat } = view;
  if (seat === undefined || seat !== seatToMove(view)) return [];
  if (view.phase === 'playing') return playableCards(view);
  const calls = openRows(options, sheet, teamOf(seat)).flatMap(({ contracts, multiplier }) =>
    contracts.map((contract) => rowCall(contract, multiplier)),
  );
  return mustChoose(view) ? calls : [...calls, 'pass'];
}

function play(state: CoiffeurState, move: CoiffeurMove): CoiffeurState {
  if (state.phase === 'over') throw gameOverError();
  if (state.phase === 'playing') return closeRound(playCard(state, move));
  const seat = seatToMove(state);
  if (seat !== undefined) return call(state, seat, move);
  const hands = dealHands(move, SEATS);
  const round = newRound(nextForehand(state.history.at(-1), hands));
  return { ...state, phase: 'calling', round, dealt: hands, hands };
}

function callRefusal(view: CoiffeurView, seat: Seat, move: CoiffeurMove): InputError | undefined {
  const legal = legalMoves(view);
  if (legal.includes(move)) return undefined;
  if (move === 'pass') {
    const cause = text(
      'everyone has passed, so you must choose',
      'tout le monde a passé : vous devez choisir',
      'alle haben geschoben, du musst wählen',
    );
    return new IllegalMoveError('must-choose', cause);
  }
  const parts = partsOf(move);
  const { options, sheet } = view;
  return (
    (parts && rowRefusal(options, sheet, teamOf(seat), parts.multiplier, parts.contract)) ??
    notNowError(legal.map(formatCardMove))
  );
}

function call(state: CoiffeurState, seat: Seat, move: CoiffeurMove): CoiffeurState {
  const refused = callRefusal(view(state, seat), seat, move);
  if (refused) throw refused;
  const { round } = state;
  const parts = partsOf(move);
  if (!parts) return { ...state, round: { ...round, passed: [...round.passed, seat] } };
  const trick = { leader: seat, cards: [] };
  return { ...state, phase: 'playing', round: { ...round, ...parts, declarer: seat, trick } };
}

function closeRound(state: CoiffeurState): CoiffeurState {
  const { options, round, dealt } = state;
  const { contract, declarer, multiplier } = round;
  if (!isPlayedOut(round) || !contract || !multiplier || declarer === undefined) return state;
  const team = teamOf(declarer);
  const match = isMatch(round, team);
  const entry = entryFor(team, multiplier, match ? 'match' : teamPoints(round)[team]);
  const sheet = [...state.sheet, entry];
  const scores = totalsOf(sheet);
  const history = [...state.history, { ...round, ...entry, contract, declarer, match, dealt }];
  return isFull(options, sheet)
    ? { ...state, sheet, scores, history, phase: 'over', winner: leadingTeam(scores) }
    : { ...state, sheet, scores, history, phase: 'dealing' };
}

/** Why the seat to move may not make a move, as far as its view can tell. */
export function refusalOf(view: CoiffeurView, move: CoiffeurMove): Text | undefined {
  if (view.phase !== 'calling' || view.seat !== seatToMove(view)) return cardRefusal(view, move);
  return view.seat === undefined ? undefined : callRefusal(view, view.seat, move)?.text;
}

const PASS_WORDS = ['pass', 'passe', 'passer', 'passen', 'push', 'schieben', 'schiebe', 'weiter'];

/** Reads `hearts x7` or `Herz ×7`. A contract alone means its own row. */
function findRowCall(word: string): RowCall | undefined {
  const [, name = word, times] = /^(.*)[x×*]\s*(\d{1,2})$/.exec(word) ?? [];
  const contract = findAnyContract(name);
  if (!contract) {
    if (times) throw unknownMoveError(word);
    return undefined;
  }
  const own = rowsOf({ rows: 10 }).filter(({ contracts }) => contracts.includes(contract));
  return rowCall(contract, times ? Number(times) : itemAt(own, 0).multiplier);
}

function parseMove(typed: string): CoiffeurMove {
  const card = JASS_DECK.find((card) => card === typed);
  if (card) return card;
  const word = fold(typed);
  if (PASS_WORDS.includes(word)) return 'pass';
  return findShuffle(typed) ?? findRowCall(word) ?? parseCard(typed);
}

/** Coiffeur, for four seats: 0 and 2 against 1 and 3. Each team fills every row of a sheet once. */
export const coiffeur: Game<CoiffeurOptions, CoiffeurState, CoiffeurMove, CoiffeurView> = {
  name: 'coiffeur',
  fields,
  options: (input) => readOptions(fields, input),
  seats: () => SEATS,
  start,
  turn: (state) => (state.phase === 'over' ? undefined : (seatToMove(state) ?? 'chance')),
  moves: (state) => legalMoves(view(state, seatToMove(state))),
  chance: (_state, random) => shuffleDeck(random),
  play,
  view,
  outcome: ({ phase, winner }) => (phase === 'over' ? { winners: seatsOf(winner) } : undefined),
  formatMove: formatCardMove,
  parseMove,
};
