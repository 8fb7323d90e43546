import type { VNode } from 'preact';
import type { Text } from '../../core/text.ts';
import { href, type Route } from '../shell/address.ts';
import { t } from '../shell/settings.ts';
import { Icon, type IconName } from './icon.tsx';

interface Appearance {
  readonly label: Text;
  /** `icon` shows the icon alone, and `tool` adds the label where the screen is wide enough. */
  readonly look?: 'plain' | 'primary' | 'link' | 'tool' | 'icon';
  readonly icon?: IconName;
  /** The key that does the same, shown where there is a keyboard. Bind it with `useKeys`. */
  readonly shortcut?: string;
}

interface ButtonProps extends Appearance {
  /** Without one the button is dimmed. Unlike a `disabled` button, it keeps the keyboard's focus. */
  readonly onPress: (() => void) | undefined;
}

export function Button({ onPress, ...appearance }: ButtonProps): VNode {
  return (
    <button
      type="button"
      aria-disabled={!onPress}
      aria-keyshortcuts={appearance.shortcut}
      onClick={() => onPress?.()}
      {...attributesOf(appearance)}
    />
  );
}

/** A link to one of the app's pages that looks like a button. */
export function LinkButton({ to, ...appearance }: Appearance & { readonly to: Route }): VNode {
  return <a href={href(to)} {...attributesOf(appearance)} />;
}

/** The main button of a form. While it is `dimmed`, the form must ignore a submission. */
export function SubmitButton(props: Appearance & { readonly dimmed?: boolean }): VNode {
  const attributes = attributesOf({ look: 'primary', ...props });
  return <button type="submit" aria-disabled={props.dimmed} {...attributes} />;
}

function attributesOf({ label, look = 'plain', icon, shortcut }: Appearance): object {
  return {
    class: `button button-${look}`,
    title: look === 'icon' || look === 'tool' ? t(label) : undefined,
    children: (
      <>
        {icon && <Icon name={icon} />}
        <span class={look === 'icon' ? 'button-label visually-hidden' : 'button-label'}>
          {t(label)}
        </span>
        {shortcut && (
          <span class="button-key" aria-hidden="true">
            {shortcut}
          </span>
        )}
      </>
    ),
  };
}
