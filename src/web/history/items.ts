// What the history lists, from all that this browser holds.

import { InputError } from '../../core/errors.ts';
import { compose, type Text } from '../../core/text.ts';
import type { DescribedGame } from '../../games/catalog.ts';
import type { Route } from '../shell/router.ts';
import { documentAt, isDocumentKey } from '../storage/documents.ts';
import { listGames, readGame, refusedGames, summaryOf } from '../storage/games.ts';
import { deviceStore } from '../storage/local.ts';
import { DAMAGED_PREFIX, GAME_PREFIX } from '../storage/merge.ts';
import { type GameSummary, parseSavedGame } from '../storage/saved-game.ts';
import { download, downloadGame, stamp } from './download.ts';
import { type ResultLine, resultLines } from './results.ts';
import { detailsOf, headingOf, resultOf } from './summary.ts';
import { words } from './words.ts';

/** A game, a page's document, or a text that cannot be read. */
export interface HistoryItem {
  /** A game's id, or else a key of the device's store. */
  readonly key: string;
  readonly game?: GameSummary;
  /** The browser has refused to store it, so only this page has it. */
  readonly unsaved: boolean;
  /** Both are absent if it cannot be read. */
  readonly route?: Route;
  readonly updated?: number;
  /** A function, since only the few items on show need words. */
  caption(): { readonly title: Text; readonly details: readonly Text[] };
  download(): void;
}

export interface History {
  /** What cannot be read, then the latest first. */
  readonly items: readonly HistoryItem[];
  /** Absent if only the latest games were read. */
  readonly results: readonly ResultLine[] | undefined;
}

/** With a `limit`, it reads only so many games, which is quick however many there are. */
export async function readHistory(
  described: readonly DescribedGame[],
  limit?: number,
): Promise<History> {
  const describe = ({ record }: GameSummary): DescribedGame | undefined =>
    described.find(({ name }) => name === record.game);
  const stored = await listGames(limit);
  const refused = refusedGames().filter(({ draft }) => !draft);
  const unsaved = new Set(refused.map(({ id }) => id));
  const games = [...refused.map(summaryOf), ...stored.filter(({ id }) => !unsaved.has(id))];
  const keys = deviceStore.keys();
  const items = [
    ...keys.filter((key) => key.startsWith(DAMAGED_PREFIX)).map((key) => damagedItem(key)),
    ...games.map((game) => gameItem(game, describe(game), unsaved.has(game.id))),
    ...(await Promise.all(keys.filter(isDocumentKey).map(documentItem))),
  ];
  const date = ({ updated = Number.MAX_VALUE }: HistoryItem): number => updated;
  const isWhole = limit === undefined || stored.length < limit;
  return {
    items: items.sort((a, b) => date(b) - date(a)),
    results: isWhole ? await resultLines(games, describe) : undefined,
  };
}

function gameItem(
  game: GameSummary,
  described: DescribedGame | undefined,
  unsaved: boolean,
): HistoryItem {
  return {
    key: game.id,
    game,
    unsaved,
    route: { page: 'replay', id: game.id },
    updated: game.updated,
    caption() {
      const [{ title }, result] = [headingOf(game.record), resultOf(game)];
      return {
        title: compose((language) => `${title[language]} · ${result[language]}`),
        details: detailsOf(game, described),
      };
    },
    download: () => void readGame(game.id).then((whole) => whole && downloadGame(whole)),
  };
}

async function documentItem(key: string): Promise<HistoryItem> {
  const json = deviceStore.read(key) ?? '';
  try {
    const { format, route } = await documentAt(key);
    const { title, detail, updated } = format.summarise(json);
    const name = `${key.split(':').slice(1, 3).join('-')}-${stamp(updated)}.json`;
    return {
      key,
      unsaved: deviceStore.wasRefused(key),
      route,
      updated,
      caption: () => ({ title, details: [detail] }),
      download: () => download(name, json),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return damagedItem(key, error.text);
  }
}

function damagedItem(key: string, cause: Text = causeOfDamage(key)): HistoryItem {
  return {
    key,
    unsaved: false,
    caption: () => ({ title: words.unreadable, details: [words.keptBecause(cause)] }),
    download: () => download(`${key.replaceAll(':', '-')}.json`, deviceStore.read(key) ?? ''),
  };
}

function causeOfDamage(key: string): Text {
  try {
    if (key.startsWith(DAMAGED_PREFIX + GAME_PREFIX)) parseSavedGame(deviceStore.read(key) ?? '');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.text;
  }
  return words.damaged(key.slice(DAMAGED_PREFIX.length));
}
