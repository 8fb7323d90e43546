import * as v from 'valibot';
import { InputError } from './errors.ts';
import type { Game } from './game.ts';
import { MAX_NAME_LENGTH, type Match, type Participant, startMatch } from './match.ts';
import { cut, quote, type Text, text } from './text.ts';

export const RECORD_VERSION = 1;
export const MAX_RECORD_BYTES = 16_000_000;
/** A record has a few dozen objects and arrays. Millions of them would exhaust the memory. */
const MAX_BRACKETS = 10_000;

/** A match as JSON: the same for every game and front end. */
export interface GameRecord {
  readonly version: number;
  readonly game: string;
  readonly options: unknown;
  readonly players: readonly Participant[];
  /** How many of the first moves only set up the starting position. Absent if there are none. */
  readonly setupMoves?: number | undefined;
  readonly moves: readonly string[];
}

const shortText = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

const recordSchema = v.object({
  version: v.literal(RECORD_VERSION),
  game: shortText,
  options: v.looseObject({}),
  players: v.array(
    v.variant('kind', [
      // A game may add keys of its own to a person's seat.
      v.looseObject({ kind: v.literal('human'), name: v.optional(shortText) }),
      v.object({ kind: v.literal('bot'), level: shortText }),
    ]),
  ),
  setupMoves: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  moves: v.array(v.string()),
});

const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(RECORD_VERSION)) });

export const recordWords = {
  tooLarge: text(
    `too large for a game record (the limit is ${MAX_RECORD_BYTES / 1e6} MB)`,
    `trop gros pour une partie enregistrée (la limite est de ${MAX_RECORD_BYTES / 1e6} Mo)`,
    `zu gross für einen Spielstand (die Grenze liegt bei ${MAX_RECORD_BYTES / 1e6} MB)`,
  ),
  continued: text(
    'This game has grown long, so play goes on in a new one.',
    'Cette partie devient longue : le jeu continue dans une nouvelle sauvegarde.',
    'Dieses Spiel ist lang geworden, darum geht es in einem neuen Spielstand weiter.',
  ),
  empty: text('the record is empty', 'la sauvegarde est vide', 'der Spielstand ist leer'),
  notJson: text(
    'not a game record: the JSON is invalid or cut short',
    "ce n'est pas une partie enregistrée : le JSON est invalide ou tronqué",
    'kein Spielstand: das JSON ist ungültig oder abgeschnitten',
  ),
  brackets: text(
    'not a game record: it has far too many brackets',
    "ce n'est pas une partie enregistrée : il y a beaucoup trop de crochets et d'accolades",
    'kein Spielstand: die Datei hat viel zu viele Klammern',
  ),
  newer: (version: number): Text =>
    text(
      `the record has format version ${version}, newer than this Tapis reads (${RECORD_VERSION}); update Tapis`,
      `la sauvegarde est au format ${version}, plus récent que celui de ce Tapis (${RECORD_VERSION}) ; mettez Tapis à jour`,
      `der Spielstand hat Formatversion ${version}, neuer als dieses Tapis liest (${RECORD_VERSION}); bitte Tapis aktualisieren`,
    ),
  badField: (path: string): Text =>
    text(
      `not a game record: ${quote(path)} is missing or wrong`,
      `ce n'est pas une partie enregistrée : ${quote(path)} est absent ou incorrect`,
      `kein Spielstand: ${quote(path)} fehlt oder ist falsch`,
    ),
  otherGame: (found: string, wanted: string): Text =>
    text(
      `the record is a game of ${quote(found)}, not ${wanted}`,
      `la sauvegarde est une partie de ${quote(found)}, et non de ${wanted}`,
      `der Spielstand gehört zu ${quote(found)}, nicht zu ${wanted}`,
    ),
  badMove: (number: number, move: string, cause: Text): Text =>
    text(
      `move ${number} (${quote(move)}) is impossible: ${cause.en}`,
      `le coup ${number} (${quote(move)}) est impossible : ${cause.fr}`,
      `Zug ${number} (${quote(move)}) ist unmöglich: ${cause.de}`,
    ),
};

/** A match as a record, finished or not. */
export function toRecord<O, S, M, V>(match: Match<O, S, M, V>): GameRecord {
  const { game, options, setupMoves } = match;
  const players = match.players.map(shortened);
  const moves = match.moves.map((move) => game.formatMove(move));
  const setup = setupMoves ? { setupMoves } : {};
  return { version: RECORD_VERSION, game: game.name, options, players, ...setup, moves };
}

function shortened(player: Participant): Participant {
  if (player.kind === 'bot') return { ...player, level: cut(player.level, MAX_NAME_LENGTH) };
  return player.name ? { ...player, name: cut(player.name, MAX_NAME_LENGTH) } : player;
}

/** Opens a record by replaying its moves. An illegal move throws an `InputError` that names it. */
export function fromRecord<O, S, M, V>(
  game: Game<O, S, M, V>,
  record: GameRecord,
): Match<O, S, M, V> {
  if (record.game !== game.name) {
    throw new InputError(recordWords.otherGame(record.game, game.name));
  }
  const { setupMoves = 0 } = record;
  if (setupMoves > record.moves.length) throw new InputError(recordWords.badField('setupMoves'));
  const match = startMatch(game, game.options(record.options), record.players);
  let { state } = match;
  const moves = record.moves.map((written, index) => {
    try {
      const move = game.parseMove(written);
      state = game.play(state, move);
      return move;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(recordWords.badMove(index + 1, written, error.text));
    }
  });
  return { ...match, ...(setupMoves > 0 && { setupMoves }), moves, state };
}

/** The JSON text of a record's file. It throws if `parseRecord` would refuse the result. */
export function formatRecord(record: GameRecord): string {
  checkShape(record);
  const fits = (json: string): boolean => new TextEncoder().encode(json).length <= MAX_RECORD_BYTES;
  const indented = `${JSON.stringify(record, undefined, 2)}\n`;
  if (fits(indented)) return indented;
  const compact = JSON.stringify(record);
  if (fits(compact)) return compact;
  throw new InputError(recordWords.tooLarge);
}

/** Reads a record's JSON and checks its shape. `fromRecord` then checks its moves. */
export function parseRecord(json: string): GameRecord {
  if (json.length > MAX_RECORD_BYTES) throw new InputError(recordWords.tooLarge);
  if (json.split(/[[{]/, MAX_BRACKETS).length === MAX_BRACKETS)
    throw new InputError(recordWords.brackets);
  return checkShape(parseJson(json));
}

function checkShape(data: unknown): GameRecord {
  if (v.is(newerSchema, data)) throw new InputError(recordWords.newer(data.version));
  const result = v.safeParse(recordSchema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new InputError(recordWords.badField(v.getDotPath(result.issues[0]) ?? 'version'));
}

function parseJson(json: string): unknown {
  // `trim` also drops a byte order mark.
  const trimmed = json.trim();
  if (trimmed === '') throw new InputError(recordWords.empty);
  try {
    return JSON.parse(trimmed);
  } catch {
    throw new InputError(recordWords.notJson);
  }
}
