// Serves the built web app, and any JSON routes that a command adds to it.
import { existsSync } from 'node:fs';
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
} from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { isOwnHost } from './addresses.ts';

/** This is the same folder whether the module runs from `src` or from `dist`. */
export const BUILT_APP = fileURLToPath(new URL('../../dist/web', import.meta.url));

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  ...['worker', 'style', 'img', 'font', 'connect', 'manifest'].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const SECURITY_HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  // These two isolate the page, and only an isolated page may share memory with its workers.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/** The built files have simple names, so any path with an escape, `..` or a hidden file is refused. */
const APP_PATH = /^(\/[\w-][\w.-]*)*\/?$/;

const UNKNOWN_HOST =
  'Tapis does not answer to this host name. Behind a proxy or a tunnel, use: tapis web --public-url URL';

/** Answers a GET request with a status and a JSON body. It must not reject. */
export type JsonRoute = (
  request: IncomingMessage,
  query: URLSearchParams,
) => Promise<[status: number, body: object]>;

/** The server answers to this computer's own names and addresses, and to `hostNames`. */
export function createWebServer(
  folder: string = BUILT_APP,
  hostNames: readonly string[] = [],
  routes: Readonly<Record<string, JsonRoute>> = {},
): Server {
  const sendFile = appFiles(folder);
  return createServer(async (request, response) => {
    if (!isOwnHost(request.headers.host, hostNames)) return refuse(response, 421, UNKNOWN_HOST);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return refuse(response.setHeader('Allow', 'GET, HEAD'), 405, 'Method not allowed');
    }
    const [path = '', query] = (request.url ?? '').split('?');
    const route = Object.hasOwn(routes, path) && routes[path];
    if (!route) return sendFile(request, response);
    const [status, body] = await route(request, new URLSearchParams(query));
    response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    response.end(`${JSON.stringify(body)}\n`);
  });
}

/** Answers requests with the files of the built web app in `folder`, and with nothing else. */
export function appFiles(folder: string): RequestListener {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`The web app is not in ${folder}. Build it with: npm run build`);
  }
  // `dev` looks at the disk on each request. A list made at the start would go stale when the
  // package is updated under a running server, and sirv crashes on a listed file that is gone.
  const send = sirv(folder, { dev: true, etag: true, brotli: true, gzip: true });
  return (request, response) => {
    const { url = '', headers } = request;
    const [path = ''] = url.split('?');
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
    if (!APP_PATH.test(path)) return refuse(response, 404, 'Not found');
    // An asset has a hash of its content in its name, so it never changes.
    const caching = path.startsWith('/assets/')
      ? 'public, max-age=31536000, immutable'
      : 'no-cache';
    response.setHeader('Cache-Control', caching).setHeader('Vary', 'Accept-Encoding');
    // sirv throws on a backward range. The app needs no ranges, and a server may ignore them.
    delete headers.range;
    // `br;q=0` refuses an encoding, but sirv would take it as accepted.
    headers['accept-encoding'] = String(headers['accept-encoding'] ?? '')
      .split(',')
      .filter((encoding) => !/;\s*q=0(\.0*)?\s*$/i.test(encoding))
      .join(',');
    send(request, response, () => refuse(response, 404, 'Not found'));
  };
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain', 'Cache-Control': 'no-store' });
  response.end(`${reason}\n`);
}
