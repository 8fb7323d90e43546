import type { Advice } from '../core/coach.ts';
import type { Seat } from '../core/game.ts';
import type { Match } from '../core/match.ts';
import { secureRandom } from '../core/random.ts';
import type { Language } from '../core/text.ts';
import type { Front } from './games/front.ts';

/** The coach's ranking of the moves open to `seat`; none if the game has no coach. */
export async function askCoach(
  front: Front,
  match: Match,
  seat: Seat,
  signal?: AbortSignal,
): Promise<readonly Advice<unknown>[]> {
  const { game, state } = match;
  const coach = await front.coach?.(match);
  const prompt = { moves: game.moves(state), random: secureRandom, signal };
  return (await coach?.advise(game.view(state, seat), prompt)) ?? [];
}

/** "column 4: wins in 7". */
export function adviceLine(front: Front, advice: Advice<unknown>, language: Language): string {
  const colon = language === 'fr' ? ' :' : ':';
  return `${front.moveName?.(advice.move)[language]}${colon} ${advice.verdict[language]}`;
}
