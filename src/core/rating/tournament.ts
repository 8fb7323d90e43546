// The library's tournament, whose players are functions on the calling thread.
import { itemAt } from '../errors.ts';
import type { Game, Player } from '../game.ts';
import type { Match } from '../match.ts';
import { integer } from '../options.ts';
import { verbatim } from '../text.ts';
import { type AnyPlayer, conditionsOf, type PlayedDeal, playDeals } from './encounter.ts';
import { functionChannel } from './function-channel.ts';
import { gameCount, type Runner, runRoundRobin } from './schedule.ts';
import { drawSeed } from './seeds.ts';
import { standingsOf, type TournamentResult } from './standings.ts';
import { outsideParticipant } from './supervisor.ts';

/** How long a tournament runs, and by which rules. */
export interface TournamentSettings<O, S = unknown, M = unknown, V = unknown> {
  /** For each pairing, rounded up to an even number. In a game of one seat, for each player. */
  readonly games: number;
  readonly options?: Partial<O>;
  readonly seed?: number | undefined;
  /** For each move; 10,000 by default. */
  readonly milliseconds?: number;
  /** Stops at once; the result covers the games so far. */
  readonly signal?: AbortSignal;
  /** Awaited after each game, so it can save the match or show how many of `total` are `done`. */
  readonly onGame?: (match: Match<O, S, M, V>, done: number, total: number) => void | Promise<void>;
}

/**
 * Ranks players by name in a round robin. A move that is illegal or late, or an exception, is a
 * counted fault, and a random legal move is played instead.
 */
export async function tournament<O, S, M, V>(
  game: Game<O, S, M, V>,
  players: Readonly<Record<string, Player<NoInfer<V>, NoInfer<M>>>>,
  settings: NoInfer<TournamentSettings<O, S, M, V>>,
): Promise<TournamentResult> {
  const { seed = drawSeed(), signal, onGame } = settings;
  const count = integer(verbatim(''), [1, 2 ** 31 - 1], 0);
  const games = count.read(settings.games, 'games');
  const milliseconds = count.read(settings.milliseconds ?? 10_000, 'milliseconds');
  const entrants = Object.entries(players).map(([name, player]) => ({
    name,
    participant: outsideParticipant(name),
    connect: () => functionChannel(player as AnyPlayer, milliseconds),
  }));
  const conditions = await conditionsOf(game, settings.options ?? {}, { seed, milliseconds });
  const plan = { ...conditions, games, players: entrants };
  const total = gameCount(plan);
  const runner: Runner<PlayedDeal> = (pairing, deals) => {
    const paired = pairing.map((player) => itemAt(entrants, player));
    return playDeals(plan, paired, deals, signal);
  };
  async function onDeal({ matches }: PlayedDeal, done: number): Promise<void> {
    for (const [index, match] of matches.entries()) {
      await onGame?.(match as Match<O, S, M, V>, done - matches.length + index + 1, total);
    }
  }
  return standingsOf(await runRoundRobin(plan, { runners: [runner], signal, onDeal }), plan);
}
