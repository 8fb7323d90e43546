// The server of `tapis web`: the app's files, the online tables, and two routes about them.
import { createServer, type IncomingMessage } from 'node:http';
import { hostUrl, isOwnHost, isOwnOrigin, networkAddress, reachOf } from './addresses.ts';
import { appFiles, refuse, sendJson } from './app-files.ts';
import { type Address, isEveryInterface, listen, stop, urlOf } from './listen.ts';
import type { ServerInfo } from './tables/messages.ts';
import { startTables, type TablesOptions } from './tables/service.ts';
import { builtApp } from './web-server.ts';

export interface ServerOptions extends Address, Omit<TablesOptions, 'appFolder' | 'accepts'> {
  /** Where the built app is, if not in this package. */
  readonly appFolder?: string | undefined;
  /** The address that people use, behind a proxy or a tunnel. It ends with a slash. */
  readonly publicUrl?: string | undefined;
}

export interface RunningServer {
  /** Where this computer reaches it. */
  readonly url: string;
  /** Where other devices reach it, if they can. */
  readonly sharedUrl: string | undefined;
  /** Finishes the moves under way, then closes the connections and the store. */
  stop(): Promise<void>;
}

const UNKNOWN_HOST =
  'Tapis does not answer to this name. To use it, start the server with: tapis web --public-url URL';

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { publicUrl } = options;
  const appFolder = builtApp(options.appFolder);
  const sendFile = appFiles(appFolder);
  const names = [options.host.toLowerCase(), ...(publicUrl ? [new URL(publicUrl).hostname] : [])];
  let networkUrl: string | undefined;

  function infoFor({ headers, socket }: IncomingMessage): ServerInfo {
    const hostname = hostUrl(headers.host)?.hostname ?? '';
    // A link to "localhost" would mean something else on a friend's phone.
    const local = [hostname, socket.remoteAddress ?? ''].every((it) => reachOf(it) === 'computer');
    const url = publicUrl ?? (local ? networkUrl : undefined);
    return { tables: true, url, reach: reachOf(url ? new URL(url).hostname : hostname) };
  }

  const server = createServer(async (request, response) => {
    if (!isOwnHost(request.headers.host, names)) return refuse(response, 421, UNKNOWN_HOST);
    const reads = request.method === 'GET' || request.method === 'HEAD';
    const [path] = reads ? (request.url ?? '').split('?') : [];
    if (path === '/server.json') return sendJson(response, 200, infoFor(request));
    if (path !== '/health') return sendFile(request, response);
    if (await tables.isHealthy()) sendJson(response, 200, { status: 'ok' });
    else sendJson(response, 503, { status: 'store-unavailable' });
  });
  const tables = await startTables(server, {
    ...options,
    appFolder,
    accepts: (headers) => isOwnHost(headers.host, names) && isOwnOrigin(headers, publicUrl),
  });

  try {
    const url = await listen(server, options);
    const host = isEveryInterface(options.host) && networkAddress();
    networkUrl = host ? urlOf({ host, port: Number(new URL(url).port || 80) }) : undefined;
    return {
      url,
      sharedUrl: publicUrl ?? networkUrl,
      stop: () => tables.stop().then(() => stop(server)),
    };
  } catch (error) {
    await tables.stop();
    throw error;
  }
}
