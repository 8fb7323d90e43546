import * as fs from 'node:fs';
import { basename } from 'node:path';
import { SEED_RANGE, secureRandom } from '../../../core/random.ts';
import { CODE } from '../secrets.ts';
import { Journal } from './journal.ts';
import {
  appendTo,
  EXTENSION,
  firstLine,
  flush,
  flushFolder,
  type Line,
  logPath,
  readLogFile,
} from './log-file.ts';
import type { Creation, Quota, Store } from './store.ts';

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
  readonly #tails = new Map<string, Tail>();
  /** Who opened each table, so that a quota reads no log twice. */
  readonly #addresses = new Map<string, string | undefined>();

  constructor(folder: string) {
    this.#folder = folder;
    this.#journal = new Journal(folder);
  }

  async create(code: string, entry: unknown, address: string, quota: Quota): Promise<Creation> {
    fs.mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const addresses = this.#codes().map((other) => this.#addressOf(other));
    const own = addresses.filter((other) => other === address);
    if (own.length >= quota.tablesPerAddress) return 'too-many-tables';
    if (addresses.length >= quota.tables) return 'server-full';
    appendTo(this.#path(code), written({ index: 0, tag: 0, address, entry }), 'new');
    await Promise.all([flush(this.#path(code)), flushFolder(this.#folder)]);
    return 'created';
  }

  async read(code: string, from: number): Promise<readonly unknown[] | undefined> {
    const size = fs.statSync(this.#path(code), { throwIfNoEntry: false })?.size;
    if (size === undefined) return undefined;
    const tail = this.#tails.get(code);
    if (tail?.bytes === size && tail.entries === from) return [];
    const lines = this.#lines(code);
    if (lines.length === 0 || lines.length < from) return undefined;
    return lines.slice(from).map(({ entry }) => entry);
  }

  async append(code: string, index: number, entry: unknown): Promise<boolean> {
    const path = this.#path(code);
    const known = this.#tails.get(code)?.entries === index;
    if (!known && !(fs.existsSync(path) && this.#lines(code).length === index)) return false;
    const tail = this.#tails.get(code) as Tail;
    // Until the line is safe the tail is unknown: to a second caller, and after a failure.
    this.#tails.delete(code);
    const tag = secureRandom(SEED_RANGE);
    const line = written({ index, tag, entry });
    let bytes: number;
    try {
      bytes = appendTo(path, tail.torn ? `\n${line}` : line, 'existing');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return false;
      throw error;
    }
    const alone = bytes === tail.bytes + Number(tail.torn) + Buffer.byteLength(line);
    if (!alone && this.#lines(code)[index]?.tag !== tag) return false;
    // A copy of this line is of no use if the ones before it can still be lost.
    await (alone && tail.safe ? this.#journal.add(code, line) : flush(path));
    if (alone) this.#tails.set(code, { entries: index + 1, bytes, torn: false, safe: true });
    return true;
  }

  async expire(idleSince: number): Promise<number> {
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
    await fs.promises.mkdir(this.#folder, { recursive: true, mode: 0o700 });
    await fs.promises.access(this.#folder, fs.constants.W_OK);
  }

  #path(code: string): string {
    return logPath(this.#folder, code);
  }

  #codes(): string[] {
    const names = fs.existsSync(this.#folder) ? fs.readdirSync(this.#folder) : [];
    return names.map((name) => basename(name, EXTENSION)).filter((code) => CODE.test(code));
  }

  #lines(code: string): Line[] {
    this.#journal.replay();
    const { lines, bytes, torn } = readLogFile(this.#path(code));
    const inOrder = Array.from({ length: lines.size }, (_, index) => {
      const line = lines.get(index);
      // Playing on from before a gap would drop the moves after it without a word.
      if (!line) throw new Error(`entry ${index} of the log is damaged`);
      return line;
    });
    this.#tails.set(code, { entries: lines.size, bytes, torn, safe: false });
    return inOrder;
  }

  #addressOf(code: string): string | undefined {
    if (!this.#addresses.has(code)) this.#addresses.set(code, firstLine(this.#path(code))?.address);
    return this.#addresses.get(code);
  }
}
