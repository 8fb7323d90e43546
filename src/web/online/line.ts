import { io, type Socket } from 'socket.io-client';
import { secureRandom } from '../../core/random.ts';
import type * as Messages from '../../server/tables/messages.ts';
import { deviceStore } from '../storage/local.ts';

export type Line = Socket<Messages.ServerEvents, Messages.ClientEvents>;

const TOKEN_KEY = 'table-token';
const PATIENCE_MS = 20_000;

/** One for this browser, so that any of its tabs finds its seat. */
function token(): string {
  const stored = deviceStore.read(TOKEN_KEY);
  if (stored && /^[\da-f]{32}$/.test(stored)) return stored;
  const fresh = Array.from({ length: 32 }, () => secureRandom(16).toString(16)).join('');
  deviceStore.write(TOKEN_KEY, fresh);
  return fresh;
}

/** A connection to the server that served this page, under whatever path it did. */
export function dial({ reconnection }: { readonly reconnection: boolean }): Line {
  return io(location.origin, {
    path: new URL('tables/socket', location.href).pathname,
    transports: ['websocket'],
    auth: { protocol: 1, token: token() } satisfies Messages.Credentials,
    forceNew: true,
    reconnection,
    reconnectionDelay: 250,
    reconnectionDelayMax: 3000,
    ackTimeout: PATIENCE_MS,
  });
}

/** Why the server turned a connection away, if it did, rather than fail to answer. */
export function refusalIn(error: Error): Messages.Refused | undefined {
  return (error as { data?: Messages.Refused }).data;
}
