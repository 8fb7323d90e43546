// The scores of a tournament, deal by deal. They cannot be summed up as they come, because the
// games of a player that forfeits are taken out of everyone's score.
import { itemAt } from '../errors.ts';
import type { Pairing, Score } from './encounter.ts';
import { addStats, emptyStats, faultCount, isGivenUp, type MoveStats } from './faults.ts';

/** Players who repeat themselves do so early, so later games need not be remembered. */
const REMEMBERED_GAMES = 50_000;

/** One player's scores against one opponent, or alone. */
export class Series {
  /** By deal. A deal that was not played leaves a hole. */
  readonly parts: number[] = [];
  readonly wholes: number[] = [];
  games = 0;
  /** Games without luck that repeated an earlier one of this pairing, move for move. */
  repeated = 0;
  readonly #fingerprints = new Set<number>();

  /** Remembers a game in which this player had the first seat, and tells whether it is a repeat. */
  noteGame(fingerprint: number | undefined): boolean {
    if (fingerprint === undefined) return false;
    if (this.#fingerprints.has(fingerprint)) return true;
    if (this.#fingerprints.size < REMEMBERED_GAMES) this.#fingerprints.add(fingerprint);
    return false;
  }

  /** The score on one deal, if it was played. */
  at(deal: number): number | undefined {
    const whole = this.wholes[deal];
    return whole ? itemAt(this.parts, deal) / whole : undefined;
  }
}

export class Scoreboard {
  /** By player. */
  readonly stats: readonly MoveStats[];
  /** By player and opponent. A player that plays alone is listed as its own opponent. */
  readonly series: readonly Map<number, Series>[];
  games = 0;

  constructor(players: number) {
    this.stats = Array.from({ length: players }, emptyStats);
    this.series = Array.from({ length: players }, () => new Map());
  }

  /** Whether neither player of a pairing has been given up on. */
  canPlay(pairing: Pairing): boolean {
    return !pairing.some((player) => isGivenUp(itemAt(this.stats, player)));
  }

  /** A player forfeits if it was given up on, or if every one of its moves failed. */
  forfeits(player: number): boolean {
    const stats = itemAt(this.stats, player);
    return isGivenUp(stats) || (stats.moves > 0 && faultCount(stats) === stats.moves);
  }

  /**
   * Deals must be added in the schedule's order. Once a player is given up on, its later deals are
   * ignored, so the result does not depend on whether another thread has already played them.
   */
  add(pairing: Pairing, deal: number, scores: readonly Score[]): void {
    if (!this.canPlay(pairing)) return;
    const sides = pairing.map((player, side) => {
      const opponent = itemAt(pairing, pairing.length - 1 - side);
      const series = itemAt(this.series, player).get(opponent) ?? new Series();
      itemAt(this.series, player).set(opponent, series);
      return { player, series, score: itemAt(scores, side) };
    });
    const repeated = sides.filter(({ series, score }) => series.noteGame(score.fingerprint)).length;
    this.games += scores.length;
    for (const { player, series, score } of sides) {
      const { part, whole, stats } = score;
      series.parts[deal] = part;
      series.wholes[deal] = whole;
      series.games += scores.length;
      series.repeated += repeated;
      addStats(itemAt(this.stats, player), stats);
    }
  }
}
