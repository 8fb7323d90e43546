// The library's tournament, whose players are functions on the calling thread.
import { itemAt } from '../errors.ts';
import type { Game, Player } from '../game.ts';
import type { Match } from '../match.ts';
import { integer } from '../options.ts';
import { verbatim } from '../text.ts';
import { formatOf, playDeals } from './encounter.ts';
import { functionChannel } from './function-channel.ts';
import { type Runner, runRoundRobin } from './schedule.ts';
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
  const format = await formatOf(game, settings.options);
  const entrants = Object.entries(players).map(([name, player]) => ({
    participant: outsideParticipant(name),
    connect: () => functionChannel(player, milliseconds),
  }));
  const plan = { game, format, seed, milliseconds, games, players: entrants.length };

  let latest: readonly Match<O, S, M, V>[] = [];
  const runner: Runner<M> = async function* (pairing, deals) {
    const paired = pairing.map((player) => itemAt(entrants, player));
    for await (const played of playDeals(plan, paired, deals, signal)) {
      latest = played.matches;
      yield played;
    }
  };
  async function onProgress(done: number, total: number): Promise<void> {
    for (const [index, match] of latest.entries()) {
      await onGame?.(match, done - latest.length + index + 1, total);
    }
  }
  const board = await runRoundRobin(plan, { runners: [runner], signal, onProgress });
  return standingsOf(board, Object.keys(players), format.measure);
}
