import { io, type Socket } from 'socket.io-client';
import { secureRandom } from '../../../core/random.ts';
import type { Text } from '../../../core/text.ts';
import * as Messages from '../../../server/tables/messages.ts';
import type { LoadedGame } from '../../games/loaded-game.ts';
import type { Setup } from '../../games/web-game.ts';
import { dismiss, notify } from '../../shell/notices.ts';
import { settings } from '../../shell/settings.ts';
import { updateApp } from '../../shell/update.ts';
import { deviceStore } from '../../storage/local.ts';
import { sentence, words } from '../words.ts';

export type TableSocket = Socket<Messages.ServerEvents, Messages.ClientEvents>;

const TOKEN_KEY = 'table-token';
const ACK_TIMEOUT_MS = 20_000;

/** 128 random bits in hexadecimal. */
export function newSecret(): string {
  return Array.from({ length: 32 }, () => secureRandom(16).toString(16)).join('');
}

/** One for this browser, so that any of its tabs finds its seat. */
function token(): string {
  const stored = deviceStore.read(TOKEN_KEY);
  if (stored && /^[\da-f]{32}$/.test(stored)) return stored;
  const fresh = newSecret();
  deviceStore.write(TOKEN_KEY, fresh);
  return fresh;
}

/** A connection to the server that served this page, under whatever path it did. */
export function connect({ reconnection }: { readonly reconnection: boolean }): TableSocket {
  // The script's name has a hash of the whole app, by which the server tells an outdated page.
  const script = document.querySelector<HTMLScriptElement>('script[type=module]');
  const app = script?.src.split('/').at(-1);
  return io(location.origin, {
    path: new URL('tables/socket', location.href).pathname,
    transports: ['websocket'],
    auth: { protocol: Messages.PROTOCOL, token: token(), app },
    forceNew: true,
    reconnection,
    reconnectionDelay: 250,
    reconnectionDelayMax: 3000,
    ackTimeout: ACK_TIMEOUT_MS,
  });
}

const RETRY_MS = 1000;

export function aMoment(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
}

/** The server's reply, or nothing if none comes. A rate limit only slows it down. */
export async function request(
  socket: TableSocket,
  asked: Messages.Request,
): Promise<Messages.Reply | undefined> {
  // Socket.IO would keep it for the next connection, and send it before that has joined.
  for (const { id } = socket; socket.connected && socket.id === id; await aMoment()) {
    const reply = await socket.emitWithAck('ask', asked).catch(() => undefined);
    if (reply?.ok !== false || reply.reason !== 'too-fast') return reply;
  }
  return undefined;
}

/** Why the server turned a connection away, if it did, rather than fail to answer. */
export function refusalIn(error: Error): Messages.Refused | undefined {
  return (error as { data?: Messages.Refused }).data;
}

/** Shows why the server refuses. If that is for this app's version, it updates the app first. */
export async function explain(
  { reason, text }: Messages.Refused,
  show: (message: Text) => void,
): Promise<void> {
  if (reason === 'outdated' || reason === 'protocol') {
    show(words.updating);
    if (await updateApp().catch(reportError)) return;
    dismiss(words.updating);
  }
  show(sentence(text));
}

/** Opens a table and gives its code, or says why not. Rejects if the server does not answer. */
export async function openTable(
  loaded: LoadedGame,
  { options, level }: Setup<unknown>,
): Promise<string | undefined> {
  const socket = connect({ reconnection: false });
  const { name } = settings.peek();
  const reply = await new Promise<Messages.Reply>((resolve, reject) => {
    socket.on('connect_error', (error) => {
      const refusal = refusalIn(error);
      if (refusal) resolve(refusal);
      else reject(error);
    });
    const opening = { kind: 'open', game: loaded.name, options, level, name } as const;
    socket.emitWithAck('ask', opening).then(resolve, reject);
  }).finally(() => socket.close());
  if (reply.ok) return reply.code;
  await explain(reply, notify);
  return undefined;
}
