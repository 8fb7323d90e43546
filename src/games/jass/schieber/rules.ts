import { type Card, deck } from '../../../cards/card.ts';
import { parseCard } from '../../../cards/notation.ts';
import { deal, sorted, without } from '../../../cards/pile.ts';
import { checkShuffle, findShuffle, formatCardMove } from '../../../cards/shuffle-move.ts';
import { IllegalMoveError, itemAt } from '../../../core/errors.ts';
import type { Game, Seat, Turn } from '../../../core/game.ts';
import { advance, type Participant, startMatch } from '../../../core/match.ts';
import { pick, shuffle } from '../../../core/random.ts';
import { fold, type Text, text } from '../../../core/text.ts';
import { gameOverError, notNowError } from '../../../core/words.ts';
import { type Contract, findContract, isContract } from '../contracts.ts';
import {
  brokenRule,
  type CardRule,
  legalCards,
  partnerOf,
  SEATS,
  seatAfter,
  trickWinner,
} from '../tricks.ts';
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

export const JASS_DECK = deck(36);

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
  const hand = seat === undefined ? [] : itemAt(hands, seat);
  const handSizes = hands.map((cards) => cards.length);
  return { options, phase, scores, round, history, winner, seat, hand, handSizes };
}

/** The moves open to the seat whose view this is; none unless it is that seat's turn. */
export function legalMoves(view: JassView): readonly JassMove[] {
  const { options, round, hand, seat } = view;
  if (seat === undefined || seat !== seatToMove(view)) return [];
  if (round.contract) return legalCards(hand, round.trick.cards, round.contract);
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
  const card = JASS_DECK.find((card) => card === move);
  if (!card) throw notNowError(moves(state).map(formatCardMove));
  return closeRound(playCard(state, contract, seat, card), contract);
}

function drawDealer(state: JassState, move: JassMove): JassState {
  const dealer = (DEALER_DRAWS as readonly JassMove[]).indexOf(move);
  if (dealer < 0) throw notNowError(DEALER_DRAWS);
  return { ...state, phase: 'dealing', round: newRound(seatAfter(dealer)) };
}

/** Seat 0 gets the top nine cards, and so on: after a fair shuffle, as fair as dealing in threes. */
function dealRound(state: JassState, move: JassMove): JassState {
  const { options, history } = state;
  const hands = deal(checkShuffle(move, JASS_DECK), SEATS).map(sorted);
  let { forehand } = state.round;
  if (history.length > 0) forehand = seatAfter(forehand);
  else if (!options.drawDealer) {
    forehand = hands.findIndex((hand) => hand.includes(settingOf(options).openingCard));
  }
  return { ...state, phase: 'calling', round: newRound(forehand), dealt: hands, hands };
}

function call(state: JassState, move: JassMove): JassState {
  if (move === 'push' && state.round.pushed) throw refusal('pushed-already');
  if (!moves(state).includes(move)) throw notNowError(moves(state).map(formatCardMove));
  if (!isContract(move)) return withRound(state, { pushed: true });
  const called = withRound({ ...state, phase: 'playing' }, { contract: move });
  return closeRound(claimWithStoeck(called, move), move);
}

function playCard(state: JassState, contract: Contract, seat: Seat, card: Card): JassState {
  const { round } = state;
  const rule = brokenRule(card, itemAt(state.hands, seat), round.trick.cards, contract);
  if (rule) throw refusal(rule);

  const hand = without(itemAt(state.hands, seat), [card]);
  const trick = { ...round.trick, cards: [...round.trick.cards, card] };
  let next = withRound({ ...state, hands: state.hands.with(seat, hand) }, { trick });
  if (round.tricks.length === 0) {
    const announced = round.announced.with(seat, meldsOf(state, seat)[0]?.points ?? 0);
    next = withRound(next, { announced });
  }
  next = scoreStoeck(next, contract, seat, without(itemAt(state.dealt, seat), hand));
  if (trick.cards.length < SEATS) return next;

  const winner = trickWinner(trick, contract);
  const tricks = [...round.tricks, { ...trick, winner }];
  return scoreTrick(withRound(next, { tricks, trick: { leader: winner, cards: [] } }), contract);
}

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
    phase === 'drawing' ? pick(DEALER_DRAWS, random) : { shuffled: shuffle(JASS_DECK, random) },
  play,
  view,
  outcome({ phase, winner }) {
    if (phase !== 'over') return undefined;
    return { winners: winner === undefined ? [] : [winner, partnerOf(winner)] };
  },
  formatMove: formatCardMove,
  parseMove,
  // One round at a time, by card points: melds only tell who was dealt what.
  arena: {
    options: { rounds: 1, target: undefined },
    points: ({ round }) => round.tallies.map(({ tricks }) => tricks),
  },
};

const REASONS: Readonly<Record<CardRule | 'pushed-already', Text>> = {
  'not-in-hand': text(
    'that card is not in your hand',
    "cette carte n'est pas dans votre main",
    'diese Karte ist nicht in deiner Hand',
  ),
  'follow-trump': text(
    'trump was led, so you must play a trump',
    "on a joué atout : vous devez fournir de l'atout",
    'Trumpf ist ausgespielt, du musst Trumpf angeben',
  ),
  'follow-suit': text(
    'you must follow the suit that was led',
    'vous devez fournir la couleur demandée',
    'du musst die ausgespielte Farbe angeben',
  ),
  'under-trump': text(
    'you may not under-trump unless you hold nothing but trumps',
    "on ne peut sous-couper qu'en n'ayant plus que des atouts",
    'untertrumpfen darf nur, wer nichts als Trümpfe hat',
  ),
  'pushed-already': text(
    'after a push, the partner must choose',
    'votre partenaire a chibré : vous devez choisir',
    'nach dem Schieben muss der Partner wählen',
  ),
};

function refusal(rule: keyof typeof REASONS): IllegalMoveError {
  return new IllegalMoveError(rule, REASONS[rule]);
}

/** The rule that keeps a card of the view's hand off the table, if one does. */
export function refusalOf({ hand, round }: JassView, move: JassMove): Text | undefined {
  const card = hand.find((card) => card === move);
  const rule = card && round.contract && brokenRule(card, hand, round.trick.cards, round.contract);
  return rule && REASONS[rule];
}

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
