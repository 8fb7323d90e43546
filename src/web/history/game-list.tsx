import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeAll } from '../games/loaded-game.ts';
import { href } from '../shell/router.ts';
import { language, t } from '../shell/settings.ts';
import { deleteStored } from '../storage/delete.ts';
import { readGame } from '../storage/games.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useAnswer } from '../worker/use-answer.ts';
import type { HistoryItem } from './items.ts';
import { replayed } from './past-game.ts';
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

const DATE_STYLE = { dateStyle: 'medium', timeStyle: 'short' } as const;

/** The lines that describe an item, in the list and in the dialog that deletes it. */
function Caption(props: { readonly item: HistoryItem; readonly isLink?: boolean }): VNode {
  const { route, updated, unsaved, caption } = props.item;
  const { title, details } = caption();
  const date =
    updated === undefined ? [] : [new Date(updated).toLocaleString(language.value, DATE_STYLE)];
  const link = props.isLink && route && { href: href(route) };
  const Tag = link ? 'a' : 'span';
  return (
    <Tag class="history-entry" {...link}>
      <strong class={route ? undefined : 'problem'}>{t(title)}</strong>
      <span class="small soft">{[...date, ...details.map(t)].join(' · ')}</span>
      {unsaved && <span class="small problem">{t(words.unsaved)}</span>}
    </Tag>
  );
}

/** Whether one of the games was left with chips on the table. */
async function hasStake(items: readonly HistoryItem[], signal: AbortSignal): Promise<boolean> {
  for (const described of await describeAll()) {
    const { name, carryover } = described;
    for (const { game } of carryover ? items : []) {
      if (signal.aborted || game?.record.game !== name || game.over) continue;
      const saved = await readGame(game.id);
      const match = saved && replayed(described, saved.record);
      if (match && carryover?.leaving(match.game.view(match.state))) return true;
    }
  }
  return false;
}

interface DeleteDialogProps {
  readonly items: readonly HistoryItem[];
  readonly onDeleted: () => void;
  readonly onClose: () => void;
}

function DeleteDialog({ items, onDeleted, onClose }: DeleteDialogProps): VNode {
  const [deleting, setDeleting] = useState(false);
  const { answer: staked } = useAnswer(items, hasStake);
  const only = items.length === 1 ? items[0] : undefined;

  async function confirm(): Promise<void> {
    setDeleting(true);
    await deleteStored(
      items.flatMap(({ game, key }) => (game ? key : [])),
      items.flatMap(({ game, key }) => (game ? [] : key)),
    );
    onDeleted();
    onClose();
  }

  return (
    <Dialog title={only ? words.confirm : words.confirmSeveral(items.length)} onClose={onClose}>
      {only && <Caption item={only} />}
      {staked && <p>{t(words.stakeLost)}</p>}
      <p>{t(deleting ? words.deleting : words.forGood)}</p>
      <div class="actions">
        <Button label={words.keep} onPress={deleting ? undefined : onClose} />
        <Button look="primary" label={words.delete} onPress={deleting ? undefined : confirm} />
      </div>
    </Dialog>
  );
}
