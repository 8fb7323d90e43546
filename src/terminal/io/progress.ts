import { setImmediate as nextTurn } from 'node:timers/promises';

const WIDTH = 30;
const REDRAW_MILLISECONDS = 100;

interface Progress {
  /** Aborts on the first Ctrl-C, so that the work can end early and still report. */
  readonly signal: AbortSignal;
  /** Await it now and then, or a busy loop would never notice Ctrl-C. */
  show(done: number, total: number): Promise<void>;
}

/**
 * Runs long work with a progress bar on standard error, if that is a terminal. The bar of
 * `@clack/prompts` would end the process on Ctrl-C, and lose the results so far.
 */
export async function withProgress<Result>(
  work: (progress: Progress) => Promise<Result>,
): Promise<Result> {
  const interrupt = new AbortController();
  const abort = (): void => interrupt.abort();
  const draw = (line: string): void => {
    if (process.stderr.isTTY) process.stderr.write(`\r${line}\x1b[K`);
  };
  let drawnAt = 0;
  async function show(done: number, total: number): Promise<void> {
    if (Date.now() - drawnAt < REDRAW_MILLISECONDS) return;
    drawnAt = Date.now();
    const filled = Math.round(WIDTH * Math.min(1, done / total));
    draw(`${'█'.repeat(filled)}${'░'.repeat(WIDTH - filled)} ${done}/${total}`);
    await nextTurn();
  }

  process.once('SIGINT', abort);
  try {
    return await work({ signal: interrupt.signal, show });
  } finally {
    process.off('SIGINT', abort);
    draw('');
  }
}
