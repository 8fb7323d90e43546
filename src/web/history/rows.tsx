import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { playerName } from '../../core/words.ts';
import { href } from '../shell/router.ts';
import { language, t } from '../shell/settings.ts';
import { removeStored, type Unreadable } from '../storage/archive.ts';
import { deleteGame } from '../storage/current.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { download, downloadGame } from './files.ts';
import { headingOf, resultOf } from './summary.ts';
import { words } from './words.ts';

interface Deletable {
  readonly onDeleted: () => void;
}

export function GameRow({ game, onDeleted }: Deletable & { readonly game: SavedGame }): VNode {
  const { title, level } = headingOf(game.record);
  const { players } = game.record;
  const date = new Date(game.updated).toLocaleString(language.value, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const names = players.flatMap((player, seat) =>
    player.kind === 'human' && player.name ? [t(playerName(players, seat))] : [],
  );
  return (
    <Row onDownload={() => downloadGame(game)} onDelete={() => deleteGame(game)} {...{ onDeleted }}>
      <a class="history-entry" href={href({ page: 'replay', id: game.id })}>
        <strong>
          {t(title)} · {t(resultOf(game))}
        </strong>
        <span class="soft">{[date, ...(level ? [t(level)] : []), ...names].join(' · ')}</span>
      </a>
    </Row>
  );
}

export function UnreadableRow(props: Deletable & { readonly entry: Unreadable }): VNode {
  const { id, json, cause } = props.entry;
  return (
    <Row
      onDownload={() => download(`unreadable-${id}.json`, json)}
      onDelete={() => removeStored(id)}
      onDeleted={props.onDeleted}
    >
      <p class="history-entry">
        <strong class="problem">{t(words.unreadable)}</strong>
        <span class="soft">{t(words.keptBecause(cause))}</span>
      </p>
    </Row>
  );
}

interface RowProps extends Deletable {
  readonly onDownload: () => void;
  readonly onDelete: () => void;
  readonly children: ComponentChildren;
}

function Row({ onDownload, onDelete, onDeleted, children }: RowProps): VNode {
  const [asking, setAsking] = useState(false);
  const keep = (): void => setAsking(false);
  const confirm = (): void => {
    onDelete();
    onDeleted();
  };
  return (
    <li>
      {children}
      <Button look="icon" icon="download" label={words.download} onPress={onDownload} />
      <Button look="icon" icon="trash" label={words.delete} onPress={() => setAsking(true)} />
      {asking && (
        <Dialog title={words.confirm} onClose={keep}>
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
