// What this browser's seat has seen of an unfinished game. The server reveals a game only at its
// end, so this is all that is left if the table expires. The history lists it as a document.
import * as v from 'valibot';
import { InputError } from '../../../core/errors.ts';
import { joinedBy, text } from '../../../core/text.ts';
import { playerName } from '../../../core/words.ts';
import { catalog, GAME_NAMES } from '../../../games/catalog.ts';
import { count, type SeenMove } from '../../../server/tables/messages.ts';
import type { DocumentFormat } from '../../games/web-game.ts';
import { deviceStore } from '../../storage/local.ts';

const hasDelta = v.object({ delta: v.looseObject({}) });
const seenMove = v.custom<SeenMove>((data) => v.is(hasDelta, data));
const player = v.variant('kind', [
  v.object({ kind: v.literal('human'), name: v.optional(v.string()) }),
  v.object({ kind: v.literal('bot'), level: v.string() }),
]);
const seenSchema = v.object({
  version: v.literal(1),
  table: v.pipe(v.string(), v.regex(/^[A-Z\d]+$/)),
  /** When it was last saved. The limit is the last time that a `Date` can hold. */
  updated: v.pipe(count, v.maxValue(8.64e15)),
  game: v.picklist(GAME_NAMES),
  options: v.looseObject({}),
  players: v.array(player),
  seat: count,
  /** The game's first position, and how many of its moves come before `start`. */
  position: count,
  skipped: count,
  start: seenMove,
  moves: v.array(seenMove),
});

export type SeenGame = Readonly<v.InferOutput<typeof seenSchema>>;

const words = {
  unreadable: text(
    'it is damaged, or comes from a newer version of Tapis',
    "elle est abîmée, ou vient d'une version plus récente de Tapis",
    'sie ist beschädigt oder stammt von einer neueren Version von Tapis',
  ),
  unfinished: text('Unfinished, online', 'Inachevée, en ligne', 'Nicht beendet, online'),
};

const keyOf = (code: string): string => `document:table:${code.toLowerCase()}`;

function parse<Data>(schema: v.GenericSchema<Data>, json: string | undefined): Data | undefined {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json);
  return success ? output : undefined;
}

export function readSeenGame(code: string): SeenGame | undefined {
  return parse(seenSchema, deviceStore.read(keyOf(code)));
}

function lastPositionOf({ position, skipped, moves }: SeenGame): number {
  return position + skipped + moves.length;
}

/** It never replaces a copy that has seen more, such as another tab's. */
export function saveSeenGame(seen: SeenGame): void {
  const stored = readSeenGame(seen.table);
  if (stored && lastPositionOf(stored) >= lastPositionOf(seen)) return;
  deviceStore.write(keyOf(seen.table), JSON.stringify(seen));
}

/** Deletes the copy of the game that began at `position`, and no later game's. */
export function dropSeenGame(code: string, position: number): void {
  if (readSeenGame(code)?.position === position) deviceStore.remove(keyOf(code));
}

export const seenGameFormat: DocumentFormat = {
  summarise(json) {
    const seen = parse(seenSchema, json);
    if (!seen) throw new InputError(words.unreadable);
    const { game, players, updated } = seen;
    const names = players.map((_, seat) => playerName(players, seat));
    const title = joinedBy(' · ', [catalog[game].title, words.unfinished]);
    return { updated, title, detail: joinedBy(' · ', names) };
  },
  includes(later, earlier) {
    const [one, other] = [parse(seenSchema, later), parse(seenSchema, earlier)];
    return one !== undefined && other !== undefined && lastPositionOf(one) >= lastPositionOf(other);
  },
  idOf(file) {
    return parse(v.pick(seenSchema, ['table', 'start']), file)?.table.toLowerCase();
  },
};
