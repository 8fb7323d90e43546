// What study pages store of their own, such as a slate. Only the page can read one.

import { InputError } from '../../core/errors.ts';
import { text } from '../../core/text.ts';
import { GAME_NAMES } from '../../games/catalog.ts';
import { webGames } from '../games/list.ts';
import type { DocumentSummary } from '../games/web-game.ts';
import type { Route } from '../shell/address.ts';
import { deviceStore } from './local.ts';

const PREFIX = 'document:';

const unknownKind = text(
  'this version of Tapis has no page for it',
  "cette version de Tapis n'a pas de page pour l'ouvrir",
  'diese Version von Tapis hat keine Seite dafür',
);

export const isDocumentKey = (key: string): boolean => key.startsWith(PREFIX);

/** The texts, by their keys. */
export function readDocuments(): Map<string, string> {
  const keys = deviceStore.keys().filter(isDocumentKey);
  return new Map(keys.map((key) => [key, deviceStore.read(key) ?? '']));
}

/** Throws an `InputError` if the text is not what its key says. */
export async function openDocument(
  key: string,
  json: string,
): Promise<DocumentSummary & { readonly route: Route }> {
  const [, owner, name = '', id = ''] = /^document:(\w+):([\w-]+):([a-z\d-]+)$/.exec(key) ?? [];
  const game = GAME_NAMES.find((it) => it === owner);
  const page = game && webGames[game].pages.find((it) => it.name === name);
  if (!game || !page?.summarise) throw new InputError(unknownKind);
  return { ...(await page.summarise(json)), route: { page: 'study', game, name, parts: [id] } };
}
