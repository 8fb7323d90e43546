import { InputError } from '../../core/errors.ts';
import { parsed } from '../../core/options.ts';
import { quote, text } from '../../core/text.ts';

const MIN_SIDE = 4;
const MAX_SIDE = 12;

/** The board's size. */
export interface Connect4Options {
  /** Width by height, such as `7x6`; one number makes a square. */
  readonly size: string;
}

export function parseSize(typed: string): { width: number; height: number } {
  const [, across, up = across] = /^\s*(\d+)\s*(?:[x×*]\s*(\d+)\s*)?$/i.exec(typed) ?? [];
  const [width, height] = [Number(across), Number(up)];
  if ([width, height].every((side) => side >= MIN_SIDE && side <= MAX_SIDE)) {
    return { width, height };
  }
  const [size, sides] = [quote(typed), `${MIN_SIDE}x${MIN_SIDE}`];
  const most = `${MAX_SIDE}x${MAX_SIDE}`;
  throw new InputError(
    text(
      `impossible size ${size}: choose from ${sides} to ${most}, for example 8 or 7x6`,
      `la taille ${size} est impossible : choisissez entre ${sides} et ${most}, par exemple 8 ou 7x6`,
      `die Grösse ${size} ist nicht möglich: wähle zwischen ${sides} und ${most}, zum Beispiel 8 oder 7x6`,
    ),
  );
}

export function cleanSize(typed: string): string {
  const { width, height } = parseSize(typed);
  return `${width}x${height}`;
}

export const fields = {
  size: parsed(text('Board size', 'Taille de la grille', 'Brettgrösse'), 'WxH', cleanSize, '8x8'),
};
