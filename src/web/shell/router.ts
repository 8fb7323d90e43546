import { signal } from '@preact/signals';
import { GAME_NAMES, type GameName } from '../../games/catalog.ts';

/** Pages live in the fragment, so any static host serves them all without being configured. */
export type Route =
  | { readonly page: 'home' | 'history' }
  | { readonly page: 'game'; readonly game: GameName }
  | { readonly page: 'table'; readonly code: string }
  | {
      readonly page: 'study';
      readonly game: GameName;
      readonly name: string;
      /** The page's own state, such as a position. */
      readonly parts?: readonly string[];
    }
  | { readonly page: 'replay' | 'review'; readonly id: string };

export function href(route: Route): string {
  if (route.page === 'game') return `#/${route.game}`;
  if (route.page === 'table') return `#/table/${route.code}`;
  if (route.page === 'review') return `#/history/${route.id}/review`;
  if (route.page === 'study')
    return ['#', route.game, route.name, ...(route.parts ?? [])].join('/');
  if (route.page === 'replay') return `#/history/${route.id}`;
  return route.page === 'history' ? '#/history' : '#/';
}

function currentRoute(): Route {
  const [, first, id, ...parts] = location.hash.split('/');
  if (first === 'table') return { page: 'table', code: id?.toUpperCase() ?? '' };
  if (first === 'history' && id && parts[0] === 'review') return { page: 'review', id };
  if (first === 'history') return id ? { page: 'replay', id } : { page: 'history' };
  const game = GAME_NAMES.find((name) => name === first);
  if (game && id) return { page: 'study', game, name: id, parts: parts.filter(Boolean) };
  return game ? { page: 'game', game } : { page: 'home' };
}

export const route = signal<Route>(currentRoute());

window.addEventListener('hashchange', () => {
  route.value = currentRoute();
});

export function go(to: Route): void {
  location.hash = href(to);
}

/** What follows the name of a page that keeps its state in its address. */
export function routeParts(): readonly string[] {
  return (route.value.page === 'study' && route.value.parts) || [];
}

/** Changes such a page's address, without a step for the browser's Back button. */
export function stayAt(to: Route): void {
  history.replaceState(null, '', href(to));
  route.value = to;
}
