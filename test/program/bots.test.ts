import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { EVENTUALLY, isAlive, needs, program, start, write } from './outside.ts';
import { json, scratchFolder, tapis } from './run.ts';

const PATIENT = ['--timeout', '120'];

function rate(bot, home, flags = PATIENT, game = 'connect4') {
  return json(['arena', game, bot, 'random', '--games', '2', '--seed', '1', ...flags], { home });
}

describe('the protocol', () => {
  test('is one line for each decision, to one process for each seat', () => {
    const home = scratchFolder();
    const bot = program(
      home,
      `fs.appendFileSync('seen', process.pid + line + '\\n'); console.log(turn.moves[0])`,
    );
    const { conductA } = rate(bot, home, [...PATIENT, '--size', '4']);
    const lines = readFileSync(join(home, 'seen'), 'utf8').trimEnd().split('\n');
    expect(conductA).toMatchObject({ moves: lines.length, faults: 0 });
    const seatsOf = (line) => line.replace(/\{.*"seat"(:\d).*/, '$1');
    expect(new Set(lines.map((line) => Number.parseInt(line, 10))).size).toBe(2);
    expect(new Set(lines.map(seatsOf)).size).toBe(2);
    const turns = lines.map((line) => JSON.parse(line.replace(/^\d+/, '')));
    expect(turns[0]).toEqual({
      game: 'connect4',
      options: { size: '4x4' },
      seat: 0,
      view: {
        board: { width: 4, height: 4, columns: expect.any(Array) },
        played: expect.any(Array),
        line: [],
      },
      moves: expect.any(Array),
      milliseconds: 120_000,
    });
    expect(turns.at(-1).seat).toBe(1);
  });

  test('takes answers as people write them', () => {
    const home = scratchFolder();
    const untidy = program(
      home,
      `const m = turn.moves[0];
      const forms = [' ' + m.toLowerCase() + ' ', JSON.stringify(m), "'" + m.toUpperCase() + "'", '\\ufeff\\r\\n' + m];
      process.stdout.write(forms[n % 4].replace(' x', '  x') + '\\r\\n')`,
    );
    const tidy = program(home, 'console.log(turn.moves[0])', 'tidy');
    const [one, other] = [untidy, tidy].map((bot) => rate(`A=${bot}`, home, PATIENT, 'coiffeur'));
    expect(one.conductA.faults).toBe(0);
    expect(one).toEqual(other);
  });
});

describe('a fault costs a random move', () => {
  const good = 'console.log(turn.moves[0])';
  const once =
    "const once = () => n === 2 && !fs.existsSync('did') && !fs.writeFileSync('did', '')";

  test.each([
    ['illegal', '99', `once() ? console.log(99) : ${good}`],
    ['unreadable', 'hmm', `if (once()) console.log('hmm'); ${good}`],
    ['crash', 'exit status 3', `once() ? process.exit(3) : ${good}`],
    ['flood', 'x'.repeat(200), `once() ? process.stdout.write('x'.repeat(1e7)) : ${good}`],
    ['flood', 'done', `console.log(turn.moves[0] + (once() ? '\\ndone' : ''))`],
  ])('in a program that is %s, which then plays on', (kind, sent, onTurn) => {
    const home = scratchFolder();
    const { games, conductA } = rate(program(home, `${once}; ${onTurn}`), home);
    expect([games, conductA.firstFault]).toMatchObject([2, { kind, sent }]);
    expect(conductA.faults).toBe(1);
    expect(conductA.moves).toBeGreaterThan(7);
  });

  test('in a module that loops for ever, until it is no longer waited for', () => {
    const home = scratchFolder();
    const bot = write(home, 'bot.mjs', 'export default () => { for (;;); }');
    const { conductA } = rate(bot, home, ['--timeout', '0.05'], 'jass');
    expect(conductA).toMatchObject({
      faults: conductA.moves,
      faultsByKind: { late: 5 },
      forfeited: true,
    });
  });

  test('and the first one is explained, as text', () => {
    const home = scratchFolder();
    const code = 'export default () => { throw Error("\\x1b[2Jno") }';
    const args = [
      'arena',
      'connect4',
      write(home, 'bot.mjs', code),
      'first',
      '--games',
      '2',
      ...PATIENT,
    ];
    const { stdout } = tapis(args, { home });
    expect(stdout).toMatch(
      /Position:\n {4}[ RB]+\n[\s\S]*Cause: Error: \ufffd\[2Jno\n.*one of 0, 1,/,
    );
    expect(stdout).toContain('bot.mjs:1');
    expect(stdout).not.toContain('\x1b');
  });
});

test.each([
  ['exec:no-such-program', 'no-such-program: not found'],
  ['broken.mjs', 'SyntaxError'],
  ['empty.mjs', 'default export is not a function'],
  ['missing.py', 'missing.py: no such file'],
  ['notes.txt', 'not a bot'],
  ['exec:node "bot.js', 'quotes closed'],
  ['http://127.0.0.1:1/bot', 'a bot cannot be a URL'],
])('%s is refused before any game', (bot, cause) => {
  const home = scratchFolder();
  for (const [file, code] of [
    ['broken.mjs', '{'],
    ['empty.mjs', ''],
    ['notes.txt', ''],
  ])
    write(home, file, code);
  const { status, stdout, stderr } = tapis(['arena', 'connect4', 'easy', bot], { home });
  expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([
    2,
    '',
    [expect.stringContaining(cause)],
  ]);
});

test("a user's own file runs in its folder, and its log is shown", () => {
  const home = scratchFolder();
  write(home, 'mine/word.txt', 'hello');
  write(home, 'mine/say.ts', 'export const say = (word: string): void => console.log(word);');
  const bot = write(
    home,
    'mine/bot.ts',
    `import { readFileSync } from 'node:fs';
    import { say } from './say';
    export default (_: unknown, { moves }) => (say(readFileSync('word.txt', 'utf8')), moves[0]);`,
  );
  const arena = tapis(['arena', 'connect4', bot, 'first', '--games', '2', ...PATIENT], { home });
  expect(arena.stderr).toMatch(/^(bot> hello\n)+$/);
  expect(arena.stdout).toContain('all legal and in time');
  expect(tapis(['connect4', '--level', bot], { home, input: 'Ada\n1\n' }).stderr).toContain(
    'bot> hello\n',
  );
});

test('a program that never notices the end of its input can start', () => {
  const home = scratchFolder();
  const script = 'echo ready; while :; do read -r line && echo stand || sleep 1; done';
  const bot = `exec:sh ${write(home, 'bot.sh', script)}`;
  expect(rate(bot, home, PATIENT, 'blackjack').conductA).toMatchObject({ moves: 2, faults: 0 });
});

test('a program that fails only at the end of its input can start', () => {
  const home = scratchFolder();
  const bot = write(home, 'bot.sh', 'while read -r line; do echo stand; done; exit 1');
  expect(rate(`exec:sh ${bot}`, home, PATIENT, 'blackjack').conductA).toMatchObject({
    moves: 2,
    faults: 0,
  });
});

test.each([
  ['arena', 'SIGINT'],
  ['tournament', 'SIGINT'],
  ['tournament', 'SIGTERM'],
  ['tournament', 'SIGKILL'],
])('neither a stuck bot nor its child outlives %s after %s', async (command, signal) => {
  const home = scratchFolder();
  const script =
    'read -r line || exit 0; trap "" INT TERM HUP; sleep 600 & echo $$ $! > new; mv new pids; wait';
  const bot = `exec:sh ${write(home, 'bot.sh', script)}`;
  const args = [command, 'connect4', bot, 'easy', '--games', '2', '--timeout', '600', '--json'];
  const { child, ended } = start(args, home);
  await expect.poll(() => existsSync(join(home, 'pids')), EVENTUALLY).toBe(true);
  const pids = readFileSync(join(home, 'pids'), 'utf8').trim().split(' ');
  expect(pids.map(isAlive)).toEqual([true, true]);
  child.kill(signal);
  const stdout = await ended;
  if (signal === 'SIGINT') expect(JSON.parse(stdout).games).toBe(0);
  await expect.poll(() => pids.map(isAlive), EVENTUALLY).toEqual([false, false]);
});

test('a person plays against a bot, whose record starts nothing', () => {
  const home = scratchFolder();
  const bot = program(home, "fs.appendFileSync('asked', 'x'); console.log(7)", 'hard');
  const asked = () => readFileSync(join(home, 'asked'), 'utf8').length;
  const first = tapis(['connect4', '--size', '7x6', '--level', bot, '--save', 'game.json'], {
    home,
    input: 'Ada\n1\n',
  });
  expect([first.stdout.match(/played column 7/g).length, asked()]).toEqual([2, 2]);

  expect(tapis('resume game.json', { home, input: '1\n' })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/the bot "hard".*--level/),
  });
  const record = JSON.parse(readFileSync(join(home, 'game.json'), 'utf8'));
  record.players[0].level = 'exec:node hard.cjs';
  write(home, 'edited.json', JSON.stringify(record));
  expect(tapis('resume edited.json', { home, input: '1\n' }).stderr).toContain('unknown level');
  expect(asked()).toBe(2);

  tapis(['resume', 'game.json', '--level', bot], { home, input: '1\n2\n' });
  expect(json('replay game.json', { home })).toMatchObject({ over: true, winners: [1] });
  expect(json('review game.json', { home }).moves).toHaveLength(7);
});

describe('the examples', () => {
  const example = (file) => resolve('examples/bots', file);

  test("the wrapper shows a ConnectX agent Kaggle's board", ({ skip }) => {
    needs(skip, 'python3');
    const home = scratchFolder();
    const wrapped = (agent) => `exec:python3 "${example('connectx/wrapper.py')}" "${agent}"`;
    expect(rate(wrapped(example('connectx/agent.py')), home).conductA.faults).toBe(0);
    const agent = [
      'import json',
      'def note(it): print(json.dumps(it), file=open("seen", "a"))',
      'def my_agent(obs, config):',
      '    print("thinking")',
      '    note([obs.mark, "".join(map(str, obs["board"])), config.columns, config.rows, config.inarow])',
      '    return 4',
    ];
    const bot = wrapped(write(home, 'mine.py', agent.join('\n')));
    json(
      [
        'arena',
        'connect4',
        'first',
        bot,
        '--size',
        '5x4',
        '--games',
        '2',
        '--seed',
        '1',
        ...PATIENT,
      ],
      {
        home,
      },
    );
    const [first, second] = readFileSync(join(home, 'seen'), 'utf8').split('\n', 2).map(JSON.parse);
    // The opening is whatever the seed gives, but the agent's own disc then lands in the last column.
    const lastColumn = ([, cells]) => [4, 9, 14, 19].map((cell) => cells[cell]).join('');
    expect(first.slice(2)).toEqual([5, 4, 4]);
    expect(lastColumn(second)).toBe(lastColumn(first).replace(/0(?!0)/, first[0]));
  });
});
