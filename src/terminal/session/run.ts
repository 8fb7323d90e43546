import type { Match } from '../../core/match.ts';
import { labelled, printable, type Text, text, verbatim } from '../../core/text.ts';
import { usualSeats } from '../coach/review.ts';
import { print, printJson, shellWord, warn } from '../io/output.ts';
import type { Next } from './full-screen.ts';
import { playPlain } from './plain.ts';
import { MatchInterrupted } from './saver.ts';
import { type Opponent, type Session, summaryOf, verdictOf } from './session.ts';

const words = {
  resumeWith: text(
    'Game saved. To continue it: tapis resume',
    'Partie enregistrée. Pour la reprendre : tapis resume',
    'Spiel gespeichert. Weiter geht es mit: tapis resume',
  ),
  savedAs: (path: string): Text =>
    text(`Saved as ${path}`, `Partie enregistrée dans ${path}`, `Gespeichert als ${path}`),
  reviewWith: text(
    'Game saved. To see its mistakes',
    'Partie enregistrée. Pour en voir les erreurs',
    'Spiel gespeichert. Die Fehler siehst du mit',
  ),
};

/** `json` prints nothing but the result. */
type Mode = 'screen' | 'lines' | 'json';

/** Seats the opponent, and plays the saver's match. With `auto` it plays for the people too. */
export function runSession(
  setup: Omit<Session, 'bots'>,
  opponent: Pick<Opponent, 'during'>,
  mode: Mode,
  auto = false,
): Promise<void> {
  const { options, players } = setup.saver.start;
  const fullScreen = mode === 'screen';
  return opponent.during({ options, language: setup.language, fullScreen }, async (side) => {
    const bots = players.map(({ kind }, seat) => (auto || kind === 'bot' ? side(seat) : undefined));
    const session = { ...setup, bots };
    if (mode === 'json') printJson(summaryOf(await playPlain(session, true), setup.loaded));
    else await playGames(session, fullScreen);
  });
}

/** Plays a match, and any new games that follow it. */
async function playGames(first: Session, fullScreen: boolean): Promise<void> {
  for (let session = first; ; ) {
    const { saver, settings } = session;
    try {
      if (!fullScreen) return await inLines(session);
      if ((await onScreen(session)) !== 'newGame') return;
      session = { ...session, saver: saver.newGame(), settings: {} };
    } catch (error) {
      if (!(error instanceof MatchInterrupted)) throw error;
      // A seeded game stays repeatable, without dealing the same cards again.
      const seed = settings.seed === undefined ? undefined : (settings.seed + 1) >>> 0;
      session = { ...session, saver: saver.next(), settings: { seed } };
    }
  }
}

/** Where the game is saved, and what the person can do with it next. */
function savedRemark({ loaded, saver }: Session, { game, state }: Match): Text {
  if (game.turn(state) !== undefined) return words.resumeWith;
  if (!loaded.coach) return words.savedAs(printable(saver.path));
  return labelled(words.reviewWith, verbatim(`tapis review ${shellWord(saver.path)}`));
}

async function inLines(session: Session): Promise<void> {
  const { loaded, saver, language } = session;
  const match = await playPlain(session);
  // Standard output must match the exercise sheet word for word, and a script needs no advice.
  if (loaded.coach && !saver.failure && process.stderr.isTTY) {
    warn(savedRemark(session, match)[language]);
  }
}

async function onScreen(session: Session): Promise<Next> {
  const { loaded, saver, language } = session;
  const { FullScreen } = await import('./full-screen.ts');
  const { match, next } = await new FullScreen(session).run().finally(() => {
    // The full screen is erased on leaving, so the important remarks are printed again.
    for (const remark of new Set([saver.moved, ...saver.close()])) {
      if (remark) warn(remark[language]);
    }
  });
  print(...verdictOf(loaded, match, language));
  if (saver.failure) warn(saver.failure[language]);
  else if (next !== 'review') print(savedRemark(session, match)[language]);
  if (next === 'review') {
    const request = { match, seats: usualSeats(loaded, match), seed: undefined, language };
    await loaded.coach?.review({ ...request, json: false, plain: false });
  }
  return next;
}
