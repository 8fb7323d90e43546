import { type Card, deck, rankOf } from '../../cards/card.ts';
import { deal, type Pile, putUnder } from '../../cards/pile.ts';
import {
  checkShuffle,
  formatCardMove,
  parseCardMove,
  type Shuffle,
} from '../../cards/shuffle-move.ts';
import type { Game, Player, Seat, Turn } from '../../core/game.ts';
import { shuffle } from '../../core/random.ts';
import { gameOverError, notNowError } from '../../core/words.ts';
import {
  type BatailleOptions,
  cardsEach,
  fields,
  MAX_TRICKS,
  parsePiles,
  readBatailleOptions,
} from './options.ts';
import { fight, gather, seatsWithCards, type Trick } from './trick.ts';

const ACTIONS = ['flip', 'stop'] as const;
/** `flip` plays a whole trick with its battles, and `stop` gives the game to whoever has most cards. */
export type BatailleMove = (typeof ACTIONS)[number] | Shuffle;

export type Ending =
  | { readonly result: 'win'; readonly winner: Seat; readonly stopped: boolean }
  | { readonly result: 'draw'; readonly stopped: boolean }
  | {
      readonly result: 'endless';
      /** The cycle's length in tricks. It is unknown if the game reached its limit first. */
      readonly cycle: number | undefined;
    };

interface Progress {
  readonly options: BatailleOptions;
  /** With the random pick-up, the game is `gathering` while chance orders the trick's cards. */
  readonly phase: 'dealing' | 'playing' | 'gathering' | 'over';
  /** The number of tricks that have been picked up. */
  readonly tricks: number;
  readonly ending: Ending | undefined;
}

/** What everyone sees, plus the order of each pile. */
export interface BatailleState extends Progress {
  readonly piles: readonly Pile[];
  readonly lastTrick: Trick | undefined;
  /** @internal An earlier position, which an endless game comes back to. */
  readonly checkpoint: { readonly ranks: string; readonly tricks: number } | undefined;
}

/** Players do not look at their piles, so everyone sees the same. */
export interface BatailleView extends Progress {
  readonly counts: readonly number[];
  readonly lastTrick:
    | (Omit<Trick, 'layers'> & {
        /** A face-down card is `undefined`. */
        readonly layers: readonly (readonly { seat: Seat; card: Card | undefined }[])[];
      })
    | undefined;
}

function start(input?: Partial<BatailleOptions>): BatailleState {
  const options = readBatailleOptions(input);
  const blank = {
    options,
    tricks: 0,
    ending: undefined,
    lastTrick: undefined,
    checkpoint: undefined,
  };
  if (options.piles) return { ...blank, phase: 'playing', piles: parsePiles(options.piles) };
  return { ...blank, phase: 'dealing', piles: Array.from({ length: options.players }, () => []) };
}

/** The first seat that is still in the game turns the cards for everyone. */
function turn({ phase, piles }: BatailleState): Turn {
  if (phase === 'over') return undefined;
  return phase === 'playing' ? seatsWithCards(piles)[0] : 'chance';
}

/** The cards that chance must put in order next. */
function cardsToOrder({ options, lastTrick }: BatailleState): Pile {
  return lastTrick ? gather(lastTrick, options) : deck(options.cards);
}

function play(state: BatailleState, move: BatailleMove): BatailleState {
  const { options, phase } = state;
  if (phase === 'over') throw gameOverError();
  if (phase === 'gathering') return pickUp(state, checkShuffle(move, cardsToOrder(state)));
  if (phase === 'dealing') {
    const dealt = checkShuffle(move, cardsToOrder(state)).slice(
      0,
      options.players * cardsEach(options),
    );
    return { ...state, phase: 'playing', piles: deal(dealt, options.players) };
  }
  if (move === 'stop') return finish(state, true);
  if (move !== 'flip') throw notNowError(ACTIONS);

  const { trick, piles } = fight(state.piles, options);
  const laid = { ...state, piles, lastTrick: trick };
  if (trick.winner === undefined) return end(laid, { result: 'draw', stopped: false });
  // When the last rival runs out in mid-battle, the game ends there and then, with no pick-up.
  const unopposed = seatsWithCards(piles).every((seat) => seat === trick.winner);
  if (unopposed && wonByDefault(trick)) {
    const won = { ...laid, piles: withWinnings(laid, cardsToOrder(laid)) };
    return end(won, { result: 'win', winner: trick.winner, stopped: false });
  }
  return options.pickup === 'random'
    ? { ...laid, phase: 'gathering' }
    : pickUp(laid, cardsToOrder(laid));
}

/** Whether the trick ended because someone ran out, rather than on a higher card. */
function wonByDefault({ layers, ranOut }: Trick): boolean {
  return layers.at(-1)?.cards.some(({ seat }) => ranOut.includes(seat)) ?? false;
}

function withWinnings({ piles, lastTrick }: BatailleState, cards: Pile): readonly Pile[] {
  return piles.map((pile, seat) => (seat === lastTrick?.winner ? putUnder(pile, cards) : pile));
}

function pickUp(state: BatailleState, cards: Pile): BatailleState {
  const piles = withWinnings(state, cards);
  const next: BatailleState = { ...state, phase: 'playing', piles, tricks: state.tricks + 1 };
  if (seatsWithCards(piles).length === 1) return finish(next, false);
  return state.options.pickup === 'random' ? next : watchForCycle(next);
}

/**
 * Brent's method: remember the position after 1, 2, 4, 8… tricks. An endless game sooner or later
 * comes back to the one remembered. Only ranks count, since suits never change the play.
 */
function watchForCycle(state: BatailleState): BatailleState {
  const { checkpoint, tricks } = state;
  const ranks = state.piles.map((pile) => pile.map(rankOf).join()).join('/');
  if (checkpoint?.ranks === ranks) {
    return end(state, { result: 'endless', cycle: tricks - checkpoint.tricks });
  }
  if (tricks >= MAX_TRICKS) return end(state, { result: 'endless', cycle: undefined });
  return !checkpoint || tricks === 2 * checkpoint.tricks
    ? { ...state, checkpoint: { ranks, tricks } }
    : state;
}

/** Whoever has most cards wins. */
function finish(state: BatailleState, stopped: boolean): BatailleState {
  const counts = state.piles.map((pile) => pile.length);
  const most = Math.max(...counts);
  const winner = counts.indexOf(most);
  const shared = counts.lastIndexOf(most) !== winner;
  return end(state, shared ? { result: 'draw', stopped } : { result: 'win', winner, stopped });
}

function end(state: BatailleState, ending: Ending): BatailleState {
  return { ...state, phase: 'over', ending };
}

function view({ piles, lastTrick, checkpoint: _hidden, ...progress }: BatailleState): BatailleView {
  const layers = lastTrick?.layers.map(({ faceUp, cards }) =>
    cards.map(({ seat, card }) => ({ seat, card: faceUp ? card : undefined })),
  );
  return {
    ...progress,
    counts: piles.map((pile) => pile.length),
    lastTrick: lastTrick && layers && { ...lastTrick, layers },
  };
}

/** Whether a seat has lost its last card, though others may play on. */
export function isOut({ counts, lastTrick }: BatailleView, seat: Seat): boolean {
  return counts[seat] === 0 && lastTrick !== undefined && lastTrick.winner !== seat;
}

/**
 * Who has won. A draw among some of the players is a win that they share, because the others have
 * lost. If it is a draw among all of them, or the game is endless, nobody has won.
 */
export function winnersOf({ ending, counts, lastTrick }: BatailleView): readonly Seat[] {
  if (ending?.result !== 'draw') return ending?.result === 'win' ? [ending.winner] : [];
  const most = Math.max(...counts);
  const level = [...counts.keys()].filter((seat) =>
    ending.stopped ? counts[seat] === most : counts[seat] !== 0 || lastTrick?.ranOut.includes(seat),
  );
  return level.length < counts.length ? level : [];
}

/** Bataille (War). By default it has the exercise sheet's 32 cards and two players. */
export const bataille: Game<BatailleOptions, BatailleState, BatailleMove, BatailleView> = {
  name: 'bataille',
  fields,
  options: readBatailleOptions,
  seats: ({ players }) => players,
  start,
  turn,
  moves: ({ phase }) => (phase === 'playing' ? ACTIONS : []),
  chance: (state, random) => ({ shuffled: shuffle(cardsToOrder(state), random) }),
  play,
  view,
  outcome: (state) => state.ending && { winners: winnersOf(view(state)) },
  formatMove: formatCardMove,
  parseMove: (typed) => parseCardMove(typed, ACTIONS),
};

const playOn: Player<BatailleView, BatailleMove> = () => 'flip';

/** There is nothing to decide in Bataille, so its only level plays on to the end. */
export const bots = { medium: playOn } as const;
