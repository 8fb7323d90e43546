import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { type GameRecord, parseRecord } from '../../core/record.ts';
import { text } from '../../core/text.ts';
import { catalog, gameNamed, hasLevel } from '../../games/catalog.ts';
import type { Tally } from '../../games/description.ts';

/** Every later version of Tapis must still read this format. See README.md. */
export const SAVE_VERSION = 1;

/** A record, with enough about its result that the history need not replay it. */
export interface SavedGame {
  readonly version: typeof SAVE_VERSION;
  readonly id: string;
  /** When it was last saved, in milliseconds since 1970. */
  readonly updated: number;
  readonly over: boolean;
  /** The seats that won; none for a draw or an unfinished game. */
  readonly winners: readonly number[];
  /** The first person's results: one game's, or those of each hand. */
  readonly tally: Tally;
  /** At an online table, the seat of this device's player. The tally is then that seat's. */
  readonly seat?: number | undefined;
  /** The code of the online table that it was played at. */
  readonly table?: string | undefined;
  /** This device only watched: it has no seat, and the tally is empty. */
  readonly watched?: boolean | undefined;
  /** The indexes of the moves that a bot made for an absent person. */
  readonly standIns?: readonly number[] | undefined;
  readonly record: GameRecord;
}

/** A game without its moves, as the database lists it. */
export interface GameSummary extends Omit<SavedGame, 'record'> {
  readonly record: Omit<GameRecord, 'moves'>;
  /** 1 while no person has moved. A draft survives a reload, but the history leaves it out. */
  readonly draft: 0 | 1;
  /** Changes at every save, so that a tab can tell that another has saved the game since. */
  readonly revision: string;
  /** Fingerprints of the first move and of all the moves, to find copies without reading them. */
  readonly firstMove: string;
  readonly allMoves: string;
}

export interface StoredGame extends SavedGame, Pick<GameSummary, 'draft' | 'revision'> {}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const LAST_DATE = 8.64e15;

const savedSchema = v.object({
  version: v.literal(SAVE_VERSION),
  id: v.pipe(v.string(), v.regex(/^[a-z\d-]+$/)),
  updated: v.pipe(count, v.maxValue(LAST_DATE)),
  over: v.boolean(),
  winners: v.array(count),
  tally: v.object({ won: count, drawn: count, lost: count }),
  seat: v.optional(count),
  table: v.optional(v.pipe(v.string(), v.regex(/^[A-Z\d]+$/))),
  watched: v.optional(v.boolean()),
  standIns: v.optional(v.array(count)),
  record: v.looseObject({}),
});

const jsonSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }));

const words = {
  damaged: text('the data is damaged', 'les données sont endommagées', 'die Daten sind beschädigt'),
  newer: text(
    'it was saved by a newer version of Tapis',
    "elle vient d'une version plus récente de Tapis",
    'sie stammt von einer neueren Version von Tapis',
  ),
};

/** Throws an `InputError` that says why, if the text is not a saved game. */
export function parseSavedGame(json: string): SavedGame {
  const parsed = v.safeParse(jsonSchema, json);
  if (parsed.success && parsed.output.version > SAVE_VERSION) throw new InputError(words.newer);
  const data = parsed.output;
  if (!v.is(savedSchema, data)) throw new InputError(words.damaged);
  const record = parseRecord(JSON.stringify(data.record));
  if (data.seat !== undefined && data.seat >= record.players.length) {
    throw new InputError(words.damaged);
  }
  return { ...data, record };
}

export function isOnline({ seat, watched }: Pick<SavedGame, 'seat' | 'watched'>): boolean {
  return seat !== undefined || watched === true;
}

/** A record from elsewhere may name a level that this app does not have. */
export function unknownLevel({ game, players }: GameRecord): string | undefined {
  const bots = players.filter((player) => player.kind === 'bot');
  return bots.find(({ level }) => !hasLevel(catalog[gameNamed(game)], level))?.level;
}

/** Whether the game can be opened on its own page. An online game can only be replayed. */
export function isPlayable(saved: SavedGame): boolean {
  return !isOnline(saved) && (saved.over || unknownLevel(saved.record) === undefined);
}

/** Whether `later` has all the moves of `earlier`. */
export function leadsTo({ record: earlier }: SavedGame, { record: later }: SavedGame): boolean {
  return earlier.game === later.game && earlier.moves.every((move, at) => move === later.moves[at]);
}

export function hasSameMoves(a: SavedGame, b: SavedGame): boolean {
  return a.record.moves.length === b.record.moves.length && leadsTo(a, b);
}
