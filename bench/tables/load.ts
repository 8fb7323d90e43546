import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, connect } from './client.ts';

const SEATS = [0, 1, 2, 3];
const LONG_GAME = { kind: 'open', game: 'jass', options: { rounds: 500 }, level: 'easy' } as const;
/** How many tables are being opened at any time. */
const OPENERS = 20;

export interface Spell {
  readonly seconds: number;
  /** For each move, the milliseconds from sending it to its acknowledgement. */
  readonly delays: readonly number[];
}

/** Tables of Jass at which four connections each make the first legal move. */
export class Load {
  readonly #clients: Client[] = [];
  /** By table, the move that is due and has been held back. */
  readonly #due: ((() => Promise<void>) | undefined)[] = [];
  #flatOut = false;
  #delays: number[] = [];
  #messages = 0;
  #bytes = 0;

  static async open(url: string, tables: number): Promise<Load> {
    const load = new Load();
    const opener = async (): Promise<void> => {
      while (load.#due.length < tables) await load.#addTable(url);
    };
    await Promise.all(Array.from({ length: OPENERS }, opener));
    return load;
  }

  /** Of the messages that tell a seat of a move. */
  get meanBytes(): number {
    return Math.round(this.#bytes / this.#messages);
  }

  async #addTable(url: string): Promise<void> {
    const table = this.#due.push(undefined) - 1;
    let code: string | undefined;
    let host: Client | undefined;
    for (const seat of SEATS) {
      const ownTurn = `"turn":${seat}`;
      let position = 0;
      const client = await connect(url, (text) => {
        if (!text.startsWith('42["move"')) return;
        position++;
        this.#messages++;
        this.#bytes += text.length;
        if (!text.includes(ownTurn)) return;
        const move = /"moves":\["(\w+)/.exec(text)?.[1] ?? 'S1';
        this.#due[table] = async () => {
          const sent = performance.now();
          await client.ask({ kind: 'move', position, move });
          this.#delays.push(performance.now() - sent);
        };
        if (this.#flatOut) this.#release(table);
      });
      this.#clients.push(client);
      host ??= client;
      code ??= await client.ask({ ...LONG_GAME, name: '' });
      await client.ask({ kind: 'join', code, name: '' });
    }
    await host?.ask({ kind: 'bots' });
  }

  /** Every table moves as soon as it can. */
  flatOut(seconds: number): Promise<Spell> {
    return this.#timed(async () => {
      this.#flatOut = true;
      for (const table of this.#due.keys()) this.#release(table);
      await sleep(seconds * 1000);
      this.#flatOut = false;
    });
  }

  /** The tables move in turn, evenly spread, until `work` is done. */
  paced(movesPerSecond: number, work: Promise<unknown>): Promise<Spell> {
    let done = false;
    void work.then(() => {
      done = true;
    });
    return this.#timed(async () => {
      const [start, tables] = [performance.now(), this.#due.length];
      for (let count = 0; !done; count++) {
        const early = start + (count * 1000) / movesPerSecond - performance.now();
        if (early > 0) await sleep(early);
        this.#release(count % tables);
      }
    });
  }

  close(): void {
    for (const client of this.#clients) client.close();
  }

  #release(table: number): void {
    const play = this.#due[table];
    this.#due[table] = undefined;
    void play?.();
  }

  /** Includes the wait for the last moves, so that the slowest are counted too. */
  async #timed(run: () => Promise<void>): Promise<Spell> {
    while (this.#due.includes(undefined)) await sleep(1);
    this.#delays = [];
    const start = performance.now();
    await run();
    while (this.#due.includes(undefined)) await sleep(1);
    return { seconds: (performance.now() - start) / 1000, delays: this.#delays };
  }
}
