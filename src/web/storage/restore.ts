// Brings the entries of an export into this browser, a few hundred to a transaction.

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
  /** How many entries had each outcome. */
  readonly counts: Record<Outcome, number>;
  /** Why entries were left out, by their keys. */
  readonly refused: Map<string, Text>;
  /** Why the file could not be read to its end. What came before has been added. */
  fault?: Text;
}

class Restoration {
  readonly report: Restored = {
    counts: { added: 0, present: 0, chips: 0, progress: 0, unchanged: 0 },
    refused: new Map(),
  };
  readonly #merger = new Merger();
  #batch: { readonly key: string; readonly merge: Merge; readonly game?: SavedGame }[] = [];
  /** By the name of a game, the latest that was played at its table, with its id in this browser. */
  readonly #latest = new Map<string, SavedGame>();

  async add([key, json]: KeyedText): Promise<void> {
    try {
      if (key.startsWith(GAME_PREFIX)) {
        const game = parseSavedGame(json);
        fromRecord(await loadGame(game.record.game), game.record);
        this.#batch.push({ key, merge: this.#merger.game(game), game });
      } else this.#batch.push({ key, merge: await this.#merger.text([key, json]) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.report.refused.set(key, error.text);
    }
    // Anything else is stored by itself, so that games which do not fit cannot take it with them.
    if (this.#batch.length >= BATCH || !key.startsWith(GAME_PREFIX)) await this.#store();
  }

  async finish(): Promise<void> {
    await this.#store();
    await publish('everything');
    for (const [name, { id, over, record }] of this.#latest) {
      const playable = record.players.every(
        (player) => player.kind === 'human' || hasLevel(catalog[gameNamed(name)], player.level),
      );
      if (!over && playable && !gameInProgress(name)) await setCurrent(name, id);
    }
  }

  async #store(): Promise<void> {
    const batch = this.#batch.splice(0);
    const results = await transact('readwrite', async (transaction) => {
      const merged = [];
      for (const { merge } of batch) merged.push(await merge(transaction));
      return merged;
    });
    for (const [index, { key, game }] of batch.entries()) {
      const result = results?.[index];
      if (result) this.report.counts[result.outcome]++;
      else this.report.refused.set(key, noRoom);
      if (game && result?.key && result.outcome === 'added')
        this.#note({ ...game, id: result.key });
    }
  }

  #note(game: SavedGame): void {
    const latest = this.#latest.get(game.record.game);
    if (isOnline(game) || (latest && latest.updated >= game.updated)) return;
    this.#latest.set(game.record.game, game);
  }
}

/**
 * Adds what this browser lacks. A table without a game in progress then goes on with the latest that
 * was added, if that is unfinished.
 */
export async function restore(
  entries: AsyncIterable<KeyedText> | Iterable<KeyedText>,
  onProgress?: (count: number) => void,
): Promise<Restored> {
  const restoration = new Restoration();
  let count = 0;
  try {
    for await (const entry of entries) {
      await restoration.add(entry);
      if (++count % BATCH === 0) onProgress?.(count);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    restoration.report.fault = error.text;
  }
  await restoration.finish();
  return restoration.report;
}
