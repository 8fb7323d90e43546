// Adds games, documents, chips and progress from elsewhere to the database: from a file, or from
// what an earlier version stored. It takes nothing away, so a second time changes nothing.

import { InputError } from '../../core/errors.ts';
import { secureRandom } from '../../core/random.ts';
import { quote, type Text, text } from '../../core/text.ts';
import { describeGame, GAME_NAMES } from '../../games/catalog.ts';
import type { Mergeable } from '../../games/description.ts';
import type { Transaction } from './database.ts';
import { documentAt, isDocumentKey } from './documents.ts';
import { getGame, putGame, revised } from './games.ts';
import { type AnyCarryover, mergeRows } from './ledger.ts';
import { isLessonsKey, mergeLessons } from './lessons.ts';
import { leadsTo, type SavedGame } from './saved-game.ts';

/** One thing in an export or in Web Storage, such as `game:ID` and its JSON. */
export type KeyedText = readonly [key: string, text: string];

export const GAME_PREFIX = 'game:';
/** Before the key of a text that could not be read. It is kept, and listed in the history. */
export const DAMAGED_PREFIX = 'damaged:';

/** `added` and `present` are said of games and documents. */
export type Outcome = 'added' | 'present' | 'chips' | 'progress' | 'unchanged';

/** What has been read and checked, and is ready to be stored. */
export type Merge = (
  transaction: Transaction,
) => Promise<{ readonly outcome: Outcome; readonly key?: string }>;

const unknownKey = (key: string): Text =>
  text(
    `unknown entry ${quote(key)}`,
    `entrée inconnue : ${quote(key)}`,
    `unbekannter Eintrag ${quote(key)}`,
  );

/** What the games keep beside their matches. */
export async function gameData(): Promise<{ carryovers: AnyCarryover[]; drills: Mergeable[] }> {
  const games = await Promise.all(GAME_NAMES.map(describeGame));
  return {
    carryovers: games.flatMap(({ carryover }) => carryover ?? []),
    drills: games.flatMap(({ progress }) => progress ?? []),
  };
}

/** A second version of a game or document is kept under `ID--SUFFIX`, so that a later import finds it. */
const rootOf = (id: string): string => id.replace(/--.*/, '');
const siblingOf = (id: string): string => `${rootOf(id)}--${secureRandom(36 ** 6).toString(36)}`;

/** One import. Two things that it brings never replace one another. */
export class Merger {
  readonly #merged = new Set<string>();

  /** Checks any text but a game's. Throws an `InputError` if it cannot be read. */
  async text([key, json]: KeyedText): Promise<Merge> {
    if (key.startsWith(DAMAGED_PREFIX))
      return this.#value(key, json, (a, b) => a === b, 'unchanged');
    if (isDocumentKey(key)) {
      const { format } = await documentAt(key);
      format.summarise(json);
      return this.#value(key, json, format.includes, 'added');
    }
    if (isLessonsKey(key)) return progress({ name: key, merge: mergeLessons }, json);
    const { carryovers, drills } = await gameData();
    const drill = drills.find(({ name }) => name === key);
    if (drill) return progress(drill, json);
    const carryover = carryovers.find(({ name }) => name === key);
    if (!carryover) throw new InputError(unknownKey(key));
    const rows = carryover.parse(json);
    return async (transaction) => ({
      outcome: (await mergeRows(transaction, carryover, rows)) ? 'chips' : 'unchanged',
    });
  }

  game(game: SavedGame, draft: 0 | 1 = 0): Merge {
    return async (transaction) => {
      const ids = await transaction.objectStore('games').getAllKeys(versionsOf(game.id));
      const found = await Promise.all(ids.map((id) => getGame(transaction, id)));
      const versions = new Map(found.flatMap((it) => (it ? [[it.id, it as SavedGame]] : [])));
      const { key, isNew } = this.#place(game.id, game, versions, (a, b) => leadsTo(b, a));
      if (isNew) await putGame(transaction, revised({ ...game, id: key }, draft));
      return { outcome: isNew ? 'added' : 'present', key };
    };
  }

  #value(
    wanted: string,
    json: string,
    includes: (later: string, earlier: string) => boolean,
    added: Outcome,
  ): Merge {
    return async (transaction) => {
      const [store, range] = [transaction.objectStore('values'), versionsOf(wanted)];
      const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      const versions = new Map(keys.map((key, index) => [key, texts[index] ?? '']));
      const { key, isNew } = this.#place(wanted, json, versions, includes);
      if (isNew) await store.put(json, key);
      return { outcome: isNew || added !== 'added' ? added : 'present', key };
    };
  }

  /** Where something belongs: with a version that includes it, over one that it includes, or apart. */
  #place<Item>(
    wanted: string,
    item: Item,
    stored: ReadonlyMap<string, Item>,
    includes: (later: Item, earlier: Item) => boolean,
  ): { key: string; isNew: boolean } {
    const versions = [...stored].filter(
      ([key]) => rootOf(key) === rootOf(wanted) && !this.#merged.has(key),
    );
    const later = versions.find(([, ours]) => includes(ours, item));
    if (later) return { key: later[0], isNew: false };
    const earlier = versions.find(([, ours]) => includes(item, ours));
    const key = earlier?.[0] ?? (stored.has(wanted) ? siblingOf(wanted) : wanted);
    this.#merged.add(key);
    return { key, isNew: true };
  }
}

function versionsOf(key: string): IDBKeyRange {
  return IDBKeyRange.bound(rootOf(key), `${rootOf(key)}--\uffff`);
}

function progress({ name, merge }: Mergeable, json: string): Merge {
  // It throws here, outside the transaction, if the text cannot be read.
  merge(undefined, json);
  return async (transaction) => {
    const store = transaction.objectStore('values');
    let stored = await store.get(name);
    let merged: string;
    try {
      merged = merge(stored, json);
    } catch (error) {
      if (!(error instanceof InputError) || stored === undefined) throw error;
      await store.put(stored, DAMAGED_PREFIX + name);
      [stored, merged] = [undefined, json];
    }
    if (merged === stored) return { outcome: 'unchanged' };
    await store.put(merged, name);
    return { outcome: 'progress' };
  };
}
