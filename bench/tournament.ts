// What a tournament costs beside its bots, what isolating them costs, and what its memory depends on.
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { itemAt } from '../src/core/errors.ts';
import type { Standing } from '../src/core/rating/standings.ts';
import { sum } from '../src/core/statistics.ts';
import { usageOf } from '../src/node/outside/usage.ts';
import { printMachine, race, type Timing, tapis, time } from './processes.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    dist: { type: 'string', default: 'dist' },
    /** The `dist` of a build that does not isolate its bots, to compare with. */
    baseline: { type: 'string' },
    runs: { type: 'string', default: '3' },
    games: { type: 'string', default: '100' },
    bots: { type: 'string', default: '30' },
  },
});
const runs = Number(values.runs);
const folder = mkdtempSync(join(tmpdir(), 'tapis-'));

/** In each language, a bot that plays its first legal move. */
const BOTS = {
  py: `import json, sys
for line in sys.stdin:
    print(json.loads(line)["moves"][0], flush=True)
`,
  mjs: 'export default (view, { moves }) => moves[0];',
  java: `class NAME { public static void main(String[] args) throws Exception {
  var input = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
  for (String line; (line = input.readLine()) != null;)
    System.out.println(line.charAt(line.indexOf("moves") + 9));
} }`,
  c: `#include <stdio.h>
#include <string.h>
int main(void) { char line[65536];
  while (fgets(line, sizeof line, stdin)) printf("%c\\n", strstr(line, "moves")[9]);
}`,
  cpp: `#include <iostream>
int main() {
  for (std::string line; std::getline(std::cin, line);) std::cout << line[line.find("moves") + 9] << std::endl;
}`,
  ts: 'export default (_: unknown, { moves }: { moves: number[] }) => moves[0];',
};

type Extension = keyof typeof BOTS;

/** The Python bot, which also notes each line after the name of the process that it went to. */
const NOTING = `import json, sys
with open("${join(folder, 'lines')}", "a", buffering=1) as lines:
    for line in sys.stdin:
        lines.write(sys.argv[1] + line)
        print(json.loads(line)["moves"][0], flush=True)
`;

/** Sends those lines again, each once the one before is answered. It has no rules and no clock. */
const BARE_LOOP = `
const [folder, bot] = process.argv.slice(1);
const lines = fs.readFileSync(folder + '/lines', 'utf8').trimEnd().split('\\n');
const bots = {};
let at = 0;
function next() {
  const line = lines[at++];
  if (line) bots[line[0]].stdin.write(line.slice(1) + '\\n');
  else for (const bot of Object.values(bots)) bot.stdin.end();
}
for (const name of 'ab') {
  bots[name] = child_process.spawn('python3', [bot]);
  bots[name].stdout.on('data', (data) => data.includes(10) && next());
}
next();`;

/** A class whose bots take the languages in turn. */
function classOf(name: string, size: number, extensions: readonly Extension[]): string {
  const path = mkdtempSync(join(folder, name));
  for (let index = 0; index < size; index++) {
    const [bot, extension] = [`Bot${index}`, itemAt(extensions, index % extensions.length)];
    writeFileSync(join(path, `${bot}.${extension}`), BOTS[extension].replace('NAME', bot));
  }
  return path;
}

const tournament = (args: string, dist = values.dist) =>
  tapis(dist, `tournament ${args} --seed 1 --json`);

function overhead(): void {
  const two = classOf('two', 2, ['py']);
  // A confined bot could not write the lines down, so these two run as commands.
  writeFileSync(join(folder, 'noting.py'), NOTING);
  for (const game of ['jass', 'connect4']) {
    const rules = `${game} --games ${10 * Number(values.games)}`;
    writeFileSync(join(folder, 'lines'), '');
    const noting = ['a', 'b'].map((name) => `${name}=exec:python3 "${folder}/noting.py" ${name}`);
    time({ command: [...tournament(`${rules} --threads 1`).command, ...noting] });
    const moves = readFileSync(join(folder, 'lines'), 'utf8').split('\n').length - 1;
    const args = `${rules} ${two} --threads 1`;
    const { own, bare, baseline } = race(
      {
        own: tournament(args),
        bare: { command: [process.execPath, '--eval', BARE_LOOP, folder, join(two, 'Bot0.py')] },
        baseline: values.baseline ? tournament(args, values.baseline) : undefined,
      },
      runs,
    );
    const beside = (name: string, { wall }: Timing): string =>
      `; ${name} ${(moves / wall).toFixed(0)}, so ${(wall / own.wall).toFixed(2)} times`;
    console.log(
      `${rules}: ${(moves / own.wall).toFixed(0)} moves a second${beside('a bare loop', bare)}${baseline ? beside('the baseline', baseline) : ''}`,
    );
  }
}

/** Every pairing starts its own processes, which weighs most where the pairings are many and short. */
function isolation(): void {
  if (!values.baseline) {
    console.log('The cost of isolation needs --baseline DIST');
    return;
  }
  const bots = classOf('six', 6, ['py', 'mjs', 'java']);
  const args = `connect4 ${bots} --size 7x6 --games ${values.games} --threads 2`;
  const { own, baseline } = race(
    { own: tournament(args), baseline: tournament(args, values.baseline) },
    runs,
  );
  console.log(
    `6 bots in Python, JavaScript and Java, ${values.games} games a pairing: ${own.wall} s, the baseline ${baseline.wall} s, so ${(baseline.wall / own.wall).toFixed(2)} times its speed`,
  );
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

/** The peak is of Tapis and all its bots together, from the first game on. */
async function measureClass(size: number, threads: number): Promise<void> {
  const bots = classOf('class', size, Object.keys(BOTS) as Extension[]);
  const save = `${bots}-saved`;
  const args = `connect4 ${bots} --size 7x6 --games ${values.games} --threads ${threads} --save ${save}`;
  const [program = '', ...words] = tournament(args).command;
  const [child, began] = [
    spawn(program, words, { stdio: ['ignore', 'pipe', 'ignore'] }),
    performance.now(),
  ];
  let peak = 0;
  const sampling = setInterval(() => {
    if (existsSync(save)) peak = Math.max(peak, usageOf(child.pid ?? 0)?.megabytes ?? 0);
  }, 200);
  const { games, absent, standings } = JSON.parse(await text(child.stdout));
  clearInterval(sampling);
  const faults = sum(standings.map((it: Standing) => it.faults));
  if (absent.length > 0 || faults > 0) throw new Error(`${faults} faults; left out: ${absent}`);
  const seconds = ((performance.now() - began) / 1000).toFixed(0);
  console.log(
    `${size} bots in six languages, --threads ${threads}: ${games} games in ${seconds} s, at most ${peak.toFixed(0)} MB`,
  );
}

async function memory(): Promise<void> {
  for (const threads of [1, 2, 4]) await measureClass(6, threads);
}

const wholeClass = (): Promise<void> => measureClass(Number(values.bots), 2);

printMachine();
try {
  for (const [name, part] of Object.entries({
    overhead,
    isolation,
    threads,
    memory,
    class: wholeClass,
  })) {
    if (positionals.length === 0 || positionals.includes(name)) await part();
  }
} finally {
  rmSync(folder, { recursive: true });
}
