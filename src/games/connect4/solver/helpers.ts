// Helper threads. The work is not divided here: each helper runs the caller's own probe on the
// caller's table, and the kernel keeps it away from the positions that another thread is searching.

import { joinWorkspace, type Kernel, OPEN, setPosition, type Workspace } from './kernel.ts';
import type { Moves } from './score.ts';

/** What a helper's worker exposes through comlink. */
export interface Helper {
  /** @internal */
  join(workspace: Workspace, thread: number): Promise<void>;
  /** @internal Searches until the round ends, and returns the number of nodes. */
  probe(moves: Moves, beta: number, round: number): Promise<number>;
}

export interface HelperThread {
  readonly remote: Helper;
  stop(): unknown;
}

export interface Helpers {
  /** The number of threads besides the calling one. */
  readonly count: number;
  /** Starts a worker that exposes `createHelper()`. It is only called once a search proves long. */
  start(): HelperThread;
}

/** Going back to the root takes a helper out of a branch that another thread has made needless. */
const RESTART_NODES = 5000;

/** The first word of the memory counts the rounds. A probe stops as soon as it changes. */
function roundCounter({ memory }: Workspace): Int32Array {
  return new Int32Array(memory.buffer, 0, 1);
}

/** What a Web Worker exposes, through comlink, to search beside a solver. */
export function createHelper(): Helper {
  let joined: { kernel: Kernel; rounds: Int32Array } | undefined;
  return {
    async join(workspace, thread) {
      joined = { kernel: await joinWorkspace(workspace, thread), rounds: roundCounter(workspace) };
    },
    async probe(moves, beta, round) {
      if (!joined) throw new Error('A helper must join a workspace before it probes');
      const { kernel, rounds } = joined;
      const before = kernel.nodeCount();
      setPosition(kernel, moves);
      while (Atomics.load(rounds, 0) === round) {
        if (kernel.probe(beta, RESTART_NODES, round) === OPEN) continue;
        // The answer is in the table. Ending the round sends the other threads to read it.
        Atomics.compareExchange(rounds, 0, round, round + 1);
      }
      return kernel.nodeCount() - before;
    },
  };
}

/** Starts and stops the helpers of one workspace. */
export class Team {
  readonly #workspace: Workspace;
  readonly #helpers: Helpers | undefined;
  readonly #rounds: Int32Array;
  #members: { thread: HelperThread; joining: Promise<void> }[] | undefined;
  #failure: unknown;
  /** The nodes that the helpers have searched in finished rounds. */
  nodes = 0;

  constructor(workspace: Workspace, helpers?: Helpers) {
    this.#workspace = workspace;
    this.#helpers = helpers;
    this.#rounds = roundCounter(workspace);
  }

  get round(): number {
    return Atomics.load(this.#rounds, 0);
  }

  /** Has the helpers work on a probe until `halt`. If one fails, the next call throws its error. */
  start(moves: Moves, beta: number): void {
    if (this.#failure) throw this.#failure;
    const helpers = this.#helpers;
    if (!helpers) return;
    this.#members ??= Array.from({ length: this.#workspace.threads - 1 }, (_, index) => {
      const thread = helpers.start();
      return { thread, joining: thread.remote.join(this.#workspace, index + 1) };
    });
    this.halt();
    const { round } = this;
    for (const { thread, joining } of this.#members) {
      // A helper that could not join is left out. The search is then slower, but still right.
      const searching = joining.then(
        () => thread.remote.probe(moves, beta, round),
        () => 0,
      );
      searching.then(
        (nodes) => (this.nodes += nodes),
        (error: unknown) => (this.#failure ??= error),
      );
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
