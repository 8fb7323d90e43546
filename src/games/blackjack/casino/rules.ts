import { type Pile, without } from '../../../cards/pile.ts';
import { checkShuffle, formatCardMove, type Shuffle } from '../../../cards/shuffle-move.ts';
import { IllegalMoveError, itemAt } from '../../../core/errors.ts';
import type { Game } from '../../../core/game.ts';
import { shuffle } from '../../../core/random.ts';
import { text } from '../../../core/text.ts';
import { gameOverError, notNowError } from '../../../core/words.ts';
import { deal, holdsBlackjack, proceed } from './dealer.ts';
import {
  actionsOf,
  activeHand,
  type Bet,
  type CasinoMove,
  type CasinoOptions,
  type CasinoState,
  type CasinoView,
  type Hand,
  openRound,
  type Round,
} from './state.ts';
import { BET_UNIT, fullShoe } from './table.ts';

export const MAX_BET = 500;

export function betOf(chips: number): Bet {
  return `bet ${chips}`;
}

/** The chips that a move bets, if it is a bet. */
export function amountOf(move: unknown): number | undefined {
  const digits = typeof move === 'string' ? /^bet +(\d{1,9})$/.exec(move)?.[1] : undefined;
  return digits === undefined ? undefined : Number(digits);
}

/** The largest bet that both the table and the bankroll allow. */
export function highestBet({ chips }: CasinoView): number {
  return Math.min(MAX_BET, chips - (chips % BET_UNIT));
}

/** The previous bet, or the highest that the bankroll still allows. */
export function usualBet(view: CasinoView): number {
  return Math.min(view.round?.bet ?? BET_UNIT, highestBet(view));
}

function moves(view: CasinoView): readonly CasinoMove[] {
  const { phase, round, chips, options } = view;
  if (phase === 'betting') {
    const steps = { length: highestBet(view) / BET_UNIT };
    return [...Array.from(steps, (_, step) => betOf((step + 1) * BET_UNIT)), 'leave'];
  }
  if (phase === 'insuring') return ['insure', 'decline'];
  if (phase !== 'playing' || !round) return [];
  const hand = itemAt(round.hands, activeHand(round, options));
  return actionsOf(hand, round, options).filter(
    (action) => chips >= round.bet || (action !== 'double' && action !== 'split'),
  );
}

/** The face-up cards of an unfinished round, which a shuffle must leave where they are. */
function cardsInPlay(state: CasinoState): Pile {
  const round = openRound(state);
  return round ? [...round.hands.flatMap(({ cards }) => cards), ...round.dealer] : [];
}

function cardsToShuffle(state: CasinoState): Pile {
  const hole = state.hole ? [state.hole] : [];
  return without(fullShoe(state.options.decks), [...cardsInPlay(state), ...hole]);
}

function play(state: CasinoState, wanted: string | Shuffle): CasinoState {
  if (state.phase === 'over') throw gameOverError();
  const round = openRound(state);
  if (state.phase === 'shuffling') {
    const shoe = checkShuffle(wanted, cardsToShuffle(state));
    const shuffled = { ...state, shoe, seen: cardsInPlay(state) };
    return round ? proceed(shuffled, round) : { ...shuffled, phase: 'betting' };
  }
  const move = moves(state).find((legal) => legal === wanted);
  if (!move) throw refusal(state);
  if (round) return decide(state, round, move);
  const bet = amountOf(move);
  return bet === undefined ? { ...state, phase: 'over' } : deal(state, bet);
}

function refusal(state: CasinoState): IllegalMoveError {
  if (state.phase !== 'betting') return notNowError(moves(state).map(formatCardMove));
  const [step, most] = [BET_UNIT, highestBet(state)];
  const cause = text(
    `you must bet a multiple of ${step}, from ${step} to ${most}`,
    `il faut miser un multiple de ${step}, de ${step} à ${most}`,
    `der Einsatz muss ein Vielfaches von ${step} sein, von ${step} bis ${most}`,
  );
  return new IllegalMoveError('bet', cause);
}

function decide(state: CasinoState, round: Round, move: CasinoMove): CasinoState {
  const paying = (chips: number): CasinoState => ({ ...state, chips: state.chips - chips });
  if (move === 'decline') return proceed(state, round);
  if (move === 'insure') {
    return proceed(paying(round.bet / 2), { ...round, insurance: round.bet / 2 });
  }
  const place = activeHand(round, state.options);
  const hand = itemAt(round.hands, place);
  const becomes = (...hands: Hand[]): Round => ({
    ...round,
    hands: round.hands.toSpliced(place, 1, ...hands),
  });
  // With early surrender the dealer peeks only now. A blackjack ends the round before more is staked.
  if (move !== 'surrender' && holdsBlackjack(state, round)) {
    return proceed(state, becomes({ ...hand, status: 'stood' }));
  }
  if (move === 'split') {
    const halves = hand.cards.map((card) => ({ ...hand, cards: [card] }));
    return proceed(paying(round.bet), becomes(...halves));
  }
  if (move === 'double') {
    const doubled = becomes({ ...hand, stake: 2 * round.bet, status: 'doubled' });
    return proceed(paying(round.bet), doubled);
  }
  const status = move === 'draw' ? 'drawing' : move === 'stand' ? 'stood' : 'surrendered';
  return proceed(state, becomes({ ...hand, status }));
}

export function startCasino(options: CasinoOptions): CasinoState {
  const tally = { won: 0, lost: 0, pushed: 0 };
  const empty = { round: undefined, hole: undefined, shoe: [], seen: [] };
  return { ...empty, options, phase: 'shuffling', chips: options.chips, tally };
}

/** The casino's part of the `blackjack` game. */
export const casino = {
  moves,
  play,
  chance: (state, random) => ({ shuffled: shuffle(cardsToShuffle(state), random) }),
  view: ({ shoe: _shoe, hole: _hole, ...view }) => view,
  outcome: ({ phase, chips, options }) =>
    phase === 'over' ? { winners: chips > options.chips ? [0] : [] } : undefined,
} satisfies Partial<Game<CasinoOptions, CasinoState, CasinoMove, CasinoView>>;
