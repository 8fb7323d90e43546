// A class's submissions as they are handed in, with the real interpreters and compilers.
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readResults } from '../../src/terminal/tournament/results.ts';
import { needs, python, write } from './outside.ts';
import { json, scratchFolder, tapis } from './run.ts';

function classOf(files) {
  const home = scratchFolder();
  for (const [name, content] of Object.entries(files)) write(home, `class/${name}`, content);
  return home;
}

/** Everyone plays Blackjack alone, so a large class takes few processes. */
const SOLO = 'tournament blackjack class --games 3 --timeout 120';

const javaLoop = (move) => `public static void main(String[] args) {
  for (var in = new java.util.Scanner(System.in); in.hasNextLine(); in.nextLine()) System.out.println(${move});
}`;
const JS_LOOP = "require('node:readline').createInterface({ input: process.stdin })";
const C_LOOP = 'int main(void) { for (int c; (c = getchar()) != EOF;) if (c == 10) puts(move()); }';

test('every item is entered, or refused with its reason', async ({ skip }) => {
  needs(skip, 'python3', 'javac', 'gcc', 'g++');
  const home = classOf({
    'Élève 7_101_assignsubmission_file/main.py': python('import outils; open("data.txt")'),
    'Élève 7_101_assignsubmission_file/outils.py': '',
    'Élève 7_101_assignsubmission_file/data.txt': '',
    'banner.py': python('time.sleep(1.5); print("Loaded at", time.time()); print("draw")'),
    'extra.py': 'import sys\nfor line in sys.stdin: print("stand")\nprint("stand")',
    'random.py': python('import random; random.choice([1])'),
    'sharing.py': python('import _tools'),
    '_tools.py': '',
    'zipped.zip': zipSync({ 'work/bot.py': strToU8(python()) }),
    'package/src/p/Main.java': `\ufeffpackage p;\npublic class Main { ${javaLoop('Choice.MOVE')} }`,
    'package/src/p/Choice.java': 'package p; class Choice { static String MOVE = "stand"; }',
    'renamed.java': Buffer.from(`// Zoé\npublic class Bot { ${javaLoop('"stand"')} }`, 'latin1'),
    'plain/ada.c': `#include <stdio.h>\n#include "move.h"\n${C_LOOP}`,
    'plain/move.h': 'const char *move(void);',
    'plain/move.c': 'const char *move(void) { return "stand"; }',
    'native.cpp': `#include <cstdio>\nauto move = [] { return "stand"; };\n${C_LOOP}`,
    'program.js': `${JS_LOOP}.on('line', () => console.log('stand'))`,
    'typed/bot.ts': "import { level } from './level.js'; export default level",
    'typed/level.ts':
      "import { bots } from 'tapis/blackjack'; export const level: unknown = bots.medium",
    'script/run': '#!/bin/sh\r\nexec python3 other.txt\r\n',
    'script/other.txt': python(),
    'broken.c': 'int main(void) { return missing; }',
    'crashing.py': 'import no_such_module',
    'unclear/one.py': python(),
    'unclear/two.py': python(),
    'report.pdf': '',
  });
  const { stdout, stderr } = tapis(`${SOLO} --save out --json`, { home });
  const faults = JSON.parse(stdout).standings.map(({ name, faults }) => `${name} ${faults}`);
  const entered =
    'banner extra native package plain program random renamed script sharing typed zipped';
  expect(faults.sort()).toEqual([...entered.split(' '), 'Élève 7'].map((name) => `${name} 0`));
  expect(stderr.trimEnd().split('\n').slice(-6)).toEqual([
    expect.stringMatching(/^Entered \(13\): banner, /),
    expect.stringMatching(
      /^Left out: broken: the bot does not compile: broken.c:1:\d+: error: .*missing/,
    ),
    expect.stringMatching(/^Left out: crashing: the bot cannot start: ModuleNotFoundError/),
    expect.stringMatching(/^Left out: unclear: .*\(one.py, two.py\)/),
    'Ignored, as they are not bots: report.pdf',
    expect.stringMatching(/shared code: _tools.py$/),
  ]);
  const { absent } = await readResults(join(home, 'out'));
  expect(absent[0].log).toContain('return missing;');
  expect(absent[1].log).toContain('File "crashing.py", line 1');
  const csv = readFileSync(join(home, 'out/standings.csv'), 'utf8');
  expect(csv).toMatch(/^\ufeffname,.*,id\n(.*\n)*Élève 7,.*,101\n/);
}, 600_000);

test('a missing compiler is named, and a bot that never starts is left out', () => {
  const stand = "export default () => 'stand'";
  const home = classOf({ 'a.mjs': stand, 'b.mjs': stand, 'c.c': '', 'd.mjs': 'for (;;);' });
  symlinkSync('/bin/rm', join(home, 'rm'));
  const { stdout, stderr } = tapis(`${SOLO} --start-timeout 2 --json`, {
    home,
    env: { PATH: home },
  });
  expect(JSON.parse(stdout).absent).toEqual(['c', 'd']);
  expect(stderr).toMatch(/^The bots are only partly confined/);
  expect(stderr).toMatch(/gcc is not installed; .*apt install gcc.*\n.*did not start within 2 s/);
});

test("Kaggle's agents run as they do there", ({ skip }) => {
  needs(skip, 'python3');
  const home = classOf({
    'ada.py': `import time
seen = 0
def agent(observation, configuration): return 99
class Player:
    def __call__(self, observation, configuration):
        global seen
        assert (configuration.rows, configuration.episodeSteps, configuration.agentTimeout) == (6, 1000, 60)
        assert observation.step > seen and observation.remainingOverageTime > 1 and configuration.runTimeout
        time.sleep(0 if seen else 1)
        seen = observation.step
        return observation.board.index(0)
player = Player()`,
  });
  const line = 'tournament connect4 class first --kaggle --games 4 --threads 1 --timeout 0.1';
  const { standings } = json(line, { home });
  expect(standings.find(({ name }) => name === 'ada')).toMatchObject({ games: 4, faults: 0 });
});
