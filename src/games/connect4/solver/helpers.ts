// Helper threads. They get no share of the work from here: each one runs the caller's own probe on
// the caller's table, and steers clear of the positions that another thread is searching.

import { type Kernel, OPEN, roundOf, setPosition, startKernel, type Workspace } from './kernel.ts';
import type { Moves } from './score.ts';

/** What a helper's worker exposes through comlink. */
export interface Helper {
  /** @internal */
  join(workspace: Workspace, thread: number): Promise<void>;
  /** @internal Searches until the round ends, and gives the number of nodes. */
  probe(moves: Moves, beta: number, round: number): Promise<number>;
}

export interface HelperThread {
  readonly remote: Helper;
  stop(): unknown;
}

export interface Helpers {
  /** Threads beside the calling one. */
  readonly count: number;
  /** Starts a worker that exposes `createHelper()`. Called once a search turns out to be long. */
  start(): HelperThread;
}

/** Going back to the root takes a helper out of a branch that another thread has made needless. */
const RESTART_NODES = 5000;

export function canShareMemory(): boolean {
  return typeof SharedArrayBuffer !== 'undefined' && globalThis.crossOriginIsolated !== false;
}

/** What a Web Worker exposes, through comlink, to search beside a solver. */
export function createHelper(): Helper {
  let joined: { kernel: Kernel; rounds: Int32Array } | undefined;
  return {
    async join(workspace, thread) {
      joined = { kernel: await startKernel(workspace, thread), rounds: roundOf(workspace) };
    },
    async probe(moves, beta, round) {
      if (!joined) throw new Error('A helper must join a workspace before it probes');
      const { kernel, rounds } = joined;
      const before = kernel.nodeCount();
      setPosition(kernel, moves);
      while (Atomics.load(rounds, 0) === round) {
        if (kernel.probe(beta, RESTART_NODES, round) === OPEN) continue;
        // The answer is in the table: ending the round sends the other threads to read it.
        Atomics.compareExchange(rounds, 0, round, round + 1);
      }
      return kernel.nodeCount() - before;
    },
  };
}

/** The caller's side of its helpers. */
export class Team {
  readonly #workspace: Workspace;
  readonly #helpers: Helpers | undefined;
  readonly #rounds: Int32Array;
  /** Those that could not join are left out: the search is then slower, but still right. */
  #members: { thread: HelperThread; joined: Promise<boolean> }[] | undefined;
  #failure: unknown;
  /** Nodes that the helpers have searched in the rounds that are over. */
  nodes = 0;

  constructor(workspace: Workspace, helpers?: Helpers) {
    this.#workspace = workspace;
    this.#helpers = workspace.threads > 1 ? helpers : undefined;
    this.#rounds = roundOf(workspace);
  }

  get round(): number {
    return Atomics.load(this.#rounds, 0);
  }

  /** Sets the helpers on a probe, until `halt`. A helper's failure surfaces at the next call. */
  start(moves: Moves, beta: number): void {
    if (this.#failure) throw this.#failure;
    const helpers = this.#helpers;
    if (!helpers) return;
    this.#members ??= Array.from({ length: this.#workspace.threads - 1 }, (_, index) => {
      const thread = helpers.start();
      const joining = thread.remote.join(this.#workspace, index + 1);
      return {
        thread,
        joined: joining.then(
          () => true,
          () => false,
        ),
      };
    });
    this.halt();
    const round = this.round;
    for (const { thread, joined } of this.#members) {
      joined
        .then((ready) => (ready ? thread.remote.probe(moves, beta, round) : 0))
        .then((nodes) => {
          this.nodes += nodes;
        })
        .catch((error: unknown) => {
          this.#failure ??= error;
        });
    }
  }

  halt(): void {
    Atomics.add(this.#rounds, 0, 1);
  }

  async stop(): Promise<void> {
    this.halt();
    await Promise.all(this.#members?.map(({ thread }) => thread.stop()) ?? []);
  }
}
