import { expect, test } from 'vitest';
import { noTmux, terminal } from './pty.ts';
import { json, tapis } from './run.ts';

const MIDDLE = '226744515337';

test('solve speaks the line protocol, whatever the line ends and separators', () => {
  const input = `\ufeff${MIDDLE}\r\n\r\n 1,1,2,2,3,3 \r\n${MIDDLE} 7\n`;
  expect(tapis('connect4 solve', { input })).toEqual({
    status: 0,
    stdout: `${MIDDLE} 7\n112233 18\n${MIDDLE} 7\n`,
    stderr: '',
  });
});

test('a bad line is named by its number, and the others are solved', () => {
  const input = ['1111111', '112233', '1212121', '12x', '18', '1'.repeat(5000)].join('\n');
  const { status, stdout, stderr } = tapis('connect4 solve', { input });
  expect({ status, stdout }).toEqual({ status: 2, stdout: '112233 18\n' });
  expect(stderr.trimEnd().split('\n')).toEqual([
    'tapis: line 1: column 1 is full',
    'tapis: line 3: the game is over',
    'tapis: line 4: unknown move "x"',
    'tapis: line 5: there is no column 8; choose from 1 to 7',
    'tapis: line 6: longer than 1000 characters',
  ]);
});

test('solve gives the best column and all columns', () => {
  expect(json(`connect4 solve ${MIDDLE} --all --no-book --threads 2`)).toEqual({
    moves: MIDDLE,
    score: 7,
    best: 4,
    columns: [-1, 0, -1, 7, 6, -2, 0],
  });
  expect(json('connect4 solve 1111 --size 4 --all').columns[0]).toBeNull();
  expect(tapis('connect4 solve --size 4 --all', { input: '1111' }).stdout).toMatch(/^1111 -1000 /);
});

test.each(['', '--all', '--weak', '--line', '--all --weak --time 5'])(
  'solve %s reads its own output',
  (flags) => {
    const input = ['1', '2', '3', '4', '44', '41', '445566', MIDDLE]
      .slice(flags === '--line' ? 6 : 0)
      .join('\n');
    const { stdout } = tapis(`connect4 solve ${flags}`.trim(), { input });
    expect(stdout.replace(/ .*/g, '').trim()).toBe(input);
    expect(tapis(`connect4 solve ${flags}`.trim(), { input: stdout }).stdout).toBe(stdout);
  },
);

test('moves with spaces are still moves', () => {
  const { stdout } = tapis('connect4 solve', { input: '4 4\n44 53\n4 4 5 3\n1 2 3 4 5 6 7 1' });
  expect(stdout.replace(/ .*/g, '')).toBe('44\n4453\n4453\n12345671\n');
});

test('a CSV is solved with or without its header, and a line with two meanings is refused', () => {
  const rows = `${MIDDLE},7\n112233,18\n`;
  const solved = { status: 0, stdout: `${MIDDLE} 7\n112233 18\n`, stderr: '' };
  expect(tapis('connect4 solve', { input: rows })).toEqual(solved);
  expect(tapis('connect4 solve', { input: `moves,score\n${rows}` })).toEqual(solved);
  expect(tapis('connect4 solve', { input: `44 5\n${rows}` })).toEqual({
    ...solved,
    status: 2,
    stderr: expect.stringContaining('line 1: "44 5" can mean the moves "445", or the moves "44"'),
  });
});

test.each([
  ['--pons', ' 1', '112233 18'],
  ['-b 7x6.book', ' 1', '112233 18'],
  ['-w', ' 1', '112233 1'],
  ['-a', ' -2 -1 0 1 0 -1 -2', '112233 -2 -1 -1 18 -2 -2 -3'],
  ['-a -w', ' -1 -1 0 1 0 -1 -1', '112233 -1 -1 -1 1 -1 -1 -1'],
])('with %s, solve answers as Pons does', (flags, empty, later) => {
  expect(tapis(`connect4 solve ${flags}`, { input: '\n1212121\n44 1\n112233\r\n' })).toEqual({
    status: 0,
    stdout: `${empty}\n${later}\n`,
    stderr: 'Line 2: Invalid move 7 "1212121"\nLine 3: Invalid move 3 "44 1"\n',
  });
});

test('--line ends in four, and --time marks what is not proven', () => {
  expect(json('connect4 solve 2244477626 --line')).toMatchObject({
    best: 3,
    line: [3, expect.any(Number), expect.any(Number)],
  });
  const { stdout, stderr } = tapis('connect4 solve 4 --size 8x7 --all --time 0.2');
  expect(stdout).toMatch(/^4( ~-?0\.\d\d){8}\n$/);
  expect(stderr).toMatch(/, looks /);
  expect(json('connect4 solve 4 --size 8x7 --time 0.1')).toMatchObject({
    score: null,
    result: null,
    estimate: expect.any(Number),
  });
  expect(json('connect4 solve 4455 --size 8 --time 5')).toMatchObject({ score: 29, result: 1 });
  // The other columns are not proven in time, but the length of this win is known.
  expect(tapis('connect4 solve 4455 --size 8 --all --time 0.1').stderr).toContain('wins in 2');
  expect(tapis('connect4 solve 4 --time soon').stderr).toMatch(
    /--time must be a number of seconds/,
  );
});

test('--moves plays on from a position, where "line" gives the threats and the win', () => {
  const input = 'Al\nline\n5\n5\n';
  const { stdout } = tapis('connect4 --plain --size 7x6 --moves 344446637272 --level first', {
    input,
  });
  expect(stdout).toContain('Column 5: blue threatens row 2, a good row for red');
  expect(stdout).toMatch(/Best line: 5 \d 5\nWinning line/);
  expect(tapis('connect4 --moves 1212121').stderr).toBe('tapis: the game is over\n');
});

test.skipIf(noTmux)('the h key shows each column in words', async () => {
  const pty = terminal();
  pty.type('tapis connect4 --size 7x4 --humans 2');
  await pty.shows('h hint');
  pty.press(...'112233', 'h');
  await pty.shows(/Column 4: wins in 1 · /);
  pty.press('h');
  await pty.shows('Best line 1/1');
  pty.press('Enter');
  await pty.shows('Player 1 wins!');
});

test('an argument is held to the same length as a line', () => {
  const { status, stderr } = tapis(['connect4', 'solve', `445566${' '.repeat(1000)}`]);
  expect([status, stderr]).toEqual([2, 'tapis: longer than 1000 characters\n']);
});
