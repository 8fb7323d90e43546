import { startMatch } from '../core/match.ts';
import { print, warn } from './output.ts';
import { Saver } from './saver.ts';
import { type Sitting, sceneOf } from './sitting.ts';
import { words } from './words.ts';

/** Plays a match in the form asked for, and on the full screen any new games that follow it. */
export async function sitDown(first: Sitting, fullScreen: boolean): Promise<void> {
  if (!fullScreen) {
    await (await import('./plain/play.ts')).playPlain(first);
    return;
  }
  const { playOnScreen } = await import('./screen/play.ts');
  const { front, language } = first;
  for (let sitting = first; ; ) {
    const { saver } = sitting;
    const { match, again } = await playOnScreen(sitting);
    // The full screen vanishes, so what is worth keeping is said again.
    const { view, names } = sceneOf(match, undefined, language);
    const verdict = front.verdict(view, names);
    if (verdict) print(verdict[language]);
    const over = match.game.turn(match.state) === undefined;
    if (saver.failure) warn(saver.failure[language]);
    else print((over ? words.savedAs(saver.path) : words.resumeWith)[language]);
    if (!again) return;
    const { game, players } = match;
    const options = front.opening?.(match.options, { players, given: {}, language });
    sitting = {
      ...sitting,
      match: startMatch(game, (options ?? match.options) as object, players),
      saver: Saver.fresh(match.game.name, undefined, language),
      settings: {},
    };
  }
}
