// A round robin: every pair plays every deal, from both sides.

import { InputError, itemAt } from '../errors.ts';
import type { Game, Player } from '../game.ts';
import type { Match } from '../match.ts';
import { integer } from '../options.ts';
import { SEED_RANGE, secureRandom, seededRandom } from '../random.ts';
import { text, verbatim } from '../text.ts';
import {
  createRunner,
  type Fixture,
  type FixtureReport,
  type FixtureRunner,
  tournamentFormat,
} from './fixtures.ts';
import type { Format } from './format.ts';
import { Standings, type TournamentResult } from './standings.ts';
import { functionChannel, outsideParticipant } from './supervisor.ts';

const MAX_PLAYERS = 200;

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
  const { seed = secureRandom(SEED_RANGE), signal, onGame } = settings;
  const count = integer(verbatim(''), [1, 2 ** 31 - 1], 0);
  const games = count.read(settings.games, 'games');
  const milliseconds = count.read(settings.milliseconds ?? 10_000, 'milliseconds');
  const format = await tournamentFormat(game, settings.options);
  const entrants = Object.entries(players).map(([name, player]) => ({
    participant: outsideParticipant(name),
    channel: functionChannel(player, milliseconds),
  }));
  const plan = { game, format, names: Object.keys(players), games, seed };
  return runTournament(plan, {
    runner: createRunner(game, format, entrants, { milliseconds, signal }),
    signal,
    async onReport(_fixture, { matches }, done, total) {
      for (const [turn, match] of matches.entries()) {
        await onGame?.(match, done - matches.length + turn + 1, total);
      }
    },
  });
}

/** What decides a tournament's games. */
export interface Plan<O, S, M, V> {
  readonly game: Game<O, S, M, V>;
  readonly format: Format<O, S, M, V>;
  readonly names: readonly string[];
  readonly games: number;
  readonly seed: number;
}

export interface Running<M, Reported extends FixtureReport> {
  /** Its games must reject once `signal` aborts. */
  readonly runner: FixtureRunner<M, Reported>;
  /** How many fixtures the runner is given at a time. */
  readonly ahead?: number;
  /** The reports of an earlier run, in order. Their fixtures are not played again. */
  readonly earlier?: AsyncIterator<FixtureReport> | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Awaited for each new report, in order. `done` and `total` count games. */
  onReport(fixture: Fixture<M>, report: Reported, done: number, total: number): Promise<void>;
  /** Awaited after each fixture, an earlier one too. */
  onProgress?(done: number, total: number): Promise<void>;
}

export function checkPlayerCount(count: number): void {
  if (count >= 2 && count <= MAX_PLAYERS) return;
  throw new InputError(
    text(
      `a tournament takes 2 to ${MAX_PLAYERS} players, not ${count}`,
      `un tournoi compte de 2 à ${MAX_PLAYERS} joueurs, et non ${count}`,
      `ein Turnier hat 2 bis ${MAX_PLAYERS} Spieler, nicht ${count}`,
    ),
  );
}

/** Who meets on each deal. Neighbours come first, so that all have played alike at any moment. */
function pairingsOf(players: number, seats: number): number[][] {
  const all = Array.from({ length: players }, (_, player) => player);
  if (seats === 1) return all.map((player) => [player]);
  return all.flatMap((gap) => (gap === 0 ? [] : all.slice(gap).map((last) => [last - gap, last])));
}

async function* fixturesOf<O, S, M, V>(
  { format, seed }: Plan<O, S, M, V>,
  pairings: readonly (readonly number[])[],
  deals: number,
): AsyncGenerator<Fixture<M>, undefined> {
  const random = seededRandom(seed);
  const openings = format.openings?.(seededRandom(seed, 1));
  for (let deal = 0, index = 0; deal < deals; deal++) {
    const shared = { deal, seed: random(SEED_RANGE), opening: (await openings?.next())?.value };
    for (const players of pairings) yield { ...shared, index: index++, players };
  }
}

/**
 * Reports are counted in the fixtures' order, however they arrive, and so is the moment from which
 * a failing player is no longer asked. That is why threads do not change the result.
 */
export async function runTournament<O, S, M, V, Reported extends FixtureReport>(
  plan: Plan<O, S, M, V>,
  { runner, ahead = 1, earlier, signal, onReport, onProgress }: Running<M, Reported>,
): Promise<TournamentResult> {
  const { game, format, names } = plan;
  checkPlayerCount(names.length);
  const pairings = pairingsOf(names.length, game.seats(game.options(format.options)));
  const gamesEach = itemAt(pairings, 0).length;
  const deals = Math.ceil(plan.games / gamesEach);
  const total = deals * pairings.length * gamesEach;
  const standings = new Standings(names, format.measure);
  const started: { fixture: Fixture<M>; playing: Promise<Reported> }[] = [];
  const retired = new Set<number>();

  function count(fixture: Fixture<M>, report: FixtureReport): void {
    standings.add(fixture, report);
    for (const player of fixture.players) {
      if (retired.has(player) || !standings.isRetired(player)) continue;
      retired.add(player);
      runner.retire(player);
    }
  }

  async function finishOldest(): Promise<void> {
    const { fixture, playing } = itemAt(started.splice(0, 1), 0);
    let report = await playing;
    const askedInVain = report.takes.some(
      ({ conduct }, place) =>
        retired.has(itemAt(fixture.players, place)) && conduct.faults.skipped < conduct.moves,
    );
    if (askedInVain) report = await runner.play(fixture);
    count(fixture, report);
    await onReport(fixture, report, standings.games, total);
    await onProgress?.(standings.games, total);
  }

  try {
    await onProgress?.(0, total);
    for await (const fixture of fixturesOf(plan, pairings, deals)) {
      signal?.throwIfAborted();
      const known = await earlier?.next();
      if (known && !known.done) {
        count(fixture, known.value);
        await onProgress?.(standings.games, total);
        continue;
      }
      const playing = runner.play(fixture);
      // Its failure is met when its turn comes.
      playing.catch(() => {});
      if (started.push({ fixture, playing }) >= ahead) await finishOldest();
    }
    while (started.length > 0) await finishOldest();
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
  return standings.result();
}
