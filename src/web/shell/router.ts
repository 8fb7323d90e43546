// The address says where the person is. A page is built from it on arrival, and updates it as the
// person moves on, so Back, Forward and a reload need no code of their own.

import { batch, signal } from '@preact/signals';
import { href, type Params, parseAddress, type Route } from './address.ts';
import { remark } from './notices.ts';

export { href, type Params, type Route };

/** What the router keeps with an entry of the tab's history. */
interface HistoryState {
  /** How many of the app's entries lie before it. */
  readonly depth: number;
  /** The address of the previous entry. */
  readonly from?: string | undefined;
}

let entry: HistoryState = { depth: 0, ...history.state };

export const route = signal<Route>(parseAddress(location.hash));
/** Counts navigations. Each builds its page again, whereas `stayAt` keeps the page. */
export const visit = signal(0);

/** Safari throws after 100 `replaceState` calls in ten seconds, which a dragged slider can reach. */
const REWRITES = { atOnce: 50, windowMs: 10_000, laterMs: 250 };
let rewrites = 0;
let delayed: ReturnType<typeof setTimeout> | undefined;

function writeAddress(): void {
  clearTimeout(delayed);
  history.replaceState({ ...history.state, ...entry }, '', href(route.peek()));
}

/** Opens a page in the place of this one, so that Back skips this one. */
export function replaceWith(at: Route): void {
  batch(() => {
    route.value = at;
    visit.value++;
    remark(undefined);
  });
  writeAddress();
}

// A link within the app fires this too, with no state.
window.addEventListener('popstate', () => {
  const [left, at] = [href(route.peek()), parseAddress(location.hash)];
  const next: HistoryState = { depth: entry.depth + 1, from: left };
  // A link to the page that is open adds no entry.
  const reached: HistoryState = history.state ?? (href(at) === left ? entry : next);
  entry = reached.depth === next.depth ? next : { depth: reached.depth, from: reached.from };
  replaceWith(at);
});

writeAddress();

/** Opens a page, as a link does. */
export function go(to: Route): void {
  writeAddress();
  location.hash = href(to);
}

/** Writes the open page's state into the address, without adding a history entry. */
export function stayAt(to: Route): void {
  if (href(to) === href(route.peek())) return;
  route.value = to;
  clearTimeout(delayed);
  if (rewrites < REWRITES.atOnce) {
    rewrites++;
    setTimeout(() => rewrites--, REWRITES.windowMs);
    writeAddress();
  } else delayed = setTimeout(writeAddress, REWRITES.laterMs);
}

/** The address that Back leads to, if that is within the app. */
export function cameFrom(): string | undefined {
  return entry.from;
}

/** Goes back, or up to `parent` if the person came from outside the app. */
export function goBack(parent: Route): void {
  if (entry.from === undefined) replaceWith(parent);
  else history.back();
}

/** Opens a page, by going back if the person came from it. */
export function returnTo(to: Route): void {
  if (entry.from === href(to)) history.back();
  else go(to);
}

/** A click handler that replaces a link's navigation, unless a key asks for a new tab or window. */
export function insteadOfLink(act: () => void): (click: MouseEvent) => void {
  return (click) => {
    if (click.ctrlKey || click.metaKey || click.shiftKey || click.altKey) return;
    click.preventDefault();
    act();
  };
}

/** What follows the name of a study page in its address. */
export function routeParts(): readonly string[] {
  return (route.value.page === 'study' && route.value.parts) || [];
}

export function routeParams(): Params {
  return (route.value.page === 'study' && route.value.params) || {};
}
