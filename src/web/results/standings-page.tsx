import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  PUBLISHED_COLUMNS,
  type PublishedRow,
  type PublishedStandings,
} from '../../core/rating/published.ts';
import { verbatim } from '../../core/text.ts';
import { Page } from '../shell/page.tsx';
import { go, type Params } from '../shell/router.ts';
import { language, t } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { fetchStandings } from './client.ts';
import { words } from './words.ts';
import './results.css';

const REFRESH_MILLISECONDS = 2000;

/** Whether the order of the first two may be shown. A reload hides it again. */
const isRevealed = signal(false);

export async function loadStandings(): Promise<VNode> {
  return <StandingsPage first={await fetchStandings()} />;
}

/** Asks again and again, also after the last game, since a late student's games may follow. */
function useStandings(first: PublishedStandings): [PublishedStandings, isOutOfDate: boolean] {
  const [standings, setStandings] = useState(first);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    let isOpen = true;
    async function refresh(): Promise<void> {
      const latest = await fetchStandings().catch(() => undefined);
      if (!isOpen) return;
      if (latest) setStandings(latest);
      setFailed(!latest);
      setTimeout(() => isOpen && refresh(), REFRESH_MILLISECONDS);
    }
    void refresh();
    return () => {
      isOpen = false;
    };
  }, [language.value]);
  return [standings, failed];
}

/** An order that says nothing about who won. */
function alphabetical(rows: readonly PublishedRow[]): string[] {
  return rows.map(({ name }) => name).sort((a, b) => a.localeCompare(b));
}

const watch = (params: Params): void => go({ page: 'results', params });

function StandingsPage({ first }: { readonly first: PublishedStandings }): VNode {
  const [standings, isOutOfDate] = useStandings(first);
  const { title, size, played, missing, headings, rows, notes, hasFinal } = standings;
  const isHidden = hasFinal && !isRevealed.value;
  const [a = '', b = ''] = alphabetical(rows.slice(0, 2));
  const blank = { place: '?', score: t(words.finalist), interval: '', games: '', faults: '' };
  const shown = isHidden ? [{ ...blank, name: a }, { ...blank, name: b }, ...rows.slice(2)] : rows;
  return (
    <Page title={verbatim(title)}>
      {isOutOfDate && (
        <p class="notice" role="alert">
          {t(words.outOfDate)}
        </p>
      )}
      <div class="results-status">
        <p class="soft">{size}</p>
        {missing > 0 && (
          <label>
            {t(words.missing(missing))} <progress value={played} max={played + missing} />
          </label>
        )}
        {hasFinal && (
          <Button
            look="primary"
            icon="play"
            label={words.watchFinal}
            onPress={() => watch({ a, b, final: '1', game: '1' })}
          />
        )}
        {isHidden && <Button label={words.reveal} onPress={reveal} />}
      </div>
      <table class="results-standings">
        <thead>
          <tr>
            {PUBLISHED_COLUMNS.map((column) => (
              <th key={column} scope="col" data-column={column}>
                {headings[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr key={row.name}>
              {PUBLISHED_COLUMNS.map((column) => (
                <td key={column} data-column={column}>
                  {row[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="results-notes soft">
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
      <h2>{t(words.replay)}</h2>
      <GameChooser names={alphabetical(rows)} isSolo={standings.isSolo} />
    </Page>
  );
}

export function reveal(): void {
  isRevealed.value = true;
}

function GameChooser({
  names,
  isSolo,
}: {
  readonly names: readonly string[];
  readonly isSolo: boolean;
}): VNode {
  const [chosen, setChosen] = useState({ a: '', b: '', game: '1' });
  const a = names.includes(chosen.a) ? chosen.a : (names[0] ?? '');
  const opponents = names.filter((name) => name !== a);
  const b = opponents.includes(chosen.b) ? chosen.b : (opponents[0] ?? '');
  const choose =
    (key: keyof typeof chosen) =>
    ({ currentTarget }: { readonly currentTarget: { readonly value: string } }): void =>
      setChosen({ ...chosen, [key]: currentTarget.value });
  const optionsOf = (list: readonly string[]): VNode[] =>
    list.map((name) => (
      <option key={name} value={name}>
        {name}
      </option>
    ));

  function submit(event: Event): void {
    event.preventDefault();
    watch({ a, ...(!isSolo && { b }), game: chosen.game });
  }

  return (
    <form class="results-chooser" onSubmit={submit}>
      <label>
        {t(words.player)}
        <select class="input" value={a} onChange={choose('a')}>
          {optionsOf(names)}
        </select>
      </label>
      {!isSolo && (
        <label>
          {t(words.opponent)}
          <select class="input" value={b} onChange={choose('b')}>
            {optionsOf(opponents)}
          </select>
        </label>
      )}
      <label>
        {t(words.game)}
        <input
          class="input"
          type="number"
          min={1}
          required
          value={chosen.game}
          onInput={choose('game')}
        />
      </label>
      <button type="submit" class="button">
        {t(words.watch)}
      </button>
    </form>
  );
}
