import { availableParallelism } from 'node:os';
import { type MessagePort, parentPort, Worker } from 'node:worker_threads';
import { type Endpoint, expose, type Remote, wrap } from 'comlink';

/** A worker thread. It keeps the process alive only while a call is under way. */
export interface Thread<Api> {
  /** The methods that the worker gave to `serve`. Calls reject if the thread dies or is stopped. */
  readonly remote: Remote<Api>;
  stop(): Promise<void>;
}

/** The default number of threads for a search: one for each core, up to eight. */
export function usualThreads(): number {
  return Math.min(availableParallelism(), 8);
}

/**
 * `.js` in a build, and `.ts` when tests and scripts run the sources. It is undefined in a bundle,
 * which lacks the workers' files and so cannot start threads.
 */
const EXTENSION = /\/node\/threads(\.[jt]s)(\?|$)/.exec(import.meta.url)?.[1];

export const canStartThreads = EXTENSION !== undefined;

/** Node's ports hand over the bare message, where comlink expects a browser's event. */
function endpointOf(port: Worker | MessagePort): Endpoint {
  const events = new EventTarget();
  port.on('message', (data) => events.dispatchEvent(new MessageEvent('message', { data })));
  return {
    postMessage: (message, transfer) => port.postMessage(message, transfer as ArrayBuffer[]),
    addEventListener: (type, listener) => events.addEventListener(type, listener),
    removeEventListener: (type, listener) => events.removeEventListener(type, listener),
  };
}

/** How to start a worker on a module that is named without its extension. */
export function workerSetup(module: URL): { readonly file: URL; readonly execArgv: string[] } {
  // The parent's flags, such as --input-type or a test runner's, may not suit a worker.
  const execArgv =
    EXTENSION === '.ts'
      ? ['--import', new URL('../../scripts/register-tsx.js', import.meta.url).href]
      : [];
  return { file: new URL(module.href + EXTENSION), execArgv };
}

/**
 * Runs a module that calls `serve`. Name it without its extension:
 * `startThread<Api>(new URL('./my-worker', import.meta.url))`.
 */
export function startThread<Api>(module: URL, workerData?: unknown): Thread<Api> {
  const { file, execArgv } = workerSetup(module);
  const worker = new Worker(file, { execArgv, workerData });
  const methods = wrap<Api>(endpointOf(worker));
  const waiting = new Set<(reason: unknown) => void>();
  let death: unknown;
  let stopping = false;
  worker.unref();

  // Comlink itself would wait forever for an answer from a dead thread.
  function die(reason: unknown): void {
    death ??= reason;
    for (const reject of waiting) reject(death);
  }
  worker.on('error', die);
  worker.on('exit', () => die(new Error('The worker thread has stopped')));

  function call(name: string | symbol, args: unknown[]): Promise<unknown> {
    if (death) return Promise.reject(death);
    return new Promise((resolve, reject) => {
      waiting.add(reject);
      worker.ref();
      const method = Reflect.get(methods, name) as (...args: unknown[]) => Promise<unknown>;
      method(...args)
        .then(resolve, reject)
        .finally(() => {
          waiting.delete(reject);
          // A late answer must not let the process end before `stop` has resolved.
          if (waiting.size === 0 && !stopping) worker.unref();
        });
    });
  }

  return {
    remote: new Proxy({} as Remote<Api>, {
      // With a `then`, the remote would be taken for a promise when an async function returns it.
      get: (_, name) => (name === 'then' ? undefined : (...args: unknown[]) => call(name, args)),
    }),
    async stop() {
      stopping = true;
      await worker.terminate();
    },
  };
}

/** In a worker module: offers the methods of `api` to the thread that started it. */
export function serve(api: object): void {
  if (!parentPort) throw new Error('serve() must run in a worker thread');
  expose(api, endpointOf(parentPort));
}
