// `npm run bench` runs every benchmark, and `npm run bench -- NAME …` one of them, with its own
// options. docs/benchmarks.md has the methods and the figures.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const BENCHMARKS = [
  'startup',
  'connect4',
  'connect4-square',
  'jass',
  'blackjack',
  'bataille',
  'history',
  'tables',
  'tournament',
];

const [wanted, ...args] = process.argv.slice(2);
if (wanted !== undefined && !BENCHMARKS.includes(wanted)) {
  console.error(`There is no benchmark ${wanted}; there are ${BENCHMARKS.join(', ')}.`);
  process.exit(2);
}

for (const name of wanted ? [wanted] : BENCHMARKS) {
  console.log(`\n# ${name}\n`);
  // A process each, so that none inherits another's heap or compiled code.
  const script = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  const command = [...process.execArgv, script, ...args];
  const { status } = spawnSync(process.execPath, command, { stdio: 'inherit' });
  if (status !== 0) process.exitCode = status ?? 1;
}
