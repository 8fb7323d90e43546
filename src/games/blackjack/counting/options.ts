import { InputError } from '../../../core/errors.ts';
import { type Field, integer, parsed } from '../../../core/options.ts';
import { quote, type Text, text } from '../../../core/text.ts';
import { penetrationField } from '../casino/table.ts';
import { systemField } from './systems.ts';

/** The options that index plays depend on, besides the table's rules. */
export const countingFields = { system: systemField, penetration: penetrationField };

export interface CountingOptions {
  readonly system?: string | undefined;
  readonly penetration?: number | undefined;
}

/** How many index plays a counter commonly learns. */
export const USUAL_INDICES = 18;

export function indicesField(least: number, byDefault: number): Field<number> {
  const label = text(
    'Number of index plays, starting with the most valuable',
    'Nombre de déviations, en commençant par les plus rentables',
    'Anzahl Abweichungen, beginnend mit den wertvollsten',
  );
  return integer(label, [least, 500], byDefault);
}

/** A counter's bets at true counts of +1, +2 and so on, in minimum bets. The last holds beyond. */
export type Ramp = readonly number[];

/** The bets that are assumed when index plays are ranked by their gain. */
export const USUAL_RAMP: Ramp = [1, 2, 4, 8, 12];

export const LONGEST_RAMP = 12;

/** Below a true count of +1, the bet is the minimum. */
export function betAt(ramp: Ramp, trueCount: number): number {
  return ramp[Math.min(Math.floor(trueCount), ramp.length) - 1] ?? 1;
}

/** One unit at +1, then doubled for each further point, up to `spread`. */
export function doublingRamp(spread: number): Ramp {
  const length = Math.ceil(Math.log2(spread)) + 1;
  return Array.from({ length }, (_, step) => Math.min(spread, 2 ** step));
}

const HIGHEST_BET = 1000;

function badRamp(typed: string): Text {
  return text(
    `give 1 to ${LONGEST_RAMP} bets, each a whole number from 1 to ${HIGHEST_BET}, not ${quote(typed)}`,
    `donnez 1 à ${LONGEST_RAMP} mises, chacune un nombre entier de 1 à ${HIGHEST_BET}, et non ${quote(typed)}`,
    `gib 1 bis ${LONGEST_RAMP} Einsätze an, jeder eine ganze Zahl von 1 bis ${HIGHEST_BET}, nicht ${quote(typed)}`,
  );
}

export function readRamp(typed: string): Ramp {
  const bets = typed.split(/[\s,;]+/).filter(Boolean);
  const isBet = (bet: string): boolean => /^\+?0*[1-9]\d*$/.test(bet) && Number(bet) <= HIGHEST_BET;
  if (bets.length > 0 && bets.length <= LONGEST_RAMP && bets.every(isBet)) return bets.map(Number);
  throw new InputError(badRamp(typed));
}

export const rampField = parsed(
  text(
    'Bets at a true count of +1, +2 and so on, in minimum bets (by default always 1)',
    'Mises à un compte réel de +1, +2, etc., en mises minimales (par défaut toujours 1)',
    'Einsätze bei True Count +1, +2 usw., in Mindesteinsätzen (sonst immer 1)',
  ),
  '1,2,4,8,12',
  (typed) => readRamp(typed).join(),
  undefined,
);
