import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Cells, COLUMNS, type PublishedStandings } from '../../core/rating/published.ts';
import { verbatim } from '../../core/text.ts';
import { Page } from '../shell/page.tsx';
import { go, type Params } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import { Button, SubmitButton } from '../ui/button.tsx';
import { Alert } from '../ui/fields.tsx';
import { ask, isRevealed } from './client.ts';
import { words } from './words.ts';

const REFRESH_MILLISECONDS = 2000;

export async function loadStandings(): Promise<VNode> {
  return <StandingsPage first={await ask('standings')} />;
}

/** This order gives away nothing about who won. */
const alphabetical = (names: readonly string[]): string[] =>
  names.toSorted(new Intl.Collator().compare);

const watch = (params: Params): void => go({ page: 'results', params });

function StandingsPage({ first }: { readonly first: PublishedStandings }): VNode {
  const [latest, setLatest] = useState({ standings: first, isOutOfDate: false });
  const { standings, isOutOfDate } = latest;
  // The page keeps asking after the last game too, since a late student's games may follow.
  useEffect(() => {
    const timer = setTimeout(async () => {
      const answer = await ask<PublishedStandings>('standings').catch(() => undefined);
      setLatest({ standings: answer ?? standings, isOutOfDate: !answer });
    }, REFRESH_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [latest]);

  const { title, size, played, missing, headings, rows, notes } = standings;
  const finalists = alphabetical(standings.finalists);
  const [a, b] = finalists;
  const hidden = isRevealed.value ? [] : finalists;
  const shown: Partial<Cells>[] = [
    ...hidden.map((name) => ({
      place: verbatim('?'),
      name: verbatim(name),
      score: words.finalist,
    })),
    ...rows.slice(hidden.length),
  ];
  return (
    <Page title={title}>
      <Alert text={isOutOfDate && words.outOfDate} />
      <div class="results-controls row">
        <p class="soft">{t(size)}</p>
        {missing > 0 && (
          <label>
            {t(words.missing(missing))} <progress value={played} max={played + missing} />
          </label>
        )}
        {a && b && (
          <Button
            look="primary"
            icon="play"
            label={words.watchFinal}
            onPress={() => watch({ a, b, final: '1', game: '1' })}
          />
        )}
        {hidden.length > 0 && (
          <Button label={words.reveal} onPress={() => (isRevealed.value = true)} />
        )}
      </div>
      <table class="results-standings figures">
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col" data-column={column}>
                {t(headings[column])}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr key={row.name?.en}>
              {COLUMNS.map((column) => (
                <td key={column} data-column={column}>
                  {row[column] && t(row[column])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="small soft">
        {notes.map((note) => (
          <p key={note.en}>{t(note)}</p>
        ))}
      </div>
      <h2>{t(words.replay)}</h2>
      <GameChooser standings={standings} />
    </Page>
  );
}

function GameChooser({ standings }: { readonly standings: PublishedStandings }): VNode {
  const names = alphabetical(standings.rows.map(({ name }) => t(name)));
  const [player, setPlayer] = useState(names[0]);
  const optionOf = (name: string): VNode => (
    <option key={name} value={name}>
      {name}
    </option>
  );
  function submit(event: Event): void {
    event.preventDefault();
    watch(Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Params);
  }
  return (
    <form class="results-controls row" onSubmit={submit}>
      <label>
        {t(standings.headings.name)}
        <select class="input" name="a" onChange={(it) => setPlayer(it.currentTarget.value)}>
          {names.map(optionOf)}
        </select>
      </label>
      {!standings.isSolo && (
        <label>
          {t(words.opponent)}
          <select class="input" name="b">
            {names.filter((name) => name !== player).map(optionOf)}
          </select>
        </label>
      )}
      <label>
        {t(words.game)}
        <input class="input" name="game" type="number" min={1} defaultValue={1} required />
      </label>
      <SubmitButton look="plain" label={words.watch} />
    </form>
  );
}
