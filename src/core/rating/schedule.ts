// A round robin, in which every pair of players plays every deal.
import { InputError, itemAt } from '../errors.ts';
import { text } from '../text.ts';
import type { Conditions, Deal, Pairing, Score, ScoredDeal } from './encounter.ts';
import { Scoreboard } from './scoreboard.ts';
import { hashedRandom } from './seeds.ts';

const MAX_PLAYERS = 200;
/** A longer pairing is split, so that few scores wait in memory to be counted. */
const MAX_BATCH_DEALS = 500;

export interface Plan extends Conditions {
  readonly players: readonly { readonly name: string }[];
  /** For each pairing, or for each player in a game with a single seat. */
  readonly games: number;
}

/** The scores of a pairing's deal, if an earlier run has played it. */
export type KnownScores = (pairing: Pairing, deal: number) => readonly Score[] | undefined;

/** Plays some deals of a pairing, on this thread or another, and yields each one as it ends. */
export type Runner<Played> = (pairing: Pairing, deals: readonly Deal[]) => AsyncIterable<Played>;

interface RunSettings<Played> {
  /** Each is given one batch at a time. */
  readonly runners: readonly Runner<Played>[];
  readonly known?: KnownScores | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Awaited after each deal. `done` is the number of games that no longer have to be played. */
  onDeal(played: Played, done: number, pairing: Pairing): Promise<void>;
}

/** Consecutive deals of one pairing, with the scores of those that this run has played. */
interface Batch {
  readonly pairing: Pairing;
  readonly from: number;
  readonly length: number;
  readonly scores: (readonly Score[] | undefined)[];
  finished?: boolean;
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

/** Neighbours in the list meet first, so that all have played about as much at any moment. */
export function pairingsOf({ players, isSolo }: Pick<Plan, 'players' | 'isSolo'>): Pairing[] {
  const all = [...players.keys()];
  if (isSolo) return all.map((player) => [player]);
  return all.flatMap((gap) => (gap === 0 ? [] : all.slice(gap).map((last) => [last - gap, last])));
}

const dealCount = ({ games, isSolo }: Plan): number => (isSolo ? games : Math.ceil(games / 2));

export const gameCount = (plan: Plan): number => pairingsOf(plan).flat().length * dealCount(plan);

/** A short pairing is split only if that is needed to keep every thread busy. */
function* batchesOf(plan: Plan, threads: number): Generator<Batch, undefined> {
  const [pairings, deals] = [pairingsOf(plan), dealCount(plan)];
  const size = Math.min(MAX_BATCH_DEALS, Math.ceil(deals / Math.ceil(threads / pairings.length)));
  // Players that play alone take turns, so that a run that is stopped can still compare them.
  for (const group of plan.isSolo ? [pairings] : pairings.map((pairing) => [pairing])) {
    for (let from = 0; from < deals; from += size) {
      const length = Math.min(size, deals - from);
      for (const pairing of group) yield { pairing, from, length, scores: [] };
    }
  }
}

/** Adds a batch to the board, and returns the number of its games that are still missing. */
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

/** The scores of earlier runs, and the number of games that are still missing. */
export function recount(plan: Plan, known: KnownScores): { board: Scoreboard; missing: number } {
  const board = new Scoreboard(plan.players.length);
  let missing = 0;
  for (const batch of batchesOf(plan, 1)) missing += countBatch(board, batch, known);
  return { board, missing };
}

/** Gives any deal by its number. An opening depends on those before it, so all are kept. */
function dealerOf({ format, seed }: Plan): (number: number) => Promise<Deal> {
  const source = format.openings?.(hashedRandom(seed, 'openings'));
  const openings: Promise<IteratorResult<readonly unknown[], never>>[] = [];
  return async (number) => {
    while (source && openings.length <= number) openings.push(source.next());
    return { number, opening: (await openings[number])?.value };
  };
}

/**
 * Plays every deal that is not known yet. Batches are counted in their own order, whichever ends
 * first, so the number of threads does not change the result.
 */
export async function runRoundRobin<Played extends ScoredDeal>(
  plan: Plan,
  { runners, known, signal, onDeal }: RunSettings<Played>,
): Promise<Scoreboard> {
  checkPlayerCount(plan.players.length);
  const board = new Scoreboard(plan.players.length);
  const batches = batchesOf(plan, runners.length);
  const dealOf = dealerOf(plan);
  const uncounted: Batch[] = [];
  let done = 0;

  async function play(batch: Batch, runner: Runner<Played>): Promise<void> {
    const { pairing, from, length } = batch;
    const deals: Deal[] = [];
    for (let number = from; number < from + length && board.canPlay(pairing); number++) {
      if (!known?.(pairing, number)) deals.push(await dealOf(number));
    }
    let unplayed = length;
    for await (const played of deals.length > 0 ? runner(pairing, deals) : []) {
      batch.scores[played.number - from] = played.scores;
      unplayed--;
      done += pairing.length;
      await onDeal(played, done, pairing);
      signal?.throwIfAborted();
    }
    done += unplayed * pairing.length;
  }

  async function work(runner: Runner<Played>): Promise<void> {
    try {
      while (!signal?.aborted) {
        const batch = batches.next().value;
        if (!batch) return;
        uncounted.push(batch);
        await play(batch, runner);
        batch.finished = true;
        while (uncounted[0]?.finished) countBatch(board, itemAt(uncounted.splice(0, 1), 0), known);
      }
    } catch (error) {
      if (!signal?.aborted) throw error;
    }
  }

  await Promise.all(runners.map(work));
  for (const batch of uncounted) countBatch(board, batch, known);
  return board;
}
