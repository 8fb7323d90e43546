import { InputError, valueOrError } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import { fromRecord, type GameRecord } from '../../core/record.ts';
import { type DescribedGame, gameNamed } from '../../games/catalog.ts';
import { type LoadedGame, loadForWeb } from '../games/loaded-game.ts';
import type { AnyScene } from '../games/web-game.ts';
import { unknownGame } from '../play/saving.ts';
import { ownSeat, scenesOf } from '../play/scene.ts';
import type { Route } from '../shell/router.ts';
import { readGame } from '../storage/games.ts';
import { isOnline, isPlayable, type SavedGame } from '../storage/saved-game.ts';

/** Replays a record through its game's rules. Throws an `InputError` if they refuse it. */
export async function openRecord(
  record: GameRecord,
): Promise<{ loaded: LoadedGame; match: Match }> {
  const loaded = await loadForWeb(gameNamed(record.game));
  return { loaded, match: fromRecord(loaded.game, record) };
}

/** A record's match, or `undefined` if the rules refuse it. The game's own page then says why. */
export function replayed({ game }: DescribedGame, record: GameRecord): Match | undefined {
  const match = valueOrError(() => fromRecord(game, record));
  return match instanceof InputError ? undefined : match;
}

export interface OpenedGame {
  readonly saved: SavedGame;
  readonly loaded: LoadedGame;
  readonly match: Match;
}

/** What a seat saw of a past game after any number of moves. The default is this device's seat. */
export function pastScenes(
  { saved, match }: OpenedGame,
  seat: Seat = saved.seat ?? ownSeat(match.players),
): (count: number) => AnyScene {
  const sceneAt = scenesOf(match, seat);
  if (!isOnline(saved)) return sceneAt;
  const online = saved.watched ? 'watching' : 'seated';
  return (count) => ({ ...sceneAt(count), online });
}

/** The page on which a past game was played, if it can be opened there. */
export function tableOf({ saved, loaded }: OpenedGame): Route | undefined {
  if (saved.table) return { page: 'table', code: saved.table };
  return isPlayable(saved) ? { page: 'game', game: loaded.name, id: saved.id } : undefined;
}

/** A game of the history. Throws an `InputError` if it is missing or unreadable. */
export async function openStored(id: string): Promise<OpenedGame> {
  const saved = await readGame(id);
  if (!saved) throw new InputError(unknownGame);
  return { saved, ...(await openRecord(saved.record)) };
}
