// A tournament's games, a deal and a pairing at a time.
import { itemAt } from '../errors.ts';
import type { Game, Player } from '../game.ts';
import { type Match, type Participant, startMatch } from '../match.ts';
import { sum } from '../statistics.ts';
import { type Deal, measuresOf, playDeal, type Side, splitOf } from './encounter.ts';
import type { Format } from './format.ts';
import {
  type Channel,
  type Conduct,
  cleanConduct,
  type Supervision,
  supervise,
} from './supervisor.ts';

/** A deal for two players, who play it from both sides, or in a game of one seat for one. */
export interface Fixture<Move = unknown> extends Deal<Move> {
  /** Its place in the tournament, and its deal's, from 0. */
  readonly index: number;
  readonly deal: number;
  readonly players: readonly number[];
}

/** How a fixture went for one of its players, whose score is `part / whole`. */
export interface Take {
  readonly part: number;
  readonly whole: number;
  readonly conduct: Conduct;
  /** Of the game in which it had the first seat. */
  readonly fingerprint?: number | undefined;
}

export interface FixtureReport {
  /** In the order of the fixture's players. */
  readonly takes: readonly Take[];
}

/** Plays fixtures, on this thread or on several. */
export interface FixtureRunner<Move = unknown, Reported extends FixtureReport = FixtureReport> {
  play(fixture: Fixture<Move>): Promise<Reported>;
  /** From now on, this player is not asked. */
  retire(player: number): void;
}

/** One of Tapis's own players is relied on. Any other is behind a channel. */
export type Entrant<V = unknown, M = unknown> = { readonly participant: Participant } & (
  | { readonly player: Player<V, M> }
  | { readonly channel: Channel<V, M> }
);

export function sideOf<V, M>(
  game: Pick<Game<unknown, unknown, M, V>, 'formatMove'>,
  entrant: Entrant<V, M>,
  supervision: Supervision,
): Side<V, M> {
  return 'player' in entrant ? () => entrant.player : supervise(game, entrant.channel, supervision);
}

export async function tournamentFormat<O, S, M, V>(
  game: Game<O, S, M, V>,
  given: Partial<O> = {},
): Promise<Format<O, S, M, V>> {
  const format = (await game.rating?.(given)) ?? { options: given };
  const { points } = format;
  if (!points || game.seats(game.options(format.options)) > 1) return format;
  // Someone who plays alone has no one to share the points with.
  const label = { en: 'points a game', fr: 'points par partie', de: 'Punkte pro Spiel' };
  return { ...format, measure: { name: 'points', label, of: points } };
}

export function createRunner<O, S, M, V>(
  game: Game<O, S, M, V>,
  format: Format<O, S, M, V>,
  entrants: readonly Entrant<V, M>[],
  { milliseconds, signal }: { readonly milliseconds: number; readonly signal?: AbortSignal },
): FixtureRunner<M, FixtureReport & { readonly matches: readonly Match<O, S, M, V>[] }> {
  const start = startMatch(game, format.options);
  const retired = new Set<number>();

  /** What the even seats or the odd ones took, and out of how much. */
  function takeOf(match: Match<O, S, M, V>, side: number): readonly [number, number] {
    if (format.measure) {
      const own = measuresOf(format.measure, match.state, side);
      return [sum(own), own.length];
    }
    if (match.players.length === 1) return [game.outcome(match.state)?.winners.length ?? 0, 1];
    const split = splitOf(match, format);
    return [itemAt(split, side), sum(split)];
  }

  function enter(index: number) {
    const [entrant, conduct] = [itemAt(entrants, index), cleanConduct()];
    const supervision = { milliseconds, conduct, retired: () => retired.has(index) };
    return { participant: entrant.participant, side: sideOf(game, entrant, supervision), conduct };
  }

  return {
    async play(fixture) {
      const entered = fixture.players.map(enter);
      const games = [];
      for (const order of entered.length > 1 ? [entered, entered.toReversed()] : [entered]) {
        const players = start.players.map((_, seat) => itemAt(order, seat % 2).participant);
        const sides = order.map(({ side }) => side);
        games.push(await playDeal({ ...start, players }, format, sides, fixture, signal));
      }
      const matches = games.map(({ match }) => match);
      const takes = games.map(({ fingerprint }, place): Take => {
        const own = matches.map((match, turn) => takeOf(match, (place + turn) % 2));
        const [part, whole] = [sum(own.map(([it]) => it)), sum(own.map(([, it]) => it))];
        return { part, whole, conduct: itemAt(entered, place).conduct, fingerprint };
      });
      return { takes, matches };
    },
    retire: (player) => void retired.add(player),
  };
}
