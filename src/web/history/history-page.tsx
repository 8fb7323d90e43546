import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { describeGame, GAME_NAMES } from '../../games/catalog.ts';
import { historyTitle } from '../home/home-page.tsx';
import { Page } from '../shell/page.tsx';
import { t } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { type History, readHistory } from './entries.ts';
import { Row } from './row.tsx';
import { StoragePanel } from './storage-panel.tsx';
import type { ResultLine } from './summary.ts';
import { words } from './words.ts';
import './history-page.css';

const PAGE_SIZE = 30;

export async function loadHistory(): Promise<VNode> {
  const described = await Promise.all(GAME_NAMES.map(describeGame));
  const read = (): Promise<History> => readHistory(described);
  return <HistoryPage first={await read()} read={read} />;
}

interface HistoryPageProps {
  readonly first: History;
  read(): Promise<History>;
}

function HistoryPage({ first, read }: HistoryPageProps): VNode {
  const [{ entries, results }, setHistory] = useState(first);
  const [shown, setShown] = useState(PAGE_SIZE);
  const refresh = (): void => void read().then(setHistory);
  // Another tab may have played meanwhile.
  useLayoutEffect(() => {
    window.addEventListener('focus', refresh);
    return () => window.removeEventListener('focus', refresh);
  }, []);
  return (
    <Page title={historyTitle} back={{ page: 'home' }}>
      <div class="history">
        <div>
          {results.length > 0 && <Results lines={results} />}
          <StoragePanel onRestored={refresh} />
        </div>
        <section class="paper">
          <h2>{t(words.games)}</h2>
          {entries.length === 0 && <p class="soft">{t(words.empty)}</p>}
          <ul class="history-games">
            {entries.slice(0, shown).map((entry) => (
              <Row key={entry.key} entry={entry} onDeleted={refresh} />
            ))}
          </ul>
          {entries.length > shown && (
            <Button label={words.more} onPress={() => setShown(shown + PAGE_SIZE)} />
          )}
        </section>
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
