// The parts from which a game composes its hints in the terminal.

import { type Advice, adviceText } from '../../core/coach.ts';
import type { Match } from '../../core/match.ts';
import { secureRandom } from '../../core/random.ts';
import type { Language, Text } from '../../core/text.ts';
import { gameNamed } from '../../games/catalog.ts';
import { engines } from '../../node/engines.ts';

/** The number of characters that fit in the four lines under the table. */
const HINT_ROOM = 220;

/** The coach's ranking of the moves open to the seat to move, which sees `view`. */
export async function askCoach(
  { game, state }: Match,
  view: unknown,
  signal?: AbortSignal,
): Promise<readonly Advice<unknown>[]> {
  const coach = await engines.coach(gameNamed(game.name));
  return coach.advise(view, { moves: game.moves(state), random: secureRandom, signal });
}

/** Words advice with the game's names for its moves. */
export function adviceLine<Move>(moveName: (move: Move) => Text): (advice: Advice<Move>) => Text {
  return (advice) => adviceText(moveName(advice.move), advice);
}

/** All the moves on one line, or the best three if that line would be too long. */
export function listMoves(lines: readonly Text[], language: Language): string[] {
  const said = lines.map((line) => line[language]);
  const all = said.join(' · ');
  return all.length <= HINT_ROOM ? [all] : said.slice(0, 3);
}
