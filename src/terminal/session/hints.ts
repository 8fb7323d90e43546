import type { Advice } from '../../core/coach.ts';
import type { Seat } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import { secureRandom } from '../../core/random.ts';
import { type Language, labelled } from '../../core/text.ts';
import { moveName } from '../../games/catalog.ts';
import { engines } from '../../node/engines.ts';
import type { LoadedGame } from '../games/terminal-game.ts';

/** The coach's ranking of the moves open to `seat`. */
export async function askCoach(
  loaded: LoadedGame,
  match: Match,
  seat: Seat,
  signal?: AbortSignal,
): Promise<readonly Advice<unknown>[]> {
  const { game, state } = match;
  const coach = await engines.coach(loaded.name);
  const prompt = { moves: game.moves(state), random: secureRandom, signal };
  return coach.advise(game.view(state, seat), prompt);
}

/** "column 4: wins in 7". */
export function adviceLine(
  loaded: LoadedGame,
  advice: Advice<unknown>,
  language: Language,
): string {
  const reason = advice.reason ? ` (${advice.reason[language]})` : '';
  return labelled(moveName(loaded, advice.move), advice.verdict)[language] + reason;
}

/** What the four lines under the table hold when they wrap. */
const HINT_ROOM = 220;

/** A hint for the screen: every move or, if they do not fit, the best few and the one selected. */
export function hintLines(
  loaded: LoadedGame,
  ranking: readonly Advice<unknown>[],
  selected: unknown,
  language: Language,
): string[] {
  if (loaded.hint) return loaded.hint(ranking, language);
  const line = (advice: Advice<unknown>): string => adviceLine(loaded, advice, language);
  const all = ranking.map(line).join(' · ');
  if (all.length <= HINT_ROOM && !ranking.some(({ reason }) => reason)) return [all];
  const third = ranking.slice(2).find(({ move }) => move === selected) ?? ranking[2];
  return [...ranking.slice(0, 2), ...(third ? [third] : [])].map(line);
}
