import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { io, type Socket } from 'socket.io-client';
import type { Text } from '../../../core/text.ts';
import * as Messages from '../../../server/tables/messages.ts';
import type { Setup } from '../../games/web-game.ts';
import { dismiss, notify } from '../../shell/notices.ts';
import { settings } from '../../shell/settings.ts';
import { updateApp } from '../../shell/update.ts';
import { deviceStore } from '../../storage/local.ts';
import { sentence, words } from '../words.ts';

export type TableSocket = Socket<Messages.ServerEvents, Messages.ClientEvents>;

const TOKEN_KEY = 'table-token';
const ACK_TIMEOUT_MS = 20_000;
const RETRY_MS = 1000;

/** 128 random bits in hexadecimal. */
export function newSecret(): string {
  return bytesToHex(randomBytes(16));
}

/** The token holds this browser's seats, so all of its tabs are the same player. */
function token(): string {
  const stored = deviceStore.read(TOKEN_KEY);
  if (stored && /^[\da-f]{32}$/.test(stored)) return stored;
  const fresh = newSecret();
  deviceStore.write(TOKEN_KEY, fresh);
  return fresh;
}

/** Connects to the server that this page came from, also under a sub-path. */
export function connect(): TableSocket {
  // The script's name has a hash of the whole app, from which the server can tell an outdated page.
  const script = document.querySelector<HTMLScriptElement>('script[type=module]');
  return io(location.origin, {
    path: new URL('tables/socket', location.href).pathname,
    transports: ['websocket'],
    auth: { protocol: Messages.PROTOCOL, token: token(), app: script?.src.split('/').at(-1) },
    forceNew: true,
    reconnectionDelay: 250,
    reconnectionDelayMax: 3000,
    ackTimeout: ACK_TIMEOUT_MS,
  });
}

export function delay(milliseconds = RETRY_MS): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Returns the server's reply, or nothing if none comes. After a rate limit it tries again. */
export async function request(
  socket: TableSocket,
  asked: Messages.Request,
): Promise<Messages.Reply | undefined> {
  // Socket.IO would queue the request for the next connection, and send it before that has joined.
  for (const { id } = socket; socket.connected && socket.id === id; await delay()) {
    const reply = await socket.emitWithAck('ask', asked).catch(() => undefined);
    if (reply?.ok !== false || reply.reason !== 'too-fast') return reply;
  }
  return undefined;
}

/** The refusal in a connection error. There is none if the server did not answer at all. */
export function refusalIn(error: Error): Messages.Refused | undefined {
  return (error as { data?: Messages.Refused }).data;
}

/** Shows why the server refuses. If the app's version is the cause, it tries an update first. */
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

/** Opens a table and returns its code, or shows why not. Rejects if the server does not answer. */
export async function openTable(game: string, setup: Setup<unknown>): Promise<string | undefined> {
  const socket = connect();
  const [{ options, level }, { name }] = [setup, settings.peek()];
  const reply = await new Promise<Messages.Reply>((resolve, reject) => {
    socket.on('connect_error', (error) => {
      const refusal = refusalIn(error);
      if (refusal) resolve(refusal);
      else reject(error);
    });
    socket.emitWithAck('ask', { kind: 'open', game, options, level, name }).then(resolve, reject);
  }).finally(() => socket.close());
  if (reply.ok) return reply.code;
  await explain(reply, notify);
  return undefined;
}
