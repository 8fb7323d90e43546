// What users have stored must open in every later version. See test/fixtures/README.md.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readResults } from '../../src/terminal/tournament/results.ts';
import { Guest, playOn } from '../tables/guest.ts';
import { startTables, tablesFolder } from '../tables/server.ts';
import { chipsIn } from './bankroll.ts';
import { write } from './outside.ts';
import { json, scratchFolder, tapis } from './run.ts';

const STORED = resolve('test/fixtures/format-1');

test.each([
  ['blackjack', { moves: 11, over: false, won: 0, lost: 2 }],
  ['blackjack-casino', { moves: 9, over: false, won: 1, pushed: 1, chips: 1030 }],
  ['jass', { moves: 104, over: false, scores: [320, 529], rounds: 2 }],
  ['connect4', { moves: 9, over: true, winners: [1] }],
  ['bataille', { moves: 13, over: true, winner: 1, tricks: 6, counts: [9, 0, 0] }],
])('the saved game %s opens where it stood', (name, summary) => {
  expect(json(['replay', join(STORED, `games/${name}.json`)])).toMatchObject(summary);
});

test('a saved game goes on with the same hand, and keeps its moves', () => {
  const home = scratchFolder();
  const movesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).moves;
  const before = join(STORED, 'games/jass.json');
  const { stdout } = tapis(['resume', before, '--save', 'later.json'], { home, input: '1\n' });
  expect(stdout).toContain('Your hand: A♣ K♥ A♥');
  expect(movesIn(join(home, 'later.json')).slice(0, 105)).toEqual([...movesIn(before), 'C1']);
});

test('the bankroll is kept', () => {
  const home = scratchFolder();
  cpSync(join(STORED, 'bankroll.json'), join(home, 'tapis/bankroll.json'));
  expect(tapis('blackjack --rules casino', { home }).stdout).toContain('You have 1,030 chips.');
});

/** A user whose state folder holds a copy of these fixtures. */
function homeWith(...folders) {
  const home = scratchFolder();
  for (const name of folders)
    cpSync(`test/fixtures/${name}`, join(home, 'tapis'), { recursive: true });
  return home;
}

test.each(['format-1-ledger', 'state-1'])(
  '%s knows the rounds and the open stake of its game',
  (name) => {
    const home = homeWith(name);
    expect(tapis('blackjack --rules casino', { home }).stdout).toContain('You have 460 chips.');
    const resumed = tapis('resume tapis/blackjack-casino.json', { home, input: 's\n' });
    expect([resumed.stderr, chipsIn(home)]).toEqual(['', 520]);
  },
);

test.each([
  ['trainer-1', 'Right: 0 of 4'],
  ['state-1', 'Right: 0 of 2'],
])("the trainer's progress in %s goes on", (name, score) => {
  const home = homeWith(name);
  tapis('blackjack train --drill true', { home, input: '99\n' });
  expect(tapis('blackjack train --drill true', { home }).stdout).toContain(score);
});

test('what a crash left of format 1 is read: a torn bankroll, and a game that it had not booked', () => {
  const home = homeWith('format-1-ledger');
  const [file, game] = ['bankroll', 'blackjack-casino'].map((it) => join(home, `tapis/${it}.json`));
  const whole = readFileSync(file, 'latin1');
  const offset = whole.indexOf('rsqex1');
  const journal = { offset, before: whole.slice(offset), after: 'rsqex1/1abc:30"' };
  writeFileSync(file, whole.slice(0, offset) + journal.after);
  writeFileSync(join(home, 'tapis/.bankroll.json.journal'), JSON.stringify(journal));
  writeFileSync(game, readFileSync(game, 'utf8').replace('"bet 30"', '"bet 30", "stand"'));
  mkdirSync(join(home, 'tapis/playing'));
  writeFileSync(join(home, 'tapis/playing/1-1'), game);
  expect(tapis('blackjack --rules casino', { home }).stdout).toContain('You have 520 chips.');
});

test("a tournament's journal gives its standings again, and more games add to them", () => {
  const home = scratchFolder();
  cpSync('test/fixtures/tournament-1', join(home, 'saved'), { recursive: true });
  write(home, 'bot.mjs', 'export default (view, { moves }) => moves[0]');
  const line = 'tournament connect4 bot.mjs easy random --size 4x4 --save saved --games';
  expect(json(`${line} 4`, { home }).standings).toMatchObject([
    { name: 'easy', score: 0.75 },
    { name: 'bot', score: 0.5625, faults: 16, firstFault: { kind: 'illegal', sent: '4' } },
    { name: 'random', score: 0.1875 },
  ]);
  expect(json(`${line} 6`, { home })).toMatchObject({ seed: 1, games: 18 });
  const kept = readFileSync(join(home, 'saved/journal-1.jsonl'), 'utf8');
  expect(kept).toBe(readFileSync('test/fixtures/tournament-1/journal.jsonl', 'utf8'));
});

test('a tournament goes on from a journal that leaves some house rules out', () => {
  const home = scratchFolder();
  cpSync('test/fixtures/tournament-1-blackjack', join(home, 'saved'), { recursive: true });
  const line = 'tournament blackjack easy random --rules casino --games 2 --save saved';
  expect(json(line, { home })).toMatchObject({ seed: 3438315916, games: 4 });
  expect(tapis(`${line} --resplit-aces`, { home }).stderr).toContain('(resplitAces = false)');
});

test.each([
  ['tournament-1', { easy: [0.75, 0], bot: [0.5625, 16], random: [0.1875, 0] }, []],
  ['tournament-2', { easy: [0.875, 0], bot: [0.375, 0], Zoé: [0.25, 15] }, ['notes']],
])('the results of %s are read as they are', async (fixture, figures, absent) => {
  const results = await readResults(`test/fixtures/${fixture}`);
  const found = results.result.standings.map(({ name, score, faults }) => [name, [score, faults]]);
  expect(found).toEqual(Object.entries(figures));
  expect(results).toMatchObject({ missing: 0, absent: absent.map((name) => ({ name })) });
  expect([results.result.games, results.kept]).toEqual([12, []]);
});

test("a table's log gives its players their seats back, and play goes on", async () => {
  const folder = tablesFolder();
  cpSync(join(STORED, 'tables'), folder, { recursive: true });
  const { url } = await startTables({}, { folder });
  const guests = [
    await new Guest(url, { token: 'cc5142c642d07f50dfdb97e74e2bf92a' }).join('TQ5MH2XPUS', 'Zoé'),
    await new Guest(url, { token: '709904e483b6155b35213767603656e0' }).join('TQ5MH2XPUS', 'Jürg'),
  ];
  // The log ends with the deal of a rematch, for which everyone moved up a seat.
  expect(guests.map(({ company }) => company.you)).toEqual([3, 0]);
  expect(guests[1].view.hand.toSorted()).toEqual('C7 D11 H1 H11 H12 S10 S12 S6 S8'.split(' '));
  expect(await playOn(guests, 2)).toHaveLength(2);
});
