import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readResults } from '../../src/terminal/tournament/results.ts';
import { EVENTUALLY, program, start, write } from './outside.ts';
import { json, scratchFolder, tapis } from './run.ts';

const RANDOM = 'export default (view, { moves, random }) => moves[random(moves.length)]';

test.each([
  ['jass', 40],
  ['coiffeur', 12],
  ['differenzler --players 3', 40],
])('%s is ranked', (game, games) => {
  const { standings } = json(
    `tournament ${game} random medium --games ${games} --seed 1 --threads 1`,
  );
  expect(standings).toMatchObject([
    { name: 'medium', rank: 1, games, faults: 0 },
    { name: 'random', rank: 2 },
  ]);
  for (const { low, score, high } of standings) expect(low <= score && score <= high).toBe(true);
});

test("the arena gives Differenzler's differences", () => {
  const result = json('arena differenzler medium random --games 40 --seed 1');
  expect(result.differenceA).toBeLessThan(result.differenceB / 2);
  expect(result.low).toBeGreaterThan(0.5);
});

test('the arena is a tournament of two', async () => {
  const home = scratchFolder();
  const line = 'connect4 easy first --size 7x6 --games 20 --seed 9007199254740991';
  const { games, share, low, high, repeated } = json(`arena ${line} --threads 3 --save out`, {
    home,
  });
  const { standings } = json(`tournament ${line} --threads 1`);
  expect(standings[0]).toMatchObject({ name: 'easy', games, score: share, low, high });
  expect([repeated, readdirSync(join(home, 'out/games')).length]).toEqual([undefined, 20]);
  const saved = (await readResults(join(home, 'out'))).kept;
  expect(saved).toHaveLength(20);
  expect(saved[1]).toMatchObject({
    file: expect.stringMatching(/-first-easy.json$/),
    seats: [1, 0],
  });
});

test('a later run plays only the pairings of new bots and of changed ones', () => {
  const home = scratchFolder();
  write(home, 'class/ada.mjs', RANDOM);
  write(home, 'class/bo.mjs', 'export default () => { throw new Error("not yet") }');
  const flags = ['easy', '--games', '4', '--seed', '1', '--timeout', '120'];
  const run = (folder) =>
    json(['tournament', 'connect4', folder, ...flags, '--save', 'out'], { home });
  const saved = () => readdirSync(join(home, 'out/games')).sort();
  expect(run('class').standings[2]).toMatchObject({
    name: 'bo',
    rank: 3,
    score: 0,
    forfeited: true,
  });

  const before = saved().length;
  write(home, 'class/bo.mjs', 'export default (view, { moves }) => moves[0]');
  write(home, 'class/al.mjs', 'export default (view, { moves }) => moves.at(-1)');
  const later = run(join(home, 'class'));
  const added = saved().slice(before);
  expect([added.length, added.filter((name) => !/-(al|bo)\b/.test(name))]).toEqual([20, []]);
  expect(later).toEqual(json(['tournament', 'connect4', 'class', ...flags], { home }));
});

test('a folder of bots gets the same result on any number of threads', () => {
  const home = scratchFolder();
  write(home, 'class/ada.mjs', RANDOM);
  write(home, 'class/ada.js', 'module.exports = ({ played }) => played.length % 11');
  // It fails so often that it is given up on, in the middle of the tournament.
  write(
    home,
    'class/bo.mjs',
    'export default (v, { moves, random }) => random(3) ? v.no.such : moves[0]',
  );
  write(home, 'class/notes.txt', '');
  write(home, 'class/_shared.mjs', '');
  const line = 'tournament connect4 class easy --games 12 --seed 1 --timeout 120 --threads';
  const [one, three] = [1, 3].map((threads) => json(`${line} ${threads}`, { home }));
  expect(three).toEqual(one);
  const faults = Object.fromEntries(one.standings.map((it) => [it.name, it.faultsByKind]));
  expect(Object.keys(faults).sort()).toEqual(['ada.js', 'ada.mjs', 'bo', 'easy']);
  expect(Math.min(faults.bo.crash, faults['ada.js'].illegal)).toBeGreaterThan(9);
  expect(Math.max(...Object.values(faults['ada.mjs']))).toBe(0);
});

test("a folder's bot that cannot start is named and left out, while two others can", () => {
  const home = scratchFolder();
  write(home, 'class/ada.mjs', RANDOM);
  write(home, 'class/eva.mjs', 'export default (');
  const { stdout, stderr } = tapis('tournament jass class easy --games 2 --save out --json', {
    home,
  });
  expect(stderr).toMatch(/\nLeft out: eva: the bot cannot start: SyntaxError/);
  expect(JSON.parse(stdout)).toMatchObject({ games: 2, absent: ['eva'] });
  expect(readFileSync(join(home, 'out/students/eva.html'), 'utf8')).toContain('eva.mjs:1');
  for (const players of ['class', 'class/eva.mjs easy medium']) {
    const refused = tapis(`tournament jass ${players}`, { home });
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('cannot start') });
  }
});

test('the same command resumes a stopped run, and ends as one that was never stopped', async () => {
  const home = scratchFolder();
  const bot = program(
    home,
    `console.error('turn');
    if (n === 40 && !fs.existsSync('stuck')) return fs.writeFileSync('stuck', '');
    fs.appendFileSync('asked', 'x'); console.log(turn.moves.at(-1))`,
  );
  const args = [
    'tournament',
    'connect4',
    bot,
    'easy',
    'random',
    '--games',
    '20',
    '--timeout',
    '600',
  ];
  const saving = [...args, '--threads', '1', '--save', 'out'];
  const { child, ended } = start([...saving, '--json'], home);
  await expect.poll(() => existsSync(join(home, 'stuck')), EVENTUALLY).toBe(true);
  const second = tapis('tournament connect4 easy random --timeout 600 --save out', { home });
  expect([second.status, second.stderr]).toEqual([2, expect.stringContaining('another run is')]);
  child.kill('SIGINT');
  const stopped = JSON.parse(await ended);
  expect(stopped).toMatchObject({
    complete: false,
    games: readdirSync(join(home, 'out/games')).length,
  });
  expect(stopped.games).toBeGreaterThan(0);

  appendFileSync(join(home, 'out/journal.jsonl'), '\n{"index":');
  const asked = () => statSync(join(home, 'asked')).size;
  const resumed = json(saving, { home });
  const inTwoRuns = asked();
  expect(json(saving, { home })).toEqual(resumed);
  expect(asked()).toBe(inTwoRuns);
  expect(json([...args, '--seed', `${stopped.seed}`], { home })).toEqual(resumed);

  const games = readdirSync(join(home, 'out/games'));
  expect([games.length, games[1]]).toEqual([60, '000002-easy-bot.json']);
  expect(json(['replay', `out/games/${games[1]}`], { home }).over).toBe(true);
  expect(readFileSync(join(home, 'out/logs/bot.log'), 'utf8')).toMatch(/^(turn\n)+$/);
  expect(tapis([...saving, '--size', '5'], { home }).stderr).toContain('settings (size = 8x8)');
});

test("a removed student's page goes, and the teacher's own files stay", () => {
  const home = scratchFolder();
  const line = 'tournament connect4 class easy --games 2 --threads 1 --timeout 120 --save out';
  write(home, 'class/ada.mjs', RANDOM);
  write(home, 'class/bo.mjs', '{');
  write(home, 'class/marks.pdf', '');
  json(line, { home });
  expect(readFileSync(join(home, 'out/students/ada.html'), 'utf8')).toMatch(
    /1–2 of 2.*A range of/s,
  );
  write(home, 'out/students/notes.html', 'mine');
  const pages = () => readdirSync(join(home, 'out/students')).sort();
  expect(pages()).toEqual(['ada.html', 'bo.html', 'notes.html']);
  rmSync(join(home, 'class/bo.mjs'));
  json(line, { home });
  expect(pages()).toEqual(['ada.html', 'notes.html']);
});

test('a run that tells nobody apart asks for more games', () => {
  const run = (games) =>
    tapis(`tournament connect4 random medium --games ${games} --seed 1 --threads 1`).stdout;
  expect(run(2)).toContain('a larger --games');
  expect(run(20)).not.toContain('a larger --games');
});

test('names and output stay text in the terminal, the CSV and the page', () => {
  const home = scratchFolder();
  const bot = program(home, "console.error('x'.repeat(3e5)); console.log('<img src=x>\\x1b[2J')");
  const players = [`../<script>a</script>\x1b[1m=${bot}`, '=1+1,"a"=easy'];
  const args = [
    'tournament',
    'connect4',
    ...players,
    '--games',
    '2',
    '--timeout',
    '120',
    '--save',
    'out',
  ];
  const { stdout } = tapis(args, { home });
  expect(stdout).toContain('Sent: <img src=x>\ufffd[2J');
  const csv = tapis([...args, '--csv'], { home }).stdout;
  expect(csv).toMatch(/^name,rank,.*,faults\n"'=1\+1,""a""",1,/);
  expect(readFileSync(join(home, 'out/standings.csv'), 'utf8')).toBe(`\ufeff${csv}`);
  const page = readFileSync(join(home, 'out/index.html'), 'utf8');
  expect(page).toContain('&#60;script&#62;');
  expect(page).not.toMatch(/<script|<img|https?:/);
  expect(stdout + csv + page).not.toContain('\x1b');
  const [log] = readdirSync(join(home, 'out/logs'));
  expect(statSync(join(home, 'out/logs', log)).size).toBeLessThanOrEqual(1e6);
});

test.each([
  ['tournament', 'name a game'],
  ['tournament chess a b', 'unknown game "chess"'],
  ['tournament bataille easy medium --games 4', 'no decisions'],
  ['tournament jass medium', '2 to 200 players, not 1'],
  [
    'tournament jass wise foolish',
    '"wise"; the levels are random, easy, medium, hard, best; unknown level "foolish"',
  ],
  ['tournament jass easy medium --timeout 0', 'from 0.001 to 3600'],
  ['tournament jass easy medium --csv --json', 'choose between'],
  ['tournament jass easy kept', 'no bot in this folder'],
  ['tournament jass easy medium --save kept', 'other files than a tournament'],
  ['tournament jass easy medium --save newer', 'from a newer Tapis'],
])('tapis %s is refused in one line', (line, cause) => {
  const home = scratchFolder();
  write(home, 'kept/index.html', 'mine');
  write(home, 'newer/journal.jsonl', '{"version":3,"seed":1}');
  const { status, stderr } = tapis(line, { home });
  expect([status, stderr.trimEnd().split('\n')]).toEqual([2, [expect.stringContaining(cause)]]);
  expect(readdirSync(join(home, 'kept'))).toEqual(['index.html']);
});
