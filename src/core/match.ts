import { InputError, itemAt, valueOrError } from './errors.ts';
import type { Game, Player } from './game.ts';
import { type Random, randomFrom } from './random.ts';
import { type Text, text } from './text.ts';

/** Who sits in a seat, as a record stores it. */
export type Participant =
  | { readonly kind: 'human'; readonly name?: string | undefined }
  | { readonly kind: 'bot'; readonly level: string };

export const MAX_NAME_LENGTH = 40;

/** In a record, this prefix tells the name of a user's bot from the name of a level. */
export const OUTSIDE_MARK = 'bot:';

/** One game being played: its moves so far and where they lead. */
export interface Match<Options = unknown, State = unknown, Move = unknown, View = unknown> {
  readonly game: Game<Options, State, Move, View>;
  readonly options: Options;
  readonly players: readonly Participant[];
  readonly moves: readonly Move[];
  /** How many of the first moves only set up the starting position. No player chose them. */
  readonly setupMoves?: number | undefined;
  readonly state: State;
}

/** A match before its first move. Without `players`, an unnamed person sits in every seat. */
export function startMatch<O, S, M, V>(
  game: Game<O, S, M, V>,
  input: Partial<NoInfer<O>> = {},
  players?: readonly Participant[],
): Match<O, S, M, V> {
  const options = game.options(input);
  const seats = game.seats(options);
  if (players) checkSeats(seats, players.length);
  return {
    game,
    options,
    players: players ?? Array.from({ length: seats }, () => ({ kind: 'human' })),
    moves: [],
    state: game.start(options),
  };
}

/** The match after one more move. Throws an `IllegalMoveError` if the rules forbid the move. */
export function advance<O, S, M, V>(match: Match<O, S, M, V>, move: M): Match<O, S, M, V> {
  return { ...match, moves: [...match.moves, move], state: match.game.play(match.state, move) };
}

/** A new match that starts from the position after `moves`. Reviews and `undo` leave them alone. */
export function setUp<O, S, M, V>(
  match: Match<O, S, M, V>,
  moves: readonly M[],
): Match<O, S, M, V> {
  if (moves.length === 0) return match;
  const started = moves.reduce(advance, match);
  return { ...started, setupMoves: started.moves.length };
}

/** Why the rules forbid a move, or nothing if it is legal. */
export function whyNot(match: Pick<Match, 'game' | 'state'>, move: unknown): Text | undefined {
  const result = valueOrError(() => match.game.play(match.state, move));
  return result instanceof InputError ? result.text : undefined;
}

/** Every state of the match, from before its first move to after its last. */
export function statesOf<O, S, M, V>({ game, options, moves }: Match<O, S, M, V>): S[] {
  const states = [game.start(options)];
  for (const [index, move] of moves.entries()) states.push(game.play(itemAt(states, index), move));
  return states;
}

/** The match as it stood before a person last moved, or nothing if none has. */
export function undo<O, S, M, V>(match: Match<O, S, M, V>): Match<O, S, M, V> | undefined {
  const states = statesOf(match).slice(0, -1);
  const count = states.findLastIndex((state) => {
    const turn = match.game.turn(state);
    return typeof turn === 'number' && match.players[turn]?.kind === 'human';
  });
  if (count < (match.setupMoves ?? 0)) return undefined;
  return { ...match, moves: match.moves.slice(0, count), state: itemAt(states, count) };
}

/** The optional settings of `playMatch`. */
export interface PlaySettings<O, S, M, V> {
  /** Makes the deals and the players' luck repeatable. */
  readonly seed?: number | undefined;
  /** Replaces the game's own `chance`, for instance to stack the deck. */
  readonly chance?: ((state: S, random: Random) => M) | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Awaited after each move, so it can save the match or show the move. */
  readonly onMove?: (after: Match<O, S, M, V>, move: M, before: S) => void | Promise<void>;
}

/** Asks each player for a move in turn, until the game is over. */
export async function playMatch<O, S, M, V>(
  from: Match<O, S, M, V>,
  players: readonly Player<NoInfer<V>, NoInfer<M>>[],
  { seed, chance = from.game.chance, signal, onMove }: NoInfer<PlaySettings<O, S, M, V>> = {},
): Promise<Match<O, S, M, V>> {
  checkSeats(from.players.length, players.length);
  const { game } = from;
  // With separate streams, a seed gives the same deals however many numbers the players draw.
  const [dealer, random] = [randomFrom(seed, 0), randomFrom(seed, 1)];
  const moves = [...from.moves];
  let { state } = from;
  for (let turn = game.turn(state); turn !== undefined; turn = game.turn(state)) {
    signal?.throwIfAborted();
    const before = state;
    let move: M;
    if (turn !== 'chance') {
      const legal = game.moves(before);
      const prompt = { moves: copyOf(legal), random, signal };
      move = await itemAt(players, turn)(copyOf(game.view(before, turn)), prompt);
      // Keeps the game's own object, because the player could change its copy later.
      if (typeof move === 'object') move = among(legal, move) ?? move;
    } else if (chance) move = chance(before, dealer);
    else throw new TypeError(`${game.name} gives chance a turn but has no chance function`);
    signal?.throwIfAborted();
    state = game.play(before, move);
    moves.push(move);
    if (onMove) await onMove(afterMove(from, state, moves), move, before);
  }
  return { ...from, state, moves };
}

/**
 * A deep copy, so that a player cannot change the state through its view. This is many times quicker
 * than `structuredClone`. Freezing the view would break a player that sorts its hand in place.
 */
function copyOf<Data>(data: Data): Data {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) {
    const copy = data.slice();
    for (let index = 0; index < copy.length; index++) {
      if (typeof copy[index] === 'object') copy[index] = copyOf(copy[index]);
    }
    return copy as Data;
  }
  // An instance of a class cannot be copied faithfully.
  if (data.constructor !== Object) return data;
  const copy = { ...data };
  for (const key in copy) {
    if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  }
  return copy;
}

/** The legal move that equals `move`. Moves are plain data, so a player may answer with a copy. */
export function among<M>(legal: readonly M[], move: M): M | undefined {
  if (typeof move !== 'object') return legal.includes(move) ? move : undefined;
  const json = JSON.stringify(move);
  return legal.find((it) => JSON.stringify(it) === json);
}

/** The match for `onMove`. It copies the moves lazily, since a Bataille can have tens of thousands. */
function afterMove<Played extends Match>(from: Played, state: unknown, growing: unknown[]): Played {
  const count = growing.length;
  let moves: unknown[] | undefined;
  return {
    ...from,
    state,
    get moves() {
      moves ??= growing.slice(0, count);
      return moves;
    },
  };
}

function checkSeats(seats: number, players: number): void {
  if (seats === players) return;
  throw new InputError(
    text(
      `the number of players must be ${seats}, not ${players}`,
      `le nombre de joueurs doit être ${seats}, et non ${players}`,
      `die Zahl der Spieler muss ${seats} sein, nicht ${players}`,
    ),
  );
}
