// One table's log as a file of JSON lines, which needs no lock. Writers only ever append, each
// line says which index it claims, and the first whole line to claim an index has it.
import * as fs from 'node:fs';
import { promisify } from 'node:util';
import * as v from 'valibot';

const lineSchema = v.object({
  index: v.number(),
  /** Random: it tells a writer its own line from a rival's that is otherwise the same. */
  tag: v.number(),
  /** In the first line: who opened the table. */
  address: v.optional(v.string()),
  entry: v.unknown(),
});

export type Line = v.InferOutput<typeof lineSchema>;

/** How a file ended when it was last seen. While its size is the same, so is all the rest. */
export interface Tail {
  readonly entries: number;
  readonly bytes: number;
  /** A crash cut the last line short, so the next must start on a line of its own. */
  readonly torn: boolean;
}

const flush = promisify(fs.fdatasync);

function parseLine(written: string): Line | undefined {
  try {
    return v.parse(lineSchema, JSON.parse(written));
  } catch {
    return undefined;
  }
}

export function firstLine(path: string): Line | undefined {
  const content = fs.readFileSync(path);
  return parseLine(content.toString('utf8', 0, content.indexOf('\n')));
}

/** The lines that count: not the torn ones, nor those that lost a race. */
export function readLines(path: string): { readonly lines: Line[]; readonly tail: Tail } {
  const content = fs.readFileSync(path);
  const written = content.toString().split('\n');
  const lines: Line[] = [];
  for (const line of written.filter(Boolean).map(parseLine)) {
    if (!line || line.index < lines.length) continue;
    // Playing on from before the gap would drop the moves after it without a word.
    if (line.index > lines.length) throw new Error(`entry ${lines.length} of the log is damaged`);
    lines.push(line);
  }
  const tail = { entries: lines.length, bytes: content.length, torn: written.at(-1) !== '' };
  return { lines, tail };
}

/**
 * Appends a line and waits until the disk has it. Gives the new tail, or nothing if another process
 * has written too. Only that wait is asynchronous: the rest is quicker than a trip to a thread.
 */
export async function appendLine(path: string, tail: Tail, line: Line): Promise<Tail | undefined> {
  const { O_WRONLY, O_APPEND, O_CREAT, O_EXCL } = fs.constants;
  // The log holds everyone's cards, so it is for its owner's eyes.
  const flags = O_WRONLY | O_APPEND | (line.index === 0 ? O_CREAT | O_EXCL : 0);
  const file = fs.openSync(path, flags, 0o600);
  try {
    const written = Buffer.from(`${tail.torn ? '\n' : ''}${JSON.stringify(line)}\n`);
    if (fs.writeSync(file, written) < written.length) throw new Error('the disk is full');
    const bytes = fs.fstatSync(file).size;
    await flush(file);
    const alone = bytes === tail.bytes + written.length;
    return alone ? { entries: line.index + 1, bytes, torn: false } : undefined;
  } finally {
    fs.closeSync(file);
  }
}

/** A new file outlives a power cut only if its folder's list does. Windows sees to that itself. */
export async function flushFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await fs.promises.open(path, 'r');
  await folder.sync().finally(() => folder.close());
}
