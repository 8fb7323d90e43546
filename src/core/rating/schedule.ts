// A round robin: every pair plays every deal. The arena is one of two players.
import { InputError, itemAt } from '../errors.ts';
import { text } from '../text.ts';
import { type Conditions, type Deal, isSolo, type Score } from './encounter.ts';
import { type Pairing, Scoreboard } from './scoreboard.ts';
import { hashedRandom } from './seeds.ts';

const MAX_PLAYERS = 200;
/** A longer pairing is split, so that few scores wait in memory to be counted. */
const MAX_BATCH_DEALS = 500;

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
  readonly scores: (readonly Score[] | undefined)[];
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

function sizeOf<O, S, M, V>(plan: Plan<O, S, M, V>) {
  const solo = isSolo(plan);
  const pairings = pairingsOf(plan.players, solo);
  const deals = solo ? plan.games : Math.ceil(plan.games / 2);
  return { solo, pairings, deals, games: pairings.length * deals * (solo ? 1 : 2) };
}

/** A short pairing is split only where that is needed to keep every thread busy. */
function* batchesOf<O, S, M, V>(
  plan: Plan<O, S, M, V>,
  threads: number,
): Generator<Batch, undefined> {
  const { solo, pairings, deals } = sizeOf(plan);
  const size = Math.min(MAX_BATCH_DEALS, Math.ceil(deals / Math.ceil(threads / pairings.length)));
  // Those who play alone take turns, so that a run that is stopped has deals to compare them on.
  for (const group of solo ? [pairings] : pairings.map((pairing) => [pairing])) {
    for (let from = 0; from < deals; from += size) {
      const length = Math.min(size, deals - from);
      for (const pairing of group) yield { pairing, from, length, scores: [], finished: false };
    }
  }
}

/** Adds a batch to the board, and returns the number of games that it lacks. */
function countBatch(board: Scoreboard, batch: Batch, known: KnownScores | undefined): number {
  const { pairing, from, length } = batch;
  let missing = 0;
  for (let index = 0; index < length && board.canPlay(pairing); index++) {
    const scores = batch.scores[index] ?? known?.(pairing, from + index);
    if (scores) board.add(pairing, from + index, scores);
    else missing += pairing.length;
  }
  return missing;
}

/** The scores of an earlier run, and the number of games that it still lacks. */
export function recount(plan: Plan, known: KnownScores): { board: Scoreboard; missing: number } {
  const board = new Scoreboard(plan.players);
  let missing = 0;
  for (const batch of batchesOf(plan, 1)) missing += countBatch(board, batch, known);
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
  const total = sizeOf(plan).games;
  const dealOf = dealerOf(plan);
  const uncounted: Batch[] = [];
  let done = 0;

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
    while (!signal?.aborted) {
      const batch = batches.next().value;
      if (!batch) return;
      uncounted.push(batch);
      await play(batch, runner);
      batch.finished = true;
      while (uncounted[0]?.finished) countBatch(board, itemAt(uncounted.splice(0, 1), 0), known);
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
  for (const batch of [...uncounted, ...(known ? batches : [])]) countBatch(board, batch, known);
  return board;
}
