// A fake browser for the tests of storage. Each test starts with an empty one.

import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, vi } from 'vitest';
import { openFile } from '../history/open-file.ts';
import { publish, transact } from './database.ts';
import { listGames, readGame, unsavedGames } from './games.ts';
import { deviceStore } from './local.ts';
import { importOldStorage } from './open.ts';

// The real list holds boards, which need a browser.
vi.mock('../games/list.ts', async () => {
  const { GAME_NAMES } = await import('../../games/catalog.ts');
  const documents = async () => (await import('../games/jass/slate/document.ts')).slateFormat;
  const listing = (name) => ({
    pages: name === 'jass' ? [{ name: 'slate', documents }] : [],
    load: async () => ({
      webGame: await (await import('../../games/catalog.ts')).describeGame(name),
    }),
  });
  return { webGames: Object.fromEntries(GAME_NAMES.map((name) => [name, listing(name)])) };
});

class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  removeItem(key) {
    delete this[key];
  }
}

export const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');
export const oldStorage = (name) => JSON.parse(fixture(`${name}/browser-storage.json`));

export async function start() {
  await importOldStorage();
  await publish('everything');
}

/** Starts the app with an empty database, and with this in Web Storage. */
export async function newBrowser(local = {}, session = {}) {
  await transact('readwrite', (it) =>
    Promise.all([...it.objectStoreNames].map((name) => it.objectStore(name).clear())),
  );
  unsavedGames.clear();
  vi.stubGlobal('window', {
    localStorage: Object.assign(new FakeStorage(), local),
    sessionStorage: Object.assign(new FakeStorage(), session),
  });
  await start();
}

/** Has the browser abort every transaction that writes, once `allowed` writes have been made. */
export function failWrites(allowed = 0) {
  const { put } = IDBObjectStore.prototype;
  const aborted = new Set();
  let count = 0;
  // Only the browser itself could abort a transaction after that.
  vi.spyOn(IDBTransaction.prototype, 'commit').mockImplementation(() => {});
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (count++ >= allowed && !aborted.has(this.transaction)) {
      aborted.add(this.transaction);
      queueMicrotask(() => this.transaction.abort());
    }
    return put.apply(this, args);
  });
}

beforeEach(() => {
  vi.stubGlobal('navigator', {});
  return newBrowser();
});
afterEach(() => vi.restoreAllMocks());

export const all = (store) => transact('readonly', (it) => it.objectStore(store).getAll());
export const chips = async () => (await all('balances'))[0]?.chips;
export const plain = ({ draft, revision, ...game }) => game;
export const games = async () =>
  Promise.all((await listGames()).map(async ({ id }) => plain(await readGame(id))));
export const slates = () => deviceStore.keys().filter((key) => key.startsWith('document:'));

/** What an export must carry. */
export async function contents() {
  const keys = deviceStore.keys().filter((key) => !/^(current|setup|table|unreadable)/.test(key));
  return {
    games: (await games()).sort((a, b) => (a.id < b.id ? -1 : 1)),
    values: Object.fromEntries(keys.map((key) => [key, deviceStore.read(key)])),
    chips: await chips(),
  };
}

export function saved(id, columns, updated = columns.length) {
  const players = [{ kind: 'human' }, { kind: 'human', name: 'Zoé "🃏"' }];
  const moves = [...columns];
  const record = { version: 1, game: 'connect4', options: { size: '8x8' }, players, moves };
  const tally = { won: 0, drawn: 0, lost: 0 };
  return { version: 1, id, updated, over: false, winners: [], tally, record };
}
export const columnsOf = async (id) => (await readGame(id)).record.moves.join('');
export const open = (content) => openFile(new Blob([content]));
