// What the history lists: games, documents such as slates, and data that cannot be read.

import { InputError, valueOrError } from '../../core/errors.ts';
import { joinedBy, type Text } from '../../core/text.ts';
import { describeAll } from '../games/loaded-game.ts';
import type { Route } from '../shell/router.ts';
import { documentAt, isDocumentKey } from '../storage/documents.ts';
import { listGames, readGame, wasRefused } from '../storage/games.ts';
import { deviceStore } from '../storage/local.ts';
import { DAMAGED_PREFIX, GAME_PREFIX } from '../storage/merge.ts';
import { type GameSummary, parseSavedGame } from '../storage/saved-game.ts';
import { download, downloadGame, stamp } from './download.ts';
import { detailsOf, headingOf, resultOf } from './summary.ts';
import { words } from './words.ts';

export interface HistoryItem {
  /** A game's id, or else a key of the device's store. */
  readonly key: string;
  readonly game?: GameSummary;
  /** The browser has refused to store the item, so only this page has it. */
  readonly unsaved?: boolean;
  /** An item that cannot be read has neither a page nor a date. */
  readonly route?: Route;
  readonly updated?: number;
  /** This is a function because only the few items on screen need their words. */
  caption(): { readonly title: Text; readonly details: readonly Text[] };
  download(): void;
}

/** The unreadable items come first, and then the others from the latest to the oldest. */
export async function readHistory(): Promise<HistoryItem[]> {
  const [games, described] = await Promise.all([listGames(), describeAll()]);
  const gameItem = (game: GameSummary): HistoryItem => ({
    key: game.id,
    game,
    unsaved: wasRefused(game.id),
    route: { page: 'replay', id: game.id },
    updated: game.updated,
    caption: () => ({
      title: joinedBy(' · ', [headingOf(game.record).title, resultOf(game)]),
      details: detailsOf(game, described),
    }),
    download: () => void readGame(game.id).then((whole) => whole && downloadGame(whole)),
  });
  const keys = deviceStore.keys();
  const items = [
    ...keys.filter((key) => key.startsWith(DAMAGED_PREFIX)).map((key) => damagedItem(key)),
    ...games.map(gameItem),
    ...(await Promise.all(keys.filter(isDocumentKey).map(documentItem))),
  ];
  const date = ({ updated = Number.MAX_VALUE }: HistoryItem): number => updated;
  return items.sort((a, b) => date(b) - date(a));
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
    caption: () => ({ title: words.unreadable, details: [words.keptBecause(cause)] }),
    download: () => download(`${key.replaceAll(':', '-')}.json`, deviceStore.read(key) ?? ''),
  };
}

function causeOfDamage(key: string): Text {
  const game = valueOrError(() => parseSavedGame(deviceStore.read(key) ?? ''));
  if (key.startsWith(DAMAGED_PREFIX + GAME_PREFIX) && game instanceof InputError) return game.text;
  return words.damaged(key.slice(DAMAGED_PREFIX.length));
}
