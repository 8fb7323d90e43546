import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { historyTitle } from '../home/home-page.tsx';
import { Page } from '../shell/page.tsx';
import { onChange } from '../storage/database.ts';
import { GameList } from './game-list.tsx';
import { type HistoryItem, readHistory } from './items.ts';
import { Results } from './results.tsx';
import { StoragePanel } from './storage-panel.tsx';
import './history-page.css';

/** Another tab's game changes at every move, so the history waits for a pause in it. */
const OTHER_TAB_DELAY_MS = 500;

export async function loadHistory(): Promise<VNode> {
  return <HistoryPage first={await readHistory()} />;
}

function HistoryPage({ first }: { readonly first: readonly HistoryItem[] }): VNode {
  const [items, setItems] = useState(first);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const stop = onChange(({ byOtherTab }) => {
      if (byOtherTab && document.hidden) return;
      clearTimeout(timer);
      timer = setTimeout(() => readHistory().then(setItems), byOtherTab ? OTHER_TAB_DELAY_MS : 0);
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, []);
  return (
    <Page title={historyTitle} back={{ page: 'home' }}>
      <div class="history stack">
        <GameList items={items} />
        <div class="stack">
          <Results items={items} />
          <StoragePanel />
        </div>
      </div>
    </Page>
  );
}
