import { GAME_NAMES, type GameName } from '../../games/catalog.ts';

/** What follows the `?` of an address. */
export type Params = Readonly<Record<string, string>>;

/** Pages live in the fragment, so any static host serves them all without being configured. */
export type Route =
  | { readonly page: 'home' | 'history' }
  /** A tournament that `tapis results` serves: its standings, or the game that `params` name. */
  | { readonly page: 'results'; readonly params: Params }
  | {
      readonly page: 'game';
      readonly game: GameName;
      /** A saved game's id. Without one, the page continues the game in progress or starts one. */
      readonly id?: string | undefined;
      /** The options that the game must have. They apply only without an id. */
      readonly params?: Params;
    }
  | {
      readonly page: 'table';
      readonly code: string;
      /** The secret of a link that moves a seat. `href` omits it, to keep it off the address bar. */
      readonly key?: string;
    }
  | {
      readonly page: 'study';
      readonly game: GameName;
      readonly name: string;
      /** The page's own state: what it shows, such as a position, and with which options. */
      readonly parts?: readonly string[];
      readonly params?: Params;
    }
  | {
      readonly page: 'replay' | 'review';
      readonly id: string;
      /** How many moves have been made on the board. */
      readonly move?: number | undefined;
    };

export function href(route: Route): string {
  switch (route.page) {
    case 'home':
      return '#/';
    case 'history':
      return '#/history';
    case 'results':
      return address(['results'], route.params);
    case 'game':
      return route.id
        ? address([route.game, 'game', route.id])
        : address([route.game], route.params);
    case 'table':
      return address(['table', route.code]);
    case 'study':
      return address([route.game, route.name, ...(route.parts ?? [])], route.params);
    default: {
      const path = ['history', route.id, ...(route.page === 'review' ? ['review'] : [])];
      return address(path, route.move === undefined ? {} : { move: `${route.move}` });
    }
  }
}

/** The private link that moves a seat to the device that opens it. */
export function seatHref(code: string, key: string): string {
  return address(['seat', code, key]);
}

function address(path: readonly string[], params: Params = {}): string {
  const query = `${new URLSearchParams(params)}`;
  return `#/${path.join('/')}${query && `?${query}`}`;
}

/** Punctuation that sticks to a link in a sentence, in its plain and its percent-encoded forms. */
const TRAILING = /([.,;:!?)\]'">*_~\s]|\P{ASCII}|%(20|22|3[Ee]|[89A-Fa-f]\w))+$/u;

/** A table's code or a seat's key, without the text that may follow a link. */
const leadingWord = (segment = ''): string => segment.replace(/[^a-z\d].*/s, '');

/** An address that is not recognised leads to the home page. */
export function parseAddress(fragment: string): Route {
  // A tracker appends its own "?" or "&" to a link, whatever the link already has.
  const [path = '', ...pairs] = fragment.replace(TRAILING, '').split(/[?&]/);
  const query = [...new URLSearchParams(pairs.join('&'))];
  const params = Object.fromEntries(query.filter(([name]) => !name.startsWith('utm')));
  const segments = path.replace(TRAILING, '').toLowerCase().split(/[#/]/);
  const [first, second, ...parts] = segments.filter(Boolean);

  const code = leadingWord(second).toUpperCase();
  if (first === 'table') return { page: 'table', code };
  if (first === 'seat') return { page: 'table', code, key: leadingWord(parts[0]) };
  if (first === 'results') return { page: 'results', params };
  if (first === 'history') {
    if (!second) return { page: 'history' };
    const move = /^\d+$/.test(params.move ?? '') ? Number(params.move) : undefined;
    return { page: parts[0] === 'review' ? 'review' : 'replay', id: second, move };
  }
  const game = GAME_NAMES.find((name) => name === first);
  if (!game) return { page: 'home' };
  if (!second && Object.keys(params).length > 0) return { page: 'game', game, params };
  if (!second || second === 'game') return { page: 'game', game, id: parts[0] };
  return { page: 'study', game, name: second, parts, params };
}
