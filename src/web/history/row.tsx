import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { href } from '../shell/router.ts';
import { language, t } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import type { Entry } from './entries.ts';
import { words } from './words.ts';

interface RowProps {
  readonly entry: Entry;
  readonly onDeleted: () => void;
}

export function Row({ entry, onDeleted }: RowProps): VNode {
  const [asking, setAsking] = useState(false);
  const keep = (): void => setAsking(false);
  const confirm = (): void => {
    entry.remove();
    onDeleted();
  };
  const lines = <Lines entry={entry} />;
  return (
    <li>
      {entry.route ? (
        <a class="history-entry" href={href(entry.route)}>
          {lines}
        </a>
      ) : (
        <p class="history-entry">{lines}</p>
      )}
      <Button look="icon" icon="download" label={words.download} onPress={entry.download} />
      <Button look="icon" icon="trash" label={words.delete} onPress={() => setAsking(true)} />
      {asking && (
        <Dialog title={words.confirm} onClose={keep}>
          <p class="history-entry">{lines}</p>
          {entry.isStaked?.() && <p>{t(words.stakeLost)}</p>}
          <p>{t(words.forGood)}</p>
          <div class="actions">
            <Button label={words.keep} onPress={keep} />
            <Button look="primary" label={words.delete} onPress={confirm} />
          </div>
        </Dialog>
      )}
    </li>
  );
}

function Lines({ entry: { title, details, route, updated } }: Pick<RowProps, 'entry'>): VNode {
  const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
  const date =
    updated === undefined ? [] : [new Date(updated).toLocaleString(language.value, style)];
  return (
    <>
      <strong class={route ? undefined : 'problem'}>{t(title)}</strong>
      <span class="soft">{[...date, ...details.map(t)].join(' · ')}</span>
    </>
  );
}
