// Computes the 7x6 opening book with the project's own solver. docs/solver.md has the commands.
import { appendFileSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { Book } from '../src/games/connect4/solver/book.ts';
import { backUp, openings } from '../src/games/connect4/solver/openings.ts';
import type { Moves } from '../src/games/connect4/solver/score.ts';
import { createNodeSolver } from '../src/node/solver.ts';

interface Options {
  readonly book: string;
  readonly progress?: string;
  readonly threads: number;
  readonly table: number;
  readonly pack?: boolean;
}

const SHIPPED = fileURLToPath(new URL('../src/games/connect4/solver/book.bin', import.meta.url));
const PACK_EVERY_MS = 60_000;

const options = new Command('book')
  .description('Solve the openings that the book lacks. It can be stopped and run again.')
  .option('--book <file>', 'the packed book to resume from and to write', SHIPPED)
  .option('--progress <file>', 'a log of MOVES SCORE lines, read first and then added to')
  .option('--threads <n>', 'threads that search', Number, 1)
  .option('--table <megabytes>', 'size of the table; the larger, the faster', Number, 4000)
  .option('--pack', 'only pack what is solved so far')
  .parse()
  .opts<Options>();

function resume(): Book {
  const book = new Book(existsSync(options.book) ? readFileSync(options.book) : undefined);
  if (!options.progress || !existsSync(options.progress)) return book;
  // A last line without its line break was cut short, and its score may be too.
  const lines = readFileSync(options.progress, 'utf8').matchAll(/^([1-7]{8}) (-?\d+)\n/gm);
  for (const [, moves = '', score] of lines) {
    book.set(
      Array.from(moves, (digit) => Number(digit) - 1),
      Number(score),
    );
  }
  return book;
}

function pack(book: Book): void {
  backUp(book);
  writeFileSync(`${options.book}.new`, book.bytes);
  renameSync(`${options.book}.new`, options.book);
}

async function solve(book: Book, missing: readonly Moves[]): Promise<void> {
  const { threads, table: tableMegabytes, progress } = options;
  const solver = createNodeSolver({ book: false, threads, tableMegabytes });
  let packedAt = performance.now();
  for (const [index, moves] of missing.entries()) {
    const score = await solver.score(moves);
    if (score === undefined) throw new Error('A search without limits gave up');
    book.set(moves, score);
    if (progress) appendFileSync(progress, `${moves.map((c) => c + 1).join('')} ${score}\n`);
    if (performance.now() - packedAt < PACK_EVERY_MS) continue;
    pack(book);
    packedAt = performance.now();
    console.error(`${missing.length - index - 1} left after ${Math.round(packedAt / 1000)} s`);
  }
  await solver.close();
}

const book = resume();
const deepest = openings();
const missing = deepest.filter((moves) => book.get(moves) === undefined);
console.error(`${deepest.length - missing.length} of ${deepest.length} openings are solved`);
if (!options.pack) await solve(book, missing);
pack(book);
