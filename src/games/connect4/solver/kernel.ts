// Starts the WebAssembly kernels of kernel/ (up to 64 cells) and wide/ (any size).

import { fromBase64 } from '../../../core/kernels.ts';
import type { Moves, Size } from './score.ts';

/** What a kernel answers when its nodes run out. */
export const OPEN = 30_000;

/** What `drop` returns, if not 0. */
export const COLUMN_FULL = 1;
export const GAME_WON = 2;

export interface Kernel {
  setUp(
    width: number,
    height: number,
    stack: number,
    table: number,
    tableBytes: number,
    weights: number,
  ): void;
  clearBoard(): void;
  drop(column: number): number;
  /**
   * Asks whether the score is at least `beta`. The answer is a lower bound of at least `beta`, an
   * upper bound under it, or OPEN if `nodes` were not enough or the threads' round has ended.
   */
  probe(beta: number, nodes: number, round: number): number;
  nodeCount(): number;
  /** Needs the network. Returns the address of the position's `Outlook`, or 0 if it is decided. */
  outlook(networkOnly: boolean): number;
  /** Only the wide kernel has this. Returns the position's value `depth` plies ahead, or OPEN. */
  lookAhead(depth: number, nodes: number): number;
}

/** The board that a kernel is for, and whether its memory holds the network. */
interface Setup extends Size {
  readonly usesNetwork?: boolean;
}

/** All that a thread needs to run a kernel. It can be posted to a worker. */
export interface Workspace extends Setup {
  readonly module: WebAssembly.Module;
  /** In order: a page for the threads' signals, each thread's stack, the network and the table. */
  readonly memory: WebAssembly.Memory;
  readonly threads: number;
}

const PAGE = 2 ** 16;
const STACK_PAGES = 2;
const NETWORK_PAGES = 7;
const PAGES_A_MEGABYTE = 16;

/** Each kernel is built once for a single thread, and once for threads that share their memory. */
const BUILDS = {
  standard: (shared: boolean) =>
    shared ? import('./standard-shared.generated.ts') : import('./standard.generated.ts'),
  eight: (shared: boolean) =>
    shared ? import('./eight-shared.generated.ts') : import('./eight.generated.ts'),
  narrow: (shared: boolean) =>
    shared ? import('./narrow-shared.generated.ts') : import('./narrow.generated.ts'),
  wide: () => import('./wide.generated.ts'),
};
export type Build = keyof typeof BUILDS;

const compiled = new Map<string, WebAssembly.Module>();

async function compile(build: Build, shared: boolean): Promise<WebAssembly.Module> {
  const { base64 } = await BUILDS[build](shared);
  const module = compiled.get(base64) ?? (await WebAssembly.compile(fromBase64(base64)));
  compiled.set(base64, module);
  return module;
}

/** The address that follows the stacks of this many threads. */
function stacksEnd(threads: number): number {
  return (1 + STACK_PAGES * threads) * PAGE;
}

/** A browser that refuses shared or large memory throws one of these errors. */
function isRefusal(error: unknown): boolean {
  const { CompileError, LinkError } = WebAssembly;
  return [RangeError, TypeError, CompileError, LinkError].some((kind) => error instanceof kind);
}

/** Starts a kernel with an empty table. If its memory is refused, it tries one thread and less memory. */
export async function startKernel(
  build: Build,
  setup: Setup,
  megabytes: number,
  threads = 1,
): Promise<{ readonly workspace: Workspace; readonly kernel: Kernel }> {
  try {
    const shared = threads > 1;
    const module = await compile(build, shared);
    const pages = stacksEnd(threads) / PAGE + NETWORK_PAGES + megabytes * PAGES_A_MEGABYTE;
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
    if (setup.usesNetwork) {
      const { base64 } = await import('./network.generated.ts');
      new Uint8Array(memory.buffer).set(fromBase64(base64), stacksEnd(threads));
    }
    const workspace = { ...setup, module, memory, threads };
    return { workspace, kernel: await joinWorkspace(workspace, 0) };
  } catch (error) {
    if (!isRefusal(error) || (threads === 1 && megabytes === 1)) throw error;
    return startKernel(build, setup, Math.ceil(megabytes / 4));
  }
}

/** Gives one of a workspace's threads its own instance of the kernel. */
export async function joinWorkspace(workspace: Workspace, thread: number): Promise<Kernel> {
  const { module, memory, width, height, threads, usesNetwork } = workspace;
  const instance = await WebAssembly.instantiate(module, { env: { memory } });
  const kernel = instance.exports as unknown as Kernel;
  const table = tableOf(workspace);
  const weights = usesNetwork ? stacksEnd(threads) : 0;
  kernel.setUp(width, height, stacksEnd(thread), table.byteOffset, table.length, weights);
  return kernel;
}

export function tableOf({ memory, threads }: Workspace): Uint8Array {
  return new Uint8Array(memory.buffer, stacksEnd(threads) + NETWORK_PAGES * PAGE);
}

/** Sets up a position that is known to be legal. */
export function setPosition(kernel: Kernel, moves: Moves): void {
  kernel.clearBoard();
  for (const column of moves) kernel.drop(column);
}
