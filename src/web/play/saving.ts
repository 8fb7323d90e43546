import { InputError } from '../../core/errors.ts';
import type { Match } from '../../core/match.ts';
import { fromRecord, type GameRecord, toRecord } from '../../core/record.ts';
import { text } from '../../core/text.ts';
import { hasLevel } from '../../games/catalog.ts';
import type { Tally } from '../../games/description.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import type { AnyScene } from '../games/web-game.ts';
import { notify, remark } from '../shell/notices.ts';
import { carryoverHost } from '../storage/carried.ts';
import {
  currentGame,
  deleteGame,
  findGame,
  forgetCurrent,
  gameInProgress,
  ifReadable,
  saveCurrent,
  setCurrent,
} from '../storage/current.ts';
import { leadsTo, newId, SAVE_VERSION, type SavedGame } from '../storage/saved-game.ts';
import { personHasMoved } from './scene.ts';

const lostGame = text(
  'The game in progress could not be read, so a new one starts. Its data is kept in the history.',
  "La partie en cours est illisible : une nouvelle commence. Ses données restent dans l'historique.",
  'Die laufende Partie ist unlesbar, darum beginnt eine neue. Ihre Daten bleiben im Verlauf.',
);

const unknownGame = text(
  'The game that this address names is not in this browser.',
  "La partie que désigne cette adresse n'est pas dans ce navigateur.",
  'Die Partie unter dieser Adresse gibt es in diesem Browser nicht.',
);

export type Save = (match: Match, scene: AnyScene) => SavedGame;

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

/** Saves one match as it goes on, undone moves included. */
export function saverFor(loaded: LoadedGame, resumed?: SavedGame): Save {
  let last = resumed;
  const results = resumed?.over ? [resumed] : [];
  return (match, scene) => {
    const next = toSavedGame(loaded, match, scene);
    const isSame = (other: SavedGame): boolean => leadsTo(next, other) && leadsTo(other, next);
    // Opening a game must neither change its date nor split it from another tab's.
    if (last && isSame(last)) return last;
    // An ending that is taken back and played again is one result.
    const again = results.find(isSame);
    // A deal that nobody touched survives a reload, but would only clutter the history.
    last = saveCurrent(next, last, personHasMoved(scene) || next.over);
    if (again) {
      deleteGame(last);
      last = again;
      setCurrent(again);
    } else if (last.over) results.push(last);
    return last;
  };
}

/** A record from elsewhere may name a level that this app does not have. */
export function unknownLevel(loaded: LoadedGame, { players }: GameRecord): string | undefined {
  const bots = players.filter((player) => player.kind === 'bot');
  return bots.find(({ level }) => !hasLevel(loaded, level))?.level;
}

export interface Resumed {
  readonly saved: SavedGame;
  readonly match: Match;
}

/** The match that the address names, or else the one in progress at this table, if any. */
export function resume(loaded: LoadedGame, id: string | undefined): Resumed | undefined {
  try {
    const named = id === undefined ? undefined : findGame(loaded.name, id);
    if (id !== undefined && !named) remark(unknownGame);
    const saved = named ?? gameInProgress(loaded.name);
    return saved && { saved, match: fromRecord(loaded.game, saved.record) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notify(lostGame);
    forgetCurrent(loaded.name);
    return undefined;
  }
}

/** Books the table's last game, in case its tab closed before that could be stored. */
export function bookLastGame({ name, game, carryover }: LoadedGame): void {
  if (!carryover) return;
  ifReadable(() => {
    const last = currentGame(name);
    if (last)
      carryover.open(fromRecord(game, last.record), { ...carryoverHost(carryover), tell() {} });
  });
}
