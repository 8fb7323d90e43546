// The server of `tapis web`: the app's files, the online tables, and two routes that describe them.
import type { IncomingMessage } from 'node:http';
import { hostUrl, isOwnHost, isOwnOrigin, reachOf } from './addresses.ts';
import { type Address, listen, networkUrl, stop } from './listen.ts';
import type { ServerInfo } from './tables/messages.ts';
import { startTables, type TablesOptions } from './tables/service.ts';
import { createWebServer } from './web-server.ts';

export interface ServerOptions extends Address, TablesOptions {
  /** The address that people use, behind a proxy or a tunnel. It ends with a slash. */
  readonly publicUrl?: string | undefined;
}

interface RunningServer {
  /** The address for this computer. */
  readonly url: string;
  /** The address for other devices, if they can reach the server. */
  readonly sharedUrl: string | undefined;
  /** Finishes storing the moves under way, then closes the connections and the store. */
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { publicUrl } = options;
  const names = [options.host, ...(publicUrl ? [new URL(publicUrl).hostname] : [])];

  function infoFor({ headers, socket }: IncomingMessage): ServerInfo {
    const hostname = hostUrl(headers.host)?.hostname ?? '';
    // An invitation to "localhost" would not work on a friend's phone.
    const local = [hostname, socket.remoteAddress ?? ''].every((it) => reachOf(it) === 'computer');
    const url = publicUrl ?? (local ? networkUrl(server) : undefined);
    return { tables: true, url, reach: reachOf(url ? new URL(url).hostname : hostname) };
  }

  const server = createWebServer(options.appFolder, names, {
    '/server.json': async (request) => [200, infoFor(request)],
    '/health': async () =>
      (await tables.isHealthy()) ? [200, { status: 'ok' }] : [503, { status: 'store-unavailable' }],
  });
  const tables = await startTables(
    server,
    options,
    (headers) => isOwnHost(headers.host, names) && isOwnOrigin(headers, publicUrl),
  );
  const url = await listen(server, options).catch(async (error: unknown) => {
    await tables.stop();
    throw error;
  });
  const sharedUrl = publicUrl ?? networkUrl(server);
  return { url, sharedUrl, stop: () => tables.stop().then(() => stop(server)) };
}
