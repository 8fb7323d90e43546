import { InputError } from '../../../core/errors.ts';
import { integer, parsed } from '../../../core/options.ts';
import { text } from '../../../core/text.ts';

/** A counter's bets in smallest bets, at true counts of +1, +2 and so on. The last holds from there. */
export type Ramp = readonly number[];

/** What index plays are ranked by. */
export const USUAL_RAMP: Ramp = [1, 2, 4, 8, 12];

export const LONGEST_RAMP = 12;

/** One unit below a true count of +1, and then the ramp. */
export function betAt(ramp: Ramp, trueCount: number): number {
  return ramp[Math.min(Math.floor(trueCount), ramp.length) - 1] ?? 1;
}

/** One unit at +1, then doubled for each further point, up to `spread`. */
export function doublingRamp(spread: number): Ramp {
  const length = Math.ceil(Math.log2(spread)) + 1;
  return Array.from({ length }, (_, step) => Math.min(spread, 2 ** step));
}

const label = text(
  'Bets from a true count of +1 up, in smallest bets',
  "Mises à partir d'un compte réel de +1, en mises de base",
  'Einsätze ab True Count +1, in Grundeinsätzen',
);

const betField = integer(label, [1, 1000], 1);

const badLength = text(
  `a ramp has 1 to ${LONGEST_RAMP} bets, such as 1,2,4,8,12`,
  `une rampe compte de 1 à ${LONGEST_RAMP} mises, par exemple 1,2,4,8,12`,
  `eine Rampe hat 1 bis ${LONGEST_RAMP} Einsätze, etwa 1,2,4,8,12`,
);

export function readRamp(typed: string): Ramp {
  const bets = typed.split(/[\s,;]+/).filter(Boolean);
  if (bets.length === 0 || bets.length > LONGEST_RAMP) throw new InputError(badLength);
  return bets.map((bet) => betField.read(bet, 'ramp'));
}

export const rampField = parsed(label, '1,2,4,8,12', (typed) => readRamp(typed).join(), undefined);
