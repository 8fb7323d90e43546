// Saving and the bankroll under real faults: kills, full and read-only disks, a second process,
// and a suspended one.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startMatch } from '../../src/core/match.ts';
import { randomFrom } from '../../src/core/random.ts';
import { formatRecord, fromRecord, parseRecord, toRecord } from '../../src/core/record.ts';
import { roundsPlayed } from '../../src/games/blackjack/casino/state.ts';
import { blackjack } from '../../src/games/blackjack/rules.ts';
import { KIT_LINE } from '../../src/games/jass/schieber/testing.ts';
import { chipsIn } from './bankroll.ts';
import { noTmux, terminal } from './pty.ts';
import { BIN, environment, json, scratchFolder, tapis } from './run.ts';

/** In memory where that can be, since thousands of moves would each wait for the disk. */
const newHome = () => scratchFolder(fs.existsSync('/dev/shm') ? '/dev/shm' : undefined);

const CASINO = 'blackjack --rules casino';
/** Whatever is asked, one of these answers it, and the others are refused. */
const hands = (count) => '10\nn\ns\n'.repeat(count);

const recordIn = (file) => parseRecord(fs.readFileSync(file, 'utf8'));
const gamesIn = (home) =>
  listed(home)
    .filter((name) => /games\/[^.].*\.json$/.test(name))
    .map((name) => join(home, name));
const listed = (home) => fs.readdirSync(home, { recursive: true }).sort();
const leftovers = (home) => listed(home).filter((name) => name.endsWith('.tmp'));
const stateOf = (file) => fromRecord(blackjack, recordIn(file)).state;
const netOf = (file) => stateOf(file).chips - recordIn(file).options.chips;
const netOfAll = (home) => gamesIn(home).reduce((sum, file) => sum + netOf(file), 0);
const works = (...command) => spawnSync(command[0], command.slice(1)).status === 0;

/** Starts the program, through `launcher` if there is one, and keeps its input open. */
function start(args, home, launcher = []) {
  const [command, ...rest] = [...launcher, process.execPath, BIN, ...args.split(' ')];
  const child = spawn(command, rest, { cwd: home, env: environment(home) });
  const closed = once(child, 'close');
  const it = {
    child,
    stdout: '',
    stderr: '',
    type: (input) => child.stdin.write(input),
    async until(done) {
      while (!done()) await sleep(2);
    },
    async end(input = '') {
      child.stdin.end(input);
      return (await closed)[0];
    },
  };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (data) => (it[name] += data));
  child.stdin.on('error', () => {});
  onTestFinished(() => void child.kill('SIGKILL'));
  return it;
}

const betsAsked = ({ stdout }) => stdout.split('Bet 10 to').length - 1;
const lastChips = ({ stdout }) =>
  Number(
    [...stdout.matchAll(/You (?:have|leave with) ([\d,]+) chips/g)].at(-1)[1].replaceAll(',', ''),
  );

/** Plays until so many rounds are over, and the next bet is asked for. */
async function playTo(game, rounds) {
  await game.until(() => betsAsked(game) > 0);
  while (betsAsked(game) <= rounds) {
    const seen = game.stdout.length;
    const prompt = game.stdout.slice(game.stdout.lastIndexOf('\n'));
    game.type(prompt.includes('Bet 10') ? '10\n' : /Stand/.test(prompt) ? 's\n' : 'n\n');
    await game.until(() => game.stdout.length > seen && game.stdout.endsWith(': '));
  }
}

test('after each kill -9 no move that was shown is lost, and the chips come right', async () => {
  const home = newHome();
  const random = randomFrom(12, 0);
  tapis(`${CASINO} --chips 50000`, { home, input: 'l\n' });
  for (let kill = 0; kill < 8; kill++) {
    const resumed = kill % 2 === 1;
    const before = resumed ? stateOf(gamesIn(home).at(-1)).tally : { won: 0, lost: 0 };
    const game = start(resumed ? 'resume' : `${CASINO} --seed ${kill}`, home);
    game.type(hands(2000));
    await game.until(() => betsAsked(game) > 1);
    await sleep(random(60));
    game.child.kill('SIGKILL');
    await game.end();
    const { won, lost } = json(['replay', gamesIn(home).at(-1)], { home });
    const shown = game.stdout.match(/^You (win|lose) /gm)?.length ?? 0;
    expect(won + lost - before.won - before.lost).toBeGreaterThanOrEqual(shown);
  }
  const next = tapis(CASINO, { home, input: 'l\n' });
  expect([chipsIn(home), lastChips(next)]).toEqual(Array(2).fill(50_000 + netOfAll(home)));
  expect(leftovers(home)).toEqual([]);
});

/** Runs `code` in the program's own process first, with `fs` at hand. */
function preloading(home, code) {
  const file = join(home, 'fault.cjs');
  fs.writeFileSync(
    file,
    `const fs = require('fs'); ${code}; require('module').syncBuiltinESMExports();`,
  );
  return { home, env: { NODE_OPTIONS: `--require ${file}` } };
}

/** Sends the program a signal just before or after the nth save of its record, when it holds the lock. */
const signalling = (home, signal, when, nth) =>
  preloading(
    home,
    `const rename = fs.renameSync; let count = 0;
    fs.renameSync = (from, to) => {
      const due = to.endsWith('.json') && ++count === ${nth};
      const signal = () => { fs.writeFileSync('signalled', ''); process.kill(process.pid, '${signal}') };
      if (due && ${when === 'before'}) signal();
      rename(from, to);
      if (due && ${when === 'after'}) signal();
    }`,
  );

test('a win that a kill keeps from the bankroll is booked by the next game', () => {
  const home = newHome();
  const killed = signalling(home, 'SIGKILL', 'after', 3);
  const game = tapis(`${CASINO} --seed 3 --hands 1`, { ...killed, input: hands(1) });
  expect([game.status, chipsIn(home), netOfAll(home)]).toEqual([null, 990, 10]);
  expect(lastChips(tapis(CASINO, { home }))).toBe(1010);
});

test('an import that is killed half way loses nothing, and leaves the old file as it is', () => {
  const home = newHome();
  const entries = Array.from({ length: 2000 }, (_, round) => `d${round}/e:10`).join(' ');
  const old = JSON.stringify({
    version: 1,
    ledger: [{ id: 'g', entries, net: 20_000 }],
    chips: 21_000,
  });
  const file = join(home, 'tapis/bankroll.json');
  fs.mkdirSync(join(home, 'tapis'));
  fs.writeFileSync(file, old);
  const killed = preloading(
    home,
    // The balance is turned into JSON after the rows are written, and before they are committed.
    `const { stringify } = JSON;
    JSON.stringify = (...args) => args[0]?.count === 2000 ? process.kill(process.pid, 'SIGKILL') : stringify(...args)`,
  );
  expect(tapis(CASINO, killed).status).toBeNull();
  expect(lastChips(tapis(`${CASINO} --seed 3`, { home, input: `${hands(1)}l\n` }))).toBe(21_010);
  expect(lastChips(tapis(CASINO, { home }))).toBe(21_010);
  expect(fs.readFileSync(file, 'utf8')).toBe(old);
});

describe.skipIf(process.platform === 'win32')(
  'a game that is suspended while it holds the lock',
  () => {
    async function suspended(home) {
      const { env } = signalling(home, 'SIGSTOP', 'before', 8);
      const game = start(`${CASINO} --seed 3`, home, ['env', `NODE_OPTIONS=${env.NODE_OPTIONS}`]);
      game.type(`${hands(6)}l\n`);
      await game.until(() => fs.existsSync(join(home, 'signalled')));
      return async () => {
        game.child.kill('SIGCONT');
        expect(await game.end()).toBe(0);
        return game;
      };
    }

    test('loses neither its own rounds nor those of a game played meanwhile', async () => {
      const home = newHome();
      const finish = await suspended(home);
      const second = tapis(`${CASINO} --seed 5`, { home, input: `${'70\nn\ns\n'.repeat(3)}l\n` });
      expect(second.stderr).toMatch(
        /Could not save your chips.*in use by another program\n.*later/s,
      );
      expect((await finish()).stderr).toBe('');
      expect(gamesIn(home).map((file) => roundsPlayed(stateOf(file)))).toEqual([6, 3]);
      expect(netOf(gamesIn(home)[1])).not.toBe(0);
      const expected = 1000 + netOfAll(home);
      expect([lastChips(tapis(CASINO, { home })), chipsIn(home)]).toEqual([expected, expected]);
    });

    test('and is resumed meanwhile keeps both records, and settles each deal once', async () => {
      const home = newHome();
      const finish = await suspended(home);
      const second = tapis('resume', { home, input: `${'70\nn\ns\n'.repeat(3)}l\n` });
      expect(second.stderr).toContain('Another Tapis is stuck while saving');
      await finish();
      const [first, fork] = gamesIn(home);
      expect(recordIn(fork).moves).toContain('bet 70');
      expect(roundsPlayed(stateOf(first))).toBe(6);
      expect(lastChips(tapis(CASINO, { home }))).toBe(1000 + netOf(first));
    });
  },
);

test('a draft left by a kill is removed by the next save to its folder', () => {
  const home = newHome();
  const killed = preloading(home, `fs.renameSync = () => process.kill(process.pid, 'SIGKILL')`);
  tapis('connect4 --save game.json', { ...killed, input: '4\n' });
  tapis(CASINO, killed);
  expect(leftovers(home).join()).toContain('.tmp');
  tapis('blackjack', { home });
  tapis('blackjack --save other.json', { home });
  expect(leftovers(home)).toEqual([]);
});

describe('a rename that fails', () => {
  const failing = (home, condition) =>
    preloading(
      home,
      `const rename = fs.renameSync; let count = 0;
      fs.renameSync = (from, to) => {
        if (${condition}) throw Object.assign(new Error('held'), { code: 'EPERM' });
        rename(from, to);
      }`,
    );

  test('in passing is waited out', () => {
    const home = newHome();
    const flaky = failing(home, '++count % 3');
    const game = tapis(`${CASINO} --seed 3`, { ...flaky, input: `${hands(3)}l\n` });
    expect(game.stderr).toBe('');
    expect([chipsIn(home), lastChips(game), 1000 + netOfAll(home)]).toEqual([1030, 1030, 1030]);
    expect(tapis('jass import - --save out', { ...flaky, input: KIT_LINE }).status).toBe(0);
    expect(fs.readdirSync(join(home, 'out'))).toHaveLength(1);
  });

  test('for good is reported, and the chips still count', () => {
    const home = newHome();
    const stuck = failing(home, `to.endsWith('.json')`);
    const game = tapis(`${CASINO} --seed 3 --hands 1`, { ...stuck, input: hands(1) });
    expect(game.stderr).toMatch(/^Could not save: .*permission denied\n$/);
    expect(lastChips(tapis(CASINO, { home }))).toBe(1010);
    expect(leftovers(home)).toEqual([]);
  });
});

const canMount = works('unshare', '-rm', 'mount', '-t', 'tmpfs', 'none', '/tmp');
if (!canMount)
  console.warn('Skipping the tests on a full or read-only disk: cannot mount a tmpfs.');

describe.skipIf(!canMount)('a state folder on a disk of its own', () => {
  /** The disk exists only for this process, and `/proc` leads into it. */
  function onDisk(args, options) {
    const home = newHome();
    const mount = `mount -t tmpfs -o ${options} none "$HOME" && exec "$0" "$@"`;
    const game = start(args, home, ['unshare', '-rm', 'sh', '-c', mount]);
    return { game, disk: `/proc/${game.child.pid}/root${home}` };
  }

  test('that fills up is reported once, and made up for when there is room', async () => {
    const { game, disk } = onDisk(`${CASINO} --seed 3 --penetration 0`, 'size=512k');
    await playTo(game, 2);
    expect(() => fs.writeFileSync(join(disk, 'filler'), Buffer.alloc(6e5))).toThrow('ENOSPC');
    await playTo(game, 12);
    expect(game.stderr).toMatch(/^Could not save: .*full\nCould not save your chips.*full\n$/);
    expect(roundsPlayed(stateOf(gamesIn(disk)[0]))).toBe(2);
    fs.rmSync(join(disk, 'filler'));
    await game.until(() => roundsPlayed(stateOf(gamesIn(disk)[0])) === 12);
    await playTo(game, 13);
    expect(game.stderr).toMatch(/Saving works again.*\n$/);
    expect([chipsIn(disk), lastChips(game)]).toEqual(Array(2).fill(1000 + netOfAll(disk)));
    expect(leftovers(disk)).toEqual([]);
  });

  test('that is read-only is named as such', async () => {
    const { game } = onDisk(`${CASINO} --seed 3`, 'ro');
    expect(await game.end(`${hands(1)}l\n`)).toBe(0);
    expect(game.stderr).toMatch(
      /^(Could not save.*the disk is read-only.*\n){2}.*do not count.*\n$/,
    );
  });
});

describe.skipIf(!works('prlimit', '--version'))('on Linux', () => {
  test('a write cut short by a size limit leaves a readable record', async () => {
    const home = newHome();
    const game = start(`${CASINO} --penetration 0 --seed 3`, home, ['prlimit', '--fsize=6000']);
    expect(await game.end(hands(8))).toBe(0);
    expect(game.stderr).toContain('the file size limit is reached');
    expect(roundsPlayed(stateOf(gamesIn(home)[0]))).toBeGreaterThan(1);
    expect(leftovers(home)).toEqual([]);
  });

  test('a full standard output is named', () => {
    const record = 'test/fixtures/format-1/games/jass.json';
    const stdio = ['ignore', fs.openSync('/dev/full', 'w'), 'pipe'];
    const settings = { stdio, env: environment(newHome()), encoding: 'utf8' };
    expect(spawnSync(process.execPath, [BIN, 'replay', record, '--plain'], settings)).toMatchObject(
      {
        status: 1,
        stderr: 'tapis: standard output: the disk is full\n',
      },
    );
  });
});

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
      `game.json was changed elsewhere, and is kept as it is. This game goes on in ${fork}\n`,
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
  await pty.shows('The finished game is kept in game.json');
  pty.press('q');
  await pty.shows('Game saved');
  const lines = [file, ...gamesIn(pty.home)].map((path) => recordIn(path).moves.join(''));
  expect(lines).toEqual(['4141414', '414141']);
});
