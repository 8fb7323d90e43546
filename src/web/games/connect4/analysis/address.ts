import { InputError } from '../../../../core/errors.ts';
import { type Text, text } from '../../../../core/text.ts';
import { type Connect4State, position } from '../../../../games/connect4/rules.ts';

/** The board on which every verdict is exact. */
const DEFAULT_SIZE = '7x6';

const refused = (cause: Text): Text =>
  text(
    `This address holds no position: ${cause.en}.`,
    `Cette adresse ne décrit pas une position : ${cause.fr}.`,
    `Diese Adresse beschreibt keine Stellung: ${cause.de}.`,
  );

/** The position that the address gives as a size and moves, or why there is none. */
export function readAddress([size, ...moves]: readonly string[]):
  | { readonly position: Connect4State }
  | { readonly refusal: Text } {
  try {
    return { position: position(moves.join('/'), { size: size ?? DEFAULT_SIZE }) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: refused(error.text) };
    throw error;
  }
}
