// Turns a tournament's scores into its standings. README.md in this folder explains the statistics.
import { itemAt } from '../errors.ts';
import { Lead, Ratio, sum } from '../statistics.ts';
import { type Fault, type FaultKind, faultCount, faultsByKind } from './faults.ts';
import type { Plan } from './schedule.ts';
import type { Scoreboard, Series } from './scoreboard.ts';

/** One player's result in a tournament. */
export interface Standing {
  readonly name: string;
  /**
   * The best and the worst place that it may deserve. They differ if luck could explain the order.
   */
  readonly rank: number;
  readonly worstRank: number;
  /** It failed so often that it is placed last, and its games count for nobody. */
  readonly forfeited: boolean;
  readonly games: number;
  /** Its share of the wins or points, or the mean of the game's own measure, with a 95 % interval. */
  readonly score: number;
  readonly low: number;
  readonly high: number;
  /**
   * Its row of the cross table, in the order of the standings: a share, or its lead in the measure.
   */
  readonly against: readonly (number | null)[];
  /** Moves that were played at random for it. */
  readonly faults: number;
  readonly faultsByKind: Readonly<Record<FaultKind, number>>;
  readonly firstFault?: Fault | undefined;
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

/** The accepted risk of telling equal players apart. */
const RISK = 0.05;

/** The games that count for one player. Games with a player that forfeits do not. */
class Tally {
  readonly player: number;
  /** By opponent. */
  readonly series: ReadonlyMap<number, Series>;
  /** Games on one deal are correlated, so a deal is one trial however many opponents played it. */
  readonly total: Ratio;
  readonly games: number;
  readonly repeated: number;

  constructor(board: Scoreboard, player: number) {
    const all = [...itemAt(board.series, player)];
    this.player = player;
    this.series = new Map(all.filter(([it]) => !board.forfeits(it) && !board.forfeits(player)));
    const counted = [...this.series.values()];
    this.total = ratioOf(counted);
    this.games = sum(counted.map(({ games }) => games));
    this.repeated = sum(counted.map(({ repeated }) => repeated));
  }

  /** The fraction of its games that repeat no earlier one. */
  get distinct(): number {
    return 1 - this.repeated / Math.max(1, this.games);
  }
}

function dealsIn(all: readonly Series[]): number {
  return Math.max(0, ...all.map(({ parts }) => parts.length));
}

/** The score over these series, with a trial for each deal. */
export function ratioOf(all: readonly Series[]): Ratio {
  const ratio = new Ratio();
  for (let deal = 0, deals = dealsIn(all); deal < deals; deal++) {
    const whole = sum(all.map(({ wholes }) => wholes[deal] ?? 0));
    if (whole > 0) ratio.add(sum(all.map(({ parts }) => parts[deal] ?? 0)), whole);
  }
  return ratio;
}

/** How much better `own` did than `other` on the same deals, against each opponent and each other. */
function leadOf(own: Tally, other: Tally): Lead {
  const swapped = new Map([
    [own.player, other.player],
    [other.player, own.player],
  ]);
  const comparable = [...own.series].flatMap(([opponent, series]) => {
    const theirs = other.series.get(swapped.get(opponent) ?? opponent);
    return theirs ? [[series, theirs] as const] : [];
  });
  const lead = new Lead();
  for (let deal = 0, deals = dealsIn([...own.series.values()]); deal < deals; deal++) {
    const leads: number[] = [];
    for (const [series, theirs] of comparable) {
      const [a, b] = [series.at(deal), theirs.at(deal)];
      if (a !== undefined && b !== undefined) leads.push(a - b);
    }
    lead.addGroup(leads);
  }
  return lead;
}

/**
 * The range of places of each player, best first. A range covers every player that the games cannot
 * tell from this one. The risk is divided among all pairs (Bonferroni), or a large class would
 * always show some false gaps. From the top down, a player that leads all those below it needs no
 * such correction (Hung and Fithian's rank verification, 2019).
 */
function placesOf(order: readonly Tally[], gamesPerDeal: number): [number, number][] {
  const pValues = order.map((own, place) =>
    order
      .slice(place + 1)
      .map((it) => leadOf(own, it).pValue(Math.min(own.distinct, it.distinct), gamesPerDeal)),
  );
  const firstUnsure = pValues.findIndex((row) => row.some((pValue) => pValue >= RISK));
  const pairs = (order.length * (order.length - 1)) / 2;
  // For each player, the last place that is not significantly worse.
  const reach = pValues.map((row, place) =>
    firstUnsure < 0 || place < firstUnsure
      ? place
      : place + 1 + row.findLastIndex((pValue) => pValue >= RISK / pairs),
  );
  return order.map((_, place) => [
    1 + reach.findIndex((lowest) => lowest >= place),
    1 + Math.max(...reach.slice(0, place + 1)),
  ]);
}

export function standingsOf(board: Scoreboard, plan: Plan): TournamentResult {
  const { players, isSolo, format } = plan;
  const { measure } = format;
  const all = players.map((_, player) => new Tally(board, player));
  const merit = ({ total: { value } }: Tally): number =>
    value === undefined ? -Number.MAX_VALUE : measure?.lowestWins ? -value : value;
  const ranked = all.filter((it) => !board.forfeits(it.player)).sort((a, b) => merit(b) - merit(a));
  const order = [...ranked, ...all.filter((it) => !ranked.includes(it))];
  const places = placesOf(ranked, isSolo ? 1 : 2);

  function cell(own: Tally, other: Tally): number | undefined {
    if (own === other) return undefined;
    if (isSolo) return leadOf(own, other).mean;
    const [series, theirs] = [own.series.get(other.player), other.series.get(own.player)];
    if (!series || !theirs) return undefined;
    return (ratioOf([series]).value ?? 0) - (measure ? (ratioOf([theirs]).value ?? 0) : 0);
  }

  function scoreOf({ player, total, distinct }: Tally): Pick<Standing, 'score' | 'low' | 'high'> {
    if (measure) {
      const { mean, ...bounds } = total.mean(distinct);
      return { score: mean, ...bounds };
    }
    if (board.forfeits(player)) return { score: 0, low: 0, high: 0 };
    if (!isSolo && ranked.length === 1) return { score: 1, low: 1, high: 1 };
    const { share, ...bounds } = total.share(distinct);
    return { score: share, ...bounds };
  }

  const standings = order.map((tally, place): Standing => {
    const { player } = tally;
    const stats = itemAt(board.stats, player);
    const [rank, worstRank] = places[place] ?? [ranked.length + 1, order.length];
    return {
      name: itemAt(players, player).name,
      rank,
      worstRank,
      forfeited: board.forfeits(player),
      games: tally.games,
      ...scoreOf(tally),
      against: order.map((other) => cell(tally, other) ?? null),
      faults: faultCount(stats),
      faultsByKind: faultsByKind(stats),
      firstFault: stats.firstFault,
    };
  });
  const repeated = sum(all.map((it) => it.repeated)) / (isSolo ? 1 : 2);
  return { games: board.games, repeated, measure: measure?.name, standings };
}
