// Merges games, documents, chips and progress into the database, from a file or from Web Storage.
// A merge removes nothing, and is idempotent.

import { InputError, valueOrError } from '../../core/errors.ts';
import { quote, type Text, text } from '../../core/text.ts';
import type { Mergeable } from '../../games/description.ts';
import { describeAll } from '../games/loaded-game.ts';
import { getValues, type Transaction } from './database.ts';
import { documentAt, isDocumentKey } from './documents.ts';
import { getGame, putGame, revised } from './games.ts';
import { randomWord } from './ids.ts';
import { type AnyCarryover, updateLedger } from './ledger.ts';
import { isLessonsKey, mergeLessons } from './lessons.ts';
import { leadsTo, type SavedGame } from './saved-game.ts';

/** One item of an export or of Web Storage, such as `game:ID` and its JSON. */
export type KeyedText = readonly [key: string, text: string];

export const GAME_PREFIX = 'game:';
/** Goes before the key of a text that could not be read. The text is kept, and the history lists it. */
export const DAMAGED_PREFIX = 'damaged:';

/** A game or a document is either `added` or already `present`. */
export type Outcome = 'added' | 'present' | 'chips' | 'progress' | 'unchanged';

/** Stores an item that has been checked. For a game, `key` is its id in this browser. */
export type Merge = (
  transaction: Transaction,
) => Promise<{ readonly outcome: Outcome; readonly key?: string }>;

/** Whether one version of an item is the same as another, or a later state of it. */
type Includes<Item> = (later: Item, earlier: Item) => boolean;

const unknownKey = (key: string): Text =>
  text(
    `unknown entry ${quote(key)}`,
    `entrée inconnue : ${quote(key)}`,
    `unbekannter Eintrag ${quote(key)}`,
  );

/** What the games store besides their matches. */
export async function gameData(): Promise<{ carryovers: AnyCarryover[]; drills: Mergeable[] }> {
  const games = await describeAll();
  return {
    carryovers: games.flatMap(({ carryover }) => carryover ?? []),
    drills: games.flatMap(({ progress }) => progress ?? []),
  };
}

/** A diverging version of an item is stored under `KEY--SUFFIX`, where a later import finds it. */
const rootOf = (key: string): string => key.replace(/--.*/, '');
const versionsOf = (key: string): IDBKeyRange =>
  IDBKeyRange.bound(rootOf(key), `${rootOf(key)}--\uffff`);

/** One import. Two of its items never replace one another. */
export class Merger {
  readonly #written = new Set<string>();

  /** Checks any text but a game's. Throws an `InputError` if it cannot be read. */
  async text([key, json]: KeyedText): Promise<Merge> {
    if (key.startsWith(DAMAGED_PREFIX)) {
      const merge = this.#value(key, json, (a, b) => a === b);
      return (transaction) => merge(transaction).then(() => ({ outcome: 'unchanged' }));
    }
    if (isDocumentKey(key)) {
      const { format } = await documentAt(key);
      format.summarise(json);
      return this.#value(key, json, format.includes);
    }
    if (isLessonsKey(key)) return mergeProgress({ name: key, merge: mergeLessons }, json);
    const { carryovers, drills } = await gameData();
    const drill = drills.find(({ name }) => name === key);
    if (drill) return mergeProgress(drill, json);
    const carryover = carryovers.find(({ name }) => name === key);
    if (!carryover) throw new InputError(unknownKey(key));
    const rows = carryover.parse(json);
    return async (transaction) => {
      const { change } = await updateLedger(transaction, key, (stored) => ({
        change: carryover.merge(stored, rows),
      }));
      return { outcome: change ? 'chips' : 'unchanged' };
    };
  }

  game(game: SavedGame, draft: 0 | 1 = 0): Merge {
    return async (transaction) => {
      const ids = await transaction.objectStore('games').getAllKeys(versionsOf(game.id));
      const found = await Promise.all(ids.map((id) => getGame(transaction, id)));
      const versions = new Map(found.flatMap((it) => (it ? [[it.id, it as SavedGame]] : [])));
      const key = this.#keyFor(game.id, game, versions, (a, b) => leadsTo(b, a));
      if (key === undefined) return { outcome: 'present' };
      await putGame(transaction, revised({ ...game, id: key }, draft));
      return { outcome: 'added', key };
    };
  }

  #value(wanted: string, json: string, includes: Includes<string>): Merge {
    return async (transaction) => {
      const versions = await getValues(transaction, versionsOf(wanted));
      const key = this.#keyFor(wanted, json, versions, includes);
      if (key === undefined) return { outcome: 'present' };
      await transaction.objectStore('values').put(json, key);
      return { outcome: 'added' };
    };
  }

  /**
   * Where to store an item: over an earlier version of it, or else under a free key. There is no key
   * if a stored version includes the item already.
   */
  #keyFor<Item>(
    wanted: string,
    item: Item,
    stored: ReadonlyMap<string, Item>,
    includes: Includes<Item>,
  ): string | undefined {
    const root = rootOf(wanted);
    const versions = [...stored].filter(([key]) => rootOf(key) === root && !this.#written.has(key));
    if (versions.some(([, ours]) => includes(ours, item))) return undefined;
    const earlier = versions.find(([, ours]) => includes(item, ours));
    const key = earlier?.[0] ?? (stored.has(wanted) ? `${root}--${randomWord()}` : wanted);
    this.#written.add(key);
    return key;
  }
}

function mergeProgress({ name, merge }: Mergeable, json: string): Merge {
  // If the text cannot be read, this throws before the transaction starts.
  merge(undefined, json);
  return async (transaction) => {
    const store = transaction.objectStore('values');
    const stored = await store.get(name);
    const merged = valueOrError(() => merge(stored, json));
    if (merged === stored) return { outcome: 'unchanged' };
    if (merged instanceof InputError) await store.put(stored ?? '', DAMAGED_PREFIX + name);
    await store.put(merged instanceof InputError ? json : merged, name);
    return { outcome: 'progress' };
  };
}
