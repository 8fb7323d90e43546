/** Logs the server's events. Never pass it a token, a name, a move, or an error that names a card. */
export type Logger = (event: string, details?: Readonly<Record<string, string | number>>) => void;

const REPEAT_AFTER_MS = 60_000;

/** Writes a JSON line for each event. A failure that keeps recurring is written once a minute. */
export function jsonLogger(write: (line: string) => void): Logger {
  let recent = new Set<string>();
  let since = Date.now();
  return (event, details) => {
    // After a recovery, the same failure is worth logging again.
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

/** The start of a code, which identifies a table in the log but is too short to join it with. */
export function tableTag(code: string): string {
  return code.slice(0, 4);
}
