// The saved games. Each is stored as a summary and its moves, which are always written together.

import {
  type AnyTransaction,
  askToPersist,
  publish,
  type Transaction,
  transact,
} from './database.ts';
import { fingerprint, newId } from './ids.ts';
import type { GameSummary, SavedGame, StoredGame } from './saved-game.ts';

/** A game, or the latest moves of one, that only this page has. */
interface UnsavedGame {
  readonly game: StoredGame;
  /** Set once the browser has refused the game. Until then its transaction is still running. */
  readonly retry?: () => Promise<unknown>;
}

/** By id. They can be replayed, reviewed and downloaded for as long as the page is open. */
export const unsavedGames = new Map<string, UnsavedGame>();

export const wasRefused = (id: string): boolean => unsavedGames.get(id)?.retry !== undefined;

export function summaryOf({ record: { moves, ...record }, ...game }: StoredGame): GameSummary {
  const firstMove = fingerprint(moves[0] ?? '');
  return { ...game, record, firstMove, allMoves: fingerprint(moves.join('\n')) };
}

/** A game as it will be stored, under a new revision. */
export function revised(game: SavedGame, draft: 0 | 1 = 0): StoredGame {
  return { ...game, draft, revision: newId() };
}

export async function putGame(transaction: Transaction, game: StoredGame): Promise<void> {
  if (!game.draft) askToPersist();
  // The trip through JSON drops undefined keys, so the summary reads back as it would from a file.
  const summary: GameSummary = JSON.parse(JSON.stringify(summaryOf(game)));
  await Promise.all([
    transaction.objectStore('games').put(summary),
    transaction.objectStore('moves').put(JSON.stringify(game.record.moves), game.id),
  ]);
}

export async function getGame(
  transaction: AnyTransaction,
  id: string,
): Promise<StoredGame | undefined> {
  const [summary, moves] = await Promise.all([
    transaction.objectStore('games').get(id),
    transaction.objectStore('moves').get(id),
  ]);
  if (!summary || moves === undefined) return undefined;
  const { firstMove, allMoves, record, ...game } = summary;
  return { ...game, record: { ...record, moves: JSON.parse(moves) } };
}

export async function removeGames(transaction: Transaction, ids: readonly string[]): Promise<void> {
  const stores = [transaction.objectStore('games'), transaction.objectStore('moves')];
  await Promise.all(stores.flatMap((store) => ids.map((id) => store.delete(id))));
}

/** Long enough for a tab that shows a draft to find it again after a reload. */
const DRAFT_LIFE_MS = 24 * 3600_000;

export async function removeOldDrafts(transaction: Transaction): Promise<void> {
  const old = IDBKeyRange.bound([1], [1, Date.now() - DRAFT_LIFE_MS]);
  const ids = await transaction.objectStore('games').index('byDate').getAllKeys(old);
  await removeGames(transaction, ids);
}

/** The latest state of each game, whether or not it is stored yet. */
export async function readGames(ids: readonly string[]): Promise<(StoredGame | undefined)[]> {
  const unsaved = ids.map((id) => unsavedGames.get(id)?.game);
  if (!unsaved.includes(undefined)) return unsaved;
  const stored = await transact('readonly', (it) => Promise.all(ids.map((id) => getGame(it, id))));
  return unsaved.map((game, index) => game ?? stored?.[index]);
}

export async function readGame(id: string): Promise<StoredGame | undefined> {
  return (await readGames([id]))[0];
}

/** The games of the history, the latest first. They include those that the browser has refused. */
export async function listGames(): Promise<GameSummary[]> {
  const stored = (await transact('readonly', (it) => it.objectStore('games').getAll())) ?? [];
  const refused = [...unsavedGames.values()].flatMap((it) => (it.retry ? summaryOf(it.game) : []));
  return [...refused, ...stored.filter(({ id }) => !refused.some((it) => it.id === id))]
    .filter(({ draft }) => !draft)
    .sort((a, b) => b.updated - a.updated);
}

/** Adds a game to the history, unless its id is there. Returns whether the browser now has it. */
export async function addGame(game: SavedGame): Promise<boolean> {
  const added = revised(game);
  unsavedGames.set(game.id, { game: added });
  const saved = await transact('readwrite', async (transaction) => {
    if (!(await transaction.objectStore('games').count(game.id))) await putGame(transaction, added);
    return true;
  });
  if (saved) unsavedGames.delete(game.id);
  else unsavedGames.set(game.id, { game: added, retry: () => addGame(game) });
  await publish('games');
  return saved ?? false;
}
