// Saving and the bankroll when a process is killed or suspended.
import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { randomFrom } from '../../src/core/random.ts';
import { roundsPlayed } from '../../src/games/blackjack/casino/state.ts';
import { chipsIn } from './bankroll.ts';
import { json, tapis } from './run.ts';
import {
  betsAsked,
  CASINO,
  gamesIn,
  hands,
  lastChips,
  leftovers,
  netOf,
  netOfAll,
  newHome,
  preloading,
  recordIn,
  start,
  stateOf,
} from './saving.ts';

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
