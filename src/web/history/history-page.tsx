import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { historyTitle } from '../home/home-page.tsx';
import { Page } from '../shell/page.tsx';
import { t } from '../shell/settings.ts';
import { onChange } from '../storage/database.ts';
import { GameList } from './game-list.tsx';
import { type History, readHistory } from './items.ts';
import type { ResultLine } from './results.ts';
import { StoragePanel } from './storage-panel.tsx';
import { words } from './words.ts';
import './history-page.css';

/** Another tab's game changes at every move, so the history waits for a pause in it. */
const OTHER_TAB_DELAY_MS = 500;

export async function loadHistory(): Promise<VNode> {
  return <HistoryPage first={await readHistory()} />;
}

function HistoryPage({ first }: { readonly first: History }): VNode {
  const [{ items, results }, setHistory] = useState(first);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const stop = onChange(({ byOtherTab }) => {
      if (byOtherTab && document.hidden) return;
      clearTimeout(timer);
      timer = setTimeout(() => readHistory().then(setHistory), byOtherTab ? OTHER_TAB_DELAY_MS : 0);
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
          {results.length > 0 && <Results lines={results} />}
          <StoragePanel />
        </div>
      </div>
    </Page>
  );
}

function Results({ lines }: { readonly lines: readonly ResultLine[] }): VNode {
  return (
    <section class="paper stack">
      <h2>{t(words.results)}</h2>
      <table class="history-results figures">
        <thead>
          <tr>
            {[words.game, words.wins, words.draws, words.losses].map((column) => (
              <th key={column.en} scope="col">
                {t(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ title, level, won, drawn, lost }) => (
            <tr key={title.en + level?.en}>
              <th scope="row">
                {t(title)} {level && <span class="small soft">{t(level)}</span>}
              </th>
              <td>{won}</td>
              <td>{drawn}</td>
              <td>{lost}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
