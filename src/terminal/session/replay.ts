import { itemAt } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import { type Match, statesOf } from '../../core/match.ts';
import type { Language } from '../../core/text.ts';
import type { LoadedGame } from '../games/terminal-game.ts';
import { hasColour } from '../io/output.ts';
import { browse, isQuitKey } from '../screen/display.ts';
import { type Page, renderPage } from '../screen/page.ts';
import { words } from '../words.ts';
import { titleOf } from './match-page.ts';
import { narration, sceneOf } from './session.ts';

const STEPS: Readonly<Record<string, number>> = {
  left: -1,
  right: 1,
  enter: 1,
  up: -Infinity,
  home: -Infinity,
  down: Infinity,
  end: Infinity,
};

/** Steps through a match with the arrow keys, as `seat` saw it or else as an onlooker did. */
export function replayOnScreen(
  match: Match,
  loaded: LoadedGame,
  seat: Seat | undefined,
  language: Language,
): Promise<void> {
  const { game, moves } = match;
  const states = statesOf(match);
  const over = game.turn(match.state) === undefined;
  let step = Math.min(1, moves.length);

  function page(): Page {
    const state = itemAt(states, step);
    const scene = sceneOf({ ...match, state }, seat, language);
    const told = step > 0 ? narration(loaded, game.view(states[step - 1], seat), scene) : [];
    const hands = over ? (loaded.reveal?.(state, scene.names, language) ?? []) : [];
    const frame = {
      ...scene,
      moves: [],
      selected: undefined,
      advice: undefined,
      hintStep: 0,
      colour: hasColour(),
    };
    return {
      title: titleOf(match, language),
      corner: words.moveOf(step, moves.length)[language],
      draw: (canvas) => loaded.screen.draw(canvas, frame),
      log: hands.length > 0 ? hands : told.slice(0, -1),
      notice: told.at(-1) ?? '',
      keys: [
        ['←→', words.step],
        ['↑↓', words.startOrEnd],
        ['q', words.quit],
      ],
      overlay: undefined,
      language,
    };
  }

  return browse(
    (size) => renderPage(page(), size),
    (key, leave) => {
      if (isQuitKey(key)) leave();
      step = Math.max(0, Math.min(moves.length, step + (STEPS[key] ?? 0)));
    },
  );
}
