// What the first download holds of a game's menu. The menu itself is fetched when it is opened.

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
  /** Those at the table, for the rules. By default, the last ones chosen. */
  readonly options?: unknown;
}

/** The open menu, if any, and what opens one. A dialog has no place beside its button in a heading. */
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
      <span>{children}</span>
      <Icon name="down" />
    </button>
  );
}

const continueLabel = text('Continue', 'Reprendre', 'Weiterspielen');

/** Marks a link to a table at which a game is waiting. */
export function InProgress({ game }: { readonly game: GameName }): VNode | undefined {
  return gameInProgress(game) && <span class="badge">{t(continueLabel)}</span>;
}
