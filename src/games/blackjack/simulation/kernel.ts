// The JavaScript side of the WebAssembly kernel in kernel/, whose sources explain each function.

import { fromBase64 } from '../../../core/kernels.ts';
import type { QuickRandom } from '../../../core/quick-random.ts';
import { BET_UNIT, cardsBehindCut, fullShoe, MAX_HANDS, NATURAL_PAYS } from '../casino/table.ts';
import { initialCount, isBalanced, TAG_SCALE } from '../counting/systems.ts';
import { LIMIT, points } from '../score.ts';
import { base64 } from './kernel.generated.ts';
import { type CasinoPlan, dealerSteps, PACKED_HANDS } from './plan.ts';

type Address = 'cards' | 'tags' | 'seed' | 'scales' | 'totals' | 'dealerNext';

interface Kernel extends Readonly<Record<Address, WebAssembly.Global>> {
  readonly memory: WebAssembly.Memory;
  allocate(bytes: number): number;
  setShoe(cards: number, behindCut: number, count: number, stacked: number): void;
  setLevels(address: number, lowest: number, count: number): void;
  setTable(holeCard: boolean, early: boolean, originalBetsOnly: boolean, pays: number): void;
  setPlayers(others: number, chartBook: number, hasIndices: boolean): void;
  playTrip(rounds: number, tally: number, results: number): number;
  cardsDealt(): number;
}

/** The most that one `BET_UNIT` can lose: every split hand doubled and lost, and the insurance. */
export const WORST_LOSS = 2 * MAX_HANDS * BET_UNIT + BET_UNIT / 2;
export const RESULTS = 2 * WORST_LOSS + 1;

let compiled: WebAssembly.Module | undefined;

/** A table with its shoe and its players, in a kernel of its own. */
export class PackedTable {
  readonly #kernel: Kernel;
  readonly #tally: number;
  readonly #levels: number;

  /** With `stacked`, the values of a whole shoe, the first shoe is dealt in that order. */
  constructor(plan: CasinoPlan, random: QuickRandom, stacked?: readonly number[]) {
    compiled ??= new WebAssembly.Module(fromBase64(base64));
    const kernel = new WebAssembly.Instance(compiled).exports as unknown as Kernel;
    const write = (address: number, { buffer }: ArrayBufferView): number => {
      new Uint8Array(kernel.memory.buffer).set(new Uint8Array(buffer), address);
      return address;
    };
    const add = (data: ArrayBufferView): number => write(kernel.allocate(data.byteLength), data);
    const { table, system, levels } = plan;
    const cards = stacked ?? fullShoe(table.decks).map(points);
    const whole = (count: number): number => Math.round(count * TAG_SCALE);
    const tables: Readonly<Record<Address, ArrayBufferView>> = {
      cards: Uint8Array.from(cards),
      tags: Int32Array.from([0, ...system.tags], whole),
      seed: Uint8Array.from({ length: 32 }, () => random.below(256)),
      scales: BigInt64Array.from({ length: cards.length + 1 }, (_, unseen) => {
        const perDeck = isBalanced(system) ? 52 / Math.max(1, unseen) : 1;
        return BigInt(Math.round((2 ** 44 * perDeck) / TAG_SCALE));
      }),
      totals: Uint8Array.from(PACKED_HANDS, ({ total }) => (total > LIMIT ? 0 : total)),
      dealerNext: dealerSteps(table),
    };
    for (const [name, data] of Object.entries(tables)) write(kernel[name as Address].value, data);

    const books = plan.books.map(add);
    const rows = levels.flatMap(({ bet, insures, book }) => [
      bet,
      Number(insures),
      books[book] ?? 0,
    ]);
    kernel.setLevels(add(Int32Array.from(rows)), levels[0]?.count ?? 0, levels.length);
    kernel.setPlayers(plan.others, books[0] ?? 0, books.length > 1);
    const { holeCard, earlySurrender, originalBetsOnly } = table;
    kernel.setTable(holeCard, earlySurrender, originalBetsOnly, NATURAL_PAYS[table.pays]);
    const cut = cardsBehindCut(table.decks, plan.penetration);
    kernel.setShoe(
      cards.length,
      cut,
      whole(initialCount(system, table.decks)),
      stacked?.length ?? 0,
    );
    this.#kernel = kernel;
    this.#levels = levels.length;
    this.#tally = add(new Int32Array(levels.length * RESULTS));
  }

  /** Plays more rounds, and returns the lowest point of their running gain, in chips. */
  play(rounds: number): number {
    return this.#kernel.playTrip(rounds, this.#tally, RESULTS);
  }

  /** How many rounds were played, indexed by the count before the deal and then by the result. */
  get rounds(): Float64Array {
    const { buffer } = this.#kernel.memory;
    return new Float64Array(new Int32Array(buffer, this.#tally, this.#levels * RESULTS));
  }

  /** The number of cards dealt since the last shuffle. */
  get cardsDealt(): number {
    return this.#kernel.cardsDealt();
  }
}
