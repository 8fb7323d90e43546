import { useLayoutEffect, useState } from 'preact/hooks';
import type { Match } from '../../core/match.ts';
import { text } from '../../core/text.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import type { Setup } from '../games/web-game.ts';
import { notify, remark } from '../shell/notices.ts';
import { stayAt } from '../shell/router.ts';
import { forgetCurrent, setCurrent } from '../storage/current.ts';
import { onChange } from '../storage/database.ts';
import type { Conflict } from '../storage/game-writer.ts';
import { Saver } from './saver.ts';
import { type Resumed, resume } from './saving.ts';
import { type LiveBoard, runSession } from './session.ts';
import { matchFor, rememberSetup, setupOf, storedSetup } from './setup.ts';

const words = {
  stalled: text(
    'The computer could not make its move. Reload the page to continue.',
    "L'ordinateur n'a pas pu jouer. Rechargez la page pour continuer.",
    'Der Computer konnte nicht ziehen. Lade die Seite neu, um weiterzuspielen.',
  ),
  caughtUp: text(
    'This game went on in another tab. The table now shows its latest position.',
    'Cette partie a continué dans un autre onglet. La table montre maintenant la dernière position.',
    'Diese Partie ging in einem anderen Tab weiter. Der Tisch zeigt jetzt den aktuellen Stand.',
  ),
};

/** A position to play on from. A new game, an undo or another tab's move replaces it. */
interface StartingPoint {
  readonly match: Match;
  readonly saver: Saver;
  /** Differs from match to match, so that a board starts each one afresh. */
  readonly matchNumber: number;
  /** Whether another tab is playing the game. This one then leaves the computer's moves to it. */
  readonly follows?: boolean;
}

interface Session {
  /** Absent while the lobby is shown. */
  readonly live: { readonly board: LiveBoard; readonly matchNumber: number } | undefined;
  readonly setup: Setup<unknown>;
  /** Starts a match at once. */
  start(setup: Setup<unknown>): void;
  /** Goes to the lobby, or starts a match if the game has no lobby. */
  prepare(setup: Setup<unknown>): void;
}

let matches = 0;

async function focused(signal: AbortSignal): Promise<void> {
  if (document.hasFocus()) return;
  await new Promise((resolve) => window.addEventListener('focus', resolve, { signal }));
}

/** Keeps one session running for as long as a game's page is shown. */
export function useSession(loaded: LoadedGame, resumed: Resumed | undefined): Session {
  const fresh = (chosen: Setup<unknown>): StartingPoint => ({
    match: matchFor(loaded, chosen),
    saver: new Saver(loaded),
    matchNumber: ++matches,
  });
  const [setup, setSetup] = useState(() =>
    resumed ? setupOf(loaded, resumed.match) : storedSetup(loaded),
  );
  const [live, setLive] = useState<Session['live']>();
  const [from, setFrom] = useState<StartingPoint | undefined>(() => {
    if (!resumed) return loaded.Lobby ? undefined : fresh(setup);
    const { saved, match } = resumed;
    if (!saved.over) void setCurrent(loaded.name, saved.id);
    return { match, saver: new Saver(loaded, saved), matchNumber: ++matches };
  });

  function replace(chosen: Setup<unknown>, next: StartingPoint | undefined): void {
    forgetCurrent(loaded.name);
    rememberSetup(loaded, chosen);
    setSetup(chosen);
    setFrom(next);
  }
  const start = (chosen: Setup<unknown>): void => replace(chosen, fresh(chosen));
  const prepare = loaded.Lobby ? (chosen: Setup<unknown>) => replace(chosen, undefined) : start;

  /** Continues from the stored game, or starts a new one if these cards have been played already. */
  async function recover(ended: StartingPoint, conflict: Conflict): Promise<void> {
    const latest = conflict === 'behind' ? await resume(loaded, ended.saver.id) : undefined;
    remark(latest ? words.caughtUp : loaded.carryover?.stale);
    const next = latest
      ? { ...ended, match: latest.match, saver: new Saver(loaded, latest.saved), follows: true }
      : fresh(setup);
    // The person may have started another game meanwhile.
    setFrom((current) => (current === ended ? next : current));
  }

  async function play(point: StartingPoint, ending: AbortController): Promise<void> {
    const [{ saver, matchNumber }, { signal }] = [point, ending];
    function handleConflict(conflict: Conflict | undefined): void {
      if (!conflict || signal.aborted) return;
      ending.abort();
      recover(point, conflict).catch(reportError);
    }
    handleConflict(await saver.open(point.match));
    signal.throwIfAborted();
    await runSession(loaded, saver.start(point.match), {
      signal,
      ready: point.follows ? focused(signal) : undefined,
      draw: (board) => setLive({ board, matchNumber }),
      save(match, scene) {
        const saving = saver.save(match, scene).then(handleConflict);
        stayAt({ page: 'game', game: loaded.name, id: saver.id });
        // A result with chips at stake is shown only once it is certain to count.
        return saver.booksChips ? saving : undefined;
      },
      watch(refresh) {
        const stop = onChange(({ topic, byOtherTab }) => {
          if (!byOtherTab || topic === 'values' || document.hidden) return;
          void saver.sync().then((conflict) => {
            handleConflict(conflict);
            if (!signal.aborted) refresh();
          });
        });
        signal.addEventListener('abort', stop);
      },
      rewind: (match) => setFrom({ match, saver, matchNumber }),
      newGame: () => prepare(setup),
    });
  }

  useLayoutEffect(() => {
    if (!from) {
      stayAt({ page: 'game', game: loaded.name });
      return setLive(undefined);
    }
    const ending = new AbortController();
    play(from, ending).catch((error: unknown) => {
      if (ending.signal.aborted) return;
      notify(words.stalled);
      console.error(error);
    });
    return () => ending.abort();
  }, [from]);

  return { live, setup, start, prepare };
}
