// One deal between two sides, as the arena and the tournament both play it.
import { itemAt } from '../errors.ts';
import type { Player, Seat } from '../game.ts';
import { type Match, playMatch, setUp } from '../match.ts';
import { type Split, sum } from '../statistics.ts';
import type { Format, Measure } from './format.ts';

/** A player for any seat. A view need not say whose it is, yet an outside player is told. */
export type Side<View = unknown, Move = unknown> = (seat: Seat) => Player<View, Move>;

/** What all the games of a deal have in common. */
export interface Deal<Move = unknown> {
  readonly seed: number;
  readonly opening?: readonly Move[] | undefined;
}

export interface Played<O = unknown, S = unknown, M = unknown, V = unknown> {
  readonly match: Match<O, S, M, V>;
  /** A hash of the moves, if chance made none of them: only then can a game be a mere repeat. */
  readonly fingerprint: number | undefined;
}

/** The sides take the seats in turn. Played in both orders, each side has had each seat once. */
export async function playDeal<O, S, M, V>(
  start: Match<O, S, M, V>,
  format: Format<O, S, M, V>,
  sides: readonly Side<V, M>[],
  { seed, opening = [] }: Deal<M>,
  signal?: AbortSignal,
): Promise<Played<O, S, M, V>> {
  const { game } = start;
  const players = start.players.map((_, seat) =>
    restricted(itemAt(sides, seat % sides.length)(seat), format),
  );
  let hadLuck = false;
  const draw = game.chance;
  const match = await playMatch(setUp(start, opening), players, {
    seed,
    signal,
    chance:
      draw &&
      ((state, random) => {
        hadLuck = true;
        return draw(state, random);
      }),
  });
  const fingerprint = hadLuck ? undefined : hash(match.moves.map((it) => game.formatMove(it)));
  return { match, fingerprint };
}

function restricted<V, M>(
  player: Player<V, M>,
  { imposed, barred }: Pick<Format<unknown, unknown, M, V>, 'imposed' | 'barred'>,
): Player<V, M> {
  if (!imposed && !barred) return player;
  return (view, prompt) =>
    imposed?.(view) ??
    player(view, { ...prompt, moves: prompt.moves.filter((move) => !barred?.includes(move)) });
}

/** A prime small enough for every product below to be exact. */
const HASH_MODULUS = 2 ** 45 - 55;

function hash(moves: readonly string[]): number {
  const text = moves.join('\n');
  let value = 0;
  for (let at = 0; at < text.length; at++)
    value = (value * 131 + text.charCodeAt(at)) % HASH_MODULUS;
  return value;
}

/** What the even seats and the odd seats take from a game. */
export function splitOf<O, S, M, V>(
  { game, state }: Match<O, S, M, V>,
  format: Format<O, S, M, V>,
): Split {
  if (format.measure) return duels(format.measure, state);
  const points = format.points?.(state);
  if (points) return [itemAt(points, 0), points[1] ?? 0];
  const winners = game.outcome(state)?.winners ?? [];
  const even = winners.length === 0 ? 0.5 : ofSide(winners, 0).length / winners.length;
  return [even, 1 - even];
}

function ofSide(seats: readonly Seat[], side: number): Seat[] {
  return seats.filter((seat) => seat % 2 === side);
}

/** The results of the even seats, or of the odd ones. */
export function measuresOf<S>(measure: Measure<S>, state: S, side: number): number[] {
  return measure.of(state).filter((_, seat) => seat % 2 === side);
}

/** Each even seat is compared with each odd one, and a tie is half a win. */
function duels<S>(measure: Measure<S>, state: S): Split {
  const better = measure.lowestWins ? -1 : 1;
  const others = measuresOf(measure, state, 1);
  const wins = measuresOf(measure, state, 0).flatMap((own) =>
    others.map((other) => (1 + better * Math.sign(own - other)) / 2),
  );
  return [sum(wins), wins.length - sum(wins)];
}

/** Players who repeat themselves do so early, so later games need not be remembered. */
const REMEMBERED_GAMES = 50_000;

/** Tells the games that were played before, move for move, by the same players in the same seats. */
export class Repeats {
  readonly #seen = new Set<number>();

  /** Notes a game, and tells whether it is one. */
  note(fingerprint: number | undefined, seating: number): boolean {
    if (fingerprint === undefined) return false;
    const key = (fingerprint + seating * 0x9e3779b1) % HASH_MODULUS;
    if (this.#seen.has(key)) return true;
    if (this.#seen.size < REMEMBERED_GAMES) this.#seen.add(key);
    return false;
  }
}
