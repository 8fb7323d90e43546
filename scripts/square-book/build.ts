// Proves that the second player wins 8x8, and keeps in the book the replies that a player's device
// could not find quickly. The book is saved after each first move, and a new run goes on from there.
// src/games/connect4/solver/README.md has the commands.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { type Connect4State, connect4, formatColumns } from '../../src/games/connect4/rules.ts';
import { ranked } from '../../src/games/connect4/solver/index.ts';
import { keysOf, SquareBook } from '../../src/games/connect4/solver/square-book.ts';
import { createSolver } from '../../src/node/connect4.ts';
import { writeWhole } from '../../src/node/files.ts';
import { SQUARE_BOOK_FILE } from '../connect4-kernels.ts';

/** The winning replies that John Tromp published in 2015, the cheapest to prove first. */
const OPENINGS = [
  [0, 3],
  [2, 3],
  [3, 3],
  [1, 2],
] as const;
/** A position gets an entry if the network expects this cost, or if its proof took these nodes. */
const SLOW = { cost: 17, nodes: 50_000 };

const options = new Command('build')
  .option('--book <file>', 'the book to resume from and to write', fileURLToPath(SQUARE_BOOK_FILE))
  .option('--threads <n>', 'threads that search', Number, 1)
  .option('--table <megabytes>', 'size of the table', Number, 3000)
  .parse()
  .opts<{ book: string; threads: number; table: number }>();

const { threads, table: tableMegabytes } = options;
const solver = createSolver({ width: 8, height: 8, networkOnly: true, threads, tableMegabytes });
const book = new SquareBook(existsSync(options.book) ? readFileSync(options.book) : undefined);
const seen = new Set<string>();

async function isSlow({ played }: Connect4State): Promise<boolean> {
  const expected = await solver.outlook(played, {}, true);
  const found = await solver.outlook(played, {}, false);
  return (expected?.winCost ?? 0) >= SLOW.cost || (found?.work ?? 0) >= SLOW.nodes;
}

/** Enters the slow positions that follow `lost`, in which the first player is to move and loses. */
async function enterReplies(lost: Connect4State): Promise<void> {
  for (const column of connect4.moves(lost)) {
    const state = connect4.play(lost, column);
    const { played } = state;
    const key = keysOf(played).sort().join();
    if (seen.has(key) || book.get(played) !== undefined) continue;
    seen.add(key);
    if (!(await isSlow(state))) continue;
    const [best] = ranked(await solver.survey(played, {}, 'win'));
    if (best?.result !== 1)
      throw new Error(`${formatColumns(played, 8)} was taken for won, but is not`);
    book.set(played, best.column);
    await enterReplies(connect4.play(state, best.column));
  }
}

for (const opening of OPENINGS) {
  const [first, reply] = opening;
  if (book.get([first]) !== undefined) continue;
  if (await solver.reaches(opening, {}, 0))
    throw new Error(`${formatColumns(opening, 8)} does not win`);
  book.set([first], reply);
  await enterReplies(opening.reduce(connect4.play, connect4.start({ size: '8x8' })));
  const bytes = book.pack();
  writeWhole(options.book, bytes);
  const seconds = Math.round(process.cpuUsage().user / 1e6);
  console.error(
    `${formatColumns(opening, 8)} is proven: ${bytes.length} bytes, ${solver.nodeCount()} nodes and ${seconds} s of CPU so far`,
  );
}
await solver.close();
