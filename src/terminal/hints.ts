import type { Advice } from '../core/coach.ts';
import type { Seat } from '../core/game.ts';
import type { Match } from '../core/match.ts';
import { secureRandom } from '../core/random.ts';
import { type Language, labelled } from '../core/text.ts';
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
  const reason = advice.reason ? ` (${advice.reason[language]})` : '';
  const name = front.moveName?.(advice.move);
  return (name ? labelled(name, advice.verdict) : advice.verdict)[language] + reason;
}

/** What the four lines under the table hold when they wrap. */
const HINT_ROOM = 220;

/** A hint for the screen: every move or, if they do not fit, the best few and the one selected. */
export function hintLines(
  front: Front,
  ranking: readonly Advice<unknown>[],
  selected: unknown,
  language: Language,
): string[] {
  if (front.hint) return front.hint(ranking, language);
  const line = (advice: Advice<unknown>): string => adviceLine(front, advice, language);
  const all = ranking.map(line).join(' · ');
  if (all.length <= HINT_ROOM && !ranking.some(({ reason }) => reason)) return [all];
  const third = ranking.slice(2).find(({ move }) => move === selected) ?? ranking[2];
  return [...ranking.slice(0, 2), ...(third ? [third] : [])].map(line);
}
