// What the history lists, from all that this browser holds.

import { InputError } from '../../core/errors.ts';
import { fromRecord } from '../../core/record.ts';
import { compose, type Text } from '../../core/text.ts';
import type { DescribedGame } from '../../games/catalog.ts';
import type { Route } from '../shell/router.ts';
import { readArchive, removeStored } from '../storage/archive.ts';
import { deleteGame, ifReadable } from '../storage/current.ts';
import { openDocument, readDocuments } from '../storage/documents.ts';
import { deviceStore } from '../storage/local.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { download, downloadGame, stamp } from './files.ts';
import { detailsOf, headingOf, type ResultLine, resultLines, resultOf } from './summary.ts';
import { words } from './words.ts';

/** A game, a page's document, or a text that is neither. */
export interface Entry {
  readonly key: string;
  readonly title: Text;
  readonly details: readonly Text[];
  /** Both are absent if it cannot be read. */
  readonly route?: Route;
  readonly updated?: number;
  download(): void;
  remove(): void;
  /** Whether removing it gives up a stake. */
  isStaked?(): boolean;
}

export interface History {
  /** What cannot be read, then the latest first. */
  readonly entries: readonly Entry[];
  readonly results: readonly ResultLine[];
}

export async function readHistory(described: readonly DescribedGame[]): Promise<History> {
  const { games, unreadable } = readArchive();
  const describe = ({ record }: SavedGame): DescribedGame | undefined =>
    described.find(({ name }) => name === record.game);
  const entries = [
    ...unreadable.map(({ id, json, cause }) =>
      unreadableEntry(id, json, cause, () => removeStored(id)),
    ),
    ...games.map((game) => gameEntry(game, describe(game))),
    ...(await Promise.all([...readDocuments()].map((stored) => documentEntry(...stored)))),
  ];
  const date = ({ updated = Number.MAX_VALUE }: Entry): number => updated;
  return {
    entries: entries.sort((a, b) => date(b) - date(a)),
    results: resultLines(games, describe),
  };
}

function gameEntry(game: SavedGame, described: DescribedGame | undefined): Entry {
  const [{ title }, result] = [headingOf(game.record), resultOf(game)];
  return {
    key: game.id,
    title: compose((language) => `${title[language]} · ${result[language]}`),
    details: detailsOf(game, described),
    route: { page: 'replay', id: game.id },
    updated: game.updated,
    download: () => downloadGame(game),
    remove: () => deleteGame(game),
    isStaked() {
      if (!described?.carryover) return false;
      const match = ifReadable(() => fromRecord(described.game, game.record));
      return Boolean(match && described.carryover.leaving(match.game.view(match.state)));
    },
  };
}

async function documentEntry(key: string, json: string): Promise<Entry> {
  const remove = (): void => deviceStore.remove(key);
  try {
    const { title, detail, route, updated } = await openDocument(key, json);
    const name = `${key.split(':').slice(1, 3).join('-')}-${stamp(updated)}.json`;
    return {
      key,
      title,
      details: [detail],
      route,
      updated,
      download: () => download(name, json),
      remove,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return unreadableEntry(key, json, error.text, remove);
  }
}

function unreadableEntry(key: string, json: string, cause: Text, remove: () => void): Entry {
  return {
    key,
    title: words.unreadable,
    details: [words.keptBecause(cause)],
    download: () => download(`unreadable-${key}.json`, json),
    remove,
  };
}
