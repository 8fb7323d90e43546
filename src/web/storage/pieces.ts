// A game is saved at every move. A long one is stored in pieces, of which a move rewrites only the
// last, so that the bytes written grow with the game's length and not with its square.

import * as v from 'valibot';
import { MAX_RECORD_BYTES } from '../../core/record.ts';
import { text } from '../../core/text.ts';
import { notify } from '../shell/notices.ts';
import type { Store } from './local.ts';
import { SAVE_VERSION, type SavedGame } from './saved-game.ts';

/** In characters. A game with fewer is stored whole, in format 1. */
const PIECE_LENGTH = 4000;
/** A reader of format 1 would take the last moves for the whole game. */
const PIECES_VERSION = 2;

const headSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({
    version: v.literal(PIECES_VERSION),
    id: v.string(),
    pieces: v.pipe(
      v.number(),
      v.integer(),
      v.minValue(1),
      v.maxValue(MAX_RECORD_BYTES / PIECE_LENGTH),
    ),
    record: v.looseObject({ moves: v.array(v.string()) }),
  }),
);
const pieceSchema = v.pipe(v.string(), v.parseJson(), v.array(v.string()));

const tooLong = text(
  'This game is too long to be saved any further. You can play on.',
  'Cette partie est trop longue : la suite ne sera pas enregistrée. Vous pouvez continuer.',
  'Diese Partie ist zu lang und wird nicht weiter gesichert. Du kannst weiterspielen.',
);

/** The keys of the pieces that the text under `key` refers to. */
function pieceKeys(store: Store, key: string): string[] {
  const head = v.safeParse(headSchema, store.read(key));
  return head.success ? keysOf(head.output.id, head.output.pieces) : [];
}

function keysOf(id: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `moves:${id}:${index}`);
}

/** The full pieces, and the moves after them. A later move never changes a full piece. */
function split(moves: readonly string[]): [pieces: string[], rest: string[]] {
  const pieces: string[] = [];
  let [rest, length] = [[] as string[], 0];
  for (const move of moves) {
    rest.push(move);
    length += `"${move}",`.length;
    if (length < PIECE_LENGTH) continue;
    pieces.push(JSON.stringify(rest));
    [rest, length] = [[], 0];
  }
  return [pieces, rest];
}

/** Says whether the game was stored. If not, what was stored before can still be read. */
export function writeGame(store: Store, key: string, game: SavedGame): boolean {
  if (JSON.stringify(game.record).length > MAX_RECORD_BYTES) {
    notify(tooLong);
    return false;
  }
  const [pieces, moves] = split(game.record.moves);
  const [before, keys] = [pieceKeys(store, key), keysOf(game.id, pieces.length)];
  const head = {
    ...game,
    version: PIECES_VERSION,
    pieces: pieces.length,
    record: { ...game.record, moves },
  };
  const stored = store.writeAll([
    ...keys.map((name, index): [string, string] => [name, pieces[index] ?? '']),
    [key, JSON.stringify(pieces.length > 0 ? head : game)],
  ]);
  const kept = new Set(keys);
  if (stored) for (const name of before) if (!kept.has(name)) store.remove(name);
  return stored;
}

/** A game as one text of format 1, for `parseSavedGame`, which also judges whatever is damaged. */
export function readGame(store: Pick<Store, 'read'>, key: string): string | undefined {
  const json = store.read(key);
  const head = v.safeParse(headSchema, json);
  if (!head.success) return json;
  const { pieces: count, record, ...rest } = head.output;
  const pieces = keysOf(rest.id, count).map((name) => {
    const piece = v.safeParse(pieceSchema, store.read(name));
    // A gap is no move, so the game is refused, and its other moves are still there to download.
    return piece.success ? piece.output : [null];
  });
  const moves = [...pieces.flat(), ...record.moves];
  return JSON.stringify({ ...rest, version: SAVE_VERSION, record: { ...record, moves } });
}

export function removeGame(store: Store, key: string): void {
  for (const name of [key, ...pieceKeys(store, key)]) store.remove(name);
}
