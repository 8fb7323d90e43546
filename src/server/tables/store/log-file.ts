// One table's log as a file of JSON lines, which needs no lock. Writers only ever append, each
// line says which index it claims, and the first whole line to claim an index has it.
//
// Only a wait for the disk is asynchronous here: the rest is quicker than a trip to a thread.
import * as fs from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import * as v from 'valibot';

const lineSchema = v.object({
  index: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  /** Random: it tells a writer its own line from a rival's that is otherwise the same. */
  tag: v.number(),
  /** In the first line: who opened the table. */
  address: v.optional(v.string()),
  entry: v.unknown(),
});

export type Line = v.InferOutput<typeof lineSchema>;

export interface LogFile {
  /** By index, the lines that count: not the torn ones, nor those that lost a race. */
  readonly lines: ReadonlyMap<number, Line>;
  readonly bytes: number;
  /** A crash cut the last line short, so the next must start on a line of its own. */
  readonly torn: boolean;
}

export const EXTENSION = '.jsonl';

export function logPath(folder: string, code: string): string {
  return join(folder, code + EXTENSION);
}

export function parseLine(written: string): Line | undefined {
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

export function readLogFile(path: string): LogFile {
  const content = fs.readFileSync(path);
  const written = content.toString().split('\n');
  const lines = new Map<number, Line>();
  for (const line of written.filter(Boolean).map(parseLine)) {
    if (line && !lines.has(line.index)) lines.set(line.index, line);
  }
  return { lines, bytes: content.length, torn: written.at(-1) !== '' };
}

const { O_WRONLY, O_APPEND, O_CREAT, O_EXCL } = fs.constants;
const OPEN_FLAGS = { existing: 0, new: O_CREAT | O_EXCL, any: O_CREAT } as const;

/** Gives the new size. The text then outlives this process, but not yet a power cut. */
export function appendTo(path: string, text: string, which: keyof typeof OPEN_FLAGS): number {
  // Logs hold everyone's cards, so they are for their owner's eyes.
  const file = fs.openSync(path, O_WRONLY | O_APPEND | OPEN_FLAGS[which], 0o600);
  try {
    if (fs.writeSync(file, text) < Buffer.byteLength(text)) throw new Error('the disk is full');
    return fs.fstatSync(file).size;
  } finally {
    fs.closeSync(file);
  }
}

const flushData = promisify(fs.fdatasync);

/** Waits until the disk has all of a file. */
export async function flush(path: string): Promise<void> {
  const file = fs.openSync(path, 'r+');
  await flushData(file).finally(() => fs.closeSync(file));
}

/** A new file outlives a power cut only if its folder's list does. Windows sees to that itself. */
export async function flushFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await fs.promises.open(path, 'r');
  await folder.sync().finally(() => folder.close());
}
