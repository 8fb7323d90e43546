// The tables that this browser sits at, and how their finished games get into its history.
import * as v from 'valibot';
import type { Seat } from '../../../core/game.ts';
import { fromRecord } from '../../../core/record.ts';
import { GAME_NAMES, gameNamed } from '../../../games/catalog.ts';
import type { Ending, Reply, Request } from '../../../server/tables/messages.ts';
import { type LoadedGame, loadForWeb } from '../../games/loaded-game.ts';
import { toSavedGame } from '../../play/saving.ts';
import { sceneOf } from '../../play/scene.ts';
import { addGame } from '../../storage/games.ts';
import { deviceStore, readPreference, writePreference } from '../../storage/local.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { dropSeenGame } from './seen-game.ts';
import { writeUnsent } from './unsent.ts';

const PREFIX = 'table:';

const knownSchema = v.object({
  game: v.picklist(GAME_NAMES),
  /** When it was last joined. */
  visited: v.number(),
  /** The games before this position have gone into the history, even if they are there no more. */
  collected: v.number(),
  /** Taken off the home page, until the next visit. */
  hidden: v.optional(v.boolean()),
});

export type KnownTable = Readonly<v.InferOutput<typeof knownSchema>> & { readonly code: string };

export function knownTable(code: string): KnownTable | undefined {
  return readPreference(PREFIX + code, (data) => ({ ...v.parse(knownSchema, data), code }));
}

/** The last visited first. */
export function knownTables(): KnownTable[] {
  const keys = deviceStore.keys().filter((key) => key.startsWith(PREFIX));
  const tables = keys.flatMap((key) => knownTable(key.slice(PREFIX.length)) ?? []);
  return tables.sort((a, b) => b.visited - a.visited);
}

function write({ code, ...known }: KnownTable): void {
  writePreference(PREFIX + code, known);
}

/** `position` is where the table's current game began. A newcomer sat in no game before it. */
export function rememberTable(code: string, { name }: LoadedGame, position: number): void {
  const collected = knownTable(code)?.collected ?? position;
  write({ code, game: name, visited: Date.now(), collected });
}

export function updateTable(code: string, change: Partial<KnownTable>): void {
  const known = knownTable(code);
  if (known) write({ ...known, ...change });
}

export function sealsKey(code: string): string {
  return `seals:${code}`;
}

export function forgetTable(code: string): void {
  deviceStore.remove(sealsKey(code));
  deviceStore.remove(PREFIX + code);
  writeUnsent(code, undefined);
}

function gameId(code: string, position: number): string {
  return `${code.toLowerCase()}-${position}`;
}

/** A finished game, from this device's seat. A watcher has none. */
export interface EndedGame {
  readonly position: number;
  readonly seat: Seat | undefined;
  readonly ending: Ending;
}

/** Throws if the rules refuse the game. */
function toOnlineGame(code: string, loaded: LoadedGame, game: EndedGame): SavedGame {
  const { position, seat, ending } = game;
  const match = fromRecord(loaded.game, ending.record);
  const saved = toSavedGame(loaded, match, sceneOf(match, seat ?? 0));
  const updated = ending.time ?? saved.updated;
  const standIns = ending.standIns?.length ? ending.standIns : undefined;
  const role =
    seat === undefined ? { watched: true, tally: { won: 0, drawn: 0, lost: 0 } } : { seat };
  return { ...saved, id: gameId(code, position), updated, table: code, standIns, ...role };
}

/** Puts a game in the history unless it is there, and gives its id. It can be opened at once. */
export function saveGame(code: string, loaded: LoadedGame, game: EndedGame): string {
  const saved = toOnlineGame(code, loaded, game);
  void addGame(saved);
  return saved.id;
}

/**
 * Saves a game that this device sat in, once: one that was deleted since stays deleted. `from` is
 * the position from which no earlier game can be missing. A game
 * that finds no room is fetched again at the next visit.
 */
export async function collectGame(
  code: string,
  loaded: LoadedGame,
  game: EndedGame,
  from: number = game.position,
): Promise<void> {
  const collected = (): number => knownTable(code)?.collected ?? 0;
  const end = game.position + game.ending.record.moves.length;
  const isStored = game.position < collected() || (await addGame(toOnlineGame(code, loaded, game)));
  if (!isStored) return;
  dropSeenGame(code, game.position);
  if (from <= collected() && collected() < end) updateTable(code, { collected: end });
}

/** Collects the games that ended while this device was away. Gives the server's last reply. */
export async function collectGames(
  code: string,
  ask: (request: Request) => Promise<Reply | undefined>,
): Promise<Reply | undefined> {
  for (let from = knownTable(code)?.collected ?? 0; ; ) {
    const reply = await ask({ kind: 'peek', code, from });
    const finished = reply?.ok ? reply.summary?.finished : undefined;
    if (!finished) return reply;
    const { game, moves } = finished.ending.record;
    await collectGame(code, await loadForWeb(gameNamed(game)), finished, from);
    from = finished.position + moves.length;
  }
}
