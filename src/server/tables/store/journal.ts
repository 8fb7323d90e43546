// Waiting for the disk costs more than all the rest of a move. So a line that has gone into a
// table's file is copied into one journal, and a single wait serves every table that has just moved.
// The journal is read only after a crash, for the lines that a power cut kept from their files.

import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { setImmediate as endOfTurn } from 'node:timers/promises';
import { inBackground, type Job } from '../background.ts';
import { CODE } from '../secrets.ts';
import {
  appendTo,
  flush,
  flushFolder,
  linesOf,
  logPath,
  parseLine,
  readLogFile,
} from './log-file.ts';

const NAME = 'journal';
const MAX_BYTES = 4_000_000;

export class Journal {
  readonly #folder: string;
  readonly #report: (error: unknown) => void;
  #batch: string[] = [];
  /** The write that the batch waits for, and the one under way before it. */
  #nextWrite: Promise<void> | undefined;
  #lastWrite: Promise<unknown> = Promise.resolve();
  #retiring: Promise<void> | undefined;
  #replayed: Promise<void> | undefined;

  constructor(folder: string, report: (error: unknown) => void) {
    this.#folder = folder;
    this.#report = report;
  }

  /** Resolves once the disk has the line. */
  add(code: string, line: string): Promise<void> {
    this.#batch.push(`${code} ${line}`);
    if (!this.#nextWrite) {
      this.#nextWrite = this.#lastWrite.then(() => endOfTurn()).then(() => this.#write());
      this.#lastWrite = this.#nextWrite.catch(() => undefined);
    }
    return this.#nextWrite;
  }

  /** Puts back what the tables' files lack. It acts once, and must before any of them is read. */
  replay(): Promise<void> {
    this.#replayed ??= inBackground(this.#replay()).catch((error: unknown) => {
      this.#replayed = undefined;
      throw error;
    });
    return this.#replayed;
  }

  /** Waits for the tables' own files to reach the disk, and deletes the copies. */
  retire(): Promise<void> {
    this.#retiring ??= this.#retire().finally(() => {
      this.#retiring = undefined;
    });
    return this.#retiring;
  }

  async #write(): Promise<void> {
    // The first line break ends whatever a crash left torn.
    const text = `\n${this.#batch.join('')}`;
    [this.#batch, this.#nextWrite] = [[], undefined];
    const path = join(this.#folder, NAME);
    const size = appendTo(path, text, { create: true });
    await flush(path);
    if (size === Buffer.byteLength(text)) await flushFolder(this.#folder);
    if (size > MAX_BYTES) this.retire().catch(this.#report);
  }

  *#replay(): Job<void> {
    for (const [path, copies] of yield* this.#copiesIn(this.#files())) {
      const { lines } = yield* readLogFile(path);
      const missing = copies.filter((copy) => !lines.has(parseLine(copy)?.index ?? 0));
      if (missing.length > 0) appendTo(path, `\n${missing.join('\n')}\n`);
    }
  }

  async #retire(): Promise<void> {
    await this.replay();
    const current = join(this.#folder, NAME);
    // New lines go to a new journal meanwhile.
    if (fs.existsSync(current)) fs.renameSync(current, `${current}-${randomUUID()}`);
    const retired = this.#files();
    const copies = await inBackground(this.#copiesIn(retired));
    for (const [path] of copies) if (fs.existsSync(path)) await flush(path);
    for (const path of retired) fs.rmSync(path, { force: true });
  }

  #files(): string[] {
    const names = fs.existsSync(this.#folder) ? fs.readdirSync(this.#folder) : [];
    return names.filter((name) => name.startsWith(NAME)).map((name) => join(this.#folder, name));
  }

  /** The lines of some journals, by the file that they belong in, if that has not expired. */
  *#copiesIn(journals: readonly string[]): Job<[path: string, copies: string[]][]> {
    const copies = new Map<string, string[]>();
    // Another process may have retired one since it was listed.
    for (const content of journals.filter(fs.existsSync).map((path) => fs.readFileSync(path))) {
      for (const written of linesOf(content)) {
        const space = written.indexOf(' ');
        const code = written.slice(0, space);
        if (!copies.has(code)) copies.set(code, []);
        copies.get(code)?.push(written.slice(space + 1));
        yield;
      }
    }
    return [...copies].flatMap(([code, lines]) => {
      const path = logPath(this.#folder, code);
      return CODE.test(code) && fs.existsSync(path) ? [[path, lines]] : [];
    });
  }
}
