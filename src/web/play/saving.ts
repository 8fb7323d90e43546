// Converts a match to its saved form and back.

import { InputError } from '../../core/errors.ts';
import type { Match } from '../../core/match.ts';
import { fromRecord, toRecord } from '../../core/record.ts';
import { text } from '../../core/text.ts';
import type { Tally } from '../../games/description.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import type { AnyScene } from '../games/web-game.ts';
import { notify, remark } from '../shell/notices.ts';
import { currentId, forgetCurrent } from '../storage/current.ts';
import { GameWriter } from '../storage/game-writer.ts';
import { readGame } from '../storage/games.ts';
import { newId } from '../storage/ids.ts';
import { SAVE_VERSION, type SavedGame, type StoredGame } from '../storage/saved-game.ts';
import { personHasMoved, sceneOf } from './scene.ts';

const lostGame = text(
  'The game in progress could not be read, so a new one starts. Its data is kept in the history.',
  "La partie en cours est illisible, une nouvelle partie commence donc. Ses données restent dans l'historique.",
  'Die laufende Partie ist unlesbar, darum beginnt eine neue. Ihre Daten bleiben im Verlauf.',
);

export const unknownGame = text(
  'This link leads to a game that is not saved in this browser.',
  "Ce lien mène à une partie qui n'est pas enregistrée dans ce navigateur.",
  'Dieser Link führt zu einer Partie, die in diesem Browser nicht gespeichert ist.',
);

function tallyOf({ tally }: LoadedGame, scene: AnyScene): Tally {
  const own = tally?.(scene.view, scene.seat);
  if (own) return own;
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

/** Saves a match for the game's page to open, and returns its id. */
export function startGame(loaded: LoadedGame, match: Match): string {
  const scene = sceneOf(match);
  const game = toSavedGame(loaded, match, scene);
  void new GameWriter(game.id).write(game, personHasMoved(scene) ? 0 : 1);
  return game.id;
}

export interface Resumed {
  readonly saved: StoredGame;
  readonly match: Match;
}

/** The match with this id, or else the game in progress, if there is one. */
export async function resume(
  loaded: LoadedGame,
  id: string | undefined,
): Promise<Resumed | undefined> {
  const find = async (wanted: string | undefined): Promise<StoredGame | undefined> => {
    const found = wanted === undefined ? undefined : await readGame(wanted);
    return found?.record.game === loaded.name ? found : undefined;
  };
  const named = await find(id);
  if (id !== undefined && !named) remark(unknownGame);
  const saved = named ?? (await find(currentId(loaded.name)));
  if (!saved || (!named && saved.over)) return undefined;
  try {
    return { saved, match: fromRecord(loaded.game, saved.record) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notify(lostGame);
    forgetCurrent(loaded.name);
    return undefined;
  }
}
