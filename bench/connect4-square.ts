// Measures hints, openings, play and proofs on the boards of eight columns.

import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Command } from 'commander';
import { itemAt } from '../src/core/errors.ts';
import { pick, seededRandom, shuffle } from '../src/core/random.ts';
import { createCoach } from '../src/games/connect4/coach/coach.ts';
import { type Connect4State, connect4, position } from '../src/games/connect4/rules.ts';
import { ranked } from '../src/games/connect4/solver/column-value.ts';
import { bestPlayer } from '../src/games/connect4/solver-bots.ts';
import { createSolver } from '../src/node/connect4.ts';
import { printMachine } from './processes.ts';

interface Options {
  readonly data: string;
  readonly threads: number;
  readonly seed: number;
  readonly hints: number;
  readonly openings: number;
  readonly against?: string;
  readonly pairs: number;
  readonly milliseconds: number;
  readonly prove: readonly string[];
  readonly seconds: number;
  readonly cpuClock?: boolean;
}

const FULL = -1000;
const PROOF_MEGABYTES = 2000;
const OPENING_DISCS = 4;

const options = new Command('connect4-square')
  .option('--data <folder>', 'where the *-columns.txt files are', '../shared/reference/connect4')
  .option('--threads <n>', 'threads that search', Number, 2)
  .option('--seed <n>', 'which positions are drawn', Number, 1)
  .option('--hints <n>', 'the most 8x8 positions to ask a hint for', Number, Infinity)
  .option('--openings <n>', '8x7 openings for best to play', Number, 100)
  .option('--against <file>', "another build's dist/games/connect4/index.js, to play on 8x8")
  .option('--pairs <n>', 'random openings to play against it, from both sides', Number, 20)
  .option('--milliseconds <n>', 'time for a move', Number, 900)
  .option('--prove <moves...>', '8x8 positions to prove won, drawn or lost', [])
  .option('--seconds <n>', 'CPU time after which a proof is given up', Number, 1200)
  .option('--cpu-clock', 'with --threads 1 on a busy machine: count CPU time as the time')
  .parse()
  .opts<Options>();
const { threads, milliseconds } = options;
function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
if (options.cpuClock) performance.now = () => 1000 * cpuSeconds();
const random = seededRandom(options.seed);
const promptAt = (state: Connect4State) => ({ moves: connect4.moves(state), random, milliseconds });

/** Positions in which the choice changes the result, with each open column's result. */
function draw(
  size: string,
  count: number,
): { state: Connect4State; results: (number | undefined)[] }[] {
  const lines = readFileSync(join(options.data, `${size}-columns.txt`), 'utf8')
    .trim()
    .split(/\r?\n/);
  return shuffle(lines, random)
    .map((line) => {
      const [moves = '', ...scores] = line.split(' ');
      const results = scores.map((score) =>
        Number(score) === FULL ? undefined : Math.sign(Number(score)),
      );
      return { state: position(moves, { size }), results };
    })
    .filter(({ results }) => new Set(results.filter((result) => result !== undefined)).size > 1)
    .slice(0, count);
}

async function hints(): Promise<void> {
  const solver = createSolver({ width: 8, height: 8, threads });
  const coach = createCoach(() => solver);
  // Untimed, to let the compiler and the threads start.
  await solver.result([], { milliseconds: 1000 });
  const groups = [18, 24].map((stones) => ({ stones, asked: 0, proven: 0, wrong: 0, slowest: 0 }));
  for (const { state, results } of draw('8x8', options.hints)) {
    const group = itemAt(groups, state.played.length < 24 ? 0 : 1);
    solver.forget();
    const start = performance.now();
    const advice = await coach.advise(state, promptAt(state));
    const time = performance.now() - start;
    group.asked++;
    group.slowest = Math.max(group.slowest, time);
    if (time <= 1000 && advice.every(({ exact }) => exact)) group.proven++;
    group.wrong += advice.filter(
      ({ move, exact, standing }) => exact && standing !== results[move],
    ).length;
  }
  await solver.close();
  for (const { stones, asked, proven, wrong, slowest } of groups) {
    console.log(
      `Every column proven within a second, at ${stones} and ${stones + 1} stones: ${proven} of ${asked};` +
        ` ${wrong} wrong; slowest hint ${Math.round(slowest)} ms`,
    );
    if (wrong > 0) process.exitCode = 1;
  }
}

async function openings(): Promise<void> {
  const drawn = draw('8x7', options.openings);
  let [kept, asked] = [0, 0];
  for (const { state, results } of drawn) {
    const solver = createSolver({ width: 8, height: 7, threads });
    const column = await bestPlayer(() => solver)(state, promptAt(state));
    if (results.every((result = -1) => result <= (results[column] ?? -1))) kept++;
    await solver.close();
    process.stderr.write(`\r${kept} of ${++asked}\r`);
  }
  console.log(`best keeps the result in ${kept} of ${drawn.length} openings of 8x7`);
}

/** The other build plays the column that its `estimate` values most, on one thread. */
async function match(file: string): Promise<void> {
  const other: { createSolver: typeof createSolver } = await import(
    pathToFileURL(resolve(file)).href
  );
  const results = { won: 0, drawn: 0, lost: 0 };
  for (let pair = 0; pair < options.pairs; pair++) {
    let opening = connect4.start({ size: '8x8' });
    while (opening.played.length < OPENING_DISCS) {
      opening = connect4.play(opening, pick(connect4.moves(opening), random));
    }
    for (const seat of [0, 1]) {
      const [ours, theirs] = [
        createSolver({ width: 8, height: 8, threads }),
        other.createSolver({ width: 8, height: 8 }),
      ];
      let state = opening;
      while (!connect4.outcome(state)) {
        const column =
          connect4.turn(state) === seat
            ? await bestPlayer(() => ours)(state, promptAt(state))
            : itemAt(ranked(await theirs.estimate(state.played, { milliseconds })), 0).column;
        state = connect4.play(state, column);
      }
      const [winner] = connect4.outcome(state)?.winners ?? [];
      results[winner === undefined ? 'drawn' : winner === seat ? 'won' : 'lost']++;
      await Promise.all([ours.close(), theirs.close()]);
    }
    process.stderr.write(`\r${JSON.stringify(results)}`);
  }
  console.log(
    `\nbest against the other build: ${results.won} won, ${results.drawn} drawn, ${results.lost} lost`,
  );
}

async function prove(moves: string): Promise<void> {
  const solver = createSolver({ width: 8, height: 8, tableMegabytes: PROOF_MEGABYTES });
  const start = cpuSeconds();
  const seconds = (): number => cpuSeconds() - start;
  let result: number | undefined;
  while (result === undefined && seconds() < options.seconds) {
    result = await solver.result(position(moves).played, { milliseconds: 5000 });
    process.stderr.write(`\r${moves}: ${seconds().toFixed(0)} s, ${solver.nodeCount()} nodes\r`);
  }
  const outcome = result === undefined ? 'open' : itemAt(['loss', 'draw', 'win'], result + 1);
  console.log(
    `${moves}: ${outcome} after ${seconds().toFixed(1)} s of CPU, ${solver.nodeCount()} nodes`,
  );
  await solver.close();
}

printMachine();
if (options.hints > 0) await hints();
if (options.openings > 0) await openings();
if (options.against) await match(options.against);
for (const moves of options.prove) await prove(moves);
