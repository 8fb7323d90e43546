// Confines a submission: its own copy of its files, a bare environment and, on Linux, a cap on its
// memory and bubblewrap.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname } from 'node:path';
import { type CommandLine, onPath, type Tool } from './tools.ts';

/** Plain data, so that it can be handed to a thread. */
export interface Sandbox {
  /** The path of bubblewrap, if it works here. */
  readonly bubblewrap?: string | undefined;
  /** Bubblewrap's error, if it is installed but does not work. */
  readonly failure?: string | undefined;
  readonly megabytes: number;
  /** The class and the results, which stay hidden even if they lie in a folder of the system. */
  readonly hidden: readonly string[];
  readonly tools: readonly Tool[];
}

export const CAN_CAP_MEMORY = process.platform === 'linux';

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store'];
/** The settings in /etc that programs need in order to start. */
const SETTINGS =
  /^(alternatives|ld\.so|localtime|passwd$|group$|fonts|java|python|perl|php|mono|R$)/;

/** The bot gets no network, and sees no other process and only the files that are mounted. */
const ISOLATION = ['--unshare-all', '--die-with-parent', '--cap-drop', 'ALL'];
const DEVICES = ['--proc', '/proc', '--dev', '/dev'];

export function findBubblewrap(): Pick<Sandbox, 'bubblewrap' | 'failure'> {
  const bubblewrap = process.platform === 'linux' && onPath('bwrap');
  if (!bubblewrap) return {};
  const args = [...ISOLATION, '--ro-bind', '/', '/', ...DEVICES, '/bin/sh', '-c', ':'];
  const { status, stderr } = spawnSync(bubblewrap, args, { encoding: 'utf8' });
  return status === 0 ? { bubblewrap } : { failure: stderr?.trim() || `exit status ${status}` };
}

const isWithin = (path: string, folder: string): boolean => `${path}/`.startsWith(`${folder}/`);

function mounts({ hidden, tools }: Sandbox, folder: string, temporary: string): string[] {
  const settings = readdirSync('/etc').filter((name) => SETTINGS.test(name));
  const system = [...SYSTEM, ...settings.map((name) => `/etc/${name}`)];
  const secrets = [homedir(), ...hidden]
    .filter((it) => existsSync(it))
    .map((it) => realpathSync(it));
  const isShown = (path: string): boolean =>
    system.some((it) => isWithin(path, it)) &&
    !secrets.some((it) => it !== '/' && isWithin(path, it));
  const installed = tools.flatMap(({ readable }) => readable).filter((path) => !isShown(path));
  const shown = [...new Set([...system, ...installed])];
  const masked = secrets.filter((path) => shown.some((it) => path !== it && isWithin(path, it)));
  const layers = [
    ...shown.map((path) => ({ path, args: ['--ro-bind-try', path, path] })),
    ...masked.map((path) => ({
      path,
      args: statSync(path).isDirectory()
        ? ['--bind', temporary, path]
        : ['--ro-bind', '/dev/null', path],
    })),
  ];
  return [
    // What the bot writes here is removed together with its copy of the files.
    ...['/tmp', '/dev/shm'].flatMap((path) => ['--bind', temporary, path]),
    // A folder must be mounted before those within it.
    ...layers.sort((a, b) => a.path.length - b.path.length).flatMap(({ args }) => args),
    ...['--bind', folder, folder, '--remount-ro', '/dev', '--remount-ro', '/'],
  ];
}

/** Wraps `command` in the sandbox, where it can write only to `folder` and a temporary folder. */
export function confine(
  sandbox: Sandbox,
  command: CommandLine,
  folder: string,
): { readonly command: CommandLine; readonly env: NodeJS.ProcessEnv } {
  const { bubblewrap, megabytes, tools } = sandbox;
  const temporary = `${folder}.tmp`;
  mkdirSync(temporary, { recursive: true });
  const tmp = bubblewrap ? '/tmp' : temporary;
  const env = {
    PATH: [...tools.map(({ program }) => dirname(program)), process.env.PATH].join(delimiter),
    HOME: tmp,
    TMPDIR: tmp,
    TEMP: tmp,
    LANG: 'C.UTF-8',
    PYTHONUTF8: '1',
    // Numerical libraries reserve memory for a thread on every core.
    OMP_NUM_THREADS: '1',
    // Windows starts no program without it.
    SystemRoot: process.env.SystemRoot,
    ...Object.assign({}, ...tools.map((tool) => tool.env)),
  };
  if (!CAN_CAP_MEMORY) return { command, env };
  // `-d` limits allocated memory; a limit on address space would stop Java and Node at once. `-f`
  // limits the size of a file, since many systems keep their temporary folder in memory.
  const limits = `ulimit -c 0; ulimit -d ${megabytes * 1024}; ulimit -f ${megabytes * 2048}; exec "$@"`;
  const jail = bubblewrap
    ? [bubblewrap, ...ISOLATION, ...DEVICES, ...mounts(sandbox, folder, temporary), '--']
    : [];
  return { command: ['/bin/sh', '-c', limits, 'sh', ...jail, ...command], env };
}
