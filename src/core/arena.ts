import { itemAt } from './errors.ts';
import type { Game, Player } from './game.ts';
import { playMatch, startMatch } from './match.ts';
import { randomFrom, SEED_RANGE } from './random.ts';
import { type Interval, type Split, shareInterval } from './statistics.ts';

/** How long an arena runs, and by which rules. */
export interface ArenaSettings<Options> {
  /** Rounded up to whole pairs. */
  readonly games: number;
  readonly options?: Partial<Options>;
  readonly seed?: number | undefined;
  /** Stops after the pair being played; the result covers the pairs so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (games: number) => void | Promise<void>;
}

/** The first player's share of wins (a draw is half) or of points, with its 95 % interval. */
export interface ArenaResult extends Interval {
  readonly games: number;
}

/** Rates `a` against `b`. Each deal is played twice with the seats swapped, so luck cancels out. */
export async function arena<O, S, M, V>(
  game: Game<O, S, M, V>,
  a: Player<NoInfer<V>, NoInfer<M>>,
  b: Player<NoInfer<V>, NoInfer<M>>,
  { games, options, seed, signal, onProgress }: ArenaSettings<NoInfer<O>>,
): Promise<ArenaResult> {
  const start = startMatch(game, { ...options, ...game.arena?.options });
  const random = randomFrom(seed);

  /** What the even seats and the odd seats take from one deal. */
  async function play(even: Player<V, M>, odd: Player<V, M>, deal: number): Promise<Split> {
    const players = start.players.map((_, seat) => (seat % 2 === 0 ? even : odd));
    const { state } = await playMatch(start, players, { seed: deal });
    const points = game.arena?.points?.(state);
    if (points) return [itemAt(points, 0), points[1] ?? 0];
    const winner = game.outcome(state)?.winners[0];
    if (winner === undefined) return [0.5, 0.5];
    return winner % 2 === 0 ? [1, 0] : [0, 1];
  }

  const pairs: Split[] = [];
  while (pairs.length * 2 < games && !signal?.aborted) {
    const deal = random(SEED_RANGE);
    const [there, back] = [await play(a, b, deal), await play(b, a, deal)];
    pairs.push([there[0] + back[1], there[1] + back[0]]);
    await onProgress?.(pairs.length * 2);
  }
  return { games: pairs.length * 2, ...shareInterval(pairs) };
}
