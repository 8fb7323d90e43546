import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { BIN, environment, json, scratchFolder, tapis } from './run.ts';

const ASK = "Enter 'd' for draw, 's' for stand: ";
const lines = (...all) => `${all.join('\n')}\n`;

describe("the Blackjack sheet's dialogue", () => {
  test('standing', () => {
    expect(tapis('blackjack --deck "C7 C12 H8 H10"', { input: 'd\nd\ns\n' })).toEqual({
      status: 0,
      stderr: '',
      stdout: lines(
        ASK,
        '->C7 -- Score: 7',
        ASK,
        '->C12->C7 -- Score: 17',
        ASK,
        'You lost, your score was 17 and the computer scored: 18',
      ),
    });
  });

  test('going over 21', () => {
    const { stdout } = tapis('blackjack --deck C5,H8,C11', { input: 'd\nd\nd\n' });
    expect(stdout).toContain(lines('->C11->H8->C5 -- Score: 23', 'You lost, your score was > 21'));
  });

  test('wrong answers are asked again, whatever the case, spaces and line ends', () => {
    const input = '\ufeff D \r\n\r\nx\r\ndraw\r\nd\r\nS\r\n';
    const { stdout } = tapis('blackjack --deck "S10 S11 S1 H10 H7 H13"', { input });
    expect(stdout.split(ASK)).toHaveLength(7);
    expect(stdout).toMatch(/You won, your score was 21 and the computer scored 27\n$/);
  });
});

test("the Puissance 4 sheet's dialogue", () => {
  const ask = 'Joueur Le, entrez un numéro de colonne  (entre 1 et 8) : ';
  const turn = (...rows) => [
    'Le programme a joué en 1',
    '',
    ...rows.map((row) => row.padEnd(8)),
    '--------',
    '12345678',
    ask,
  ];
  expect(tapis('puissance4 --lang fr --level first', { input: 'Le\n1\n2\n' })).toEqual({
    status: 0,
    stderr: '',
    stdout: lines(
      'Entrez votre nom: ',
      '--',
      ...turn('B'),
      ...turn('B', 'R', 'B'),
      ...turn('B', 'B', 'R', 'BR'),
    ),
  });
});

test('Puissance 4 says why a column is refused, and shows the winning line', () => {
  const input = lines('Le', '9', 'x', 2, 2, 2);
  const { stdout } = tapis('connect4 --level first', { input });
  expect(stdout).toContain('There is no column 9');
  expect(stdout).toContain('Unknown move "x"');
  expect(stdout).toMatch(/\(1, 1\) \(1, 2\) \(1, 3\) \(1, 4\)\nThe computer wins!\n$/);
});

test('a name cannot send commands to the terminal', () => {
  const { stdout } = tapis('connect4', { input: '\x1b[2JLe\x07\n' });
  expect(stdout).toContain('Player \ufffd[2JLe\ufffd,');
});

test('jass deal prints as the sheet does', () => {
  const { stdout } = tapis('jass deal --deck "HK S7 DQ SA C7 HJ S10 CK D7"', {
    env: { LANG: 'fr_CH.UTF-8' },
  });
  expect(stdout.split('\n').slice(0, 10)).toEqual([
    'Main du joueur n°1 (vaut un total de 34 points).',
    ...[
      'sept de piques',
      'dix de piques',
      'as de piques',
      'sept de carreaux',
      'dame de carreaux',
      'sept de trèfles',
      'roi de trèfles',
      'valet de cœurs',
      'roi de cœurs',
    ].map((name) => `  ${name}`),
  ]);
  expect(stdout.match(/^Main/gm)).toHaveLength(4);
});

test('jass advise gives the legal moves, the melds and a choice', () => {
  expect(
    json('jass advise --hand "D1 D9 D6 S10" --contract Carreau --trick "C6 D11 D10"'),
  ).toMatchObject({ best: 'S10', legal: ['S10'], meldPoints: 0 });
  const call = json('jass advise --hand "hj,h9,ha,hk,hq,h10,s6,s7,s8" --pushed');
  expect(call).toMatchObject({ best: 'hearts', meldPoints: 170 });
  expect(call.legal).not.toContain('push');
});

test('a whole Schieber can be played line by line', () => {
  const { stdout, status } = tapis('jass --target 300 --seed 1', { input: '1\n'.repeat(100) });
  expect(status).toBe(0);
  expect(stdout).toMatch(/wins?, \d+ to \d+\.\n$/);
});

test('Bataille reports a win, an early stop and an endless game', () => {
  expect(json('bataille --auto --piles "S1 S7 / H1 H8"')).toMatchObject({
    result: 'win',
    winner: 2,
    tricks: 1,
  });
  expect(tapis('war --piles "S1 S7 S8 / H7 H8 H9"', { input: '\ns\n' }).stdout).toContain(
    'Game stopped. Player 1 wins with 4 cards.',
  );
  expect(json('bataille --auto --piles "H6 H3 H2 / H4 H5"').result).toBe('endless');
});

test('a seed repeats a game', () => {
  const play = (seed) => tapis(`jass --humans 0 --level easy --rounds 1 --seed ${seed}`).stdout;
  expect(play(1)).toBe(play(1));
  expect(play(1)).not.toBe(play(2));
});

test('the arena rates two levels', () => {
  const { games, share, low, high } = json('arena jass medium random --games 200 --seed 1');
  expect(games).toBe(200);
  expect(share).toBeGreaterThan(0.65);
  expect([low, share, high]).toEqual([high, low, share].sort());
});

test('in a pipe the menu is numbered', () => {
  expect(tapis('', { input: '1\n1\ns\n' }).stdout).toContain('You lost, your score was 0');
});

test("a game's menu has its other forms and its rules, and its help the same groups", () => {
  const { stdout } = tapis('', {
    input: lines('jass', 'coiffeur', 'rules', 'jass', 'back', 'quit'),
  });
  expect(stdout).toMatch(/1\. 8 rows\n.*every row of the score sheet.*What shall we play/s);
  expect(tapis('jass --help').stdout).toMatch(/\nPlay:\n {2}coiffeur.*\nTools:\n {2}deal/s);
});

test('a closed pipe ends the program quietly', () => {
  const script = `set -o pipefail; "$0" "$1" jass --humans 0 --target 50000 2>&1 | head -1`;
  const env = environment(scratchFolder());
  const output = execFileSync('bash', ['-c', script, process.execPath, BIN], { env });
  expect(String(output)).toMatch(/^Round 1/);
});

test('the help has examples, in the language asked for', () => {
  expect(tapis('--help').stdout).toContain('Examples:\n  tapis jass');
  expect(tapis('--lang DE jass deal --help').stdout).toContain('Beispiele:');
});

test('flags may stand before the command, take a value after =, and be switched off', () => {
  const game = 'jass --rounds 1 --humans 0';
  expect(json(`--seed=1 ${game} --no-melds`)).toEqual(json(`${game} --no-melds --seed 2 --seed 1`));
  expect(tapis('help jass').stdout).toMatch(/--no-melds +Without melds/);
});

test('Bataille takes any level, since they all play alike', () => {
  expect(json('bataille --each 3 --seed 1 --level easy')).toEqual(
    json('bataille --each 3 --seed 1'),
  );
});

test.each([
  ['--plain arena jass easy easy --deck S6', 'unknown option "--deck"'],
  ['jass --json=no', 'unexpected argument "no"'],
  ['replay -- --plain', '--plain: no such file'],
  ['jas', 'unknown command "jas" (did you mean jass?)'],
  ['jass --targt 5', 'did you mean --target?'],
  ['jass --target', '--target'],
  ['jass --target 0', '--target must be a whole number from 1 to 50000, not "0"'],
  ['jass --humans 5', '--humans must be a whole number from 0 to 4'],
  ['jass --json', '--humans 0'],
  ['jass --deck S2', 'S2 is not in this game'],
  ['jass deal --players 5', '36 cards cannot be dealt into 5 equal parts'],
  ['jass deal --trump green', '"green"'],
  ['jass advise --hand "S6 S7"', '9 cards, not 2'],
  ['jass advise --hand S6 --contract hearts --trick 6♠', 'S6 is given twice'],
  ['blackjack --deck "S1 X9"', 'unknown card "X9"'],
  ['blackjack --deck "S1 AS"', 'S1 is given twice'],
  ['blackjack --lang it', '--lang must be en, fr or de'],
  ['connect4 --size 13', 'impossible size "13"'],
  ['connect4 --size 3x9 --lang fr', 'la taille "3x9" est impossible'],
  ['bataille --players 7', '--players must be a whole number from 2 to 6'],
  ['bataille --each 17', 'the most is 16'],
  ['bataille --piles "S1 S7"', 'piles'],
  ['arena jass medium genius', 'unknown level "genius"'],
  ['arena jass medium', 'missing argument <B>'],
  ['replay', 'no game has been saved yet'],
  ['help jas', 'did you mean jass?'],
  ['jass -level hard', 'unknown option "-level" (did you mean --level?)'],
  ['jass --save --plain', '--save needs a value'],
  ['resume', 'no unfinished game'],
])('tapis %s is refused in one line', (args, cause) => {
  const { status, stdout, stderr } = tapis(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^tapis: .*\n$/);
  expect(stderr).toContain(cause);
});

test.each(['aide jass', 'jass help', 'Jass --help'])('tapis %s shows the help of Jass', (args) => {
  expect(tapis(`${args} --lang fr`).stdout).toMatch(/^Utilisation : tapis jass .*--save FICHIER/s);
});

test('a level can be typed as the menus show it', () => {
  const play = (level) => json(`connect4 --size 5 --humans 0 --seed 1 --level ${level}`);
  expect(play('Facile')).toEqual(play('easy'));
});

test('a dialogue lists its words on request, and replay shows the last game', () => {
  const home = scratchFolder();
  const { stdout } = tapis('connect4 --first human --lang fr', { home, input: 'Zoé\naide\n4\n' });
  expect(stdout).toContain('Vous pouvez aussi taper : règles, conseil, suite, quitter');
  expect(json('replay', { home })).toMatchObject({ game: 'connect4', moves: 2 });
});
