import { InputError } from '../../core/errors.ts';
import type { Match } from '../../core/match.ts';
import type { Text } from '../../core/text.ts';

/** The rules are asked by trying the move, which changes nothing. */
export function whyNot(
  { game, state }: Pick<Match, 'game' | 'state'>,
  move: unknown,
): Text | undefined {
  try {
    game.play(state, move);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.text;
    throw error;
  }
}
