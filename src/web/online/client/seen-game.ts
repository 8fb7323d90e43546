// What this browser's seat has seen of an unfinished game. The server reveals a game only at its
// end, so this is all that is left of one whose table expires. The history lists it as a document.
import * as v from 'valibot';
import { InputError } from '../../../core/errors.ts';
import type { Participant } from '../../../core/match.ts';
import { compose, text } from '../../../core/text.ts';
import { playerName } from '../../../core/words.ts';
import { catalog, GAME_NAMES, type GameName } from '../../../games/catalog.ts';
import type { SeenMove } from '../../../server/tables/messages.ts';
import type { DocumentFormat } from '../../games/web-game.ts';
import { deviceStore } from '../../storage/local.ts';

export interface SeenGame {
  readonly version: 1;
  readonly table: string;
  /** When it was last saved, in milliseconds since 1970. */
  readonly updated: number;
  readonly game: GameName;
  readonly options: unknown;
  readonly players: readonly Participant[];
  readonly seat: number;
  /** The game's first position, and how many of its moves come before `start`. */
  readonly position: number;
  readonly skipped: number;
  readonly start: SeenMove;
  readonly moves: readonly SeenMove[];
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const seenMove = v.looseObject({ delta: v.custom((it) => typeof it === 'object' && it !== null) });
const player = v.variant('kind', [
  v.object({ kind: v.literal('human'), name: v.optional(v.string()) }),
  v.object({ kind: v.literal('bot'), level: v.string() }),
]);
const idSchema = v.object({ table: v.pipe(v.string(), v.regex(/^[A-Z\d]+$/)), start: seenMove });
const seenSchema = v.object({
  ...idSchema.entries,
  version: v.literal(1),
  updated: v.pipe(count, v.maxValue(8.64e15)),
  game: v.picklist(GAME_NAMES),
  options: v.looseObject({}),
  players: v.array(player),
  seat: count,
  position: count,
  skipped: count,
  moves: v.array(seenMove),
});

const words = {
  unreadable: text(
    'it is damaged, or comes from a newer version of Tapis',
    "elle est abîmée, ou vient d'une version plus récente de Tapis",
    'sie ist beschädigt oder stammt von einer neueren Version von Tapis',
  ),
  unfinished: text('Unfinished, online', 'Inachevée, en ligne', 'Unbeendet, online'),
};

const keyOf = (code: string): string => `document:table:${code.toLowerCase()}`;

function parse(json: string | undefined): SeenGame | undefined {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), seenSchema), json);
  return success ? (output as unknown as SeenGame) : undefined;
}

export function readSeenGame(code: string): SeenGame | undefined {
  return parse(deviceStore.read(keyOf(code)));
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

/** Once the history has the whole of the game that began at `position`. */
export function dropSeenGame(code: string, position: number): void {
  if (readSeenGame(code)?.position === position) deviceStore.remove(keyOf(code));
}

export const seenGameFormat: DocumentFormat = {
  summarise(json) {
    const seen = parse(json);
    if (!seen) throw new InputError(words.unreadable);
    const { game, players, updated } = seen;
    const names = players.map((_, seat) => playerName(players, seat));
    return {
      updated,
      title: compose((it) => `${catalog[game].title[it]} · ${words.unfinished[it]}`),
      detail: compose((it) => names.map((name) => name[it]).join(' · ')),
    };
  },
  includes(later, earlier) {
    const [one, other] = [parse(later), parse(earlier)];
    return one !== undefined && other !== undefined && lastPositionOf(one) >= lastPositionOf(other);
  },
  idOf(file) {
    const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), idSchema), file);
    return success ? output.table.toLowerCase() : undefined;
  },
};
