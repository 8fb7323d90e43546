// Checks the 8x8 book without trusting the run that made it. Wherever the first
// player can leave the book, the search must prove the win again, from an empty table.
// src/games/connect4/solver/README.md has the commands.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { seededRandom, shuffle } from '../../src/core/random.ts';
import {
  type Connect4State,
  connect4,
  formatColumns,
  position,
} from '../../src/games/connect4/rules.ts';
import { createSolver, ranked } from '../../src/games/connect4/solver/index.ts';
import type { Moves } from '../../src/games/connect4/solver/score.ts';
import { keysOf, SquareBook } from '../../src/games/connect4/solver/square-book.ts';
import { SQUARE_BOOK_FILE } from '../connect4-kernels.ts';

const program = new Command('check')
  .argument('[moves]', 'check only what follows these moves', '')
  .option('--book <file>', 'the book to check', fileURLToPath(SQUARE_BOOK_FILE))
  .option('--sample <n>', 'check only so many of the last positions', Number, Infinity)
  .option('--seed <n>', 'the seed that draws them', Number, 1)
  .parse();
const options = program.opts<{ book: string; sample: number; seed: number }>();

const book = new SquareBook(readFileSync(options.book));
const seen = new Set<string>();
const lastPositions: Moves[] = [];

function walk(state: Connect4State): void {
  const { played } = state;
  const key = keysOf(played).sort().join();
  if (seen.has(key)) return;
  seen.add(key);
  const outcome = connect4.outcome(state);
  const reply = book.get(played);
  if (outcome) {
    if (outcome.winners[0] !== 1) throw new Error(`${formatColumns(played, 8)} is not won`);
  } else if (played.length % 2 === 0) {
    for (const column of connect4.moves(state)) walk(connect4.play(state, column));
  } else if (reply === undefined) lastPositions.push(played);
  else walk(connect4.play(state, reply));
}

walk(position(program.processedArgs[0], { size: '8x8' }));
console.error(`The book has ${lastPositions.length} last positions there.`);

// Each line gives a position, its winning column and the search's milliseconds of CPU.
const solver = createSolver({ width: 8, height: 8, networkOnly: true, tableMegabytes: 32 });
for (const moves of shuffle(lastPositions, seededRandom(options.seed)).slice(0, options.sample)) {
  solver.forget();
  const before = process.cpuUsage();
  const [best] = ranked(await solver.survey(moves, {}, 'win'));
  if (best?.result !== 1) throw new Error(`${formatColumns(moves, 8)} is not won`);
  console.log(
    formatColumns(moves, 8),
    best.column + 1,
    Math.round(process.cpuUsage(before).user / 1000),
  );
}
