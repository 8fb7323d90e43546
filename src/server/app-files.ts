import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import sirv from 'sirv';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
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

/** The build names its files plainly, so escapes, `..` and hidden files need no second look. */
const APP_PATH = /^(\/[\w-][\w.-]*)*\/?$/;

/** These files have a hash of their content in their names, so they never change. */
const HASHED_PATH = /^\/assets\//;

/** Answers requests with the files of the built web app in `folder`, and with nothing else. */
export function appFiles(folder: string): RequestListener {
  // `dev` looks at the disk on each request. A list made at the start would go stale when the
  // package is updated under a running server, and sirv crashes on a listed file that is gone.
  const send = sirv(folder, { dev: true, etag: true, brotli: true, gzip: true });
  return (request, response) => {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.setHeader('Allow', 'GET, HEAD');
      return refuse(response, 405, 'Method not allowed');
    }
    const [path = ''] = (request.url ?? '').split('?');
    if (!APP_PATH.test(path)) return refuse(response, 404, 'Not found');
    const lifetime = HASHED_PATH.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache';
    response.setHeader('Cache-Control', lifetime);
    response.setHeader('Vary', 'Accept-Encoding');
    simplify(request);
    send(request, response, () => refuse(response, 404, 'Not found'));
  };
}

/** Takes out of a request what sirv would misread. */
function simplify({ headers }: IncomingMessage): void {
  // It throws on a backward range. The app has no use for ranges, and a server may ignore them.
  delete headers.range;
  // It reads `br;q=0`, which refuses an encoding, as if it accepted it.
  headers['accept-encoding'] = String(headers['accept-encoding'] ?? '')
    .split(',')
    .filter((encoding) => !/;\s*q=0(\.0*)?\s*$/i.test(encoding))
    .join(',');
}

export function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, {
    'Content-Type': 'text/plain; charset=utf-8',
    'Cache-Control': 'no-store',
  });
  response.end(`${reason}\n`);
}

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(`${JSON.stringify(body)}\n`);
}
