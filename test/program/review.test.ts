import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { noTmux, terminal } from './pty.ts';
import { json, scratchFolder, tapis } from './run.ts';

/** A folder that holds a game between two people as `game.json`. */
function folderWith(size, moves) {
  const home = scratchFolder();
  const players = [{ kind: 'human', name: 'Le' }, { kind: 'human' }];
  const record = { version: 1, game: 'connect4', options: { size }, players, moves: [...moves] };
  writeFileSync(join(home, 'game.json'), JSON.stringify(record));
  return home;
}

const numbersOf = ({ moves }) => moves.map(({ number }) => number);

test('review shows the mistake, the better move and a plot', () => {
  const home = folderWith('7x4', '1122337');
  const { stdout } = tapis('review game.json', { home });
  expect(stdout).toMatch(
    /Move 7, Le: threw away a win\n.*column 7.*\n +better +column 4: wins in 1/,
  );
  expect(stdout).toMatch(/^won .*█/m);
  expect(stdout).toContain('Try move 7 again: tapis connect4 --size 7x4 --moves 112233');
  expect(stdout).toContain('  RRRr   \n  BBBb   \n');
  expect(json('review game.json', { home }).moves).toHaveLength(7);
});

test('--seat reviews one seat, which must exist', () => {
  const home = folderWith('7x4', '1122337');
  expect(numbersOf(json('review game.json --seat 2', { home }))).toEqual([2, 4, 6]);
  expect(tapis('review game.json --seat 3', { home })).toMatchObject({
    status: 2,
    stderr: 'tapis: there is no seat 3 in this game; the last one is 2\n',
  });
});

test('without a file, review takes the last game, and leaves out the moves that set it up', () => {
  const home = scratchFolder();
  expect(tapis('review', { home }).stderr).toMatch(/no game has been saved yet/);
  tapis('connect4 --size 7x6 --moves 344446637272 --level first', { home, input: 'Al\n5\n5\n' });
  expect(numbersOf(json('review', { home }))).toEqual([13, 14, 15]);
  expect(tapis('--plain', { home }).stdout).toContain('Review the last game');
});

test('a stored game keeps its set-up moves', () => {
  const file = resolve('test/fixtures/format-1-setup/connect4.json');
  expect(numbersOf(json(['review', file]))).toEqual([13, 14, 15]);
});

test("a bot's hidden hand is not reviewed before its round is over", () => {
  const home = scratchFolder();
  tapis('jass --seed 1 --level easy', { home, input: '1\n1\n1\n' });
  const { stdout, stderr } = tapis('review --seat 2 --json', { home });
  expect(JSON.parse(stdout).moves).toEqual([]);
  expect(stderr).toMatch(/The round in progress is left out/);
});

test.skipIf(noTmux)('the end of a game offers its review', async () => {
  const pty = terminal();
  pty.type('tapis connect4 --size 7x4 --humans 2 --moves 112233; echo status=$?');
  await pty.shows('h hint');
  pty.press('u');
  await pty.shows('No move to undo.');
  pty.press('7', '7', '4');
  await pty.shows('r review');
  pty.press('r');
  await pty.shows(/Try move 7 again.*status=0/s);
});

test.skipIf(noTmux)('so does the end of Blackjack', async () => {
  const pty = terminal();
  pty.type('tapis blackjack --seed 1; echo status=$?');
  await pty.shows('s stand');
  pty.press('s');
  await pty.shows(/l leave/i);
  pty.press('l');
  await pty.shows('r review');
  pty.press('r');
  await pty.shows(/valuation after each move.*status=0/s);
});

test.skipIf(noTmux)('Ctrl-C stops a review', async () => {
  const home = folderWith('9x9', '123456789'.repeat(3));
  const pty = terminal();
  pty.type(`tapis review ${join(home, 'game.json')}; echo status=$?`);
  await pty.shows(/░ \d+\/27/);
  pty.press('C-c');
  await pty.shows('The review was stopped before its end.');
  await pty.shows(/Only the moves from move \d+ on were reviewed.*status=130/s);
});
