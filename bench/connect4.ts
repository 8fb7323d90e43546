// Measures the Puissance 4 solver beside other programs.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { pick, type Random, seededRandom, shuffle } from '../src/core/random.ts';
import { connect4 } from '../src/games/connect4/rules.ts';
import { createSolver } from '../src/games/connect4/solver/index.ts';
import { type Contender, peer, tapis } from './connect4-contenders.ts';
import { printMachine } from './processes.ts';

interface Options {
  readonly data: string;
  readonly peer: readonly string[];
  readonly lines: readonly string[];
  readonly seed: number;
  readonly skip: number;
  readonly only?: boolean;
  readonly book?: boolean;
  readonly threads: number;
  readonly best: number;
}

const DEFAULT_LINES = { L3_R1: 200, L2_R1: 200, L1_R1: 200, L2_R2: 200, L1_R2: 200, L1_R3: 20 };
/** The search was tuned on lines from the top of the sets, so this many are passed over. */
const TUNING_LINES = 200;
/** Untimed searches that let the compilers and the threads start. */
const WARM_UP = ['4444443355', ...Array<string>(3000).fill('44444433333366666611')];

const options = new Command('connect4')
  .option('--data <folder>', 'where the Test_* files are', '../shared/reference/connect4')
  .option('--peer <name=path...>', 'programs to measure on the same lines', [])
  .option('--lines <set=count...>', 'how many lines of a set to draw, such as L1_R3=100', [])
  .option('--seed <n>', 'which lines are drawn', Number, 1)
  .option('--skip <n>', 'lines at the top of each set that are never drawn', Number, TUNING_LINES)
  .option('--only', 'leave out the sets that --lines does not name')
  .option('--book', 'let Tapis use its book, to check it rather than to race')
  .option('--threads <n>', 'also race this many threads against one on L1_R3', Number, 2)
  .option('--best <n>', 'random positions on which to time best()', Number, 400)
  .parse()
  .opts<Options>();

function pairs(settings: readonly string[]): [string, string][] {
  return settings.map((setting) => {
    const [, name, value] = /^([^=]+)=(.+)$/.exec(setting) ?? [];
    if (!name || !value) throw new Error(`Expected NAME=VALUE, not ${setting}`);
    return [name, value];
  });
}

/** Moves and score of random lines. A larger count draws the same lines first. */
function drawLines(set: string, count: number): string[][] {
  const file = readFileSync(join(options.data, `Test_${set}`), 'utf8');
  const unseen = file.trim().split(/\r?\n/).slice(options.skip);
  return shuffle(unseen, seededRandom(options.seed))
    .slice(0, count)
    .map((line) => line.split(' '));
}

/**
 * The table is emptied before each line, or once for the whole set, as when a file is piped in.
 * The contenders take turns, so that a slow spell of the machine falls on them all.
 */
async function race(
  set: string,
  count: number,
  emptied: 'each line' | 'once',
  contenders: readonly Contender[],
): Promise<void> {
  const lines = drawLines(set, count);
  const totals = contenders.map((contender) => ({ contender, time: 0, nodes: 0, wrong: 0 }));
  for (const batch of emptied === 'once' ? [lines] : lines.map((line) => [line])) {
    for (const total of totals) {
      const results = await total.contender.solve(batch.map(([moves = '']) => moves));
      for (const [index, { score, nodes, milliseconds }] of results.entries()) {
        total.time += milliseconds;
        total.nodes += nodes;
        if (score !== Number(batch[index]?.[1])) total.wrong++;
      }
    }
  }
  for (const { contender, time, nodes, wrong } of totals) {
    const mean = Number((time / lines.length).toPrecision(3));
    const ratio = (time / (totals[0]?.time ?? time)).toFixed(2);
    const figures = [mean, ratio, Math.round(nodes / lines.length), wrong];
    console.log(`| ${[set, lines.length, emptied, contender.name, ...figures].join(' | ')} |`);
    if (wrong > 0) process.exitCode = 1;
  }
}

function randomGame(plies: number, random: Random): readonly number[] {
  let state = connect4.start({ size: '7x6' });
  while (state.played.length < plies && !connect4.outcome(state)) {
    state = connect4.play(state, pick(connect4.moves(state), random));
  }
  return connect4.outcome(state) ? randomGame(plies, random) : state.played;
}

async function timeBest(count: number, fewest: number, most: number): Promise<void> {
  const solver = createSolver();
  const random = seededRandom(1);
  const times: number[] = [];
  while (times.length < count) {
    const moves = randomGame(fewest + random(most - fewest + 1), random);
    solver.forget();
    const start = performance.now();
    await solver.best(moves);
    times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  const at = (share: number) => times[Math.ceil(share * count) - 1]?.toFixed(1);
  console.log(
    `best() after ${fewest} to ${most} random moves: ${times.filter((time) => time <= 1000).length}` +
      ` of ${count} within a second; median ${at(0.5)} ms, 99 % ${at(0.99)} ms, worst ${at(1)} ms`,
  );
}

const book = options.book ?? false;
const alone = [
  tapis('Tapis', { book }),
  ...pairs(options.peer).map(([name, path]) => peer(name, path)),
];
const { threads } = options;
// Threads save no CPU time, so they race by the clock.
const teams = (threads > 1 ? [1, threads] : []).map((count) =>
  tapis(`Tapis, ${count} by the clock`, { book, threads: count }, () => performance.now()),
);
const counts = {
  ...(options.only ? {} : DEFAULT_LINES),
  ...Object.fromEntries(pairs(options.lines)),
};

printMachine();
console.log();
for (const contender of [...alone, ...teams]) await contender.solve(WARM_UP);
console.log(
  '| Set | Lines | Table emptied | Solver | Mean ms | Time over Tapis | Mean nodes | Wrong |',
);
console.log('|---|--:|---|---|--:|--:|--:|--:|');
for (const [set, lines] of Object.entries(counts)) {
  const count = Number(lines);
  if (count === 0) continue;
  await race(set, count, 'each line', alone);
  if (set === 'L1_R3') await race(set, count, 'each line', teams);
  if (set.endsWith('R1')) await race(set, count, 'once', alone);
}
for (const contender of [...alone, ...teams]) await contender.close();
if (options.best > 0) {
  console.log();
  await timeBest(options.best, 0, 30);
  // Just past the book is where the search is longest.
  await timeBest(options.best, 8, 12);
}
