import type { AnchorHTMLAttributes, VNode } from 'preact';
import { href, type Route, replaceWith } from './router.ts';

/** A click handler for a link that acts by itself, unless it is asked to open in another tab. */
export function insteadOfLink(act: () => void): (click: MouseEvent) => void {
  return (click) => {
    if (click.ctrlKey || click.metaKey || click.shiftKey || click.altKey) return;
    click.preventDefault();
    act();
  };
}

type TabLinkProps = Pick<AnchorHTMLAttributes, 'class' | 'children' | 'aria-current'> & {
  readonly to: Route;
};

/** A link between the tabs of one page. Back then leaves them all, rather than visit each again. */
export function TabLink({ to, ...rest }: TabLinkProps): VNode {
  return <a {...rest} href={href(to)} onClick={insteadOfLink(() => replaceWith(to))} />;
}
