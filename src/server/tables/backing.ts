import type { ServerOptions } from 'socket.io';
import { FileStore } from './file-store.ts';
import type { Log } from './log.ts';
import type { Store } from './store.ts';

/** Where the tables are kept, and how the processes that share them hear of each other. */
export interface Backing {
  readonly store: Store;
  /** Absent for a process on its own. */
  readonly adapter?: ServerOptions['adapter'];
  close(): void;
}

export type Place = { readonly folder: string } | { readonly redis: string };

export async function openBacking(place: Place, log: Log): Promise<Backing> {
  if ('folder' in place) return { store: new FileStore(place.folder), close: () => undefined };
  return (await import('./redis.ts')).connectRedis(place.redis, log);
}
