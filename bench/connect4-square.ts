// Measures hints, openings, play and proofs on the boards of eight columns.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { itemAt } from '../src/core/errors.ts';
import { pick, seededRandom, shuffle } from '../src/core/random.ts';
import { bots } from '../src/games/connect4/bots.ts';
import { createCoach } from '../src/games/connect4/coach/coach.ts';
import { type Connect4State, connect4, position } from '../src/games/connect4/rules.ts';
import { bestPlayer } from '../src/games/connect4/solver-bots.ts';
import { createSolver } from '../src/node/connect4.ts';
import { printMachine } from './processes.ts';

interface Options {
  readonly data: string;
  readonly threads: number;
  readonly seed: number;
  readonly hints: number;
  readonly openings: number;
  readonly games: number;
  readonly milliseconds: number;
  readonly prove: readonly string[];
  readonly seconds: number;
  readonly cpuClock?: boolean;
}

const FULL = -1000;
const PROOF_MEGABYTES = 2000;
/** The first player's random moves, in the games that have a random opening. */
const RANDOM_MOVES = 5;
/** The time that `best` has for a move when it is the opponent. */
const OPPONENT_MILLISECONDS = 100;

const options = new Command('connect4-square')
  .option('--data <folder>', 'where the *-columns.txt files are', '../shared/reference/connect4')
  .option('--threads <n>', 'threads that search', Number, 2)
  .option('--seed <n>', 'which positions are drawn', Number, 1)
  .option('--hints <n>', 'the most 8x8 positions to ask a hint for', Number, Infinity)
  .option('--openings <n>', '8x7 openings for best to play', Number, 100)
  .option('--games <n>', 'games on 8x8 with best as the second player', Number, 0)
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

/** The first player's move. Of ten games, one is against `best` and four open at random. */
async function opponentMove(game: number, state: Connect4State): Promise<number> {
  const prompt = { moves: connect4.moves(state), random };
  const isRandom = state.played.length < (game % 10 > 5 ? 2 * RANDOM_MOVES : 1);
  if (isRandom) return pick(prompt.moves, random);
  if (game % 10 > 0) return bots.hard(state, prompt);
  return bots.best(state, { ...prompt, milliseconds: OPPONENT_MILLISECONDS });
}

async function games(): Promise<void> {
  const solver = createSolver({ width: 8, height: 8, threads });
  const best = bestPlayer(() => solver);
  const times: number[] = [];
  let [won, unproven] = [0, 0];
  for (let game = 0; game < options.games; game++) {
    solver.forget();
    let state = connect4.start({ size: '8x8' });
    while (!connect4.outcome(state)) {
      state = connect4.play(state, await opponentMove(game, state));
      if (connect4.outcome(state)) break;
      const start = performance.now();
      state = connect4.play(state, await best(state, { moves: connect4.moves(state), random }));
      times.push(performance.now() - start);
      // With no nodes, the answer can only come from the book or from the proof just made.
      const isProven =
        connect4.outcome(state) || (await solver.result(state.played, { nodes: 0 })) === -1;
      if (!isProven) unproven++;
    }
    if (connect4.outcome(state)?.winners[0] === 1) won++;
    process.stderr.write(`\r${won} of ${game + 1}\r`);
  }
  await solver.close();
  const quick = times.filter((time) => time <= 1000).length;
  console.log(
    `best won ${won} of ${options.games} games as second player, with ${unproven} unproven moves;` +
      ` ${quick} of ${times.length} moves within a second, the slowest ${Math.round(Math.max(...times))} ms`,
  );
  if (won < options.games) process.exitCode = 1;
}

async function prove(moves: string): Promise<void> {
  const tableMegabytes = PROOF_MEGABYTES;
  const solver = createSolver({ width: 8, height: 8, tableMegabytes, networkOnly: true });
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
if (options.games > 0) await games();
for (const moves of options.prove) await prove(moves);
