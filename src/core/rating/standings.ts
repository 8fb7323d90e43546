// A tournament's scores, as running sums. Games on one deal are alike, so a deal is one trial.
import { itemAt } from '../errors.ts';
import { Lead, Ratio } from '../statistics.ts';
import { Repeats } from './encounter.ts';
import type { Fixture, FixtureReport } from './fixtures.ts';
import type { Measure } from './format.ts';
import type { Conduct, Fault, FaultKind } from './supervisor.ts';
import { addConduct, cleanConduct, faultCount, isRetired } from './supervisor.ts';

/** One player's result in a tournament. */
export interface Standing {
  readonly name: string;
  /** The best and the worst place that it may deserve. They differ where luck could explain the order. */
  readonly rank: number;
  readonly worstRank: number;
  readonly games: number;
  /** Its share of the wins or points, or the mean of the game's own measure, with a 95 % interval. */
  readonly score: number;
  readonly low: number;
  readonly high: number;
  /** Its row of the cross table, in the order of the standings: a share, or a lead in the measure. */
  readonly against: readonly (number | null)[];
  /** Moves that were played at random for it. */
  readonly faults: number;
  readonly faultsByKind: Readonly<Record<FaultKind, number>>;
  readonly firstFault?: Fault | undefined;
  /** @internal Its place among the players as they were given. */
  readonly player: number;
  /** @internal */
  readonly moves: number;
}

/** A tournament's result, so far if it was stopped. */
export interface TournamentResult {
  readonly games: number;
  /** Games without luck that repeated an earlier one. They do not narrow the intervals. */
  readonly repeated: number;
  /** What the scores are means of, such as `chips`. Without it they are shares, from 0 to 1. */
  readonly measure?: string | undefined;
  /** Best first. */
  readonly standings: readonly Standing[];
}

/** The risk that equal players are told apart anywhere in the table. */
const RISK = 0.05;

class Account {
  readonly total = new Ratio();
  readonly conduct: Conduct = cleanConduct();
  /** By the other player: its score in their games, and its lead deal by deal. */
  readonly versus: readonly Ratio[];
  readonly leads: readonly Lead[];
  deal = { part: 0, whole: 0 };
  games = 0;
  repeated = 0;

  constructor(players: number) {
    this.versus = Array.from({ length: players }, () => new Ratio());
    this.leads = Array.from({ length: players }, () => new Lead());
  }

  get novelty(): number {
    return 1 - this.repeated / Math.max(1, this.games);
  }
}

export class Standings {
  readonly #names: readonly string[];
  readonly #measure: Measure<never> | undefined;
  readonly #accounts: readonly Account[];
  readonly #repeats = new Repeats();
  #deal = 0;
  #solo = false;
  #repeated = 0;
  games = 0;

  constructor(names: readonly string[], measure: Measure<never> | undefined) {
    this.#names = names;
    this.#measure = measure;
    this.#accounts = names.map(() => new Account(names.length));
  }

  isRetired(player: number): boolean {
    return isRetired(itemAt(this.#accounts, player).conduct);
  }

  /** Fixtures come in their order. */
  add({ deal, players }: Fixture, { takes }: FixtureReport): void {
    if (deal !== this.#deal) this.#closeDeal();
    this.#deal = deal;
    this.#solo = players.length === 1;
    const otherThan = (place: number): number => itemAt(players, players.length - 1 - place);
    const repeated = takes.filter(({ fingerprint }, place) =>
      this.#repeats.note(
        fingerprint,
        itemAt(players, place) * this.#names.length + otherThan(place),
      ),
    ).length;
    this.games += takes.length;
    this.#repeated += repeated;
    for (const [place, { part, whole, conduct }] of takes.entries()) {
      const account = itemAt(this.#accounts, itemAt(players, place));
      account.games += takes.length;
      account.repeated += repeated;
      account.deal.part += part;
      account.deal.whole += whole;
      if (!this.#solo) itemAt(account.versus, otherThan(place)).add(part, whole);
      addConduct(account.conduct, conduct);
    }
  }

  #closeDeal(): void {
    const scores = this.#accounts.map(({ deal }) => deal.whole > 0 && deal.part / deal.whole);
    for (const [player, account] of this.#accounts.entries()) {
      const own = itemAt(scores, player);
      if (own === false) continue;
      account.total.add(account.deal.part, account.deal.whole);
      account.deal = { part: 0, whole: 0 };
      for (const [other, score] of scores.entries()) {
        if (score !== false) itemAt(account.leads, other).add(own - score);
      }
    }
  }

  /** Ends the tournament. */
  result(): TournamentResult {
    this.#closeDeal();
    const sign = this.#measure?.lowestWins ? -1 : 1;
    const merit = (player: number): number => {
      const { value } = itemAt(this.#accounts, player).total;
      return value === undefined ? -Number.MAX_VALUE : sign * value;
    };
    const order = [...this.#names.keys()].sort((a, b) => merit(b) - merit(a));
    // A range of places takes in every player that cannot be told from this one.
    const peers = order.map((player) => order.map((other) => !this.#differ(player, other)));
    const standings = order.map((player, place): Standing => {
      const account = itemAt(this.#accounts, player);
      const { games, conduct, total, novelty } = account;
      const interval = this.#measure ? total.mean(novelty) : total.share(novelty);
      return {
        name: itemAt(this.#names, player),
        rank: 1 + Math.min(...peers.slice(place).map((row) => row.indexOf(true))),
        worstRank: 1 + Math.max(...peers.slice(0, place + 1).map((row) => row.lastIndexOf(true))),
        games,
        score: 'mean' in interval ? interval.mean : interval.share,
        low: interval.low,
        high: interval.high,
        against: order.map((other) => this.#cell(player, other) ?? null),
        faults: faultCount(conduct),
        faultsByKind: conduct.faults,
        firstFault: conduct.first,
        player,
        moves: conduct.moves,
      };
    });
    return { games: this.games, repeated: this.#repeated, measure: this.#measure?.name, standings };
  }

  /** The risk is divided among all pairs (Bonferroni), or a large class would always show some gaps. */
  #differ(player: number, other: number): boolean {
    const [own, theirs] = [itemAt(this.#accounts, player), itemAt(this.#accounts, other)];
    const pairs = (this.#names.length * (this.#names.length - 1)) / 2;
    return itemAt(own.leads, other).pValue(Math.min(own.novelty, theirs.novelty)) < RISK / pairs;
  }

  #cell(player: number, other: number): number | undefined {
    if (player === other) return undefined;
    const account = itemAt(this.#accounts, player);
    if (this.#solo) return itemAt(account.leads, other).mean;
    const own = itemAt(account.versus, other).value;
    const theirs = itemAt(itemAt(this.#accounts, other).versus, player).value;
    return this.#measure && own !== undefined && theirs !== undefined ? own - theirs : own;
  }
}
