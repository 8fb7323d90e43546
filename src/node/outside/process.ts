// One process of a bot. Neither it nor its children outlive Tapis.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import type { Socket } from 'node:net';
import { constants } from 'node:os';
import { join, sep } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { words } from './refusal.ts';
import { confine, type Sandbox } from './sandbox.ts';
import { IS_WINDOWS, removeFolder, startWatcher } from './scratch.ts';
import type { CommandLine } from './tools.ts';
import { type ProcessUsage, usageOf } from './usage.ts';

/** How to start a program. It is plain data, so that it can be handed to a thread. */
export interface Launch {
  readonly command: CommandLine;
  /** The folder of its files; by default the user's working folder. */
  readonly folder?: string | undefined;
  /** Its working folder, if that is one within `folder`. */
  readonly subfolder?: string | undefined;
  /** Without one, it runs with the user's rights and environment. */
  readonly sandbox?: Sandbox | undefined;
  /** Whether each process gets a copy of `folder` to itself. */
  readonly copied?: boolean | undefined;
}

export const CLEAN_EXIT = 'exit status 0';
const KEPT_LOG = 4000;

/** The process groups that this thread has started. The watcher kills them when the thread ends. */
const groups = new Set<number>();
let watcher: Socket | undefined;

function tellWatcher(): void {
  watcher ??= startWatcher('while read -r now; do groups=$now; done; kill -9 $groups');
  watcher?.write(`${[...groups].map((group) => -group).join(' ')}\n`);
}

function spawnIn(folder: string | undefined, launch: Launch): ChildProcessWithoutNullStreams {
  const { command, env } =
    launch.sandbox && folder
      ? confine(launch.sandbox, launch.command, folder)
      : { command: launch.command, env: process.env };
  // Windows runs a batch file only through its shell.
  const shell = IS_WINDOWS && /\.(cmd|bat)$/i.test(command[0]);
  const [program = '', ...args] = shell ? command.map((word) => `"${word}"`) : command;
  return spawn(program, args, {
    cwd: folder && join(folder, launch.subfolder ?? ''),
    // Python would otherwise buffer the answers that it writes to a pipe.
    env: { PYTHONUNBUFFERED: '1', ...env },
    // The bot leads a process group. Windows has none, but there Node's children end with it.
    detached: !IS_WINDOWS,
    shell,
  });
}

/** Bubblewrap reports a signal as shells do, by adding 128 to its number. */
function endingOf(status: number | null, signal: string | null): string {
  const named = Object.entries(constants.signals).find(([, number]) => number + 128 === status);
  return signal ?? named?.[0] ?? `exit status ${status}`;
}

interface Listeners {
  onOutput(text: string): void;
  onLog?(text: string): void;
}

export class BotProcess {
  /**
   * Tells how the process ended, such as `exit status 1`, once all its output has been read. It
   * rejects if the system could not start a process, which is not the bot's fault.
   */
  readonly ended: Promise<string>;
  /** The end of its standard error. */
  log = '';
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #copy: string | undefined;
  #paused = false;

  constructor(launch: Launch, { onOutput, onLog }: Listeners) {
    let { folder } = launch;
    if (launch.copied && folder) {
      this.#copy = fs.mkdtempSync(`${folder}-`);
      const mode = fs.constants.COPYFILE_FICLONE;
      fs.cpSync(folder, this.#copy, { recursive: true, verbatimSymlinks: true, mode });
      folder = this.#copy;
    }
    const child = spawnIn(folder, launch);
    this.#child = child;
    this.ended = once(child, 'close').then(
      ([status, signal]) => endingOf(status, signal),
      ({ code }: NodeJS.ErrnoException) => {
        if (code === 'ENOENT') return `${launch.command[0]}: not found`;
        if (code === 'EACCES') return `${launch.command[0]}: permission denied`;
        throw new InputError(words.noResources(String(code)));
      },
    );
    const { pid } = child;
    if (pid === undefined) return;
    groups.add(pid);
    tellWatcher();
    child.on('exit', () => {
      // Its children are killed too, or they would keep its output open.
      this.#signal('SIGKILL');
      groups.delete(pid);
      tellWatcher();
    });
    // A write fails only if the bot has stopped reading, and it then counts as crashed or late.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', onOutput);
    child.stderr.setEncoding('utf8').on('data', (written: string) => {
      // A traceback should name the author's files, without the scratch folder.
      const text = launch.sandbox ? written.replaceAll(`${folder}${sep}`, '') : written;
      this.log = (this.log + text).slice(-KEPT_LOG);
      onLog?.(text);
    });
  }

  write(line: string): void {
    this.#resume();
    if (this.#isRunning()) this.#child.stdin.write(`${line}\n`);
  }

  endInput(): void {
    this.#resume();
    if (this.#isRunning()) this.#child.stdin.end();
  }

  /** Suspends the process until it is next written to. Windows cannot do this. */
  pause(): void {
    if (IS_WINDOWS) return;
    this.#paused = true;
    this.#signal('SIGSTOP');
  }

  usage(): ProcessUsage | undefined {
    return this.#child.pid === undefined ? undefined : usageOf(this.#child.pid);
  }

  /** Kills the process unless it ends within `milliseconds`, and removes its copy of the files. */
  async stop(milliseconds = 0): Promise<void> {
    const timer = setTimeout(() => this.#signal('SIGKILL'), milliseconds);
    if (this.#isRunning()) await once(this.#child, 'exit');
    clearTimeout(timer);
    // A daemon that it left behind may hold its output open.
    const giveUp = setTimeout(() => this.#child.stdio.map((stream) => stream?.destroy()), 100);
    await Promise.allSettled([this.ended]);
    clearTimeout(giveUp);
    if (this.#copy) for (const folder of [this.#copy, `${this.#copy}.tmp`]) removeFolder(folder);
  }

  #isRunning(): boolean {
    return groups.has(this.#child.pid ?? -1);
  }

  #resume(): void {
    if (this.#paused) this.#signal('SIGCONT');
    this.#paused = false;
  }

  #signal(signal: NodeJS.Signals): void {
    const { pid } = this.#child;
    try {
      if (pid && this.#isRunning()) process.kill(IS_WINDOWS ? pid : -pid, signal);
    } catch (error) {
      // The process has already ended. macOS may report that as EPERM.
      if (!['ESRCH', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
  }
}
