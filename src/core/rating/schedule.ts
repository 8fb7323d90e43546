// A round robin: every pair plays every deal. The arena is one of two players.
import { InputError, itemAt } from '../errors.ts';
import { sum } from '../statistics.ts';
import { text } from '../text.ts';
import { type Conditions, type Deal, isSolo, type Score } from './encounter.ts';
import { type Pairing, Scoreboard } from './scoreboard.ts';
import { hashedRandom } from './seeds.ts';

export const MAX_PLAYERS = 200;
/** A longer pairing is split, so that few scores wait in memory to be counted. */
const MAX_BATCH_DEALS = 2500;

export interface Plan<O = unknown, S = unknown, M = unknown, V = unknown>
  extends Conditions<O, S, M, V> {
  readonly players: number;
  /** For each pairing, or in a game of one seat for each player. */
  readonly games: number;
}

/** The scores of a pairing's deal, if an earlier run has played it. */
export type KnownScores = (pairing: Pairing, deal: number) => readonly Score[] | undefined;

/** Plays some deals of a pairing, on this thread or another, and yields each one's scores. */
export type Runner<Move = unknown> = (
  pairing: Pairing,
  deals: readonly Deal<Move>[],
) => AsyncIterable<{ readonly number: number; readonly scores: readonly Score[] }>;

export interface RunSettings<Move> {
  /** Each is given one batch at a time. They must throw once `signal` aborts. */
  readonly runners: readonly Runner<Move>[];
  readonly known?: KnownScores | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Awaited after each deal that is played. It counts games. */
  readonly onProgress?: (done: number, total: number) => void | Promise<void>;
}

/** Consecutive deals of one pairing, with the scores of those that have been played. */
interface Batch {
  readonly pairing: Pairing;
  readonly from: number;
  readonly length: number;
  scores: (readonly Score[] | undefined)[];
  finished: boolean;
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

/** Who meets whom. Neighbours come first, so that all have played about as much at any moment. */
export function pairingsOf(players: number, solo: boolean): Pairing[] {
  const all = Array.from({ length: players }, (_, player) => player);
  if (solo) return all.map((player) => [player]);
  return all.flatMap((gap) => (gap === 0 ? [] : all.slice(gap).map((last) => [last - gap, last])));
}

/** A pairing is split only where that is needed to keep every thread busy. */
function batchesOf<O, S, M, V>(plan: Plan<O, S, M, V>, threads: number): Batch[] {
  const solo = isSolo(plan);
  const pairings = pairingsOf(plan.players, solo);
  const deals = solo ? plan.games : Math.ceil(plan.games / 2);
  const size = Math.min(MAX_BATCH_DEALS, Math.ceil(deals / Math.ceil(threads / pairings.length)));
  return pairings.flatMap((pairing) =>
    Array.from({ length: Math.ceil(deals / size) }, (_, index) => {
      const from = index * size;
      return { pairing, from, length: Math.min(size, deals - from), scores: [], finished: false };
    }),
  );
}

function countBatch(board: Scoreboard, batch: Batch, known: KnownScores | undefined): number {
  const { pairing, from, length } = batch;
  let missing = 0;
  for (let index = 0; index < length && board.canPlay(pairing); index++) {
    const scores = batch.scores[index] ?? known?.(pairing, from + index);
    if (scores) board.add(pairing, from + index, scores);
    else missing += pairing.length;
  }
  batch.scores = [];
  return missing;
}

/** The scores of an earlier run, and the number of games that it still lacks. */
export function recount(plan: Plan, known: KnownScores): { board: Scoreboard; missing: number } {
  const board = new Scoreboard(plan.players);
  const missing = sum(batchesOf(plan, 1).map((batch) => countBatch(board, batch, known)));
  return { board, missing };
}

/** Gives any deal by its number. An opening depends on those before it, so all are kept. */
function dealerOf<O, S, M, V>({ format, seed }: Plan<O, S, M, V>) {
  const source = format.openings?.(hashedRandom(seed, 'openings'));
  const openings: Promise<IteratorResult<readonly M[], never>>[] = [];
  return async (number: number): Promise<Deal<M>> => {
    while (source && openings.length <= number) openings.push(source.next());
    return { number, opening: (await openings[number])?.value };
  };
}

/**
 * Plays whatever is not known yet. Batches are counted in their order, however they finish, so the
 * number of threads does not change the result.
 */
export async function runRoundRobin<O, S, M, V>(
  plan: Plan<O, S, M, V>,
  { runners, known, signal, onProgress }: RunSettings<M>,
): Promise<Scoreboard> {
  checkPlayerCount(plan.players);
  const board = new Scoreboard(plan.players);
  const batches = batchesOf(plan, runners.length);
  const total = sum(batches.map(({ pairing, length }) => pairing.length * length));
  const dealOf = dealerOf(plan);
  const waiting = batches.values();
  let [counted, done] = [0, 0];

  async function play(batch: Batch, runner: Runner<M>): Promise<void> {
    const { pairing, from, length } = batch;
    const deals: Deal<M>[] = [];
    for (let number = from; number < from + length && board.canPlay(pairing); number++) {
      if (!known?.(pairing, number)) deals.push(await dealOf(number));
    }
    let unplayed = length;
    for await (const { number, scores } of deals.length > 0 ? runner(pairing, deals) : []) {
      batch.scores[number - from] = scores;
      unplayed--;
      done += pairing.length;
      await onProgress?.(done, total);
      signal?.throwIfAborted();
    }
    done += unplayed * pairing.length;
  }

  async function work(runner: Runner<M>): Promise<void> {
    for (const batch of waiting) {
      signal?.throwIfAborted();
      await play(batch, runner);
      batch.finished = true;
      while (batches[counted]?.finished) countBatch(board, itemAt(batches, counted++), known);
    }
  }

  await onProgress?.(0, total);
  await Promise.all(
    runners.map((runner) =>
      work(runner).catch((error) => {
        if (!signal?.aborted) throw error;
      }),
    ),
  );
  for (const batch of batches.slice(counted)) countBatch(board, batch, known);
  return board;
}
