// Starts a bot's program in such a way that neither it nor its children outlive Tapis.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

export type CommandLine = readonly [program: string, ...args: string[]];

/**
 * The bot leads a process group, which it shares with a watcher. That one waits for the end of a
 * pipe that only Tapis holds, which comes however Tapis ends, even by `kill -9`. The outer brackets
 * orphan the watcher, since a bot may wait for all its children.
 */
const WATCHED = '( (read _ <&3; kill -9 0) >/dev/null 2>&1 & ); exec "$@" 3<&-';
/** Windows has neither, but there Node's own children end with it. */
const HAS_GROUPS = process.platform !== 'win32';

export interface BotProcess {
  readonly child: ChildProcessWithoutNullStreams;
  /** How it ended, such as `exit status 1`, once its output is read to the end. */
  readonly ended: Promise<string>;
  kill(): void;
}

const CLEAN_EXIT = 'exit status 0';

export function startProcess(command: CommandLine): BotProcess {
  const [program, ...args] = HAS_GROUPS ? ['/bin/sh', '-c', WATCHED, 'sh', ...command] : command;
  const child = spawn(program, args, {
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    detached: HAS_GROUPS,
    // Into a pipe, Python would hold its answers back.
    env: { PYTHONUNBUFFERED: '1', ...process.env },
  });
  let killed = false;
  function kill(): void {
    if (killed || child.pid === undefined) return;
    killed = true;
    try {
      process.kill(HAS_GROUPS ? -child.pid : child.pid, 'SIGKILL');
    } catch (error) {
      // It is gone already, for which macOS may say EPERM.
      if (!['ESRCH', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
  }
  // A write fails only if it has stopped reading, and then it will be found ended or late.
  child.stdin.on('error', () => {});
  child.stdout.setEncoding('utf8');
  child.stderr.setEncoding('utf8');
  // Its children would keep its output open.
  child.on('exit', kill);
  const ended = new Promise<string>((resolve) => {
    child.on('error', ({ message }) => resolve(message));
    child.on('close', (status, signal) => resolve(signal ?? `exit status ${status}`));
  });
  return { child, ended, kill };
}

/** Gives it so long to end by itself, and tells how it did, if it did. Afterwards it is gone. */
export async function endWithin(
  { child, ended, kill }: BotProcess,
  milliseconds: number,
): Promise<string | undefined> {
  const exited = child.exitCode !== null || child.signalCode !== null || child.pid === undefined;
  const gone = exited || new Promise((resolve) => child.once('exit', resolve));
  const ending = await Promise.race([ended, sleep(milliseconds, undefined, { ref: false })]);
  kill();
  await gone;
  // A daemon that it left behind may hold the other ends.
  for (const stream of child.stdio) stream?.destroy();
  return ending;
}

const MAX_TRIAL_MILLISECONDS = 5000;
const KEPT_LOG = 2000;

/** The end of a log, to which `more` is added. */
export function logTail(log: string, more: string): string {
  return (log + more).slice(-KEPT_LOG);
}

/** How long to allow for the program's start, or else why it cannot start. */
export type Trial =
  { readonly startup: number } | { readonly ending: string; readonly log: string };

/**
 * The protocol has no greeting, so the program is run on an empty input. Failing at that may only
 * be its way to end. It cannot start if it also ends while its input is open.
 */
export async function tryProgram(command: CommandLine): Promise<Trial> {
  async function run(input: 'empty' | 'open', milliseconds: number) {
    const [running, from] = [startProcess(command), performance.now()];
    let log = '';
    running.child.stdout.resume();
    running.child.stderr.on('data', (more: string) => {
      log = logTail(log, more);
    });
    if (input === 'empty') running.child.stdin.end();
    const ending = await endWithin(running, milliseconds);
    return { ending, log, taken: ending ? performance.now() - from : 0 };
  }
  const first = await run('empty', MAX_TRIAL_MILLISECONDS);
  // Beside other games it may start more slowly.
  const startup = Math.round(2 * first.taken + 250);
  if (first.ending === undefined || first.ending === CLEAN_EXIT) return { startup };
  const { ending, log } = await run('open', startup);
  return ending === undefined ? { startup } : { ending, log };
}
