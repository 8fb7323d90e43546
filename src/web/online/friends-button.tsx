import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { text } from '../../core/text.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import type { Setup } from '../games/web-game.ts';
import { notify } from '../shell/notices.ts';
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

interface FriendsButtonProps {
  readonly loaded: LoadedGame;
  /** The table takes its options and its bots' level from here. */
  readonly setup: Setup<unknown>;
}

/** All that a game's page holds of online play. The rest is fetched when it is pressed. */
export function FriendsButton({ loaded, setup }: FriendsButtonProps): VNode | undefined {
  const [opening, setOpening] = useState(false);
  const { game } = loaded;
  const multiplayer = game.seats(game.options(setup.options)) > 1;
  useLayoutEffect(() => void (multiplayer && askServer()), [multiplayer]);
  if (!multiplayer || !serverInfo.value.tables) return undefined;

  function open(): void {
    setOpening(true);
    import('./client/socket.ts')
      .then(({ openTable }) => openTable(loaded, setup))
      // A copy, since a notice is shown only once.
      .catch(() => notify({ ...words.failed }))
      .finally(() => setOpening(false));
  }
  return (
    <Button look="tool" icon="people" label={words.label} onPress={opening ? undefined : open} />
  );
}
