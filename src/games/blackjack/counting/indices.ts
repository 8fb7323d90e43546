// Derives index plays, which are the counts at which a counter should depart from the chart.
//
// The exact odds are computed for the average shoe at five true counts. In each of these shoes, a
// decision is averaged over the hands that meet it, and straight lines join the five results. The
// index is the count above or below which departing from the chart earns most, given how often each
// count occurs. The gains are therefore estimates, and they leave out the hands after a split.

import { itemAt } from '../../../core/errors.ts';
import { sum } from '../../../core/statistics.ts';
import { type Chart, chartAction } from '../odds/chart.ts';
import { type Holding, withCard } from '../odds/kernel.ts';
import { type Opening, openIn } from '../odds/round.ts';
import { insuranceValue, VALUES } from '../odds/shoe.ts';
import { LIMIT } from '../score.ts';
import { centredTag, type Level, swing } from './levels.ts';
import { betAt, USUAL_RAMP } from './options.ts';
import { INSURANCE, type IndexPlay, questionsAbout } from './plays.ts';
import type { System } from './systems.ts';

/** The true counts that are sampled besides 0. They are for Hi-Lo, and scaled for other systems. */
export const SAMPLED_COUNTS: readonly number[] = [-9, -4, 4, 9];
/** Beyond this true count the samples say too little to give an index. */
const FARTHEST_INDEX = 11;

/** A hand of three cards or more that comes less often than this is left out. */
const RAREST_HAND = 2e-6;
/** A play that earns less in 100 rounds is not listed. */
const LEAST_GAIN = 1e-5;

/** One decision in one shoe, averaged over all the hands that meet it. */
interface Point {
  /** The chance that it arises in a round. */
  chance: number;
  /** The mean true count once the hand and the upcard are seen. */
  trueCount: number;
  /** How much more the action gains than the best of the others. */
  advantage: number;
}

/** One decision, with a point for each sampled shoe. */
interface Curve {
  readonly hand: string;
  readonly up: number;
  readonly yes: IndexPlay['play'];
  readonly no: IndexPlay['below'];
  readonly byChart: boolean;
  readonly points: Map<number, Point>;
}

type Spot = Pick<Opening, 'hand' | 'up' | 'chance' | 'values'>;

/** The hands of three cards and more that the chart draws to, from the openings under one upcard. */
function laterSpots(chart: Chart, first: readonly Opening[]): Spot[] {
  const { up, evs } = itemAt(first, 0);
  const spots: Spot[] = [];
  for (let latest: readonly Spot[] = first; latest.length > 0; ) {
    const reached = new Map<Holding, number>();
    for (const { hand, chance, values } of latest) {
      if (chartAction(chart, hand, up, openIn(values)) !== 'draw') continue;
      for (const value of VALUES) {
        const next = withCard(hand, value);
        if (next) reached.set(next, (reached.get(next) ?? 0) + chance * evs.chanceOf(hand, value));
      }
    }
    latest = [...reached]
      .filter(([hand, chance]) => hand.total < LIMIT && chance > RAREST_HAND)
      .map(([hand, chance]) => {
        return { hand, up, chance, values: { draw: evs.draw(hand), stand: evs.stand(hand) } };
      });
    spots.push(...latest);
  }
  return spots;
}

/** Gathers, shoe by shoe, what each decision is worth as the count changes. */
export class IndexSurvey {
  readonly #chart: Chart;
  readonly #system: System;
  readonly #curves = new Map<string, Curve>();

  constructor(chart: Chart, system: System) {
    this.#chart = chart;
    this.#system = system;
  }

  /** Adds the openings of the average shoe at a true count. */
  add(shoeCount: number, all: readonly Opening[]): void {
    const [chart, system] = [this.#chart, this.#system];
    const { decks } = chart.table;

    const note = (about: Omit<Curve, 'points' | 'up'>, spot: Spot, advantage: number): void => {
      const { hand, up, chance } = spot;
      const key = `${about.hand} ${up} ${about.yes}`;
      const curve = this.#curves.get(key) ?? { ...about, up, points: new Map() };
      const point = curve.points.get(shoeCount) ?? { chance: 0, trueCount: 0, advantage: 0 };
      const shown = sum([...hand.values, up].map((value) => centredTag(system, value)));
      const trueCount = (shoeCount * decks + shown) / (decks - (hand.size + 1) / 52);
      point.chance += chance;
      point.trueCount += ((trueCount - point.trueCount) * chance) / point.chance;
      point.advantage += ((advantage - point.advantage) * chance) / point.chance;
      curve.points.set(shoeCount, point);
      this.#curves.set(key, curve);
    };

    for (const up of VALUES) {
      const first = all.filter((opening) => opening.up === up);
      for (const opening of up === 1 ? first : []) {
        const { evs, hand } = opening;
        const unseen = evs.shoe.map((copies, value) => copies - (hand.counts[value] ?? 0));
        const about = { hand: INSURANCE, yes: 'insure', no: 'decline', byChart: false } as const;
        note(about, opening, insuranceValue(unseen) / 2);
      }
      for (const spot of first.length > 0 ? [...first, ...laterSpots(chart, first)] : []) {
        const { values } = spot;
        for (const decision of questionsAbout(chart, spot.hand, up, openIn(values))) {
          const { hand, action, others, byChart } = decision;
          if (others.length === 0) break;
          const without = Math.max(...others.map((other) => values[other] ?? -Infinity));
          const no = chartAction(chart, spot.hand, up, others);
          note({ hand, yes: action, no, byChart }, spot, (values[action] ?? 0) - without);
          if (byChart) break;
        }
      }
    }
  }

  /** The plays that the samples show, the most valuable first. */
  plays(levels: readonly Level[]): IndexPlay[] {
    const reach = FARTHEST_INDEX * swing(this.#system);
    return [...this.#curves.values()]
      .flatMap((curve) => bestIndex(curve, levels, reach) ?? [])
      .sort((a, b) => b.gain - a.gain);
  }
}

/** What the action gains per round at a true count, interpolated from the two nearest points. */
function gainAt(points: readonly Point[], trueCount: number): number {
  const below = points.findLastIndex((point) => point.trueCount <= trueCount);
  const place = Math.max(0, Math.min(points.length - 2, below));
  const [from, to] = [itemAt(points, place), itemAt(points, place + 1)];
  const way = (trueCount - from.trueCount) / (to.trueCount - from.trueCount);
  const at = (key: keyof Point): number => from[key] + way * (to[key] - from[key]);
  return Math.max(0, at('chance')) * at('advantage');
}

/** The count from which, or below which, leaving the chart earns most. */
function bestIndex(curve: Curve, levels: readonly Level[], reach: number): IndexPlay | undefined {
  const { hand, up, yes, no, byChart } = curve;
  const points = [...curve.points.values()].sort((a, b) => a.trueCount - b.trueCount);
  if (points.length < 2) return undefined;
  const gains = levels.map(({ share, trueCount, betsAs }) => {
    const rounds = 100 * share * betAt(USUAL_RAMP, betsAs);
    return rounds * gainAt(points, trueCount) * (byChart ? -1 : 1);
  });
  let best = { gain: LEAST_GAIN, level: levels[0], upwards: true };
  let [under, over] = [0, sum(gains)];
  for (const [place, level] of levels.entries()) {
    if (over > best.gain) best = { gain: over, level, upwards: true };
    if (under > best.gain) best = { gain: under, level, upwards: false };
    under += itemAt(gains, place);
    over -= itemAt(gains, place);
  }
  const { gain, level, upwards } = best;
  if (!level || level === levels[0] || Math.abs(level.trueCount) > reach) return undefined;
  const play = { hand, up, index: level.count, gain };
  if (upwards !== byChart) return { ...play, play: yes, below: no };
  // A system that counts tens the other way round would insure below its index. That is not offered.
  return yes === 'insure' || no === 'decline' ? undefined : { ...play, play: no, below: yes };
}
