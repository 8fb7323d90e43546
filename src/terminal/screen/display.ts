import { once } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';

/** These switch to the alternate screen, with no cursor and no wrapping, and back again. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const RESTORE = '\x1b[?7h\x1b[?25h\x1b[?1049l';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

interface Client {
  render(size: Size): readonly string[];
  /** A lower-case character, or a name such as `left`, `enter` or `ctrl-c`. */
  press(key: string): void;
}

/** Takes over the whole terminal, and restores it however the program ends. */
export class Display {
  private readonly client: Client;
  private borrowed = false;

  constructor(client: Client) {
    this.client = client;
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
    const size = { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
    const lines = this.client.render(size).slice(0, size.rows);
    const rows = Array.from(
      { length: size.rows },
      (_, row) => `\x1b[${row + 1};1H\x1b[2K${lines[row] ?? ''}`,
    );
    // Terminals that know synchronized output show the frame all at once.
    process.stdout.write(`\x1b[?2026h${rows.join('')}\x1b[?2026l`);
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
    else if (ctrl) this.client.press(`ctrl-${name}`);
    else if (name === 'return' || name === 'space') this.client.press('enter');
    else this.client.press(name || (typed ?? '').toLowerCase());
  };

  /** In raw mode Ctrl-Z is only a key, so the process stops itself. `kill` returns on resuming. */
  private suspend(): void {
    this.giveBack();
    process.kill(process.pid, 'SIGTSTP');
    this.borrow();
  }
}

export function isQuitKey(key: string): boolean {
  return ['q', 'ctrl-c', 'ctrl-d'].includes(key);
}

/** Holds the screen for a page that only answers keys, until `press` calls `leave`. */
export function browse(
  render: Client['render'],
  press: (key: string, leave: () => void) => void,
): Promise<void> {
  const left = new AbortController();
  const display = new Display({
    render,
    press(key) {
      press(key, () => left.abort());
      display.redraw();
    },
  });
  return display.during(async () => void (await once(left.signal, 'abort')));
}
