// All that a game's page holds of online play. The rest is fetched when a table is opened.

import { useLayoutEffect, useState } from 'preact/hooks';
import { text } from '../../core/text.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import type { Setup } from '../games/web-game.ts';
import { remark } from '../shell/notices.ts';
import { replaceWith } from '../shell/router.ts';
import { askServer, serverInfo } from './client/server-info.ts';

export const friendsLabel = text('Play with friends', 'Jouer entre amis', 'Mit Freunden spielen');

export const noTables = text(
  'This copy of Tapis has no online tables. To play with friends, one of you has to run a Tapis server.',
  "Cette copie de Tapis n'a pas de tables en ligne. Pour jouer entre amis, l'un de vous doit lancer un serveur Tapis.",
  'Diese Kopie von Tapis hat keine Online-Tische. Um mit Freunden zu spielen, muss jemand von euch einen Tapis-Server betreiben.',
);

const failed = text(
  'The server does not answer, so no table could be opened.',
  "Le serveur ne répond pas : aucune table n'a pu être ouverte.",
  'Der Server antwortet nicht, darum liess sich kein Tisch eröffnen.',
);

export interface TableOffer {
  readonly loaded: LoadedGame;
  /** The table takes its options and its bots' level from here. */
  readonly setup: Setup<unknown>;
}

export function isForFriends({ loaded: { game }, setup }: TableOffer): boolean {
  return game.seats(game.options(setup.options)) > 1;
}

/**
 * Gives what opens a table, or nothing while one is being opened. The table takes this page's place,
 * so that Back leads home, where it is listed, and not to a lookalike game against the computer.
 */
export function useOpenTable(): ((offer: TableOffer) => void) | undefined {
  const [opening, setOpening] = useState(false);
  if (opening) return undefined;
  return ({ loaded, setup }) => {
    setOpening(true);
    import('./client/socket.ts')
      .then(({ openTable }) => openTable(loaded, setup))
      .then((code) => code && replaceWith({ page: 'table', code }))
      .catch(() => remark(failed))
      .finally(() => setOpening(false));
  };
}

/** Whether the game has seats for friends, and the app's host has tables. */
export function useHasTables(offer: TableOffer): boolean {
  const multiplayer = isForFriends(offer);
  useLayoutEffect(() => void (multiplayer && askServer()), [multiplayer]);
  return multiplayer && serverInfo.value?.tables === true;
}

/** Whether the game has seats for friends, but the app comes from a static host. */
export function lacksTables(offer: TableOffer): boolean {
  return serverInfo.value?.tables === false && isForFriends(offer);
}
