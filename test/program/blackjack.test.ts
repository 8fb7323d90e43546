import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { chipsIn } from './bankroll.ts';
import { noTmux, terminal } from './pty.ts';
import { json, scratchFolder, tapis } from './run.ts';

const BLACKJACK = 'blackjack --rules casino --deck "SA S9 SK H9"';
const TWENTY = 'blackjack --rules casino --deck "SK S6 HK DK SA CK"';
const lines = (...answers) => `${answers.join('\n')}\n`;

describe('the casino in a dialogue', () => {
  test('a bad bet is asked again, and the chips are kept for the next visit', () => {
    const home = scratchFolder();
    const { stdout } = tapis(BLACKJACK, { home, input: lines(25, 100, 'l') });
    expect(stdout).toContain('You must bet a multiple of 10, from 10 to 500.');
    expect(stdout).toContain('You leave with 1,150 chips (+150).');
    expect(tapis('blackjack --decks 2', { home }).stdout).toContain('You have 1,150 chips');
    expect(tapis('blackjack --chips 70', { home }).stdout).toContain('You have 70 chips');
  });

  test('walking away leaves the bet on the table, where resuming finds it', () => {
    const home = scratchFolder();
    tapis(TWENTY, { home, input: lines(100) });
    expect(chipsIn(home)).toBe(900);
    tapis('resume', { home, input: lines('d') });
    expect(chipsIn(home)).toBe(1100);
  });

  test('a bankroll from a newer version is left alone, and play goes on', () => {
    const home = scratchFolder();
    tapis(BLACKJACK, { home });
    const [file, newer] = [join(home, 'tapis/bankroll.json'), '{"version":3,"chips":5}'];
    writeFileSync(file, newer);
    const { stdout, stderr } = tapis(BLACKJACK, { home, input: lines(10) });
    expect(stderr).toContain('newer Tapis');
    expect(stdout).toContain('You win 15 chips.');
    expect(readFileSync(file, 'utf8')).toBe(newer);
  });

  test('a hint values each choice, and the review sets luck apart from skill', () => {
    const home = scratchFolder();
    const { stdout } = tapis(`${TWENTY} --save g.json`, {
      home,
      input: lines(100, 'hint', 'd', 'l'),
    });
    expect(stdout).toContain('Stand: +70.3 % of the bet\nSplit: +44.9 % of the bet');
    expect(tapis('review g.json', { home }).stdout).toMatch(
      /costs 155\.51 chips.*Due to luck +\+255\.91/s,
    );
  });
});

test('odds gives the keys of each game', () => {
  expect(json('blackjack odds').win).toBeCloseTo(0.4709121006, 9);
  expect(json('blackjack odds --hand "S10 S5"').best).toBe('draw');
  expect(json('blackjack odds --rules casino --max-hands 2').ev).toBeCloseTo(-0.004568863, 9);
  const { actions } = json('blackjack odds --hand 8,8 --up K --surrender');
  expect(Object.keys(actions)).toEqual(['draw', 'stand', 'double', 'split', 'surrender']);
});

test('the chart comes as a table, as CSV and as JSON', () => {
  const chart = 'blackjack chart --max-hands 2 --surrender';
  expect(tapis(chart).stdout).toMatch(/16 +S +S +S +S +S +H +H +Rh +Rh +Rh/);
  expect(tapis(`${chart} --lang fr`).stdout).toMatch(/16 +R +R +R +R +R +T +T +At +At +At/);
  expect(tapis(`${chart} --csv --lang fr`).stdout).toContain('hard16,S,S,S,S,S,H,H,Rh,Rh,Rh\n');
  expect(json(chart).rows.pair9.join('')).toBe('PPPPP-PP--');
});

test('odds values insurance, and count gives its figures and its ranked plays', () => {
  expect(json('blackjack odds --hand "9 9" --up A').insurance).toBeCloseTo(288 / 309 - 1, 12);
  const counted = json('blackjack count --decks 2 --system Zen');
  expect(counted).toMatchObject({ system: 'zen', insuranceIndex: expect.any(Number) });
  expect(counted.effects).toHaveLength(10);
  expect(counted.indices[0]).toMatchObject({ hand: 'hard16', up: 10, play: 'stand' });
});

test('the trainer marks answers and shows the count', () => {
  const { stdout } = tapis('blackjack train --seed 1 --count', { input: lines('what', 'd', 's') });
  expect(stdout).toMatch(/Hi-Lo .*true count.*(Right|Wrong)\. For .*Right: \d of 2/s);
});

test('the trainer remembers each drill, and leaves alone what it cannot read', () => {
  const home = scratchFolder();
  const train = (flags, ...answers) =>
    tapis(`blackjack train ${flags}`, { home, input: lines(...answers) });
  expect(train('--drill true', 'many', 99).stdout).toMatch(
    /Decks already played.*Wrong\. .*0 of 1 · To review: 1/s,
  );
  expect(train('--drill true', 99).stdout).toContain('Right: 0 of 2');
  expect(train('--drill running', '+99').stdout).toMatch(/Count on from 0.*Right: 0 of 1/s);
  expect(train('--drill true --afresh', 'q').stdout).toContain('Right: 0 of 0');
  const [file, newer] = [join(home, 'tapis/blackjack-trainer.json'), '{"version":2}'];
  rmSync(join(home, 'tapis/tapis.sqlite'));
  writeFileSync(file, newer);
  expect(train('--drill true', 99).stderr).toMatch(/blackjack-trainer.json: .*newer Tapis/);
  expect(readFileSync(file, 'utf8')).toBe(newer);
});

test.each(['blackjack simulate --spread 4 --games 2500000', 'bataille simulate --games 25000'])(
  '%s is the same on one thread and on two',
  (command) => {
    expect(json(`${command} --seed 5 --threads 2`)).toEqual(
      json(`${command} --seed 5 --threads 1`),
    );
  },
);

test.each([
  ['blackjack odds --decks 1 --hand "SA S5" --up SA', 'S1'],
  ['blackjack odds --rules casino --hand "9 5"', '--up'],
  ['blackjack --rules simple --h17', 'h17'],
  ['blackjack chart --decks 9', '--decks'],
  ['blackjack chart --csv --json', '--csv'],
  ['blackjack odds --original-bets-only', 'no hole card'],
  ['blackjack count --system "1 2 3"', 'ten tags'],
  ['bataille simulate --games 0', '--games'],
])('%s is refused in one line', (command, cause) => {
  const { status, stdout, stderr } = tapis(command);
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([
    2,
    '',
    [expect.stringContaining(cause)],
  ]);
});

describe.skipIf(noTmux)('on a terminal', () => {
  test('bet with the arrows, take a hint, split and win', async () => {
    const { type, press, shows } = terminal();
    type('tapis blackjack --rules casino --deck "S8 S6 H8 SK HK DK CK"');
    await shows(/\[10\]/);
    press('Right', 'Enter', 'h');
    await shows(/Split: \+\d/);
    press('p', 's', 's');
    await shows(/Chips 1,040.*Won \+20 +Won \+20.*\[20\]/s);
  });

  test('the trainer shows a run of cards, and takes a typed count', async () => {
    const { type, press, shows } = terminal();
    type('tapis blackjack train --drill running --pace 100');
    await shows(/Enter shows the cards/);
    press('Enter');
    await shows(/What is the running count\?/);
    press('9', '9', 'Enter');
    await shows(/0 of 1.*Wrong\. It was /s);
  });

  test('Ctrl-C ends a simulation with the games so far', async () => {
    const { type, press, shows } = terminal();
    type('tapis bataille simulate --games 10000000000 --threads 2');
    await shows(/░ \d+/);
    press('C-c');
    await shows(/tapis bataille --auto --piles/);
  });
});
