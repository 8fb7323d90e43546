/** Reports the server's events. Give it no token, name, move or error that could cite a card. */
export type Logger = (event: string, details?: Readonly<Record<string, string | number>>) => void;

const REPEAT_AFTER_MS = 60_000;

/** A JSON line for each event. A trouble that lasts is written once a minute, not at every try. */
export function jsonLogger(write: (line: string) => void): Logger {
  let recent = new Set<string>();
  let since = Date.now();
  return (event, details) => {
    // After a recovery, the same trouble is news again.
    const afresh = event === 'healthy' || Date.now() - since > REPEAT_AFTER_MS;
    if (afresh) [recent, since] = [new Set(), Date.now()];
    const key = `${event} ${details?.cause}`;
    if (details?.cause !== undefined && recent.has(key)) return;
    recent.add(key);
    write(JSON.stringify({ time: new Date().toISOString(), event, ...details }));
  };
}

export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return 'unknown';
  // A connection that fails on several addresses has a code and no message.
  return error.message || ((error as NodeJS.ErrnoException).code ?? error.name);
}

/** Enough of a code to follow a table through the log, and too little to join it. */
export function tableTag(code: string): string {
  return code.slice(0, 4);
}
