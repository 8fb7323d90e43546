import type { Game, Player } from './game.ts';
import { startMatch } from './match.ts';
import { randomFrom, SEED_RANGE } from './random.ts';
import { measuresOf, playDeal, Repeats, type Side, splitOf } from './rating/encounter.ts';
import { tournamentFormat } from './rating/fixtures.ts';
import { type Interval, type Mean, Ratio, sum } from './statistics.ts';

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
  /** Games without luck that repeated an earlier one. They do not narrow the interval. */
  readonly repeated?: number;
  /** @internal Each player's own result, in a game that has a measure. */
  readonly means?: readonly [Mean, Mean];
}

/** Rates `a` against `b`. Each deal is played twice with the seats swapped, so luck cancels out. */
export function arena<O, S, M, V>(
  game: Game<O, S, M, V>,
  a: Player<NoInfer<V>, NoInfer<M>>,
  b: Player<NoInfer<V>, NoInfer<M>>,
  settings: ArenaSettings<NoInfer<O>>,
): Promise<ArenaResult> {
  return rateSides(game, [() => a, () => b], settings);
}

/** The arena itself. Unlike the settings' `signal`, `interrupt` drops the pair being played. */
export async function rateSides<O, S, M, V>(
  game: Game<O, S, M, V>,
  [a, b]: readonly [Side<V, M>, Side<V, M>],
  { games: wanted, options, seed, signal, onProgress }: ArenaSettings<O>,
  interrupt?: AbortSignal,
): Promise<ArenaResult> {
  const format = await tournamentFormat(game, options);
  const { measure } = format;
  const start = startMatch(game, format.options);
  const random = randomFrom(seed);
  const [shares, means, repeats] = [
    new Ratio(),
    [new Ratio(), new Ratio()] as const,
    new Repeats(),
  ];
  let [games, repeated] = [0, 0];

  async function playPair(): Promise<void> {
    const deal = { seed: random(SEED_RANGE) };
    const there = await playDeal(start, format, [a, b], deal, interrupt);
    const back = await playDeal(start, format, [b, a], deal, interrupt);
    const [first, second] = [splitOf(there.match, format), splitOf(back.match, format)];
    shares.add(first[0] + second[1], sum([...first, ...second]));
    for (const [side, { fingerprint }] of [there, back].entries()) {
      if (repeats.note(fingerprint, side)) repeated++;
      if (!measure) continue;
      const own = [
        ...measuresOf(measure, there.match.state, side),
        ...measuresOf(measure, back.match.state, 1 - side),
      ];
      means[side]?.add(sum(own), own.length);
    }
    games += 2;
  }

  try {
    while (games < wanted && !signal?.aborted) {
      await playPair();
      await onProgress?.(games);
    }
  } catch (error) {
    if (!interrupt?.aborted) throw error;
  }
  const novelty = 1 - repeated / Math.max(1, games);
  return {
    games,
    ...shares.share(novelty),
    ...(repeated > 0 && { repeated }),
    ...(measure && { means: [means[0].mean(novelty), means[1].mean(novelty)] }),
  };
}
