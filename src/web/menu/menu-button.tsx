// The button of a game's menu is in the first download. The menu is fetched when it is opened.

import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { text } from '../../core/text.ts';
import type { GameName } from '../../games/catalog.ts';
import { connectionAdvice, remark } from '../shell/notices.ts';
import { t } from '../shell/settings.ts';
import { gameInProgress } from '../storage/current.ts';
import { Icon } from '../ui/icon.tsx';
import './menu-button.css';

export interface MenuSubject {
  readonly game: GameName;
  /** The options whose rules the menu shows. By default they are the last ones chosen. */
  readonly options?: unknown;
}

/** Returns the open menu and a function that opens it, since a heading cannot hold a dialog. */
export function useGameMenu(): [VNode | undefined, (subject: MenuSubject) => void] {
  const [menu, setMenu] = useState<VNode>();
  function open(subject: MenuSubject): void {
    import('./game-menu.tsx').then(
      ({ GameMenu }) => setMenu(<GameMenu {...subject} onClose={() => setMenu(undefined)} />),
      () => remark(connectionAdvice),
    );
  }
  return [menu, open];
}

interface MenuButtonProps {
  readonly onPress: () => void;
  readonly children: ComponentChildren;
}

export function MenuButton({ onPress, children }: MenuButtonProps): VNode {
  return (
    <button type="button" class="menu-button" aria-haspopup="dialog" onClick={onPress}>
      <span class="truncate">{children}</span>
      <Icon name="down" />
    </button>
  );
}

const continueLabel = text('Continue', 'Reprendre', 'Weiterspielen');

/** Marks the link to a game that is waiting to be continued. */
export function InProgress({ game }: { readonly game: GameName }): VNode | undefined {
  return gameInProgress(game) && <span class="badge">{t(continueLabel)}</span>;
}
