import { once } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import { type Page, renderPage } from './page.ts';

/** These switch to the alternate screen, with no cursor and no wrapping, and back again. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const RESTORE = '\x1b[?7h\x1b[?25h\x1b[?1049l';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Takes over the whole terminal, and restores it however the program ends. */
export class Display {
  private readonly page: () => Page;
  private readonly press: (key: string) => void;
  private borrowed = false;

  /** `press` is given a lower-case character, or a name such as `left`, `enter` or `ctrl-c`. */
  constructor(page: () => Page, press: (key: string) => void) {
    this.page = page;
    this.press = press;
  }

  /** Holds the screen for as long as `work` runs. */
  async during<Result>(work: () => Promise<Result>): Promise<Result> {
    emitKeypressEvents(process.stdin);
    this.borrow();
    try {
      return await work();
    } finally {
      this.giveBack();
    }
  }

  readonly redraw = (): void => {
    if (!this.borrowed) return;
    // A pseudo-terminal whose size nobody has set reports zeros.
    const [columns, rows] = [process.stdout.columns || 80, process.stdout.rows || 24];
    const lines = renderPage(this.page(), columns, rows);
    const frame = Array.from(
      { length: rows },
      (_, y) => `\x1b[${y + 1};1H\x1b[2K${lines[y] ?? ''}`,
    );
    // Terminals that know synchronized output show the frame all at once.
    process.stdout.write(`\x1b[?2026h${frame.join('')}\x1b[?2026l`);
  };

  private readonly borrow = (): void => {
    this.borrowed = true;
    process.stdin.setRawMode(true).on('keypress', this.onKey).resume();
    process.stdout.on('resize', this.redraw).write(ENTER);
    process.on('exit', this.giveBack);
    for (const signal of ENDING_SIGNALS) process.on(signal, this.onSignal);
    this.redraw();
  };

  private readonly giveBack = (): void => {
    if (!this.borrowed) return;
    this.borrowed = false;
    for (const signal of ENDING_SIGNALS) process.off(signal, this.onSignal);
    process.off('exit', this.giveBack);
    process.stdout.off('resize', this.redraw).write(RESTORE);
    process.stdin.off('keypress', this.onKey).setRawMode(false).pause();
  };

  private readonly onSignal = (signal: NodeJS.Signals): void => {
    this.giveBack();
    process.kill(process.pid, signal);
  };

  private readonly onKey = (typed: string | undefined, { name = '', ctrl }: Key): void => {
    if (ctrl && name === 'z' && process.platform !== 'win32') this.suspend();
    else if (ctrl) this.press(`ctrl-${name}`);
    else if (name === 'return' || name === 'space') this.press('enter');
    else this.press(name || (typed ?? '').toLowerCase());
  };

  /** In raw mode Ctrl-Z is only a key, so the process stops itself. It goes on when resumed. */
  private suspend(): void {
    this.onSignal('SIGTSTP');
    this.borrow();
  }
}

export function isQuitKey(key: string): boolean {
  return ['q', 'ctrl-c', 'ctrl-d'].includes(key);
}

/** Holds the screen for a page that only answers keys, until `press` calls `leave`. */
export function browse(
  page: () => Page,
  press: (key: string, leave: () => void, redraw: () => void) => void,
): Promise<void> {
  const left = new AbortController();
  const display = new Display(page, (key) => {
    press(key, () => left.abort(), display.redraw);
    display.redraw();
  });
  return display.during(async () => void (await once(left.signal, 'abort')));
}
