// Adds the items of an export to this browser, a few hundred in each transaction.

import { InputError } from '../../core/errors.ts';
import { fromRecord } from '../../core/record.ts';
import { type Text, text } from '../../core/text.ts';
import { loadGame } from '../../games/catalog.ts';
import { gameInProgress, setCurrent } from './current.ts';
import { publish, transact } from './database.ts';
import { GAME_PREFIX, type KeyedText, type Merge, Merger, type Outcome } from './merge.ts';
import { isOnline, isPlayable, parseSavedGame, type SavedGame } from './saved-game.ts';

const BATCH = 200;

const noRoom = text(
  'storage is full or blocked',
  'le stockage est plein ou bloqué',
  'der Speicher ist voll oder blockiert',
);

export interface Restored {
  /** How many items had each outcome. */
  readonly counts: Record<Outcome, number>;
  /** Why items were left out, by their keys. */
  readonly refused: Map<string, Text>;
  /** Why part of the file could not be read. The rest has been added. */
  readonly fault?: Text | undefined;
}

interface CheckedItem {
  readonly key: string;
  readonly merge: Merge;
  readonly game?: SavedGame;
}

const isGame = ([key]: KeyedText): boolean => key.startsWith(GAME_PREFIX);

/** Throws an `InputError` if the item cannot be read. A game is replayed through its rules. */
async function check(merger: Merger, item: KeyedText): Promise<CheckedItem> {
  const [key, json] = item;
  if (!isGame(item)) return { key, merge: await merger.text(item) };
  const game = parseSavedGame(json);
  fromRecord(await loadGame(game.record.game), game.record);
  return { key, merge: merger.game(game), game };
}

/** The games come last, so that everything else is kept even if they do not fit. */
function* batchesOf(items: readonly KeyedText[]): Generator<KeyedText[]> {
  for (const item of items) if (!isGame(item)) yield [item];
  const games = items.filter(isGame);
  while (games.length > 0) yield games.splice(0, BATCH);
}

/** Adds what this browser lacks. `onProgress` gets the number of games that it has added or found. */
export async function restore(
  items: readonly KeyedText[],
  onProgress?: (count: number) => void,
): Promise<Restored> {
  const counts = { added: 0, present: 0, chips: 0, progress: 0, unchanged: 0 };
  const refused = new Map<string, Text>();
  const merger = new Merger();
  /** The latest local game of each kind that was added, under its id in this browser. */
  const latest = new Map<string, SavedGame>();
  for (const batch of batchesOf(items)) {
    const checked: CheckedItem[] = [];
    for (const item of batch) {
      try {
        checked.push(await check(merger, item));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        refused.set(item[0], error.text);
      }
    }
    const results = await transact('readwrite', async (transaction) => {
      const merged = [];
      for (const { merge } of checked) merged.push(await merge(transaction));
      return merged;
    });
    for (const [index, { key, game }] of checked.entries()) {
      const result = results?.[index];
      if (result) counts[result.outcome]++;
      else refused.set(key, noRoom);
      if (!game || !result?.key || isOnline(game)) continue;
      const isLatest = game.updated > (latest.get(game.record.game)?.updated ?? -1);
      if (isLatest) latest.set(game.record.game, { ...game, id: result.key });
    }
    if (batch.length === BATCH) onProgress?.(counts.added + counts.present);
  }
  await publish('everything');
  // An unfinished game becomes the one to continue, unless another of its kind is in progress here.
  for (const [name, game] of latest) {
    if (!game.over && isPlayable(game) && !gameInProgress(name)) await setCurrent(name, game.id);
  }
  return { counts, refused };
}
