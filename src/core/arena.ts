// The arena is a tournament of two, reported from the first player's side.
import { itemAt } from './errors.ts';
import type { Game, Player } from './game.ts';
import { type AnyPlayer, conditionsOf, type PlayedDeal, playDeals } from './rating/encounter.ts';
import type { Measure } from './rating/format.ts';
import { type Runner, runRoundRobin } from './rating/schedule.ts';
import { type Scoreboard, Series } from './rating/scoreboard.ts';
import { drawSeed } from './rating/seeds.ts';
import { ratioOf } from './rating/standings.ts';
import { outsideParticipant } from './rating/supervisor.ts';
import { type Interval, type Mean, Ratio } from './statistics.ts';

/** How long an arena runs, and by which rules. */
export interface ArenaSettings<Options> {
  /** Rounded up to an even number. In a game of one seat, for each player. */
  readonly games: number;
  readonly options?: Partial<Options>;
  readonly seed?: number | undefined;
  /** Stops after the deal being played; the result covers the deals so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (games: number) => void | Promise<void>;
}

/** The first player's share of wins (a draw is half) or of points, with its 95 % interval. */
export interface ArenaResult extends Interval {
  readonly games: number;
  /** Games without luck that repeated an earlier one. They do not narrow the interval. */
  readonly repeated?: number;
  /** @internal Each player's own result, in a game that has a measure. */
  readonly means?: readonly Mean[];
}

/** Rates `a` against `b`. Each deal is played twice with the seats swapped, so luck cancels out. */
export async function arena<O, S, M, V>(
  game: Game<O, S, M, V>,
  a: Player<NoInfer<V>, NoInfer<M>>,
  b: Player<NoInfer<V>, NoInfer<M>>,
  { games, options, seed = drawSeed(), signal, onProgress }: ArenaSettings<NoInfer<O>>,
): Promise<ArenaResult> {
  const conditions = await conditionsOf(game, options ?? {}, { seed, milliseconds: Infinity });
  const participant = outsideParticipant('');
  const players = [a, b].map((player) => ({ name: '', participant, player: player as AnyPlayer }));
  const plan = { ...conditions, games, players };
  const runner: Runner<PlayedDeal> = (pairing, deals) => {
    const paired = pairing.map((player) => itemAt(players, player));
    return playDeals(plan, paired, deals);
  };
  // In a game with a single seat the two play side by side, and their games count as one.
  const runners = plan.isSolo ? [runner, runner] : [runner];
  async function onDeal(_: PlayedDeal, done: number): Promise<void> {
    if (done % 2 === 0) await onProgress?.(done / runners.length);
  }
  return arenaResult(await runRoundRobin(plan, { runners, signal, onDeal }), plan.format.measure);
}

/**
 * The first player's share of all the wins or points. In a game that has a measure, it is the share
 * of the deals on which that player did better.
 */
export function arenaResult(board: Scoreboard, measure: Measure<never> | undefined): ArenaResult {
  const [own = new Series(), other = new Series()] = board.series.map((it) => [...it.values()][0]);
  const shares = new Ratio();
  for (const [deal, part] of own.parts.entries()) {
    const [a, b] = [own.at(deal), other.at(deal)];
    if (a === undefined || b === undefined) continue;
    if (measure) shares.add((1 + Math.sign(measure.lowestWins ? b - a : a - b)) / 2, 1);
    else shares.add(part, part + itemAt(other.parts, deal));
  }
  const games = Math.min(own.games, other.games);
  if (board.forfeits(0) || board.forfeits(1)) {
    const share = (1 + Number(board.forfeits(1)) - Number(board.forfeits(0))) / 2;
    return { games, share, low: share, high: share };
  }
  const { repeated } = own;
  const distinct = 1 - repeated / Math.max(1, own.games);
  return {
    games,
    ...shares.share(distinct),
    ...(repeated > 0 && { repeated }),
    ...(measure && { means: [own, other].map((series) => ratioOf([series]).mean(distinct)) }),
  };
}
