import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { SEED_RANGE, secureRandom } from '../../core/random.ts';
import { appendLine, firstLine, flushFolder, type Line, readLines, type Tail } from './log-file.ts';
import { CODE } from './secrets.ts';
import type { Creation, Quota, Store } from './store.ts';

const EXTENSION = '.jsonl';
const EMPTY: Tail = { entries: 0, bytes: 0, torn: false };

/** A file for each table. The folder is made for the first one. */
export class FileStore implements Store {
  readonly #folder: string;
  readonly #tails = new Map<string, Tail>();
  /** Who opened each table, so that a quota reads no log twice. */
  readonly #addresses = new Map<string, string | undefined>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  async create(code: string, entry: unknown, address: string, quota: Quota): Promise<Creation> {
    fs.mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const addresses = this.#codes().map((other) => this.#addressOf(other));
    const own = addresses.filter((other) => other === address);
    if (own.length >= quota.tablesPerAddress) return 'too-many-tables';
    if (addresses.length >= quota.tables) return 'server-full';
    await appendLine(this.#path(code), EMPTY, { index: 0, tag: 0, address, entry });
    await flushFolder(this.#folder);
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
    try {
      if (this.#tails.get(code)?.entries !== index) this.#lines(code);
      const tail = this.#tails.get(code);
      if (tail?.entries !== index) return false;
      // Until the line is in, the tail is unknown: to a second caller, and after a failure.
      this.#tails.delete(code);
      const tag = secureRandom(SEED_RANGE);
      const next = await appendLine(this.#path(code), tail, { index, tag, entry });
      if (!next) return this.#lines(code)[index]?.tag === tag;
      this.#tails.set(code, next);
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return false;
      throw error;
    }
  }

  async expire(idleSince: number): Promise<number> {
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
    return join(this.#folder, code + EXTENSION);
  }

  #codes(): string[] {
    const names = fs.existsSync(this.#folder) ? fs.readdirSync(this.#folder) : [];
    return names.map((name) => basename(name, EXTENSION)).filter((code) => CODE.test(code));
  }

  #lines(code: string): Line[] {
    const { lines, tail } = readLines(this.#path(code));
    this.#tails.set(code, tail);
    return lines;
  }

  #addressOf(code: string): string | undefined {
    if (!this.#addresses.has(code)) this.#addresses.set(code, firstLine(this.#path(code))?.address);
    return this.#addresses.get(code);
  }
}
