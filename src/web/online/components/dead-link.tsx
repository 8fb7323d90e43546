import type { VNode } from 'preact';
import type { Text } from '../../../core/text.ts';
import { Page } from '../../shell/page.tsx';
import { t } from '../../shell/settings.ts';
import { serverInfo } from '../client/server-info.ts';
import { useOpenTable } from '../new-table.ts';
import { words } from '../words.ts';
import { GameOffers } from './game-offers.tsx';

/** In place of a table that is not there: why, and a new one if the host has tables. */
export function DeadLink({ cause }: { readonly cause: Text }): VNode {
  const open = useOpenTable();
  return (
    <Page title={words.table} back={{ page: 'home' }}>
      <p class="problem">{t(cause)}</p>
      {serverInfo.value?.tables !== false && (
        <>
          <h2>{t(words.openAnother)}</h2>
          <GameOffers onChoose={open} />
        </>
      )}
    </Page>
  );
}
