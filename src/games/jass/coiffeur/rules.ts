import { formatCardMove } from '../../../cards/shuffle-move.ts';
import { IllegalMoveError, type InputError, itemAt } from '../../../core/errors.ts';
import type { Game, Seat } from '../../../core/game.ts';
import { readOptions } from '../../../core/options.ts';
import type { Text } from '../../../core/text.ts';
import { gameOverError, notNowError, unknownMoveError } from '../../../core/words.ts';
import { findAnyContract } from '../contracts.ts';
import { leadingTeam } from '../points.ts';
import {
  refusalOf as cardRefusal,
  dealHands,
  emptyHands,
  isMatch,
  isPlayedOut,
  moveParser,
  nextForehand,
  playableCards,
  playCard,
  shuffleDeck,
  teamPoints,
  withOwnHand,
} from '../round.ts';
import { SEATS, seatsOf, teamOf } from '../tricks.ts';
import { type CoiffeurOptions, fields } from './options.ts';
import { entryFor, openRows, REFUSALS, rowsOf, totalsOf } from './sheet.ts';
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
  return {
    options: readOptions(fields, input),
    phase: 'dealing',
    sheet: [],
    scores: [0, 0],
    round: newRound(0),
    history: [],
    winner: undefined,
    ...emptyHands(SEATS),
  };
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
  const round = newRound(nextForehand(state, hands));
  return { ...state, ...hands, phase: 'calling', round };
}

/** The error for a move that the seat to call may not make. */
function callRefusal(view: CoiffeurView, move: CoiffeurMove): InputError | undefined {
  const refuse = (rule: keyof typeof REFUSALS) => new IllegalMoveError(rule, REFUSALS[rule]);
  const legal = legalMoves(view);
  if (legal.includes(move)) return undefined;
  if (move === 'pass') return refuse('must-choose');
  const parts = partsOf(move);
  if (!parts) return notNowError(legal.map(formatCardMove));
  const row = rowsOf(view.options)[parts.multiplier - 1];
  if (!row) return refuse('no-such-row');
  return refuse(row.contracts.includes(parts.contract) ? 'row-filled' : 'wrong-row');
}

function call(state: CoiffeurState, seat: Seat, move: CoiffeurMove): CoiffeurState {
  const refused = callRefusal(withOwnHand(state, seat), move);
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
  return sheet.length === 2 * options.rows
    ? { ...state, sheet, scores, history, phase: 'over', winner: leadingTeam(scores) }
    : { ...state, sheet, scores, history, phase: 'dealing' };
}

/** Why the seat to move may not make a move, as far as its view can tell. */
export function refusalOf(view: CoiffeurView, move: CoiffeurMove): Text | undefined {
  const calling = view.phase === 'calling' && view.seat === seatToMove(view);
  return calling ? callRefusal(view, move)?.text : cardRefusal(view, move);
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

/** Coiffeur, for four seats: 0 and 2 against 1 and 3. Each team fills every row of a sheet once. */
export const coiffeur: Game<CoiffeurOptions, CoiffeurState, CoiffeurMove, CoiffeurView> = {
  name: 'coiffeur',
  fields,
  options: (input) => readOptions(fields, input),
  seats: () => SEATS,
  start,
  turn: (state) => (state.phase === 'over' ? undefined : (seatToMove(state) ?? 'chance')),
  moves: (state) => legalMoves(withOwnHand(state, seatToMove(state))),
  chance: (_state, random) => shuffleDeck(random),
  play,
  view: withOwnHand,
  outcome: ({ phase, winner }) => (phase === 'over' ? { winners: seatsOf(winner) } : undefined),
  formatMove: formatCardMove,
  parseMove: moveParser((word) => (PASS_WORDS.includes(word) ? 'pass' : findRowCall(word))),
};
