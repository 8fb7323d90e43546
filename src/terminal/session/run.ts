import { startMatch } from '../../core/match.ts';
import { print, warn } from '../io/output.ts';
import { words } from '../words.ts';
import { Saver } from './saver.ts';
import { type Session, sceneOf } from './session.ts';

/** Plays a match in the form asked for, and on the full screen any new games that follow it. */
export async function runSession(first: Session, fullScreen: boolean): Promise<void> {
  if (!fullScreen) {
    await (await import('./plain.ts')).playPlain(first);
    return;
  }
  const { playOnScreen } = await import('./full-screen.ts');
  const { loaded, language } = first;
  for (let session = first; ; ) {
    const { saver } = session;
    const { match, again } = await playOnScreen(session);
    // The full screen vanishes, so what is worth keeping is said again.
    const { view, names } = sceneOf(match, undefined, language);
    const verdict = loaded.verdict(view, names);
    if (verdict) print(verdict[language]);
    const over = match.game.turn(match.state) === undefined;
    if (saver.failure) warn(saver.failure[language]);
    else print((over ? words.savedAs(saver.path) : words.resumeWith)[language]);
    if (!again) return;
    const { game } = loaded;
    const next = Saver.fresh(game.name, undefined, language);
    const opening = next.begin(startMatch(game, match.options as object, match.players), loaded);
    session = { ...session, match: opening, saver: next, settings: {} };
  }
}
