import { startMatch } from '../../core/match.ts';
import { usualSeats } from '../coach/review.ts';
import { print, warn } from '../io/output.ts';
import { words } from '../words.ts';
import { MatchInterrupted, Saver } from './saver.ts';
import { type Session, sceneOf } from './session.ts';

/** Plays a match in the form asked for, and any new games that follow it. */
export async function runSession(first: Session, fullScreen: boolean): Promise<void> {
  for (let session = first; ; ) {
    try {
      const again = await (fullScreen ? onScreen : inLines)(whileItFits(session));
      if (!again) return;
      session = newGame(session);
    } catch (error) {
      if (!(error instanceof MatchInterrupted)) throw error;
      session = sequel(session);
    }
  }
}

function newGame(session: Session): Session {
  const { loaded, language, match } = session;
  const saver = Saver.fresh(loaded.name, undefined, language);
  const next = startMatch(loaded.game, match.options as object, match.players);
  return { ...session, match: saver.begin(next, loaded), saver, settings: {} };
}

/** Play goes on in a new record, or where another terminal left it. A seeded game stays repeatable. */
function sequel(session: Session): Session {
  const { saver, match, loaded, settings } = session;
  const seed = settings.seed === undefined ? undefined : (settings.seed + 1) >>> 0;
  return { ...session, ...saver.next(match, loaded), settings: { seed } };
}

/** A game without an end, such as a night at the casino, stops at a shuffle once its record is full. */
function whileItFits(session: Session): Session {
  const { saver, settings, match } = session;
  const deal = settings.chance ?? match.game.chance;
  if (!deal) return session;
  const chance: typeof deal = (state, random) => {
    saver.checkRoom();
    return deal(state, random);
  };
  return { ...session, settings: { ...settings, chance } };
}

async function inLines(session: Session): Promise<boolean> {
  const { loaded, saver, language } = session;
  await (await import('./plain.ts')).playPlain(session);
  // The dialogue on standard output is the exercise's, word for word, and a script needs no advice.
  if (loaded.coach && !saver.failure && process.stderr.isTTY) {
    warn(words.reviewWith(saver.path)[language]);
  }
  return false;
}

/** Returns whether the person wants a new game. */
async function onScreen(session: Session): Promise<boolean> {
  const { loaded, saver, language } = session;
  const { playOnScreen } = await import('./full-screen.ts');
  const { match, next } = await playOnScreen(session).finally(() => {
    // The full screen vanishes, so what is worth keeping is said again.
    for (const remark of new Set([saver.moved, ...saver.close()]))
      if (remark) warn(remark[language]);
  });
  const { view, names } = sceneOf(match, undefined, language);
  const verdict = loaded.verdict(view, names);
  if (verdict) print(verdict[language]);
  const over = match.game.turn(match.state) === undefined;
  if (saver.failure) warn(saver.failure[language]);
  else if (!over) print(words.resumeWith[language]);
  else if (next !== 'review')
    print((loaded.engine ? words.reviewWith : words.savedAs)(saver.path)[language]);
  if (next === 'review') {
    const seats = usualSeats(loaded, match);
    await loaded.coach?.review({
      match,
      seats,
      seed: undefined,
      json: false,
      plain: false,
      language,
    });
  }
  return next === 'newGame';
}
