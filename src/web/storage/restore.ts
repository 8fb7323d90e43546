// Adds the items of an export to this browser, a few hundred in each transaction.

import { InputError } from '../../core/errors.ts';
import { fromRecord } from '../../core/record.ts';
import { type Text, text } from '../../core/text.ts';
import { catalog, gameNamed, hasLevel, loadGame } from '../../games/catalog.ts';
import { gameInProgress, setCurrent } from './current.ts';
import { publish, transact } from './database.ts';
import { GAME_PREFIX, type KeyedText, type Merge, Merger, type Outcome } from './merge.ts';
import { isOnline, parseSavedGame, type SavedGame } from './saved-game.ts';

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

async function check(merger: Merger, [key, json]: KeyedText): Promise<CheckedItem> {
  if (!key.startsWith(GAME_PREFIX)) return { key, merge: await merger.text([key, json]) };
  const game = parseSavedGame(json);
  fromRecord(await loadGame(game.record.game), game.record);
  return { key, merge: merger.game(game), game };
}

/** Adds what this browser lacks. Every game is first replayed through its rules. */
export async function restore(
  items: readonly KeyedText[],
  onProgress?: (count: number) => void,
): Promise<Restored> {
  const counts = { added: 0, present: 0, chips: 0, progress: 0, unchanged: 0 };
  const refused = new Map<string, Text>();
  const merger = new Merger();
  const batch: CheckedItem[] = [];
  /** The latest local game of each kind that was added, under its id in this browser. */
  const latest = new Map<string, SavedGame>();

  async function storeBatch(): Promise<void> {
    const results = await transact('readwrite', async (transaction) => {
      const merged = [];
      for (const { merge } of batch) merged.push(await merge(transaction));
      return merged;
    });
    for (const [index, { key, game }] of batch.splice(0).entries()) {
      const result = results?.[index];
      if (result) counts[result.outcome]++;
      else refused.set(key, noRoom);
      if (!game || !result?.key || isOnline(game)) continue;
      const isLatest = game.updated > (latest.get(game.record.game)?.updated ?? -1);
      if (isLatest) latest.set(game.record.game, { ...game, id: result.key });
    }
  }

  for (const [index, item] of items.entries()) {
    try {
      batch.push(await check(merger, item));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refused.set(item[0], error.text);
    }
    // Anything but a game is stored by itself, so that it is kept even if the games do not fit.
    if (batch.length >= BATCH || !item[0].startsWith(GAME_PREFIX)) await storeBatch();
    if ((index + 1) % BATCH === 0) onProgress?.(index + 1);
  }
  await storeBatch();
  await publish('everything');
  for (const game of latest.values()) await offerToContinue(game);
  return { counts, refused };
}

/** Makes an unfinished game the current one, unless another of its kind is in progress here. */
async function offerToContinue({ id, over, record }: SavedGame): Promise<void> {
  const playable = record.players.every(
    (player) => player.kind === 'human' || hasLevel(catalog[gameNamed(record.game)], player.level),
  );
  if (!over && playable && !gameInProgress(record.game)) await setCurrent(record.game, id);
}
