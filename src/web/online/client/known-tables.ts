// What this browser stores about the tables that it sits at, and how their games reach its history.
import * as v from 'valibot';
import { fromRecord } from '../../../core/record.ts';
import { GAME_NAMES, gameNamed } from '../../../games/catalog.ts';
import type { FinishedGame, Reply } from '../../../server/tables/messages.ts';
import { type LoadedGame, loadForWeb } from '../../games/loaded-game.ts';
import { toSavedGame } from '../../play/saving.ts';
import { sceneOf } from '../../play/scene.ts';
import { addGame } from '../../storage/games.ts';
import { deviceStore, readPreference, tabStore, writePreference } from '../../storage/local.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import type { Playback } from './playback.ts';
import { dropSeenGame } from './seen-game.ts';
import { request, type TableSocket } from './socket.ts';

const PREFIX = 'table:';

const knownSchema = v.object({
  game: v.picklist(GAME_NAMES),
  /** When the table was last joined. */
  visited: v.number(),
  /** The games before this position have been added to the history, and are never added again. */
  collected: v.number(),
  /** The home page does not list the table until it is joined again. */
  hidden: v.optional(v.boolean()),
});

export type KnownTable = Readonly<v.InferOutput<typeof knownSchema>>;

export function knownTable(code: string): KnownTable | undefined {
  return readPreference(PREFIX + code, v.parser(knownSchema));
}

/** The most recently joined table comes first. */
export function knownTables(): (KnownTable & { readonly code: string })[] {
  const tables = deviceStore.keys().flatMap((key) => {
    const code = key.slice(PREFIX.length);
    const known = key.startsWith(PREFIX) && knownTable(code);
    return known ? { ...known, code } : [];
  });
  return tables.sort((a, b) => b.visited - a.visited);
}

/** `position` is where the table's current game began. A newcomer has no games before it. */
export function rememberTable(code: string, game: string, position: number): void {
  const collected = knownTable(code)?.collected ?? position;
  writePreference(PREFIX + code, { game, visited: Date.now(), collected });
}

export function updateTable(code: string, change: Partial<KnownTable>): void {
  const known = knownTable(code);
  if (known) writePreference(PREFIX + code, { ...known, ...change });
}

export function forgetTable(code: string): void {
  for (const prefix of [PREFIX, 'seals:', 'unsent:']) deviceStore.remove(prefix + code);
}

const unsentSchema = v.object({ position: v.number(), move: v.optional(v.string()) });

/**
 * A move that the server has not confirmed or, without `move`, a request for a rematch. It is
 * stored, so that it survives a reload during an outage.
 */
export type Unsent = Readonly<v.InferOutput<typeof unsentSchema>>;

export function readUnsent(code: string): Unsent | undefined {
  return readPreference(`unsent:${code}`, v.parser(unsentSchema));
}

export function writeUnsent(code: string, unsent: Unsent | undefined): void {
  if (unsent) writePreference(`unsent:${code}`, unsent);
  else deviceStore.remove(`unsent:${code}`);
}

/**
 * Stores the current game's seals as they were first seen, so that the server cannot replace them
 * at a later visit, and returns them by the index of their move. A watcher's last as long as the tab.
 */
export function rememberSeals(code: string, playback: Playback): ReadonlyMap<number, string> {
  const store = playback.seat === undefined ? tabStore : deviceStore;
  const [game, ...stored] = (store.read(`seals:${code}`) ?? '').split(' ');
  const known = (game === String(playback.gamePosition) ? stored : []).map((written) => {
    const [index, seal = ''] = written.split(':');
    return [Number(index), seal] as const;
  });
  const seals = new Map([...playback.seals, ...known]);
  if (seals.size > known.length) {
    const written = [...seals].map((seal) => seal.join(':'));
    store.write(`seals:${code}`, [playback.gamePosition, ...written].join(' '));
  }
  return seals;
}

/** Throws an `InputError` if the rules refuse the game. */
export function toOnlineGame(code: string, loaded: LoadedGame, game: FinishedGame): SavedGame {
  const { position, seat, ending } = game;
  const match = fromRecord(loaded.game, ending.record);
  const saved = toSavedGame(loaded, match, sceneOf(match, seat ?? 0));
  return {
    ...saved,
    id: `${code.toLowerCase()}-${position}`,
    updated: ending.time ?? saved.updated,
    table: code,
    standIns: ending.standIns.length > 0 ? ending.standIns : undefined,
    ...(seat === undefined ? { watched: true, tally: { won: 0, drawn: 0, lost: 0 } } : { seat }),
  };
}

/**
 * Adds a game that this browser played to the history, once: a deleted game stays deleted. If the
 * browser has no room, the game is fetched again at the next visit. The caller knows that the browser
 * played no other game between position `from` and this one.
 */
export async function collectGame(
  code: string,
  loaded: LoadedGame,
  game: FinishedGame,
  from: number = game.position,
): Promise<void> {
  const collected = (): number => knownTable(code)?.collected ?? 0;
  const end = game.position + game.ending.record.moves.length;
  const isStored = game.position < collected() || (await addGame(toOnlineGame(code, loaded, game)));
  if (!isStored) return;
  dropSeenGame(code, game.position);
  if (from <= collected() && collected() < end) updateTable(code, { collected: end });
}

/** Collects the games that ended while this browser was away, and returns the server's last reply. */
export async function collectGames(code: string, socket: TableSocket): Promise<Reply | undefined> {
  for (let from = knownTable(code)?.collected ?? 0; ; ) {
    const reply = await request(socket, { kind: 'peek', code, from });
    const finished = reply?.ok ? reply.summary?.finished : undefined;
    if (!finished) return reply;
    const { game, moves } = finished.ending.record;
    await collectGame(code, await loadForWeb(gameNamed(game)), finished, from);
    from = finished.position + moves.length;
  }
}
