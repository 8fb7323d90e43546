import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

function example(name) {
  const args = ['--import', 'tsx', `examples/${name}.ts`];
  return execFileSync(process.execPath, args, { encoding: 'utf8' }).trimEnd().split('\n');
}

test("Blackjack prints the sheet's values", () => {
  const suit = (letter) => Array.from({ length: 13 }, (_, index) => `->${letter}${13 - index}`);
  const fresh = [...'CSDH'].flatMap(suit);
  expect(example('blackjack')).toEqual([
    'H1 D10 S11 C13',
    '->C13->S11->D10->H1',
    '->H1->S11->D10->C13',
    '->C13->S11->D8->D10->H1',
    fresh.join(''),
    expect.stringMatching(/^(->[HDSC]\d+){52}$/),
    'Drew the card: C13',
    'The deck now contains:',
    fresh.slice(1).join(''),
    '1 10 10 10',
    '31',
    expect.stringMatching(/won|lost/),
  ]);
});

test("Jass prints the sheet's hands", () => {
  const lines = example('jass');
  expect(lines.join().match(/\d+(?= points)/g)).toEqual(['34', '39', '15', '64']);
  expect(lines.slice(-3)).toEqual(['  neuf de trèfles', '  valet de trèfles', '  dame de cœurs']);
});

test('Puissance 4 answers its two questions, and prints its board', () => {
  expect(example('connect4')).toEqual([
    'Column 1 takes a disc: false. Column 2: true.',
    'Four in a line: nobody',
    ...['R', 'B', 'R', 'B', 'R', 'B', 'R', 'BBBB'].map((row) => row.padEnd(8)),
    '--------',
    '12345678',
    'Four in a line: blue',
    expect.stringMatching(/^Moves: 1\d1/),
    'Winner: red',
  ]);
});

test('Bataille names its cards and ends a game', () => {
  const lines = example('bataille');
  expect(lines[0]).toBe('dame de cœurs (H12)');
  expect(lines.slice(11)).toEqual([
    '->H12->S7->C1',
    'dame de cœurs',
    'sept de piques',
    'as de trèfles',
    'Sommet : H12',
    'Vidée : 3 cartes prises, 0 restante',
    expect.stringMatching(/^31 cartes sans \w+, puis 32$/),
    expect.stringMatching(/plis : (32 à 0|0 à 32)$/),
  ]);
});

test('a fifth game gets the match loop, records and the arena', () => {
  const [played, reopened, rated] = example('pig');
  expect(reopened.split(': ')[1]).toBe(played.split(': ')[1]);
  expect(Math.max(...played.split(': ')[1].match(/\d+/g))).toBeGreaterThanOrEqual(50);
  expect(Number(/(\d+) %/.exec(rated)[1])).toBeGreaterThan(80);
});

test('a custom bot is rated between random and medium', () => {
  const [random, easy, medium] = example('jass-bot').map((line) => Number(/[\d.]+/.exec(line)));
  expect(random).toBeGreaterThan(Math.max(55, easy));
  expect(medium).toBeLessThan(Math.min(50, easy));
});

const scripts = readdirSync('examples').filter((name) => name.endsWith('.ts'));

test.each(scripts)('%s is short, and uses only the entry points', (name) => {
  const code = readFileSync(`examples/${name}`, 'utf8');
  expect(code.split('\n').length).toBeLessThan(80);
  for (const module of code.match(/(?<=from ')[^']*/g)) expect(module).toMatch(/^tapis(\/\w+)?$/);
});
