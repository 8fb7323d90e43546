// Measures the Bataille simulator beside a plain C++ loop.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import {
  printMachine,
  printRatio,
  printScaling,
  printSpeed,
  race,
  scalingRuns,
} from './processes.ts';

const { dist, games, runs, compiler } = new Command('bataille')
  .option('--dist <folder>', 'the build to measure', 'dist')
  .option('--games <n>', 'games in each run', Number, 3_000_000)
  .option('--runs <n>', 'runs of each program', Number, 3)
  .option('--compiler <command>', 'for the baseline', 'g++')
  .parse()
  .opts<{ dist: string; games: number; runs: number; compiler: string }>();

const folder = mkdtempSync(join(tmpdir(), 'tapis-bench-'));
try {
  const source = fileURLToPath(new URL('bataille-baseline.cpp', import.meta.url));
  const baseline = join(folder, 'baseline');
  execFileSync(compiler, ['-O3', '-march=native', source, '-o', baseline]);
  printMachine();
  const { cpp, one, two, tenth } = race(
    {
      cpp: { command: [baseline, String(games)] },
      ...scalingRuns(dist, 'bataille simulate', games),
    },
    runs,
  );
  const [own, other] = [one, cpp].map(({ output }) => JSON.parse(output).meanTricks.toFixed(2));
  printSpeed(`Tapis, one thread (mean ${own} tricks)`, games, one);
  printSpeed(`Plain C++ (mean ${other} tricks)`, games, cpp);
  printRatio('Tapis against C++', one, cpp);
  printScaling(one, two, tenth);
} finally {
  rmSync(folder, { recursive: true });
}
