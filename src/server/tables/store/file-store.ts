import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { SEED_RANGE, secureRandom } from '../../../core/random.ts';
import { inBackground } from '../background.ts';
import { causeOf, type Logger } from '../logger.ts';
import { CODE } from '../secrets.ts';
import { Journal } from './journal.ts';
import {
  appendTo,
  DISK_FULL,
  EXTENSION,
  firstLine,
  flush,
  flushFolder,
  isMissing,
  type Line,
  logPath,
  openToAppend,
  readLogFile,
} from './log-file.ts';
import { type Creation, type Quota, type Store, untilKnown } from './store.ts';

/** How a file ended when it was last seen. While its size is the same, so is all the rest. */
interface Tail {
  readonly entries: number;
  readonly bytes: number;
  readonly torn: boolean;
  /** Whether every line is known to be on the disk, here or in the journal. */
  readonly safe: boolean;
}

function written(line: Line): string {
  return `${JSON.stringify(line)}\n`;
}

/** A file for each table. The folder is made for the first one. */
export class FileStore implements Store {
  readonly #folder: string;
  readonly #journal: Journal;
  readonly #report: (error: unknown) => void;
  readonly #closing = new AbortController();
  readonly #tails = new Map<string, Tail>();
  /** The files written since the last sweep stay open: opening one costs as much as the write. */
  readonly #descriptors = new Map<string, number>();
  /** The tables whose last write failed. The folder can be sound and one file not. */
  readonly #failing = new Set<string>();
  /** Who opened each table, so that a quota reads no log twice. */
  readonly #addresses = new Map<string, string | undefined>();

  constructor(folder: string, log?: Logger) {
    this.#folder = folder;
    this.#report = (error) => log?.('failure', { cause: causeOf(error) });
    this.#journal = new Journal(folder, this.#report);
  }

  async create(code: string, entry: unknown, address: string, quota: Quota): Promise<Creation> {
    fs.mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const addresses = this.#codes().map((other) => this.#addressOf(other));
    const own = addresses.filter((other) => other === address);
    if (own.length >= quota.tablesPerAddress) return 'too-many-tables';
    if (addresses.length >= quota.tables) return 'server-full';
    await this.#createFile(this.#path(code), written({ index: 0, tag: 0, address, entry }));
    return 'created';
  }

  async read(code: string, from: number): Promise<readonly unknown[] | undefined> {
    const size = fs.statSync(this.#path(code), { throwIfNoEntry: false })?.size;
    if (size === undefined) return undefined;
    const tail = this.#tails.get(code);
    if (tail?.bytes === size && tail.entries === from) return [];
    const { lines } = await this.#reread(code);
    if (lines.length === 0 || lines.length < from) return undefined;
    return lines.slice(from).map(({ entry }) => entry);
  }

  async append(code: string, index: number, entry: unknown): Promise<boolean> {
    let tail = this.#tails.get(code);
    if (tail?.entries !== index) ({ tail } = await this.#reread(code));
    if (tail.entries !== index) return false;
    // Until the line is safe the tail is unknown: to a second caller, and after a failure.
    this.#tails.delete(code);
    const tag = secureRandom(SEED_RANGE);
    const line = written({ index, tag, entry });
    const text = tail.torn ? `\n${line}` : line;
    const count = this.#write(code, text);
    if (count === undefined) return false;

    // Whoever reads the file now may find the line, so no failure from here on can refuse it.
    const whole = count === Buffer.byteLength(text);
    const bytes = tail.bytes + count;
    const alone = whole && this.#sizeOf(code) === bytes;
    const copy = tail.safe ? line : undefined;
    const winner = await untilKnown(
      () => (alone ? this.#secure(code, copy).then(() => tag) : this.#winnerOf(code, index)),
      (error) => this.#fail(code, error),
      this.#closing.signal,
    );
    if (winner === undefined && !whole) {
      this.#failing.add(code);
      throw new Error(DISK_FULL);
    }
    if (alone) this.#tails.set(code, { entries: index + 1, bytes, torn: false, safe: true });
    return winner === tag;
  }

  async expire(idleSince: number): Promise<number> {
    this.#closeFiles();
    await this.#journal.retire();
    const idle = this.#codes().filter((code) => fs.statSync(this.#path(code)).mtimeMs < idleSince);
    for (const code of idle) {
      fs.rmSync(this.#path(code), { force: true });
      this.#tails.delete(code);
      this.#addresses.delete(code);
    }
    return idle.length;
  }

  async check(): Promise<void> {
    fs.mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const probe = join(this.#folder, `probe-${randomUUID()}`);
    await this.#createFile(probe, '\n');
    fs.rmSync(probe);
    for (const code of this.#failing) {
      // A reader skips an empty line.
      if (this.#write(code, '\n')) await flush(this.#path(code));
      this.#failing.delete(code);
    }
  }

  close(): void {
    this.#closing.abort();
    this.#closeFiles();
  }

  /** Leaves no file if it fails. */
  async #createFile(path: string, text: string): Promise<void> {
    fs.closeSync(fs.openSync(path, 'wx', 0o600));
    try {
      appendTo(path, text);
      await Promise.all([flush(path), flushFolder(this.#folder)]);
    } catch (error) {
      fs.rmSync(path, { force: true });
      throw error;
    }
  }

  /** Counts the bytes written, if the log is still there. It throws only if it wrote none. */
  #write(code: string, text: string): number | undefined {
    try {
      const file = this.#descriptors.get(code) ?? openToAppend(this.#path(code));
      this.#descriptors.set(code, file);
      return fs.writeSync(file, text);
    } catch (error) {
      if (isMissing(error)) return undefined;
      this.#failing.add(code);
      throw error;
    }
  }

  /** Of the open file, unless that has been deleted or cannot tell. */
  #sizeOf(code: string): number | undefined {
    try {
      const { size, nlink } = fs.fstatSync(this.#descriptors.get(code) ?? -1);
      if (nlink > 0) return size;
    } catch (error) {
      this.#report(error);
    }
    this.#closeFiles();
    return undefined;
  }

  /**
   * Waits until the disk has a file's last line. A `copy` in the journal is the quick way, but of no
   * use if earlier lines can still be lost. On a full disk the file has its room, and the copy none.
   */
  async #secure(code: string, copy: string | undefined): Promise<void> {
    try {
      if (copy) return await this.#journal.add(code, copy);
    } catch (error) {
      this.#report(error);
    }
    await flush(this.#path(code));
  }

  /** Gives the tag of the line that has won an index, once the disk has it. */
  async #winnerOf(code: string, index: number): Promise<number | undefined> {
    const tag = (await this.#reread(code)).lines[index]?.tag;
    if (tag !== undefined) await flush(this.#path(code));
    return tag;
  }

  #fail(code: string, error: unknown): void {
    this.#failing.add(code);
    this.#report(error);
  }

  #closeFiles(): void {
    for (const file of this.#descriptors.values()) fs.closeSync(file);
    this.#descriptors.clear();
  }

  #path(code: string): string {
    return logPath(this.#folder, code);
  }

  #codes(): string[] {
    const names = fs.existsSync(this.#folder) ? fs.readdirSync(this.#folder) : [];
    return names.map((name) => basename(name, EXTENSION)).filter((code) => CODE.test(code));
  }

  async #reread(code: string): Promise<{ lines: Line[]; tail: Tail }> {
    await this.#journal.replay();
    const { lines, bytes, torn } = await inBackground(readLogFile(this.#path(code)));
    const inOrder = Array.from({ length: lines.size }, (_, index) => {
      const line = lines.get(index);
      // Playing on from before a gap would drop the moves after it without a word.
      if (!line) throw new Error(`entry ${index} of the log is damaged`);
      return line;
    });
    const tail = { entries: lines.size, bytes, torn, safe: false };
    if (bytes > 0) this.#tails.set(code, tail);
    return { lines: inOrder, tail };
  }

  #addressOf(code: string): string | undefined {
    if (!this.#addresses.has(code)) this.#addresses.set(code, firstLine(this.#path(code))?.address);
    return this.#addresses.get(code);
  }
}
