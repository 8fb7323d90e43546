import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Text } from '../../../core/text.ts';
import { GAME_NAMES } from '../../../games/catalog.ts';
import { type LoadedGame, loadForWeb } from '../../games/loaded-game.ts';
import { storedSetup } from '../../play/setup.ts';
import { Page } from '../../shell/page.tsx';
import { t } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import { isForFriends, useOpenTable } from '../new-table.ts';
import { words } from '../words.ts';

/** In place of a table that is not there: why, and a new one of any game that has tables. */
export function DeadLink({ cause }: { readonly cause: Text }): VNode {
  const [games, setGames] = useState<readonly LoadedGame[]>([]);
  useLayoutEffect(
    () => void Promise.all(GAME_NAMES.map(loadForWeb)).then(setGames, reportError),
    [],
  );
  const open = useOpenTable();
  const offers = games
    .map((loaded) => ({ loaded, setup: storedSetup(loaded) }))
    .filter(isForFriends);
  return (
    <Page title={words.table} back={{ page: 'home' }}>
      <p class="problem">{t(cause)}</p>
      <h2>{t(words.openAnother)}</h2>
      <div class="actions">
        {offers.map((offer) => (
          <Button
            key={offer.loaded.name}
            icon="people"
            label={offer.loaded.title}
            onPress={open && (() => open(offer))}
          />
        ))}
      </div>
    </Page>
  );
}
