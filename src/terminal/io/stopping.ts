/** Thrown when the person quits or the input ends. It unwinds the program, which ends quietly. */
export class Leave extends Error {}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Resolves when the process is told to stop, so that a server can close first. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    const heard = (): void => {
      for (const signal of STOP_SIGNALS) process.off(signal, heard);
      resolve();
    };
    for (const signal of STOP_SIGNALS) process.on(signal, heard);
  });
}
