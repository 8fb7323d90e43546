// The app's IndexedDB database, and how its tabs hear of each other's changes. See README.md.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { type Text, text } from '../../core/text.ts';
import type { Balance, LedgerRow } from '../../games/carryover.ts';
import { notify } from '../shell/notices.ts';
import type { GameSummary } from './saved-game.ts';

const NAME = 'tapis';
const VERSION = 1;

interface Schema extends DBSchema {
  games: { key: string; value: GameSummary; indexes: { byDate: [draft: number, updated: number] } };
  /** A game's moves as a JSON array, by its id. The history can then list games without them. */
  moves: { key: string; value: string };
  values: { key: string; value: string };
  ledger: { key: [game: string, round: number, id: string]; value: LedgerRow };
  balances: { key: string; value: Balance };
  /** The fingerprints of what has been imported from Web Storage. */
  imported: { key: string; value: readonly string[] };
}

const STORES = ['games', 'moves', 'values', 'ledger', 'balances', 'imported'] as const;

export type Transaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<
  Schema,
  typeof STORES,
  Mode
>;
export type AnyTransaction = Transaction<'readonly' | 'readwrite'>;

const words = {
  blocked: text(
    'This browser blocks storage. You can play, but games will be lost when you close or reload the page.',
    'Ce navigateur bloque le stockage. Vous pouvez jouer, mais vos parties seront perdues si vous fermez ou rechargez la page.',
    'Dieser Browser blockiert den Speicher. Du kannst spielen, aber beim Schliessen oder Neuladen gehen die Partien verloren.',
  ),
  full: text(
    'Storage is full, so nothing new is being saved. You can keep playing. To make room, delete some games from the history.',
    "Le stockage est plein : plus rien n'est enregistré. Vous pouvez continuer à jouer. Pour faire de la place, supprimez des parties dans l'historique.",
    'Der Speicher ist voll, darum wird nichts Neues gespeichert. Du kannst weiterspielen. Lösche Partien im Verlauf, um Platz zu schaffen.',
  ),
  newer: text(
    'Your games were stored by a newer version of Tapis. Update this page to see them and to save new ones.',
    'Vos parties ont été enregistrées par une version plus récente de Tapis. Mettez cette page à jour pour les voir et en enregistrer de nouvelles.',
    'Deine Partien stammen von einer neueren Version von Tapis. Aktualisiere diese Seite, um sie zu sehen und neue zu speichern.',
  ),
};

const CAUSES: Readonly<Record<string, Text>> = {
  QuotaExceededError: words.full,
  VersionError: words.newer,
};

/** Tells the person that the browser has refused storage. Any other error is thrown again. */
export function reportRefusal(error: unknown): void {
  if (!(error instanceof DOMException)) throw error;
  notify(CAUSES[error.name] ?? words.blocked);
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

/** Closes the connection. The next transaction opens it again. */
function disconnect(): void {
  connection?.then((database) => database.close(), reportRefusal);
  connection = undefined;
}

async function connect(): Promise<IDBPDatabase<Schema>> {
  // Safari's Lockdown Mode removes IndexedDB altogether.
  if (!globalThis.indexedDB) throw new DOMException('There is no IndexedDB.', 'SecurityError');
  return await openDB<Schema>(NAME, VERSION, {
    upgrade(database) {
      database
        .createObjectStore('games', { keyPath: 'id' })
        .createIndex('byDate', ['draft', 'updated']);
      database.createObjectStore('moves');
      database.createObjectStore('values');
      database.createObjectStore('ledger', { keyPath: ['game', 'round', 'id'] });
      database.createObjectStore('balances');
      database.createObjectStore('imported');
    },
    // A newer version of the app, in another tab, waits for this connection to close.
    blocking: disconnect,
    terminated: disconnect,
  });
}

/**
 * Runs `job` in one transaction, and returns its result after the commit. If the browser
 * refuses, nothing is written, the person is told, and the result is `undefined`. The job may await
 * only the transaction's own requests, since a transaction commits as soon as it is idle.
 */
export async function transact<Mode extends 'readonly' | 'readwrite', Result>(
  mode: Mode,
  job: (transaction: Transaction<Mode>) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    connection ??= connect();
    const transaction = (await connection).transaction(STORES, mode);
    const working = job(transaction).catch((error: unknown) => {
      try {
        transaction.abort();
      } catch {
        // A failed request has aborted the transaction already.
      }
      throw transaction.error ?? error;
    });
    const [result, commit] = await Promise.allSettled([working, transaction.done]);
    if (result.status === 'rejected') throw result.reason;
    if (commit.status === 'rejected') throw commit.reason;
    return result.value;
  } catch (error) {
    reportRefusal(error);
    disconnect();
    return undefined;
  }
}

/** The entries of the store `values`: all of them, or those in a range of keys. */
export async function getValues(
  transaction: AnyTransaction,
  range?: IDBKeyRange,
): Promise<Map<string, string>> {
  const store = transaction.objectStore('values');
  const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return new Map(keys.map((key, index) => [key, values[index] ?? '']));
}

let askedToPersist = false;

/** Asks the browser never to clear this storage by itself. A page on plain HTTP cannot ask. */
export function askToPersist(): void {
  if (!askedToPersist) navigator.storage?.persist().catch(console.error);
  askedToPersist = true;
}

interface Change {
  /** `games` includes the casino's chips. */
  readonly topic: 'games' | 'values' | 'everything';
  readonly byOtherTab: boolean;
}

type Listener = (change: Change) => unknown;

const listeners = new Set<Listener>();
let otherTabs: BroadcastChannel | undefined;

/** Returns the function that ends the subscription. */
export function onChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

async function tellListeners(change: Change): Promise<void> {
  for (const listener of [...listeners]) await listener(change);
}

export function tellOtherTabs(topic: Change['topic']): void {
  otherTabs?.postMessage(topic);
}

/** Tells every tab of a change. It resolves once this tab's listeners have handled it. */
export function publish(topic: Change['topic']): Promise<void> {
  tellOtherTabs(topic);
  return tellListeners({ topic, byOtherTab: false });
}

export function listenToOtherTabs(): void {
  otherTabs = new BroadcastChannel(NAME);
  otherTabs.onmessage = ({ data }) => tellListeners({ topic: data, byOtherTab: true });
  // A tab in the background may have been frozen, and have missed messages.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) void tellListeners({ topic: 'everything', byOtherTab: true });
  });
}
