import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { json, scratchFolder, tapis } from './run.ts';

const RECORD = {
  version: 1,
  game: 'connect4',
  options: { size: '7x6' },
  players: [
    { kind: 'human', name: 'Zoé' },
    { kind: 'bot', level: 'first' },
  ],
  moves: ['4', '1'],
};
const written = (change) => JSON.stringify({ ...RECORD, ...change }, undefined, 2);

function homeWith(content) {
  const home = scratchFolder();
  writeFileSync(join(home, 'game.json'), content);
  return { home, read: () => readFileSync(join(home, 'game.json'), 'utf8') };
}

test('a game saved to the state folder resumes until it is over', () => {
  const home = scratchFolder();
  tapis('blackjack --deck "C7 C12 H8 H10"', { home, input: 'd\nd\n' });
  expect(tapis('resume', { home, input: 's\n' }).stdout).toMatch(/Score: 17[\s\S]*scored: 18/);
  expect(readdirSync(join(home, 'tapis/games'))).toHaveLength(1);
  expect(tapis('resume', { home }).status).toBe(2);
});

test('resume finds an unfinished game behind any number of finished ones', () => {
  const home = scratchFolder();
  const folder = join(home, 'tapis/games');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, '1000.json'), written());
  const won = written({ moves: [...'4141414'] });
  for (let name = 1001; name < 1200; name++) writeFileSync(join(folder, `${name}.json`), won);
  expect(tapis('resume', { home, input: '4\n4\n4\n' }).stdout).toContain('Zoé');
  expect(tapis('resume', { home }).stderr).toContain('no unfinished game');
  // Having been found finished does not hide a file that has changed since.
  writeFileSync(join(folder, '1100.json'), written());
  expect(tapis('resume', { home }).status).toBe(0);
});

test('resume names a damaged game when it finds no other', () => {
  const home = scratchFolder();
  mkdirSync(join(home, 'tapis/games'), { recursive: true });
  writeFileSync(join(home, 'tapis/games/1000.json'), written().slice(0, 60));
  expect(tapis('resume', { home }).stderr).toMatch(/1000.json: .*cut short/);
});

test('resume keeps saving to the same file', () => {
  const { home, read } = homeWith(written());
  tapis('resume game.json', { home, input: '5\n' });
  tapis('resume', { home, input: '6\n' });
  expect(JSON.parse(read()).moves).toEqual(['4', '1', '5', '1', '6', '1']);
});

test('a save that fails is reported once, and the game goes on', () => {
  const { status, stdout, stderr } = tapis('blackjack --save no/such.json', { input: 'd\ns\n' });
  expect(stderr).toBe('Could not save: no/such.json: no such file or folder\n');
  expect(stdout).toMatch(/You (won|lost)/);
  expect(status).toBe(0);
});

test('--save keeps a copy of the game that it replaces', () => {
  const { home } = homeWith(written());
  const { stderr } = tapis('blackjack --save game.json', { home });
  const copy = /\S+\.json/.exec(stderr)[0];
  expect(JSON.parse(readFileSync(copy, 'utf8'))).toEqual(RECORD);
});

test.each([
  ['blackjack --save game.json', 'my notes'],
  ['blackjack --save game.json', written({ version: 2 })],
  ['resume game.json', written({ version: 2 })],
])('%s leaves a file that it cannot read untouched', (args, content) => {
  const { home, read } = homeWith(content);
  expect(tapis(args, { home }).status).toBe(2);
  expect(read()).toBe(content);
});

test('replay shows all hands only once the game is over', () => {
  const home = scratchFolder();
  const hands = () => tapis('replay game.json', { home }).stdout.match(/(\S+[♠♦♣♥] ?){9}$/gm);
  tapis('jass --rounds 1 --save game.json', { home, input: '1\n1\n' });
  expect(hands()).toBeNull();
  tapis('resume', { home, input: '1\n'.repeat(10) });
  expect(hands()).toHaveLength(4);
});

test.each([
  ['a BOM and CRLF', `\ufeff${written().replaceAll('\n', '\r\n')}\r\n\r\n`, 'Zoé'],
  ['UTF-16', Buffer.from(`\ufeff${written()}`, 'utf16le'), 'Zoé'],
  ['UTF-16, big-endian', Buffer.from(`\ufeff${written()}`, 'utf16le').swap16(), 'Zoé'],
])('a record in %s opens', (_name, content, name) => {
  const { home } = homeWith(content);
  expect(json('replay game.json', { home })).toEqual({ game: 'connect4', moves: 2, over: false });
  expect(tapis('replay game.json', { home }).stdout).toContain(`${name} played column 4.`);
});

test.each([
  ['Windows-1252', Buffer.from(written(), 'latin1')],
  ['UTF-16 without a mark', Buffer.from(written({ players: [{ kind: 'human' }] }), 'utf16le')],
])('a record in %s is refused with advice, and left as it is', (_name, content) => {
  const { home } = homeWith(content);
  expect(tapis('resume game.json', { home, input: '4\n' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('save it with the encoding "UTF-8"'),
  });
  expect(readFileSync(join(home, 'game.json'))).toEqual(content);
});

test.each([
  ['a line of 100 MB at a prompt', 'blackjack', '', 'x'.repeat(1e8), 'too long'],
  [
    '14 MB of nested brackets',
    'replay game.json',
    '['.repeat(7e6) + ']'.repeat(7e6),
    '',
    'brackets',
  ],
  ['14 MB of empty objects', 'replay game.json', `[${'{},'.repeat(4.6e6)}0]`, '', 'brackets'],
])('%s is refused within a heap of 64 MB', (_name, args, content, input, cause) => {
  const env = { NODE_OPTIONS: '--max-old-space-size=64' };
  const { status, stderr } = tapis(args, { ...homeWith(content), input, env });
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test.each([
  ['empty', '', 'empty'],
  ['cut', written().slice(0, 60), 'cut short'],
  ['foreign', '[1, 2]', 'not a game record'],
  ['newer', written({ version: 2 }), 'format version 2'],
  ['oversized', ' '.repeat(17e6), 'too large'],
  ['of no known game', written({ game: 'chess' }), 'unknown game "chess"'],
  ['tampered with', written({ moves: ['4', '8'] }), 'move 2 ("8") is impossible'],
  ['short of a player', written({ players: [] }), 'number of players'],
  ['of an impossible size', written({ options: { size: '99' } }), 'impossible size'],
])('a record that is %s is refused in one line', (_name, content, cause) => {
  const { status, stderr } = tapis('replay game.json', homeWith(content));
  expect(status).toBe(2);
  expect(stderr).toMatch(/^tapis: game.json: .*\n$/);
  expect(stderr).toContain(cause);
});

test.each([
  ['missing.json', 'no such file'],
  ['.', 'not a regular file'],
])('replay %s names the cause', (path, cause) => {
  expect(tapis(['replay', path])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});
