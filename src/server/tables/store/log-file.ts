// One table's log as a file of JSON lines, which needs no lock. Writers only ever append, each
// line says which index it claims, and the first whole line to claim an index has it.
//
// Only a wait for the disk is asynchronous here: the rest is quicker than a trip to a thread.

import * as fs from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import * as v from 'valibot';
import type { Job } from '../background.ts';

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
export const DISK_FULL = 'the disk is full';
const NEWLINE = 0x0a;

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

export function isMissing(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'ENOENT';
}

/** Far more than a first line, which is made of one request. */
const HEAD_BYTES = 8192;

export function firstLine(path: string): Line | undefined {
  const [file, head] = [fs.openSync(path, 'r'), Buffer.alloc(HEAD_BYTES)];
  try {
    fs.readSync(file, head);
    return parseLine(head.toString('utf8', 0, head.indexOf('\n')));
  } finally {
    fs.closeSync(file);
  }
}

/** A file's lines that are not empty, one by one: splitting megabytes at once takes too long. */
export function* linesOf(content: Buffer): Generator<string> {
  for (let start = 0; start < content.length; ) {
    const found = content.indexOf(NEWLINE, start);
    const end = found < 0 ? content.length : found;
    if (end > start) yield content.toString('utf8', start, end);
    start = end + 1;
  }
}

/** A file that is gone has no lines. */
export function* readLogFile(path: string): Job<LogFile> {
  const content = fs.existsSync(path) ? fs.readFileSync(path) : Buffer.alloc(0);
  const lines = new Map<number, Line>();
  for (const written of linesOf(content)) {
    const line = parseLine(written);
    if (line && !lines.has(line.index)) lines.set(line.index, line);
    yield;
  }
  return { lines, bytes: content.length, torn: content.at(-1) !== NEWLINE };
}

const { O_WRONLY, O_APPEND, O_CREAT } = fs.constants;

export function openToAppend(path: string, { create = false } = {}): number {
  // Logs hold everyone's cards, so they are for their owner's eyes.
  return fs.openSync(path, O_WRONLY | O_APPEND | (create ? O_CREAT : 0), 0o600);
}

/** Gives the new size. The text then outlives this process, but not yet a power cut. */
export function appendTo(path: string, text: string, options?: { create: boolean }): number {
  const file = openToAppend(path, options);
  try {
    if (fs.writeSync(file, text) < Buffer.byteLength(text)) throw new Error(DISK_FULL);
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
