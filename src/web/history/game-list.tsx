import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { Caption } from './caption.tsx';
import { DeleteDialog } from './delete-dialog.tsx';
import type { HistoryItem } from './items.ts';
import { words } from './words.ts';

/** Few enough that the results and the files are not far below them on a phone. */
const FIRST_ROWS = 10;
const MORE_ROWS = 50;

/** The games and slates, to open, download or delete. */
export function GameList({ items }: { readonly items: readonly HistoryItem[] }): VNode {
  const [shown, setShown] = useState(FIRST_ROWS);
  // This is undefined unless the person is selecting.
  const [selected, setSelected] = useState<ReadonlySet<string>>();
  const [toDelete, setToDelete] = useState<readonly HistoryItem[]>();
  const chosen = selected ? items.filter(({ key }) => selected.has(key)) : [];
  const allChosen = chosen.length === items.length;

  function toggle(key: string): void {
    const next = new Set(selected);
    if (!next.delete(key)) next.add(key);
    setSelected(next);
  }
  const toggleAll = (): void => setSelected(new Set(allChosen ? [] : items.map(({ key }) => key)));

  return (
    <section class="paper stack">
      {selected ? (
        <div class="history-head row">
          <label class="history-choice row">
            <input type="checkbox" checked={allChosen} onChange={toggleAll} />
            {t(words.all)}
          </label>
          <Button
            look="primary"
            label={words.deleteCount(chosen.length)}
            onPress={chosen.length > 0 ? () => setToDelete(chosen) : undefined}
          />
          <Button
            look="icon"
            icon="close"
            label={words.cancel}
            onPress={() => setSelected(undefined)}
          />
        </div>
      ) : (
        <div class="history-head row">
          <h2>{t(words.games)}</h2>
          {items.length > 1 && (
            <Button label={words.select} onPress={() => setSelected(new Set())} />
          )}
        </div>
      )}
      {items.length === 0 && <p class="soft">{t(words.empty)}</p>}
      <ul class="history-games">
        {items.slice(0, shown).map((item) => (
          <li key={item.key} class="row">
            {selected ? (
              <label class="history-choice row">
                <input
                  type="checkbox"
                  checked={selected.has(item.key)}
                  onChange={() => toggle(item.key)}
                />
                <Caption item={item} />
              </label>
            ) : (
              <>
                <Caption item={item} isLink />
                <Button
                  look="icon"
                  icon="download"
                  label={words.download}
                  onPress={item.download}
                />
                <Button
                  look="icon"
                  icon="trash"
                  label={words.delete}
                  onPress={() => setToDelete([item])}
                />
              </>
            )}
          </li>
        ))}
      </ul>
      {items.length > shown && (
        <Button label={words.more} onPress={() => setShown(shown + MORE_ROWS)} />
      )}
      {toDelete && (
        <DeleteDialog
          items={toDelete}
          onDeleted={() => setSelected(undefined)}
          onClose={() => setToDelete(undefined)}
        />
      )}
    </section>
  );
}
