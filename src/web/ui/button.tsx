import type { VNode } from 'preact';
import type { Text } from '../../core/text.ts';
import { t } from '../shell/settings.ts';
import { Icon, type IconName } from './icon.tsx';

interface ButtonProps {
  readonly label: Text;
  /** Without one the button is dimmed, but keeps the keyboard's focus, as `disabled` would not. */
  readonly onPress: (() => void) | undefined;
  /** `icon` shows the icon alone; `tool` adds the label where the screen is wide enough. */
  readonly look?: 'plain' | 'primary' | 'tool' | 'icon';
  readonly icon?: IconName;
  /** The key that does the same, shown where there is a keyboard. Bind it with `useKeys`. */
  readonly shortcut?: string;
}

export function Button({ label, onPress, look = 'plain', icon, shortcut }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button button-${look}`}
      title={look === 'icon' || look === 'tool' ? t(label) : undefined}
      aria-disabled={!onPress}
      aria-keyshortcuts={shortcut}
      onClick={() => onPress?.()}
    >
      {icon && <Icon name={icon} />}
      <span class="button-label">{t(label)}</span>
      {shortcut && (
        <span class="button-key" aria-hidden="true">
          {shortcut}
        </span>
      )}
    </button>
  );
}
