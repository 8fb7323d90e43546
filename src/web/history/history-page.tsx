import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { describeGame, GAME_NAMES } from '../../games/catalog.ts';
import { historyTitle } from '../home/home-page.tsx';
import { Page } from '../shell/page.tsx';
import { t } from '../shell/settings.ts';
import { onChange } from '../storage/database.ts';
import { FIRST_ROWS, GameList } from './game-list.tsx';
import { type History, readHistory } from './items.ts';
import type { ResultLine } from './results.ts';
import { StoragePanel } from './storage-panel.tsx';
import { words } from './words.ts';
import './history-page.css';

/** Another tab's game changes at every move, so the history waits for a pause in it. */
const OTHER_TAB_DELAY_MS = 500;

/** The page opens on the latest games, and then reads the others. */
export async function loadHistory(): Promise<VNode> {
  const described = await Promise.all(GAME_NAMES.map(describeGame));
  const first = await readHistory(described, FIRST_ROWS + 1);
  return <HistoryPage first={first} read={() => readHistory(described)} />;
}

interface HistoryPageProps {
  readonly first: History;
  read(): Promise<History>;
}

function HistoryPage({ first, read }: HistoryPageProps): VNode {
  const [{ items, results }, setHistory] = useState(first);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    let readings = 0;
    function refresh(delay: number): void {
      const reading = ++readings;
      clearTimeout(timer);
      timer = setTimeout(async () => {
        const history = await read();
        if (reading === readings) setHistory(history);
      }, delay);
    }
    refresh(0);
    const stop = onChange(({ byOtherTab }) => {
      if (!byOtherTab || !document.hidden) refresh(byOtherTab ? OTHER_TAB_DELAY_MS : 0);
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, []);
  return (
    <Page title={historyTitle} back={{ page: 'home' }}>
      <div class="history">
        <GameList items={items} isWhole={results !== undefined} />
        <div>
          {results && results.length > 0 && <Results lines={results} />}
          <StoragePanel />
        </div>
      </div>
    </Page>
  );
}

function Results({ lines }: { readonly lines: readonly ResultLine[] }): VNode {
  return (
    <section class="paper">
      <h2>{t(words.results)}</h2>
      <table class="history-results">
        <thead>
          <tr class="soft">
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
                {t(title)} {level && <span class="soft">{t(level)}</span>}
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
