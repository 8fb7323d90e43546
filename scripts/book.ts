// Computes the 7x6 opening book with the project's own solver.
// src/games/connect4/solver/README.md has the commands.
import { appendFileSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { Book } from '../src/games/connect4/solver/book.ts';
import { backUp, openings } from '../src/games/connect4/solver/openings.ts';
import type { Moves } from '../src/games/connect4/solver/score.ts';
import { createSolver } from '../src/node/connect4.ts';

interface Options {
  readonly book: string;
  readonly progress?: string;
  readonly threads: number;
  readonly table: number;
  readonly backwards?: boolean;
  readonly pack?: boolean;
}

const SHIPPED = fileURLToPath(new URL('../src/games/connect4/solver/book.bin', import.meta.url));
const SAVE_EVERY_MS = 120_000;

const options = new Command('book')
  .description('Solve the openings that the book lacks. It can be stopped and run again.')
  .option('--book <file>', 'the packed book to resume from and to write', SHIPPED)
  .option('--progress <file>', 'a log of MOVES SCORE lines, read first and then added to')
  .option('--threads <n>', 'threads that search', Number, 1)
  .option('--table <megabytes>', 'size of the table; the larger, the faster', Number, 4000)
  .option('--backwards', 'start from the other end, to meet a run with the same --progress')
  .option('--pack', 'only pack what is solved so far')
  .parse()
  .opts<Options>();

function readProgress(book: Book): void {
  if (!options.progress || !existsSync(options.progress)) return;
  // A last line without its line break was cut short, and its score may be too.
  const lines = readFileSync(options.progress, 'utf8').matchAll(/^([1-7]{8}) (-?\d+)\n/gm);
  for (const [, digits = '', score] of lines) {
    const moves = Array.from(digits, (digit) => Number(digit) - 1);
    book.set(moves, Number(score));
  }
}

function save(book: Book): void {
  const draft = `${options.book}.${process.pid}`;
  writeFileSync(draft, book.bytes);
  renameSync(draft, options.book);
}

async function solve(book: Book, missing: readonly Moves[]): Promise<void> {
  const { threads, table: tableMegabytes, progress } = options;
  const solver = createSolver({ book: false, threads, tableMegabytes });
  let savedAt = performance.now();
  for (const [index, moves] of missing.entries()) {
    if (book.get(moves) !== undefined) continue;
    const score = await solver.score(moves);
    if (score === undefined) throw new Error('A search without limits gave up');
    book.set(moves, score);
    if (progress) appendFileSync(progress, `${moves.map((c) => c + 1).join('')} ${score}\n`);
    if (performance.now() - savedAt < SAVE_EVERY_MS) continue;
    readProgress(book);
    save(book);
    savedAt = performance.now();
    console.error(`${index + 1} of ${missing.length} after ${Math.round(savedAt / 1000)} s`);
  }
  await solver.close();
}

const book = new Book(existsSync(options.book) ? readFileSync(options.book) : undefined);
readProgress(book);
const deepest = openings();
const missing = deepest.filter((moves) => book.get(moves) === undefined);
console.error(`${deepest.length - missing.length} of ${deepest.length} openings are solved`);
if (!options.pack) await solve(book, options.backwards ? missing.toReversed() : missing);
backUp(book);
save(book);
