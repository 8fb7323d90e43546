// A document is what a page stores for itself: a slate, or what a seat has seen of an unfinished
// online game. Only that page's code can read it.

import { InputError } from '../../core/errors.ts';
import { text } from '../../core/text.ts';
import { GAME_NAMES } from '../../games/catalog.ts';
import { webGames } from '../games/list.ts';
import type { DocumentFormat } from '../games/web-game.ts';
import type { Route } from '../shell/address.ts';

const unknownKind = text(
  'this version of Tapis does not know this kind of data',
  'cette version de Tapis ne connaît pas ce type de données',
  'diese Version von Tapis kennt diese Art von Daten nicht',
);

export const isDocumentKey = (key: string): boolean => key.startsWith('document:');

interface DocumentPage {
  readonly prefix: string;
  documents(): Promise<DocumentFormat>;
  routeTo(id: string): Route;
}

const documentPages: readonly DocumentPage[] = [
  ...GAME_NAMES.flatMap((game) =>
    webGames[game].pages.flatMap(({ name, documents }) => {
      const routeTo = (id: string): Route => ({ page: 'study', game, name, parts: [id] });
      return documents ? { prefix: `document:${game}:${name}:`, documents, routeTo } : [];
    }),
  ),
  {
    prefix: 'document:table:',
    documents: async () => (await import('../online/client/seen-game.ts')).seenGameFormat,
    routeTo: (id) => ({ page: 'table', code: id.toUpperCase() }),
  },
];

/** The format and the address of a stored document. Throws an `InputError` if no page has it. */
export async function documentAt(key: string): Promise<{ format: DocumentFormat; route: Route }> {
  const page = documentPages.find(({ prefix }) => key.startsWith(prefix));
  const id = page && key.slice(page.prefix.length);
  if (!page || !id || !/^[a-z\d-]+$/.test(id)) throw new InputError(unknownKind);
  return { format: await page.documents(), route: page.routeTo(id) };
}

/** The key for a downloaded document, or `undefined` if the text is of no page's format. */
export async function documentKeyOf(json: string): Promise<string | undefined> {
  for (const { documents, prefix } of documentPages) {
    const id = (await documents()).idOf(json);
    if (id !== undefined) return prefix + id;
  }
  return undefined;
}
