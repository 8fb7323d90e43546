import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { InputError } from '../core/errors.ts';
import { quote, type Text, text } from '../core/text.ts';
import { networkAddress } from './addresses.ts';

export const LOOPBACK = '127.0.0.1';

export interface Address {
  /** Port 0 picks a free port. */
  readonly port: number;
  readonly host: string;
}

const words = {
  taken: ({ port }: Address): Text =>
    text(
      `port ${port} is already in use; choose another with --port, or any free one with --port 0`,
      `le port ${port} est déjà utilisé ; choisissez-en un autre avec --port, ou un port libre avec --port 0`,
      `Port ${port} ist schon belegt; wähle mit --port einen anderen oder mit --port 0 einen freien`,
    ),
  forbidden: ({ port }: Address): Text =>
    text(
      `you are not allowed to use port ${port}; choose one above 1023 with --port`,
      `vous n'avez pas le droit d'utiliser le port ${port} ; choisissez-en un au-dessus de 1023 avec --port`,
      `du darfst Port ${port} nicht verwenden; wähle mit --port einen über 1023`,
    ),
  badHost: ({ host }: Address): Text =>
    text(
      `${quote(host)} is not an address of this computer; try --host ${LOOPBACK}, or 0.0.0.0 for the whole network`,
      `${quote(host)} n'est pas une adresse de cet ordinateur ; essayez --host ${LOOPBACK}, ou 0.0.0.0 pour tout le réseau`,
      `${quote(host)} ist keine Adresse dieses Computers; versuche --host ${LOOPBACK} oder 0.0.0.0 für das ganze Netz`,
    ),
};

/** The system errors that the user can avoid by choosing another port or host. */
const CAUSES: Readonly<Record<string, (address: Address) => Text>> = {
  EADDRINUSE: words.taken,
  EACCES: words.forbidden,
  EADDRNOTAVAIL: words.badHost,
  EAFNOSUPPORT: words.badHost,
  EINVAL: words.badHost,
  ENOTFOUND: words.badHost,
  EAI_AGAIN: words.badHost,
};

/** Starts a server, and returns the URL at which this computer reaches it. */
export async function listen(server: Server, address: Address): Promise<string> {
  // Node would listen on every interface if the host were empty, which must not happen by accident.
  if (address.host.trim() === '') throw new InputError(words.badHost(address));
  try {
    await once(server.listen({ port: address.port, host: address.host }), 'listening');
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
    throw cause ? new InputError(cause(address)) : error;
  }
  const { port } = server.address() as AddressInfo;
  return urlOf({ port, host: address.host });
}

function isEveryInterface(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

export function urlOf({ port, host }: Address): string {
  // A browser stores its games by origin, so the owner's address stays the same on a shared server.
  const name = isEveryInterface(host) ? LOOPBACK : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
}

/** The URL for other devices on the network, if the server listens on every interface. */
export function networkUrl(server: Server): string | undefined {
  const { address = '', port = 0 } = (server.address() ?? {}) as Partial<AddressInfo>;
  const host = isEveryInterface(address) && networkAddress();
  return host ? urlOf({ host, port }) : undefined;
}

/** Closes idle connections too, because browsers would keep them open for minutes. */
export async function stop(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  server.closeAllConnections();
  await closed;
}
