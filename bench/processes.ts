// Times whole programs, start-up included, so that Tapis and its peers are measured alike.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { itemAt } from '../src/core/errors.ts';

export interface Program {
  readonly command: readonly string[];
  readonly input?: string;
}

export interface Timing {
  /** In seconds. `cpu` adds up all threads, and is the one to trust on a busy machine. */
  readonly wall: number;
  readonly cpu: number;
  /** Peak resident memory, for a program that `tapis` made. */
  readonly megabytes: number;
  readonly output: string;
}

const REPORT_MEMORY = resolve(import.meta.dirname, 'peak-memory.cjs');

/** The built command line. */
export function tapis(dist: string, args: string): Program {
  const { bin } = JSON.parse(readFileSync(resolve(dist, '../package.json'), 'utf8'));
  const main = resolve(dist, '..', bin.tapis);
  return { command: [process.execPath, '--require', REPORT_MEMORY, main, ...args.split(' ')] };
}

export function time({ command, input = '' }: Program): Timing {
  const { status, stdout, stderr } = spawnSync('bash', ['-c', 'time "$@"', 'bash', ...command], {
    input,
    cwd: tmpdir(),
    env: { ...process.env, LC_ALL: 'C', TIMEFORMAT: '%R %U %S' },
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`${command.join(' ')} failed:\n${stderr}`);
  const [wall = 0, user = 0, system = 0] = stderr.trim().split(/\s/).slice(-3).map(Number);
  const megabytes = Number(/kB (\d+)/.exec(stderr)?.[1]) / 1024;
  return { wall, cpu: user + system, megabytes, output: stdout };
}

export function median(values: readonly number[]): number {
  return itemAt(
    values.toSorted((a, b) => a - b),
    Math.floor(values.length / 2),
  );
}

/** The programs run in turn, so a slow spell of the machine falls on them all. Gives the medians. */
export function race<Programs extends Record<string, Program | undefined>>(
  programs: Programs,
  runs: number,
): { [Name in keyof Programs]: Timing | Extract<Programs[Name], undefined> } {
  const entries = Object.entries(programs).flatMap(([name, program]) =>
    program ? [[name, program] as const] : [],
  );
  const rounds = Array.from({ length: runs }, () => entries.map(([, program]) => time(program)));
  const medians = entries.map(([name], place) => {
    const timings = rounds.map((round) => itemAt(round, place));
    const of = (key: 'wall' | 'cpu' | 'megabytes'): number => median(timings.map((it) => it[key]));
    return [
      name,
      { ...itemAt(timings, 0), wall: of('wall'), cpu: of('cpu'), megabytes: of('megabytes') },
    ];
  });
  return Object.fromEntries(medians);
}

export function printMachine(): void {
  const load = loadavg()[0]?.toFixed(1);
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores, load ${load}, Node ${process.version}`);
}

export function printSpeed(name: string, games: number, { wall, cpu }: Timing): void {
  const rate = (seconds: number): string => (games / seconds / 1e6).toFixed(2);
  console.log(`${name}: ${rate(wall)} million a second (${rate(cpu)} by CPU time)`);
}

/** How many times faster `own` is, if it did `work` times as much as `other`. */
export function printRatio(name: string, own: Timing, other: Timing, work = 1): void {
  const ratio = (key: 'wall' | 'cpu'): string => ((work * other[key]) / own[key]).toFixed(2);
  console.log(`${name}: ${ratio('wall')} times (${ratio('cpu')} by CPU time)`);
}

/** The runs of a `simulate` command that `printScaling` compares. */
export function scalingRuns(
  dist: string,
  command: string,
  games: number,
): Record<'one' | 'two' | 'tenth', Program> {
  const run = (count: number, threads: number): Program =>
    tapis(dist, `${command} --games ${count} --threads ${threads} --seed 1 --json`);
  return { one: run(games, 1), two: run(games, 2), tenth: run(Math.ceil(games / 10), 1) };
}

/** What every simulation promises of threads and memory. `tenth` played a tenth of the games. */
export function printScaling(one: Timing, two: Timing, tenth: Timing): void {
  if (one.output !== two.output) throw new Error('One thread and two gave different results');
  console.log(`Two threads: ${(one.wall / two.wall).toFixed(2)} times one, with the same result`);
  console.log(
    `Peak memory: ${one.megabytes.toFixed(0)} MB, and ${tenth.megabytes.toFixed(0)} MB for a tenth of the games`,
  );
}
