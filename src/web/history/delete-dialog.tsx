import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeGame, GAME_NAMES } from '../../games/catalog.ts';
import { t } from '../shell/settings.ts';
import { deleteStored } from '../storage/delete.ts';
import { readGame } from '../storage/games.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useAnswer } from '../worker/use-answer.ts';
import { Caption } from './caption.tsx';
import type { HistoryItem } from './items.ts';
import { replayed } from './past-game.ts';
import { words } from './words.ts';

/** Whether one of the games was left with chips on the table. */
async function hasStake(items: readonly HistoryItem[], signal: AbortSignal): Promise<boolean> {
  for (const described of await Promise.all(GAME_NAMES.map(describeGame))) {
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

export function DeleteDialog({ items, onDeleted, onClose }: DeleteDialogProps): VNode {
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
