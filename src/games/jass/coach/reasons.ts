// Why one move is better than another: the largest difference between their playouts.

import type { Card } from '../../../cards/card.ts';
import { itemAt } from '../../../core/errors.ts';
import { figure } from '../../../core/figures.ts';
import { compose, type Text } from '../../../core/text.ts';
import { comparing, pointsText } from './reason-words.ts';
import { meanOver, type Playout, playerOf, type TakenTrick, type Tried } from './traces.ts';
import { chanceText } from './words.ts';

/** The better of two moves, and the other with its name. */
export interface Pair<Move = unknown> {
  readonly best: Tried<Move>;
  readonly other: Tried<Move>;
  readonly otherName: Text;
  /** Whether small differences count, because no large one was found. */
  readonly closely?: boolean;
}

/** Something to count in a playout, in which two moves may differ. */
export interface Measure {
  readonly scale: keyof typeof SCALES;
  /** What one more is roughly worth, in card points, and negative where less is better. */
  readonly worth: number;
  of(playout: Playout, move: unknown): number | boolean;
  /** Whether the rules and the cards seen leave only one answer after a move. */
  isCertain?(move: unknown): boolean;
  /** The phrase that gives the better move's amount. */
  claim(amount: Text): Text;
  /** The phrase for the other move's amount. The default reads "against 20 % with 6♦". */
  readonly against?: ((amount: Text) => Text) | undefined;
}

function inTenths(mean: number): Text {
  return figure(mean, { digits: Math.round(10 * mean) % 10 === 0 ? 0 : 1 });
}

/** The smallest difference that is named. `closely` applies if no larger one was found. */
const SCALES = {
  chance: { least: 0.08, closely: 0.03 },
  count: { least: 0.2, closely: 0.1 },
  points: { least: 2, closely: 0.2 },
};

/** A measure's mean after one move, as it is written. */
function amountOf({ scale, of, isCertain }: Measure, tried: Tried, closely: boolean): Text {
  const mean = meanOf(tried, of);
  if (scale === 'chance') return chanceText(mean, isCertain?.(tried.move));
  return scale === 'count' || closely ? inTenths(mean) : figure(mean);
}

/** How much more of something the better move brings. */
export function surplus({ best, other }: Pair, of: Measure['of']): number {
  return meanOf(best, of) - meanOf(other, of);
}

function meanOf(tried: Tried, of: Measure['of']): number {
  return meanOver(tried, (playout) => of(playout, tried.move));
}

/** Names the measure in which the better move gains most, with the figures of both moves. */
export function strongest(pair: Pair, measures: readonly Measure[]): Text | undefined {
  const { best, other, otherName, closely = false } = pair;
  const candidates = measures
    .filter(({ worth }) => worth !== 0)
    .map((measure) => ({ measure, gap: surplus(pair, measure.of) }))
    .filter(
      ({ measure: { worth, scale }, gap }) =>
        Math.sign(worth) * gap >= SCALES[scale][closely ? 'closely' : 'least'],
    )
    .sort((a, b) => b.measure.worth * b.gap - a.measure.worth * a.gap);
  for (const { measure } of candidates) {
    const [ours, theirs] = [amountOf(measure, best, closely), amountOf(measure, other, closely)];
    if (ours.en === theirs.en) continue;
    const { scale, claim, against = comparing.against(otherName) } = measure;
    return joined([claim(scale === 'points' ? pointsText(ours) : ours), against(theirs)], ', ');
  }
  return undefined;
}

export function joined(parts: readonly (Text | undefined | false)[], separator = '; '): Text {
  return compose((language) =>
    parts
      .flatMap((part) => (part ? [part[language]] : []))
      .join(language === 'fr' ? separator.replace(';', ' ;') : separator),
  );
}

export function thisTrick({ tricks }: Playout): TakenTrick {
  return itemAt(tricks, 0);
}

/** The points in the tricks that pass a test. The trick that is being played has the number 0. */
export function pointsIn(
  { tricks }: Playout,
  test: (trick: TakenTrick, number: number) => boolean,
): number {
  return tricks.reduce(
    (total, trick, number) => total + (test(trick, number) ? trick.points : 0),
    0,
  );
}

export function trickWith({ tricks }: Playout, card: Card): TakenTrick | undefined {
  return tricks.find(({ cards }) => cards.includes(card));
}

export function takesTrick(playout: Playout, card: Card): boolean {
  const trick = trickWith(playout, card);
  return trick !== undefined && trick.winner === playerOf(trick, card);
}
