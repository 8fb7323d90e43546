import { InputError } from '../../core/errors.ts';
import type { Match } from '../../core/match.ts';
import { fromRecord, toRecord } from '../../core/record.ts';
import { text } from '../../core/text.ts';
import type { Tally } from '../../games/description.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import type { AnyScene } from '../games/web-game.ts';
import { notify } from '../shell/notices.ts';
import { currentGame, forgetCurrent, saveCurrent } from '../storage/current.ts';
import { newId, SAVE_VERSION, type SavedGame } from '../storage/saved-game.ts';
import { personHasMoved } from './scene.ts';

const lostGame = text(
  'The game in progress could not be read, so a new one starts. Its data is kept in the history.',
  "La partie en cours est illisible : une nouvelle commence. Ses données restent dans l'historique.",
  'Die laufende Partie ist unlesbar, darum beginnt eine neue. Ihre Daten bleiben im Verlauf.',
);

export type Save = (match: Match, scene: AnyScene) => void;

function tallyOf({ tally }: LoadedGame, scene: AnyScene): Tally {
  if (tally) return tally(scene.view);
  const winners = scene.outcome?.winners;
  if (!winners) return { won: 0, drawn: 0, lost: 0 };
  const [won, drawn] = [winners.includes(scene.seat), winners.length === 0];
  return { won: Number(won), drawn: Number(drawn), lost: Number(!won && !drawn) };
}

export function toSavedGame(loaded: LoadedGame, match: Match, scene: AnyScene): SavedGame {
  return {
    version: SAVE_VERSION,
    id: newId(),
    updated: Date.now(),
    over: scene.outcome !== undefined,
    winners: scene.outcome?.winners ?? [],
    tally: tallyOf(loaded, scene),
    record: toRecord(match),
  };
}

/** Saves one match as it goes on, undone moves included. */
export function saverFor(loaded: LoadedGame, resumed?: SavedGame): Save {
  let last = resumed;
  return (match, scene) => {
    const next = toSavedGame(loaded, match, scene);
    // Only from a game must neither change its date nor split it from another tab's.
    if (String(next.record.moves) === String(last?.record.moves)) return;
    // A deal that nobody touched survives a reload, but would only clutter the history.
    last = saveCurrent(next, last, personHasMoved(scene) || next.over);
  };
}

/** The match that this table was left at, if any. */
export function resume(
  loaded: LoadedGame,
): { readonly match: Match; readonly save: Save } | undefined {
  try {
    const saved = currentGame(loaded.name);
    return saved && { match: fromRecord(loaded.game, saved.record), save: saverFor(loaded, saved) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notify(lostGame);
    forgetCurrent(loaded.name);
    return undefined;
  }
}
