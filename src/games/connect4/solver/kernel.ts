// The JavaScript side of the WebAssembly kernels in kernel/ (up to 64 cells) and wide/ (any size).

import { fromBase64 } from '../../../core/kernels.ts';
import { isClassic, type Moves, type Size } from './score.ts';

/** What a kernel answers when its nodes run out. */
export const OPEN = 30_000;

/** What `drop` reports. */
export const DROPPED = 0;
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
   * upper bound under it, or OPEN if `nodes` were not enough or the threads' round has moved on.
   */
  probe(beta: number, nodes: number, round: number): number;
  nodeCount(): number;
  /**
   * Only with the network: the address of the position's outlook, which outlook.ts reads, or 0 if
   * its result takes no search. With `afresh` it is the network's own.
   */
  outlook(afresh: boolean): number;
}

/** The wide kernel. Its table then serves `lookAhead` alone. */
export interface EstimatingKernel extends Kernel {
  /** The position's value `depth` plies ahead, or OPEN. guess.ts reads the scale. */
  lookAhead(depth: number, nodes: number): number;
}

/** All that a thread needs to run a kernel. It can be posted to a worker. */
export interface Workspace extends Size {
  readonly module: WebAssembly.Module;
  /** A page for the threads' signals, the stack of each thread, the network, the table. */
  readonly memory: WebAssembly.Memory;
  readonly threads: number;
  readonly usesNetwork: boolean;
}

const PAGE = 2 ** 16;
const STACK_PAGES = 2;
const NETWORK_PAGES = 7;
export const MEGABYTE = 2 ** 20;

const BUILDS = {
  standard: () => import('./standard.generated.ts'),
  standardShared: () => import('./standard-shared.generated.ts'),
  eight: () => import('./eight.generated.ts'),
  eightShared: () => import('./eight-shared.generated.ts'),
  narrow: () => import('./narrow.generated.ts'),
  narrowShared: () => import('./narrow-shared.generated.ts'),
  wide: () => import('./wide.generated.ts'),
};
export type Build = keyof typeof BUILDS;

const compiled = new Map<Build, WebAssembly.Module>();

async function compile(build: Build): Promise<WebAssembly.Module> {
  const module =
    compiled.get(build) ?? (await WebAssembly.compile(fromBase64((await BUILDS[build]()).base64)));
  compiled.set(build, module);
  return module;
}

export function fitsOneWord({ width, height }: Size): boolean {
  return width * height <= 64;
}

/** The boards that the network knows. */
export function hasNetwork({ width, height }: Size): boolean {
  return width === 8 && (height === 7 || height === 8);
}

let network: Uint8Array | undefined;

async function loadNetwork(): Promise<Uint8Array> {
  network ??= fromBase64((await import('./network.generated.ts')).base64);
  return network;
}

/** The fastest exact kernel for a board. */
export function buildFor(size: Size, threads: number): Build {
  if (!fitsOneWord(size)) return 'wide';
  if (isClassic(size)) return threads > 1 ? 'standardShared' : 'standard';
  if (hasNetwork(size)) return threads > 1 ? 'eightShared' : 'eight';
  return threads > 1 ? 'narrowShared' : 'narrow';
}

/** The address after the stacks of so many threads. */
function stacksEnd(threads: number): number {
  return (1 + STACK_PAGES * threads) * PAGE;
}

/** A board, and whether the kernel's memory is to hold the network. */
type Board = Size & { readonly usesNetwork?: boolean };

/** The memory starts as zeros, an empty table, and the system only provides the pages touched. */
export async function createWorkspace(
  build: Build,
  { width, height, usesNetwork = false }: Board,
  tableBytes: number,
  threads = 1,
): Promise<Workspace> {
  const module = await compile(build);
  const pages = stacksEnd(threads) / PAGE + NETWORK_PAGES + Math.ceil(tableBytes / PAGE);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: threads > 1 });
  if (usesNetwork) new Uint8Array(memory.buffer).set(await loadNetwork(), stacksEnd(threads));
  return { width, height, module, memory, threads, usesNetwork };
}

/** How a browser refuses memory that is shared, or too large for its liking. */
function isRefusal(error: unknown): boolean {
  const { CompileError, LinkError } = WebAssembly;
  return [RangeError, TypeError, CompileError, LinkError].some((kind) => error instanceof kind);
}

/** Starts a kernel. Where its memory is refused, it goes on with one thread and ever less. */
export async function startWithin<Exports extends Kernel = Kernel>(
  buildOf: (threads: number) => Build,
  size: Board,
  megabytes: number,
  threads = 1,
): Promise<{ readonly workspace: Workspace; readonly kernel: Exports }> {
  try {
    const workspace = await createWorkspace(buildOf(threads), size, megabytes * MEGABYTE, threads);
    return { workspace, kernel: await startKernel<Exports>(workspace) };
  } catch (error) {
    if (!isRefusal(error) || (threads === 1 && megabytes === 1)) throw error;
    return startWithin(buildOf, size, Math.ceil(megabytes / 4));
  }
}

export function tableOf({ memory, threads }: Workspace): Uint8Array {
  return new Uint8Array(memory.buffer, stacksEnd(threads) + NETWORK_PAGES * PAGE);
}

/** The word that counts the threads' rounds. A probe stops as soon as it changes. */
export function roundOf({ memory }: Workspace): Int32Array {
  return new Int32Array(memory.buffer, 0, 1);
}

export async function startKernel<Exports extends Kernel = Kernel>(
  workspace: Workspace,
  thread = 0,
): Promise<Exports> {
  const { module, memory, width, height, threads, usesNetwork } = workspace;
  const instance = await WebAssembly.instantiate(module, { env: { memory } });
  const kernel = instance.exports as unknown as Exports;
  const table = tableOf(workspace);
  const [stack, weights] = [stacksEnd(thread), usesNetwork ? stacksEnd(threads) : 0];
  kernel.setUp(width, height, stack, table.byteOffset, table.length, weights);
  return kernel;
}

/** Sets up a position that is known to be legal. */
export function setPosition(kernel: Kernel, moves: Moves): void {
  kernel.clearBoard();
  for (const column of moves) kernel.drop(column);
}
