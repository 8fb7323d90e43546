import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { text } from '../../core/text.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import type { Setup } from '../games/web-game.ts';
import { notify } from '../shell/notices.ts';
import { go, type Route } from '../shell/router.ts';
import { Button } from '../ui/button.tsx';
import { askServer, serverInfo } from './client/server-info.ts';

const words = {
  label: text('Play with friends', 'Jouer entre amis', 'Mit Freunden spielen'),
  failed: text(
    'The server does not answer, so no table could be opened.',
    "Le serveur ne répond pas : aucune table n'a pu être ouverte.",
    'Der Server antwortet nicht, darum liess sich kein Tisch eröffnen.',
  ),
};

interface TableOffer {
  readonly loaded: LoadedGame;
  /** The table takes its options and its bots' level from here. */
  readonly setup: Setup<unknown>;
}

export function isForFriends({ loaded: { game }, setup }: TableOffer): boolean {
  return game.seats(game.options(setup.options)) > 1;
}

/** Gives what opens a table and shows it, or nothing while one is being opened. */
export function useOpenTable(
  show: (table: Route) => void,
): ((offer: TableOffer) => void) | undefined {
  const [opening, setOpening] = useState(false);
  if (opening) return undefined;
  return ({ loaded, setup }) => {
    setOpening(true);
    import('./client/socket.ts')
      .then(({ openTable }) => openTable(loaded, setup))
      .then((code) => code && show({ page: 'table', code }))
      // A copy, since a notice is shown only once.
      .catch(() => notify({ ...words.failed }))
      .finally(() => setOpening(false));
  };
}

/** All that a game's page holds of online play. The rest is fetched when it is pressed. */
export function FriendsButton(offer: TableOffer): VNode | undefined {
  const open = useOpenTable(go);
  const multiplayer = isForFriends(offer);
  useLayoutEffect(() => void (multiplayer && askServer()), [multiplayer]);
  if (!multiplayer || !serverInfo.value.tables) return undefined;
  const press = open && (() => open(offer));
  return <Button look="tool" icon="people" label={words.label} onPress={press} />;
}
