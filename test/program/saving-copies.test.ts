import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startMatch } from '../../src/core/match.ts';
import { randomFrom } from '../../src/core/random.ts';
import { formatRecord, toRecord } from '../../src/core/record.ts';
import { roundsPlayed } from '../../src/games/blackjack/casino/state.ts';
import { blackjack } from '../../src/games/blackjack/rules.ts';
import { chipsIn } from './bankroll.ts';
import { noTmux, terminal } from './pty.ts';
import { tapis } from './run.ts';
import {
  betsAsked,
  CASINO,
  gamesIn,
  hands,
  lastChips,
  netOf,
  netOfAll,
  newHome,
  recordIn,
  start,
  stateOf,
} from './saving.ts';

describe('two processes', () => {
  test('at the casino at once add up, even with the same deals', async () => {
    const home = newHome();
    tapis(`${CASINO} --chips 100000`, { home, input: 'l\n' });
    const games = [1, 1, 2].map((seed) => start(`${CASINO} --hands 60 --seed ${seed}`, home));
    await Promise.all(games.map((game) => game.until(() => betsAsked(game) > 0)));
    expect(await Promise.all(games.map((game) => game.end(hands(60))))).toEqual([0, 0, 0]);
    expect(gamesIn(home).map((file) => roundsPlayed(stateOf(file)))).toEqual([0, 60, 60, 60]);
    expect(chipsIn(home)).toBe(100_000 + netOfAll(home));
    expect(games.map(lastChips)).toContain(chipsIn(home));
  });

  test('in one game keep both lines of play, and say so', async () => {
    const home = newHome();
    const waiting = start('connect4 --humans 2 --save game.json', home);
    waiting.type('Ann\nBo\n4\n4\n');
    const file = join(home, 'game.json');
    await waiting.until(
      () => fs.existsSync(file) && fs.readFileSync(file, 'utf8').includes('"4",'),
    );
    tapis('resume', { home, input: '1\n2\n3\n' });
    await waiting.end('1\n7\n');
    const [fork] = gamesIn(home);
    expect(waiting.stderr).toBe(
      `The saved game was changed elsewhere. game.json is kept as it is, and this game goes on in ${fork}\n`,
    );
    expect([file, fork].map((path) => recordIn(path).moves.join(''))).toEqual(['44123', '4417']);
  });

  test.each([
    { at: 'a bet', before: '', elsewhere: `50\nn\ns\n${hands(2)}`, late: '500\n' },
    { at: 'an open round', before: '100\n', elsewhere: 'r\n', late: 's\n' },
  ])('in one casino game settle $at once, and the late one catches up', async (steps) => {
    const home = newHome();
    const waiting = start(`${CASINO} --seed 3 --surrender`, home);
    waiting.type(steps.before);
    await waiting.until(() => (steps.before ? /Stand/ : /Bet 10/).test(waiting.stdout));
    const other = tapis('resume', { home, input: steps.elsewhere });
    const chips = chipsIn(home);
    expect([chips, chips === 1000]).toEqual([lastChips(other), false]);
    await waiting.end(steps.late);
    expect(waiting.stderr).toMatch(/^This game went on in another terminal.*\n$/);
    expect([chipsIn(home), lastChips(waiting), 1000 + netOfAll(home)]).toEqual([
      chips,
      chips,
      chips,
    ]);
  });
});

test('an old copy of a casino game is left as it is, and a new game starts', () => {
  const home = newHome();
  tapis(`${CASINO} --seed 3 --save game.json`, { home, input: hands(1) });
  fs.copyFileSync(join(home, 'game.json'), join(home, 'copy.json'));
  const copy = recordIn(join(home, 'copy.json'));
  tapis('resume game.json', { home, input: hands(2) });
  const game = tapis('resume copy.json', { home, input: `${hands(1)}l\n` });
  expect(game.stderr).toContain('already played in another copy');
  expect(recordIn(join(home, 'copy.json'))).toEqual(copy);
  expect(chipsIn(home)).toBe(1000 + netOf(join(home, 'game.json')) + netOfAll(home));
});

test('a game that fills its record goes on in a new one, with its chips', () => {
  const home = newHome();
  const random = randomFrom(1, 0);
  const match = startMatch(blackjack, { rules: 'casino', decks: 8, penetration: 0, chips: 90_000 });
  for (let bytes = 0; bytes < 95_000; ) {
    const legal = blackjack.moves(match.state);
    const move =
      ['bet 10', 'decline', 'stand'].find((it) => legal.includes(it)) ??
      blackjack.chance(match.state, random);
    match.moves.push(move);
    match.state = blackjack.play(match.state, move);
    bytes += blackjack.formatMove(move).length + 8;
  }
  const file = join(home, 'long.json');
  fs.writeFileSync(file, formatRecord(toRecord(match)));
  const game = tapis('resume long.json --seed 1', { home, input: `${hands(12)}l\n` });
  expect(game.stderr).toContain('play goes on in a new one');
  expect(recordIn(file).moves.length).toBeGreaterThan(match.moves.length);
  const [next] = gamesIn(home);
  expect(recordIn(next).options.chips).toBe(stateOf(file).chips);
  expect([chipsIn(home), lastChips(game)]).toEqual(Array(2).fill(stateOf(next).chips));
});

test.skipIf(noTmux)('undo after the end keeps the finished game', async () => {
  const pty = terminal();
  const players = [{ kind: 'human' }, { kind: 'bot', level: 'first' }];
  const record = { version: 1, game: 'connect4', options: {}, players, moves: [...'414141'] };
  const file = join(pty.home, 'game.json');
  fs.writeFileSync(file, formatRecord(record));
  pty.type('tapis resume game.json');
  await pty.shows('1-8 play');
  pty.press('4');
  await pty.shows('new game');
  pty.press('u');
  await pty.shows('The game was over. game.json is kept as it is');
  pty.press('q');
  await pty.shows('Game saved');
  const lines = [file, ...gamesIn(pty.home)].map((path) => recordIn(path).moves.join(''));
  expect(lines).toEqual(['4141414', '414141']);
});
