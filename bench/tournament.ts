// What a tournament costs beside its bots, how it uses threads, and whether its memory grows.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { printMachine, race, tapis, time } from './processes.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { dist: { type: 'string', default: 'dist' }, runs: { type: 'string', default: '3' } },
});
const runs = Number(values.runs);
const folder = mkdtempSync(join(tmpdir(), 'tapis-'));

const TRIVIAL = `import json, sys
for line in sys.stdin:
    print(json.loads(line)["moves"][0], flush=True)
`;

/** The same bot, which also notes each line after the name of its own file. */
const NOTING = `import json, sys
with open("${join(folder, 'lines')}", "a", buffering=1) as lines:
    for line in sys.stdin:
        lines.write(sys.argv[0][-4] + line)
        print(json.loads(line)["moves"][0], flush=True)
`;

/** Sends those lines again, each once the one before is answered. It has no rules and no clock. */
const BARE_LOOP = `
const [folder] = process.argv.slice(1);
const lines = fs.readFileSync(folder + '/lines', 'utf8').trimEnd().split('\\n');
const bots = {};
let at = 0;
function next() {
  const line = lines[at++];
  if (line) bots[line[0]].stdin.write(line.slice(1) + '\\n');
  else for (const bot of Object.values(bots)) bot.stdin.end();
}
for (const name of 'ab') {
  bots[name] = child_process.spawn('python3', [folder + '/two/' + name + '.py']);
  bots[name].stdout.on('data', (data) => data.includes(10) && next());
}
next();`;

function botFolder(name: string, bots: readonly string[], code: string): string {
  mkdirSync(join(folder, name));
  for (const bot of bots) writeFileSync(join(folder, name, `${bot}.py`), code);
  return join(folder, name);
}

const tournament = (args: string) => tapis(values.dist, `tournament ${args} --seed 1 --json`);

function overhead(): void {
  const [two, noting] = [
    botFolder('two', ['a', 'b'], TRIVIAL),
    botFolder('noting', ['a', 'b'], NOTING),
  ];
  for (const rules of ['jass --games 1000', 'connect4 --games 1000']) {
    writeFileSync(join(folder, 'lines'), '');
    time(tournament(`${rules} ${noting} --threads 1`));
    const moves = readFileSync(join(folder, 'lines'), 'utf8').split('\n').length - 1;
    const bareLoop = { command: [process.execPath, '--eval', BARE_LOOP, folder] };
    const on = (count: number) => tournament(`${rules} ${two} --threads ${count}`);
    const { own, both, bare } = race({ own: on(1), both: on(2), bare: bareLoop }, runs);
    const rate = (seconds: number): string => (moves / seconds).toFixed(0);
    console.log(
      `${rules}: ${rate(own.wall)} moves a second, a bare loop ${rate(bare.wall)}: ${(bare.wall / own.wall).toFixed(2)} times (${(bare.cpu / own.cpu).toFixed(2)} by CPU time); on two threads ${rate(both.wall)}`,
    );
  }
}

function threads(): void {
  const rules = 'connect4 easy medium --size 7x6 --games 1500';
  const on = (count: number) => tournament(`${rules} --threads ${count}`);
  const { one, two } = race({ one: on(1), two: on(2) }, runs);
  if (one.output !== two.output) throw new Error('One thread and two gave different results');
  console.log(
    `${rules}: ${one.wall} s, and two threads ${(one.wall / two.wall).toFixed(2)} times as fast, with the same result`,
  );
}

function memory(): void {
  const names = Array.from({ length: 30 }, (_, index) => `bot${index + 1}`);
  const bots = botFolder('class', names, TRIVIAL);
  for (const games of [10, 100]) {
    const save = join(folder, `saved-${games}`);
    const { megabytes, wall } = time(
      tournament(`connect4 ${bots} --size 4x4 --games ${games} --threads 2 --save ${save}`),
    );
    console.log(`30 bots, ${435 * games} games, saved: ${megabytes.toFixed(0)} MB, ${wall} s`);
  }
}

printMachine();
try {
  for (const [name, part] of Object.entries({ overhead, threads, memory })) {
    if (positionals.length === 0 || positionals.includes(name)) part();
  }
} finally {
  rmSync(folder, { recursive: true });
}
