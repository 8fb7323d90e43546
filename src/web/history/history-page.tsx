import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../core/errors.ts';
import type { Text } from '../../core/text.ts';
import { historyTitle } from '../home/home-page.tsx';
import { Page } from '../shell/page.tsx';
import { go } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import { readArchive } from '../storage/archive.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { importFile } from './files.ts';
import { GameRow, UnreadableRow } from './rows.tsx';
import { type ResultLine, resultLines } from './summary.ts';
import { words } from './words.ts';
import './history-page.css';

const PAGE_SIZE = 30;

export function HistoryPage(): VNode {
  const [{ games, unreadable }, setArchive] = useState(readArchive);
  const [shown, setShown] = useState(PAGE_SIZE);
  const refresh = (): void => setArchive(readArchive());
  const lines = resultLines(games);
  return (
    <Page title={historyTitle} back={{ page: 'home' }}>
      <div class="history">
        <div>
          {lines.length > 0 && <Results lines={lines} />}
          <Import />
        </div>
        <section class="paper">
          <h2>{t(words.games)}</h2>
          {games.length + unreadable.length === 0 && <p class="soft">{t(words.empty)}</p>}
          <ul class="history-games">
            {unreadable.map((entry) => (
              <UnreadableRow key={entry.id} entry={entry} onDeleted={refresh} />
            ))}
            {games.slice(0, shown).map((game) => (
              <GameRow key={game.id} game={game} onDeleted={refresh} />
            ))}
          </ul>
          {games.length > shown && (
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

function Import(): VNode {
  const [problem, setProblem] = useState<Text>();

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      go({ page: 'replay', id: (await importFile(file)).id });
    } catch (error) {
      const cause = error instanceof InputError ? error.text : words.notRead;
      setProblem(words.cannotOpen(file.name, cause));
    }
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = '';
  }

  return (
    <section class="paper">
      <label class="button history-import">
        <Icon name="upload" />
        {t(words.open)}
        <input
          class="visually-hidden"
          type="file"
          accept=".json,application/json"
          onChange={({ currentTarget }) => open(currentTarget)}
        />
      </label>
      {problem && (
        <p class="problem" role="alert">
          {t(problem)}
        </p>
      )}
      <p class="history-hint soft">
        {t(words.terminal)} <code>tapis resume</code>, <code>tapis replay</code>
      </p>
    </section>
  );
}
