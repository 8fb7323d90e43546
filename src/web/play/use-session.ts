import { useLayoutEffect, useState } from 'preact/hooks';
import type { Match } from '../../core/match.ts';
import { text } from '../../core/text.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import type { Setup } from '../games/web-game.ts';
import { notify } from '../shell/notices.ts';
import { stayAt } from '../shell/router.ts';
import { carryoverHost } from '../storage/carried.ts';
import { currentGame, forgetCurrent, ifReadable, setCurrent } from '../storage/current.ts';
import { type Resumed, type Save, saverFor } from './saving.ts';
import { type LiveBoard, runSession } from './session.ts';
import { matchFor, rememberSetup, setupOf, storedSetup } from './setup.ts';

const stalled = text(
  'The computer could not make its move. Reload the page to go on from here.',
  "L'ordinateur n'a pas pu jouer. Rechargez la page pour reprendre ici.",
  'Der Computer konnte nicht ziehen. Lade die Seite neu, um hier weiterzuspielen.',
);

/** A position to play on from. A new game or an undo replaces it, which ends its session. */
interface StartingPoint {
  readonly match: Match;
  readonly save: Save;
  /** Whether it has a part in what the game carries over. */
  readonly carries: boolean;
  /** Differs from match to match, so that a board starts each one afresh. */
  readonly matchNumber: number;
}

interface Session {
  /** Absent while the lobby is shown. */
  readonly live: { readonly table: LiveBoard; readonly matchNumber: number } | undefined;
  readonly setup: Setup<unknown>;
  /** Starts a match at once. */
  start(setup: Setup<unknown>): void;
  /** Goes to the lobby, or starts a match at a table that has none. */
  prepare(setup: Setup<unknown>): void;
}

let matches = 0;

/** Keeps one session running for as long as a game's page is shown. */
export function useSession(loaded: LoadedGame, resumed: Resumed | undefined): Session {
  const fresh = (chosen: Setup<unknown>): StartingPoint => ({
    match: matchFor(loaded, chosen),
    save: saverFor(loaded),
    carries: true,
    matchNumber: ++matches,
  });
  const [setup, setSetup] = useState(() =>
    resumed ? setupOf(loaded, resumed.match) : storedSetup(loaded),
  );
  const [live, setLive] = useState<Session['live']>();
  const [from, setFrom] = useState<StartingPoint | undefined>(() => {
    if (!resumed) return loaded.Lobby ? undefined : fresh(setup);
    const { saved, match } = resumed;
    if (!saved.over) setCurrent(saved);
    // A finished game may be an imported one, whose chips were never this device's.
    const carries = ifReadable(() => currentGame(loaded.name))?.id === saved.id;
    return { match, save: saverFor(loaded, saved), carries, matchNumber: ++matches };
  });

  function replace(chosen: Setup<unknown>, next: StartingPoint | undefined): void {
    forgetCurrent(loaded.name);
    rememberSetup(loaded, chosen);
    setSetup(chosen);
    setFrom(next);
  }
  const start = (chosen: Setup<unknown>): void => replace(chosen, fresh(chosen));
  const prepare = loaded.Lobby ? (chosen: Setup<unknown>) => replace(chosen, undefined) : start;

  useLayoutEffect(() => {
    if (!from) {
      stayAt({ page: 'game', game: loaded.name });
      return setLive(undefined);
    }
    const ending = new AbortController();
    runSession(loaded, from.match, {
      signal: ending.signal,
      carryover: from.carries ? loaded.carryover && carryoverHost(loaded.carryover) : undefined,
      draw: (table) => setLive({ table, matchNumber: from.matchNumber }),
      save(match, scene) {
        const saved = from.save(match, scene);
        stayAt({ page: 'game', game: loaded.name, id: saved.id });
      },
      rewind: (match) => setFrom({ ...from, match }),
      newGame: () => prepare(setup),
    }).catch((error: unknown) => {
      if (ending.signal.aborted) return;
      notify(stalled);
      console.error(error);
    });
    return () => ending.abort();
  }, [from]);

  return { live, setup, start, prepare };
}
