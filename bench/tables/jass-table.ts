import { randomBytes } from 'node:crypto';
import type { SeenMove, Snapshot } from '../../src/server/tables/messages.ts';
import { type Client, connect } from './client.ts';

const LONG_GAME = { game: 'jass', options: { rounds: 500 }, level: 'easy', name: '' };

/** A table of Jass at which four connections each make the first legal move. */
export class JassTable {
  /** The moves that the server has acknowledged, by position. */
  readonly acknowledged = new Map<number, string>();
  readonly #tokens = Array.from({ length: 4 }, () => randomBytes(16).toString('hex'));
  readonly #address: string;
  #code: string | undefined;
  #due: { readonly client: Client; readonly position: number; readonly move: string } | undefined;

  constructor(number: number) {
    // Each table counts as a household of its own, so that no limit needs lifting.
    this.#address = `10.0.${number >> 8}.${number & 255}`;
  }

  /** Opens the table or returns to it. Gives the number of acknowledged moves that it lacks. */
  async join(url: string): Promise<number> {
    const stored = new Map<number, string | undefined>();
    const clients: Client[] = [];
    let firstStored = 0;
    this.#due = undefined;
    for (const token of this.#tokens) {
      let position = 0;
      const hear = ({ move, moves }: SeenMove): void => {
        stored.set(position++, move);
        if (moves?.[0]) this.#due = { client, position, move: moves[0] };
      };
      const client = await connect(url, { token, address: this.#address }, (event, data) => {
        if (event === 'move') hear(data as SeenMove);
        if (event !== 'story') return;
        const { skipped, moves } = data as Snapshot;
        firstStored = position = skipped;
        for (const seen of moves.slice(0, -1)) stored.set(position++, seen.move);
        for (const seen of moves.slice(-1)) hear(seen);
      });
      clients.push(client);
      this.#code ??= await client.ask({ kind: 'open', ...LONG_GAME });
      await client.ask({ kind: 'join', code: this.#code, name: '' });
    }
    await clients[0]?.ask({ kind: 'bots' });
    const checked = [...this.acknowledged].filter(([position]) => position >= firstStored);
    return checked.filter(([position, move]) => stored.get(position) !== move).length;
  }

  /** Resolves when the move is acknowledged. Gives nothing if the last one is still under way. */
  move(): Promise<void> | undefined {
    if (!this.#due) return undefined;
    const { client, position, move } = this.#due;
    this.#due = undefined;
    return client.ask({ kind: 'move', position, move }).then(() => {
      this.acknowledged.set(position, move);
    });
  }
}
