import { startMatch } from '../../core/match.ts';
import { recordWords } from '../../core/record.ts';
import { usualSeats } from '../coach/review.ts';
import { print, warn } from '../io/output.ts';
import { words } from '../words.ts';
import { Saver } from './saver.ts';
import { type Session, sceneOf } from './session.ts';

/** Breaks out of the match loop between two rounds. */
class RecordFull extends Error {}

/** Plays a match in the form asked for, and any new games that follow it. */
export async function runSession(first: Session, fullScreen: boolean): Promise<void> {
  const { loaded, language } = first;
  const { game } = loaded;
  for (let session = first; ; ) {
    try {
      const again = await (fullScreen ? onScreen : inLines)(whileItFits(session));
      if (!again) return;
    } catch (error) {
      if (!(error instanceof RecordFull)) throw error;
      warn(recordWords.continued[language]);
    }
    const { options, players } = session.match;
    const saver = Saver.fresh(game.name, undefined, language);
    const match = await saver.begin(startMatch(game, options as object, players), loaded);
    session = { ...session, match, saver, settings: {} };
  }
}

/** A game without an end, such as a night at the casino, stops at a shuffle before its record is full. */
function whileItFits(session: Session): Session {
  const { saver, settings, match } = session;
  const deal = settings.chance ?? match.game.chance;
  if (!deal) return session;
  const chance: typeof deal = (state, random) => {
    if (saver.isFull(state)) throw new RecordFull();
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
