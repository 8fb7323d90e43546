// Why one move is better than another: the largest difference between their playouts.

import type { Card } from '../../../cards/card.ts';
import { itemAt } from '../../../core/errors.ts';
import { figure, percentage } from '../../../core/figures.ts';
import { compose, type Text } from '../../../core/text.ts';
import { comparing } from './reason-words.ts';
import { meanOver, type Playout, playerOf, type TakenTrick, type Tried } from './traces.ts';

/** The better of two moves, and the other with its name. */
export interface Pair<Move = unknown> {
  readonly best: Tried<Move>;
  readonly other: Tried<Move>;
  readonly otherName: Text;
}

/** Something to count in a playout, in which two moves may differ. */
export interface Measure {
  readonly scale: keyof typeof SCALES;
  /** What one more is roughly worth, in card points, and negative where less is better. */
  readonly worth: number;
  of(playout: Playout, move: unknown): number | boolean;
  /** Says it of the better move. */
  claim(amount: Text): Text;
  /** Says it of the other, if not as "against 20 % with 6♦". */
  readonly against?: ((amount: Text) => Text) | undefined;
}

function inTenths(mean: number): Text {
  return figure(mean, { digits: Math.round(10 * mean) % 10 === 0 ? 0 : 1 });
}

/** How a mean is written, and the least difference that is well beyond the sampling noise. */
const SCALES = {
  chance: { least: 0.08, write: (mean: number): Text => percentage(mean, { digits: 0 }) },
  count: { least: 0.2, write: inTenths },
  points: { least: 2, write: (mean: number): Text => figure(mean) },
};

/** How much more of something the better move brings. */
export function surplus({ best, other }: Pair, of: Measure['of']): number {
  return meanOf(best, of) - meanOf(other, of);
}

function meanOf(tried: Tried, of: Measure['of']): number {
  return meanOver(tried, (playout) => of(playout, tried.move));
}

/** The measure that speaks most for the better move, with its figures for both. */
export function strongest(pair: Pair, measures: readonly Measure[]): Text | undefined {
  const [found] = measures
    .filter(({ worth }) => worth !== 0)
    .map((measure) => ({ measure, gap: surplus(pair, measure.of) }))
    .filter(({ measure, gap }) => Math.sign(measure.worth) * gap >= SCALES[measure.scale].least)
    .sort((a, b) => b.measure.worth * b.gap - a.measure.worth * a.gap);
  if (!found) return undefined;
  const { scale, of, claim, against = comparing.against(pair.otherName) } = found.measure;
  const amount = (tried: Tried): Text => SCALES[scale].write(meanOf(tried, of));
  return joined([claim(amount(pair.best)), against(amount(pair.other))], ', ');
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
