/** Keys wait here until the game is ready for them, so that none is lost to an animation. */
export class Keyboard {
  private queue: string[] = [];
  private wake: (() => void) | undefined;

  push(key: string): void {
    this.queue.push(key);
    this.wake?.();
  }

  clear(): void {
    this.queue = [];
  }

  async next(signal: AbortSignal): Promise<string> {
    await this.idle(Infinity, signal);
    return this.queue.shift() ?? '';
  }

  /** Waits for a time, or until a key is pressed. Enter is consumed, and other keys stay queued. */
  async pause(milliseconds: number, signal: AbortSignal): Promise<void> {
    if (milliseconds === 0) return;
    await this.idle(milliseconds, signal);
    if (this.queue[0] === 'enter') this.queue.shift();
  }

  /** Waits for a time, or until a key is queued. Returns whether one is. */
  async idle(milliseconds: number, signal: AbortSignal): Promise<boolean> {
    signal.throwIfAborted();
    if (this.queue.length === 0) {
      await new Promise<void>((resolve) => {
        const done = (): void => {
          clearTimeout(timer);
          signal.removeEventListener('abort', done);
          resolve();
        };
        const timer = milliseconds === Infinity ? undefined : setTimeout(done, milliseconds);
        signal.addEventListener('abort', done);
        this.wake = done;
      });
    }
    signal.throwIfAborted();
    return this.queue.length > 0;
  }
}
