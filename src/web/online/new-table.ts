// The part of online play that a game's page needs. The rest is fetched when a table is opened.

import { signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { text } from '../../core/text.ts';
import type { ServerInfo } from '../../server/tables/messages.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import type { Setup } from '../games/web-game.ts';
import { remark } from '../shell/notices.ts';
import { replaceWith } from '../shell/router.ts';

export const friendsLabel = text('Play with friends', 'Jouer entre amis', 'Mit Freunden spielen');

export const noTables = text(
  'This copy of Tapis has no online tables. To play with friends, one of you has to run a Tapis server.',
  "Cette copie de Tapis n'a pas de tables en ligne. Pour jouer entre amis, l'un de vous doit lancer un serveur Tapis.",
  'Diese Kopie von Tapis hat keine Online-Tische. Um mit Freunden zu spielen, muss jemand von euch einen Tapis-Server betreiben.',
);

const failed = text(
  'The table could not be opened, because the server does not answer.',
  "Impossible d'ouvrir une table : le serveur ne répond pas.",
  'Der Tisch liess sich nicht eröffnen, weil der Server nicht antwortet.',
);

const TIMEOUT_MS = 10_000;

/** What the server says of itself. It is unknown until it answers, and while the device is offline. */
export const serverInfo = signal<ServerInfo | undefined>(undefined);

export async function askServer(): Promise<void> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  serverInfo.value = await fetch('server.json', { cache: 'no-store', signal })
    .then((response) => response.json())
    .catch(() => undefined);
}

/** A game with the options and the bots' level that a table would get. */
export interface TableOffer {
  readonly loaded: LoadedGame;
  readonly setup: Setup<unknown>;
}

/** A game against the house has only one seat. */
export function isForFriends({ opponent }: Pick<LoadedGame, 'opponent'>): boolean {
  return opponent !== 'house';
}

/**
 * Returns a function that opens a table, except while one is being opened. The table replaces this
 * page in the browser's history. Otherwise Back would lead to a lookalike game against the computer.
 */
export function useOpenTable(): ((offer: TableOffer) => void) | undefined {
  const [opening, setOpening] = useState(false);
  if (opening) return undefined;
  return (offer) => {
    setOpening(true);
    import('./client/socket.ts')
      .then(({ openTable }) => openTable(offer.loaded.name, offer.setup))
      .then((code) => code && replaceWith({ page: 'table', code }))
      .catch(() => remark(failed))
      .finally(() => setOpening(false));
  };
}

/** Whether the game has seats for friends, and the server has tables. */
export function useHasTables(loaded: LoadedGame): boolean {
  const multiplayer = isForFriends(loaded);
  useLayoutEffect(() => void (multiplayer && askServer()), [multiplayer]);
  return multiplayer && serverInfo.value?.tables === true;
}

/** Whether the game has seats for friends, but the app comes from a static host. */
export function lacksTables(loaded: LoadedGame): boolean {
  return serverInfo.value?.tables === false && isForFriends(loaded);
}
