// Plays the deals of one pairing, each of them from both sides.
import { itemAt } from '../errors.ts';
import type { Game, Player, Seat } from '../game.ts';
import { type Match, type Participant, playMatch, setUp, startMatch } from '../match.ts';
import { SEED_RANGE, seededRandom } from '../random.ts';
import { sum } from '../statistics.ts';
import { addStats, emptyStats, isGivenUp, type MoveStats } from './faults.ts';
import type { Format } from './format.ts';
import { hashedRandom } from './seeds.ts';
import { type Channel, supervise } from './supervisor.ts';

/** A player for any seat. A view need not say whose it is, yet an outside player is told. */
export type Side<View = unknown, Move = unknown> = (seat: Seat) => Player<View, Move>;

/** One of Tapis's own players is relied on. Any other is supervised, with a channel for each seat. */
export type Entrant<V = unknown, M = unknown> = { readonly participant: Participant } & (
  | { readonly player: Player<V, M> }
  | { connect(): Channel<V, M> }
);

/** Every pairing gets the same deals. A deal's number, from 0, and the seed decide its cards. */
export interface Deal<Move = unknown> {
  readonly number: number;
  readonly opening?: readonly Move[] | undefined;
}

/** How a deal went for one player, whose score is `part / whole`. */
export interface Score {
  readonly part: number;
  readonly whole: number;
  readonly stats: MoveStats;
  /** A hash of the game in which it had the first seat, unless chance had a part in that game. */
  readonly fingerprint?: number | undefined;
}

export interface PlayedDeal<O = unknown, S = unknown, M = unknown, V = unknown> {
  readonly number: number;
  /** One for each entrant. */
  readonly scores: readonly Score[];
  /** One for each entrant: the game in which it had the first seat. */
  readonly matches: readonly Match<O, S, M, V>[];
}

/** What decides how the games of a tournament are played. */
export interface Conditions<O = unknown, S = unknown, M = unknown, V = unknown> {
  readonly game: Game<O, S, M, V>;
  readonly format: Format<O, S, M, V>;
  readonly seed: number;
  /** The time for an outside player's move. */
  readonly milliseconds: number;
}

export async function formatOf<O, S, M, V>(
  game: Game<O, S, M, V>,
  given: Partial<O> = {},
): Promise<Format<O, S, M, V>> {
  const format = (await game.rating?.(given)) ?? { options: given };
  const { points } = format;
  if (!points || !isSolo({ game, format })) return format;
  // Someone who plays alone has no one to share the points with.
  const label = { en: 'points a game', fr: 'points par partie', de: 'Punkte pro Spiel' };
  return { ...format, measure: { name: 'points', label, of: points } };
}

/** In a game of one seat nobody meets anybody: each player plays every deal alone. */
export function isSolo<O, S, M, V>({
  game,
  format,
}: Pick<Conditions<O, S, M, V>, 'game' | 'format'>): boolean {
  return game.seats(game.options(format.options)) === 1;
}

/**
 * Two entrants take the seats in turn, and then play the deal again the other way round. No channel
 * serves two seats, so none meets a deal twice or learns its partner's cards. Play ends early once
 * an entrant is given up on.
 */
export async function* playDeals<O, S, M, V>(
  conditions: Conditions<O, S, M, V>,
  entrants: readonly Entrant<V, M>[],
  deals: Iterable<Deal<M>>,
  signal?: AbortSignal,
): AsyncGenerator<PlayedDeal<O, S, M, V>, undefined> {
  const { game, format, milliseconds } = conditions;
  const start = startMatch(game, format.options);
  const sides = [...entrants.keys()];
  const totals = sides.map(emptyStats);
  const lineups = sides.map((first) =>
    start.players.map((_, seat) => {
      const side = (first + seat) % sides.length;
      const entrant = itemAt(entrants, side);
      return 'player' in entrant
        ? { ...entrant, side }
        : { ...entrant, side, channel: entrant.connect() };
    }),
  );
  try {
    for (const deal of deals) {
      const stats = sides.map(emptyStats);
      const games: PlayedGame<O, S, M, V>[] = [];
      for (const lineup of lineups) {
        const players = lineup.map((it, seat) =>
          'player' in it
            ? it.player
            : supervise(game, it.channel, { seat, milliseconds, stats: itemAt(stats, it.side) }),
        );
        const seated = { ...start, players: lineup.map(({ participant }) => participant) };
        games.push(await playGame(conditions, seated, players, deal, signal));
      }
      const matches = games.map(({ match }) => match);
      const scores = games.map(({ fingerprint }, side): Score => {
        const own = matches.map((match, first) => shareOf(match, format, (side + first) % 2));
        const [part, whole] = [sum(own.map(([it]) => it)), sum(own.map(([, it]) => it))];
        return { part, whole, stats: itemAt(stats, side), fingerprint };
      });
      yield { number: deal.number, scores, matches };
      for (const side of sides) addStats(itemAt(totals, side), itemAt(stats, side));
      if (totals.some(isGivenUp)) return;
    }
  } finally {
    await Promise.all(lineups.flat().map((it) => 'channel' in it && it.channel.close?.()));
  }
}

interface PlayedGame<O, S, M, V> {
  readonly match: Match<O, S, M, V>;
  readonly fingerprint: number | undefined;
}

async function playGame<O, S, M, V>(
  { game, format: { imposed, barred }, seed }: Conditions<O, S, M, V>,
  start: Match<O, S, M, V>,
  players: readonly Player<V, M>[],
  { number, opening = [] }: Deal<M>,
  signal: AbortSignal | undefined,
): Promise<PlayedGame<O, S, M, V>> {
  const dealer = hashedRandom(seed, `cards ${number}`);
  const luck = hashedRandom(seed, `luck ${number}`);
  const restricted = players.map((player): Player<V, M> => {
    // A search draws far too many numbers for a hash, and its own luck is no secret from a player.
    const random = seededRandom(luck(SEED_RANGE));
    return (view, prompt) => {
      const moves = barred ? prompt.moves.filter((move) => !barred.includes(move)) : prompt.moves;
      return imposed?.(view) ?? player(view, { ...prompt, moves, random });
    };
  });
  let hadLuck = false;
  const draw = game.chance;
  const match = await playMatch(setUp(start, opening), restricted, {
    signal,
    chance:
      draw &&
      ((state) => {
        hadLuck = true;
        return draw(state, dealer);
      }),
  });
  const fingerprint = hadLuck ? undefined : hash(match.moves.map((it) => game.formatMove(it)));
  return { match, fingerprint };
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

/** What the even seats (`parity` 0) or the odd ones took from a game, and out of how much. */
export function shareOf<O, S, M, V>(
  { game, state, players }: Match<O, S, M, V>,
  { measure, points }: Format<O, S, M, V>,
  parity: number,
): readonly [part: number, whole: number] {
  if (measure) {
    const own = measure.of(state).filter((_, seat) => seat % 2 === parity);
    return [sum(own), own.length];
  }
  if (points) {
    const taken = points(state).slice(0, 2);
    return [itemAt(taken, parity), sum(taken)];
  }
  const winners = game.outcome(state)?.winners ?? [];
  if (winners.length === 0) return [players.length === 1 ? 0 : 0.5, 1];
  return [winners.filter((seat) => seat % 2 === parity).length / winners.length, 1];
}
