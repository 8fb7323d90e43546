import type { AnchorHTMLAttributes, VNode } from 'preact';
import { href, type Route, replaceWith } from './router.ts';

/** A click handler that replaces a link's navigation, unless a key asks for a new tab or window. */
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

/** A link between the tabs of one page. It adds no history entry, so Back leaves the page. */
export function TabLink({ to, ...rest }: TabLinkProps): VNode {
  return <a {...rest} href={href(to)} onClick={insteadOfLink(() => replaceWith(to))} />;
}
