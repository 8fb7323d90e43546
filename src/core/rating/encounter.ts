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

export type AnyPlayer = Player<unknown, unknown>;

/** Gives the player for a seat. A view need not say whose it is, but a user's bot is told. */
export type Side<View = unknown, Move = unknown> = (seat: Seat) => Player<View, Move>;

/** Tapis's own players are called directly. Others are supervised, with a channel for each seat. */
export type Entrant = { readonly participant: Participant } & (
  | { readonly player: AnyPlayer }
  | { connect(): Channel }
);

/** The indexes of two players, or of one in a game with a single seat. */
export type Pairing = readonly number[];

/** Every pairing gets the same deals. The seed and a deal's number, from 0, decide its cards. */
export interface Deal {
  readonly number: number;
  readonly opening?: readonly unknown[] | undefined;
}

/** How a deal went for one player, whose score is `part / whole`. */
export interface Score {
  readonly part: number;
  readonly whole: number;
  readonly stats: MoveStats;
  /** A hash of the game in which it had the first seat, unless chance had a part in that game. */
  readonly fingerprint?: number | undefined;
}

export interface ScoredDeal {
  readonly number: number;
  /** One for each player of the pairing. */
  readonly scores: readonly Score[];
}

export interface PlayedDeal extends ScoredDeal {
  /** For each player of the pairing, the game in which it had the first seat. */
  readonly matches: readonly Match[];
}

/** Everything that decides how the games of a tournament are played. */
export interface Conditions {
  readonly game: Game;
  readonly format: Format;
  /** All the game's options, with their defaults. */
  readonly options: object;
  /** In a game with a single seat, each player plays every deal alone. */
  readonly isSolo: boolean;
  readonly seed: number;
  /** The time that a supervised player has for a move. */
  readonly milliseconds: number;
}

const POINTS_PER_GAME = { en: 'points per game', fr: 'points par partie', de: 'Punkte pro Spiel' };

export async function conditionsOf(
  game: Game,
  given: object,
  settings: Pick<Conditions, 'seed' | 'milliseconds'>,
): Promise<Conditions> {
  let format = (await game.rating?.(given)) ?? { options: given };
  const options = game.options(format.options) as object;
  const isSolo = game.seats(options) === 1;
  // A player without an opponent has no share of the points, so their mean is its score.
  if (isSolo && format.points) {
    format = { ...format, measure: { name: 'points', label: POINTS_PER_GAME, of: format.points } };
  }
  return { game, format, options, isSolo, ...settings };
}

/** Who sits in each seat: the sides alternate, beginning with the one at index `first`. */
export function seating<Item>(it: Conditions, sides: readonly Item[], first: number): Item[] {
  const length = it.game.seats(it.options);
  return Array.from({ length }, (_, seat) => itemAt(sides, (first + seat) % sides.length));
}

/**
 * Plays each deal once with each entrant in the first seat. No channel serves two seats, so a bot
 * never meets a deal twice or learns its partner's cards. It stops once an entrant is given up on.
 */
export async function* playDeals(
  conditions: Conditions,
  entrants: readonly Entrant[],
  deals: readonly Deal[],
  signal?: AbortSignal,
): AsyncGenerator<PlayedDeal, undefined> {
  const { game, format, milliseconds } = conditions;
  const totals = entrants.map(emptyStats);
  const tables = entrants.map((_, first) =>
    seating(conditions, [...entrants.entries()], first).map(([side, it]) =>
      'player' in it ? { ...it, side } : { ...it, side, channel: it.connect() },
    ),
  );
  try {
    for (const deal of deals) {
      const stats = entrants.map(emptyStats);
      const games: PlayedGame[] = [];
      for (const table of tables) {
        const players = table.map((it, seat) =>
          'player' in it
            ? it.player
            : supervise(game, it.channel, { seat, milliseconds, stats: itemAt(stats, it.side) }),
        );
        const participants = table.map(({ participant }) => participant);
        const start = startMatch(game, format.options, participants);
        games.push(await playGame(conditions, start, players, deal, signal));
      }
      const matches = games.map(({ match }) => match);
      const scores = games.map(({ fingerprint }, side): Score => {
        const own = matches.map((match, first) => shareOf(match, format, (side + first) % 2));
        const [part, whole] = [sum(own.map(([it]) => it)), sum(own.map(([, it]) => it))];
        return { part, whole, stats: itemAt(stats, side), fingerprint };
      });
      yield { number: deal.number, scores, matches };
      for (const [side, total] of totals.entries()) addStats(total, itemAt(stats, side));
      if (totals.some(isGivenUp)) return;
    }
  } finally {
    await Promise.all(tables.flat().map((it) => 'channel' in it && it.channel.close?.()));
  }
}

type PlayedGame = { readonly match: Match } & Pick<Score, 'fingerprint'>;

async function playGame(
  { game, format: { imposed, barred }, seed }: Conditions,
  start: Match,
  players: readonly AnyPlayer[],
  { number, opening = [] }: Deal,
  signal: AbortSignal | undefined,
): Promise<PlayedGame> {
  const dealer = hashedRandom(seed, `cards ${number}`);
  const luck = hashedRandom(seed, `luck ${number}`);
  const restricted = players.map((player): AnyPlayer => {
    // A hash would be too slow for a search, and a player's own numbers need not be secret from it.
    const random = seededRandom(luck(SEED_RANGE));
    return (view, prompt) => {
      const moves = barred ? prompt.moves.filter((move) => !barred.includes(move)) : prompt.moves;
      return imposed?.(view) ?? player(view, { ...prompt, moves, random });
    };
  });
  let hadLuck = false;
  function chance(state: unknown): unknown {
    hadLuck = true;
    return game.chance?.(state, dealer);
  }
  const settings = { signal, chance: game.chance && chance };
  const match = await playMatch(setUp(start, opening), restricted, settings);
  return { match, fingerprint: hadLuck ? undefined : fingerprintOf(match) };
}

/** A prime small enough for every product below to be exact. Saved tournaments store the hashes. */
const HASH_MODULUS = 2 ** 45 - 55;

function fingerprintOf({ game, moves }: Match): number {
  const text = moves.map((move) => game.formatMove(move)).join('\n');
  return text.split('').reduce((hash, it) => (hash * 131 + it.charCodeAt(0)) % HASH_MODULUS, 0);
}

/** What the even seats (`parity` 0) or the odd ones took from a game, and out of how much. */
export function shareOf(
  { game, state, players }: Match,
  { measure, points }: Format,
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
