import { type Advice, adviceText, heldAgainst } from '../../core/coach.ts';
import { itemAt } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import { secureRandom } from '../../core/random.ts';
import { type Language, labelled, type Text, text } from '../../core/text.ts';
import { moveName } from '../../games/catalog.ts';
import { engines } from '../../node/engines.ts';
import type { Extra, LoadedGame } from '../games/terminal-game.ts';
import { type Session, sceneOf } from './session.ts';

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

export function inPack(loaded: LoadedGame, phrase: Text): Text {
  return loaded.reword?.(phrase) ?? phrase;
}

/** "column 4: wins in 7". */
export function adviceLine(
  loaded: LoadedGame,
  advice: Advice<unknown>,
  language: Language,
): string {
  return inPack(loaded, adviceText(moveName(loaded, advice.move), advice))[language];
}

/** What the four lines under the table hold when they wrap. */
const HINT_ROOM = 220;

/** A hint for the screen: every move or, if the coach compares them, the best and the one selected. */
export function hintLines(
  loaded: LoadedGame,
  ranking: readonly Advice<unknown>[],
  selected: unknown,
  language: Language,
): string[] {
  if (loaded.hint) return loaded.hint(ranking, language);
  const line = (advice: Advice<unknown>): string => adviceLine(loaded, advice, language);
  const best = itemAt(ranking, 0);
  if (!best.figure || ranking.slice(1).some(({ rebuttal }) => !rebuttal)) {
    const all = ranking.map(line).join(' · ');
    return all.length <= HINT_ROOM ? [all] : ranking.slice(0, 3).map(line);
  }
  const other = ranking.slice(1).find(({ move }) => move === selected);
  const shown = other ? [other, heldAgainst(best, other)] : [best];
  return [best.figure.legend[language], ...shown.map(line)];
}

/** What `seat` may ask for on its turn beside a hint: the memory aid, if the coach has one. */
export function aidsFor({ loaded, match, language }: Session, seat: Seat): Extra[] {
  const { view, names } = sceneOf(match, seat, language);
  if (!loaded.coaching?.recalls?.(view)) return [];
  const open: Extra['open'] = async (signal) => {
    const coach = await engines.coach(loaded.name);
    const prompt = { moves: match.game.moves(match.state), random: secureRandom, signal };
    const facts = (await coach.recall?.(view, prompt, names)) ?? [];
    return {
      sheet: facts.map(([label, value]) => labelled(label, inPack(loaded, value))[language]),
    };
  };
  return [{ key: 'm', label: text('memo', 'mémo', 'Merken'), open }];
}
