// Times one move, and charges the player only for its own time.

/** What a player's processes are doing at one moment. */
export interface Usage {
  /** The processor time that they have used so far, in milliseconds. */
  readonly cpu: number;
  /** Whether one of them is computing, or waiting for a processor in order to. */
  readonly runnable: boolean;
}

export interface ClockSettings {
  /** The milliseconds that the player may use. */
  readonly limit: number;
  /** If this returns nothing, the player is charged for all the time that passes. */
  usage?(): Usage | undefined;
  onExpiry(): void;
}

const TICKS_IN_LIMIT = 20;
const [SHORTEST_TICK, LONGEST_TICK] = [5, 50];

/**
 * Starts a clock, and returns a function that stops it and gives the milliseconds charged. The
 * player is charged for computing and sleeping, but not for waiting on a busy processor. A late
 * tick counts as two at most, so nobody is charged for the time in which Tapis was suspended.
 */
export function startClock({ limit, usage, onExpiry }: ClockSettings): () => number {
  const interval = Math.min(LONGEST_TICK, Math.max(SHORTEST_TICK, limit / TICKS_IN_LIMIT));
  let [passed, asleep, charged] = [0, 0, 0];
  let lastTick = performance.now();
  // Most moves end before the first tick, which saves reading the processes' usage at all.
  let cpuAtFirstTick: number | undefined;
  let timer = setTimeout(tick, interval);

  function tick(): void {
    const now = performance.now();
    const length = Math.min(now - lastTick, 2 * interval);
    lastTick = now;
    const { cpu, runnable } = usage?.() ?? { cpu: 0, runnable: false };
    cpuAtFirstTick ??= cpu;
    passed += length;
    if (!runnable) asleep += length;
    charged = Math.min(passed, Math.max(0, cpu - cpuAtFirstTick) + asleep);
    // Expiry waits for one more timer, so that an answer that has already arrived is read first.
    timer = charged < limit ? setTimeout(tick, interval) : setTimeout(onExpiry);
  }

  return () => {
    clearTimeout(timer);
    return charged;
  };
}
