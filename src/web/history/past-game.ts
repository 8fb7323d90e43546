import { InputError } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import { fromRecord, type GameRecord } from '../../core/record.ts';
import { type DescribedGame, gameNamed } from '../../games/catalog.ts';
import { type LoadedGame, loadForWeb } from '../games/loaded-game.ts';
import type { AnyScene } from '../games/web-game.ts';
import { unknownLevel } from '../play/saving.ts';
import { ownSeat, scenesOf } from '../play/scene.ts';
import type { Route } from '../shell/router.ts';
import { readGame } from '../storage/games.ts';
import { isOnline, type SavedGame } from '../storage/saved-game.ts';
import { words } from './words.ts';

/** Replays a record through its game's rules. Throws an `InputError` if they refuse it. */
export async function openRecord(
  record: GameRecord,
): Promise<{ loaded: LoadedGame; match: Match }> {
  const loaded = await loadForWeb(gameNamed(record.game));
  return { loaded, match: fromRecord(loaded.game, record) };
}

/** A record's match, for those who can do without it. Its own page says why the rules refuse it. */
export function replayed({ game }: DescribedGame, record: GameRecord): Match | undefined {
  try {
    return fromRecord(game, record);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export interface OpenedGame {
  readonly saved: SavedGame;
  readonly loaded: LoadedGame;
  readonly match: Match;
}

/** What one seat saw of a past game, after any number of moves. By default, this device's. */
export function pastScenes(
  { saved, match }: OpenedGame,
  seat: Seat = saved.seat ?? ownSeat(match.players),
): (count: number) => AnyScene {
  const sceneAt = scenesOf(match, seat);
  if (!isOnline(saved)) return sceneAt;
  const online = saved.watched ? 'watching' : 'seated';
  return (count) => ({ ...sceneAt(count), online });
}

/** Where a past game was played, if one can go there. */
export function tableOf({ saved, loaded }: OpenedGame): Route | undefined {
  if (saved.table) return { page: 'table', code: saved.table };
  const playable = saved.over || !unknownLevel(loaded, saved.record);
  return playable && !isOnline(saved)
    ? { page: 'game', game: loaded.name, id: saved.id }
    : undefined;
}

/** A game of the history. Throws an `InputError` if it is missing or unreadable. */
export async function openStored(id: string): Promise<OpenedGame> {
  const saved = await readGame(id);
  if (!saved) throw new InputError(words.missing);
  return { saved, ...(await openRecord(saved.record)) };
}
