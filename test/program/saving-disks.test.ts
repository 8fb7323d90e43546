// Saving and the bankroll on a disk that is full, read-only or busy.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { roundsPlayed } from '../../src/games/blackjack/casino/state.ts';
import { KIT_LINE } from '../../src/games/jass/schieber/testing.ts';
import { chipsIn } from './bankroll.ts';
import { BIN, environment, tapis } from './run.ts';
import {
  CASINO,
  gamesIn,
  hands,
  lastChips,
  leftovers,
  netOfAll,
  newHome,
  playTo,
  preloading,
  start,
  stateOf,
  works,
} from './saving.ts';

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
