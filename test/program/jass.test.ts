import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { KIT_LINE } from '../../src/games/jass/schieber/testing.ts';
import { noTmux, terminal } from './pty.ts';
import { BIN, environment, json, scratchFolder, tapis } from './run.ts';

/** Seat 0 holds the seven of diamonds, so it is forehand, with a hand made for hearts. */
const DECK = '--deck "HJ H9 HA HK H6 SA SK D7 CA"';

describe('import', () => {
  const bad = KIT_LINE.replace('"points":34', '"points":35');

  test('names a bad line, and turns the others into records', () => {
    const home = scratchFolder();
    writeFileSync(join(home, 'log.jsonl.gz'), gzipSync([KIT_LINE, '', bad, KIT_LINE].join('\r\n')));
    for (const _twice of [1, 2]) {
      expect(tapis('jass import log.jsonl.gz --save out --json', { home })).toEqual({
        status: 2,
        stdout: '{"games":2,"rejected":1}\n',
        stderr: 'line 3: trick 1: "points" is 35, but the cards give 34\n',
      });
    }
    expect(readdirSync(join(home, 'out'))).toEqual(['log-000001.json', 'log-000004.json']);
    expect(json('replay out/log-000004.json', { home })).toMatchObject({
      over: true,
      scores: [0, 157],
    });
  });

  test('refuses indented JSON in one line', () => {
    const input = JSON.stringify([JSON.parse(KIT_LINE)], undefined, 2);
    expect(tapis('jass import -', { input }).stderr).toMatch(/^tapis: .*one round per line\n$/);
  });

  test('reads standard input, and never overwrites another record', () => {
    const home = scratchFolder();
    tapis('jass import - --save out', { home, input: KIT_LINE });
    const first = readFileSync(join(home, 'out/round-000001.json'));
    const other = KIT_LINE.replace('"forehand":1', '"forehand":0');
    expect(tapis('jass import - --save out', { home, input: other }).status).toBe(0);
    expect(readFileSync(join(home, 'out/round-000001.json'))).toEqual(first);
    expect(readdirSync(join(home, 'out'))).toHaveLength(2);
  });
});

test('serve offers the levels, and the arena rates one of them by its URL', async () => {
  const args = [BIN, 'jass', 'serve', '--port', '0', '--threads', '2'];
  const server = spawn(process.execPath, args, { env: environment(scratchFolder()) });
  onTestFinished(() => void server.kill());
  const url = /http:\S+/.exec(String(await once(server.stdout, 'data')))?.[0];
  const result = json(`arena jass medium ${url}medium --games 4 --timeout 600`);
  expect(result).toMatchObject({ games: 4, share: 0.5, conductB: { faults: 0 } });

  const hand = 'HJ H9 HA H7 H6 SA D6 C7 C8'.split(' ');
  const player = [[], [], [], hand].map((cards) => ({ hand: cards }));
  const call = {
    trump: -1,
    dealer: 0,
    currentPlayer: 3,
    playerView: 3,
    forehand: -1,
    tricks: [],
    player,
  };
  const response = await fetch(`${url}best/action_trump`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(call),
  });
  expect(await response.json()).toEqual({ trump: 1 });
  server.kill('SIGTERM');
  expect(await once(server, 'exit')).toEqual([0, null]);
});

test('advise ranks the cards, and counts the earlier tricks if they are given', () => {
  const hand = '--hand "S10 S8 D7 D8 C7 C8 C9 H6"';
  const { best, ranking } = json(
    `jass advise ${hand} --contract hearts --played "HJ H7 H8 H10" --trick "SA S6" --seed 1`,
  );
  expect(ranking.map(({ move }: { move: string }) => move).sort()).toEqual(['H6', 'S10', 'S8']);
  expect(ranking[0].move).toBe(best);
  expect(ranking[0].points.own + ranking[0].points.theirs).toBeGreaterThanOrEqual(157);
});

test.each([
  ['jass import nothing.jsonl', 'no such file'],
  ['jass import .', 'not a regular file'],
  ['jass import -', 'the log is empty'],
  ['arena jass medium ftp://127.0.0.1/bot', "not a player's URL"],
  ['jass advise --hand "S6 S7" --contract hearts --played "HJ H7 H8 H10"', '28 cards, not 4'],
])('%s gets one line and status 2', (line, cause) => {
  const { status, stderr } = tapis(line);
  expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(cause)]]);
});

test('the dialogue gives a hint, and looks back at the last round', () => {
  const round = Array(9).fill('1');
  const answers = [
    'hint',
    'undenufe',
    'memo',
    ...round,
    'review',
    'hands',
    'replay',
    'hearts',
    ...round,
  ];
  const { stdout } = tapis(`jass --seed 1 ${DECK}`, { input: `${answers.join('\n')}\n` });
  expect(stdout).toMatch(
    /^hearts: about \d+ points against \d+ \(5 trumps with the jack and nine; .*, against \d.* with “.*”\)$/m,
  );
  expect(stdout).toMatch(
    /“bottom-up” gives away about \d+ points\. Better: hearts \(.* with “bottom-up”\)/,
  );
  expect(stdout).toMatch(/^Master cards still out: \S/m);
  expect(stdout).toMatch(/^Player +K♠ A♠ +7♦ +A♣ +6♥ 9♥ J♥ K♥ A♥$/m);
  expect(stdout).toMatch(/You choose hearts\..*Back to the game\./s);
});

test.skipIf(noTmux)(
  'the screen offers the same between two rounds, and goes back to the game',
  async () => {
    const { type, press, shows, screen } = terminal();
    const playRound = async (): Promise<void> => {
      // Enter plays the card under the cursor, and cuts the pauses short.
      const step = (): string => {
        const shown = screen();
        if (!shown.includes('r review')) press('Enter');
        return shown;
      };
      await expect.poll(step, { timeout: 120_000, interval: 150 }).toContain('r review');
    };
    type(`tapis jass --seed 1 --rounds 1 ${DECK}`);
    await shows(/h hint/);
    press('h');
    await shows(/\+\d+ +▸ 4 ♥ hearts/);
    await shows(/Figures: .* lead in points.*against \d/s);
    press('6');
    await shows(/m memo/);
    press('m');
    await shows(/Your master cards: 6♥/);
    press('x');
    await playRound();
    press('r');
    await shows(/Better: hearts/);
    press('x', 'c');
    await shows(/Player +K♠ A♠/);
    press('x', 'd');
    await shows(/for practice.*p push/s);
  },
);

describe('Coiffeur', () => {
  test('the computers fill both sheets, and the record replays', () => {
    const home = scratchFolder();
    const end = json('jass coiffeur --rows 10 --humans 0 --seed 1 --save game.json', { home });
    expect(end).toMatchObject({ game: 'coiffeur', over: true, rounds: 20 });
    expect(json('replay game.json', { home }).scores).toEqual(end.scores);
  });

  test('the dialogue shows the sheet, refuses a wrong row, and reads Swiss cards', () => {
    const answers = [
      'hint',
      'Rosen x3',
      'rosen ×8',
      'hint',
      'memo',
      'Rosen-Under',
      ...Array(8).fill('1'),
      'review',
    ];
    const input = `${answers.join('\n')}\n`;
    const { stdout } = tapis(`jass coiffeur --seed 1 --pack swiss ${DECK}`, { input });
    expect(stdout).toMatch(/^joker ×8 +· +·$/m);
    expect(stdout).toMatch(/roses ×8: scores about \d+, \+\d+ compared with playing the row later/);
    expect(stdout).toContain('That contract cannot be played in that row.');
    expect(stdout).toContain('Trumps still out: roses-7 roses-8 roses-10 roses-O');
    expect(stdout).not.toMatch(/[♠♦♣♥]|hearts/);
    expect(stdout).toContain('You play the Under of roses.');
    expect(stdout).toMatch(/Round 1, roses\. .* decisions\./);
  });

  test.skipIf(noTmux)('on the screen, a joker takes any contract', async () => {
    const { type, press, shows } = terminal();
    type(`tapis jass coiffeur --rows 10 --seed 1 ${DECK}`);
    await shows(/▸ +×1 spades/);
    press('0', 'Left', 'Left');
    await shows(/▸ ×10 ‹ guschti from the top ›/);
    press('Enter');
    await shows(/guschti from the top ×10.*↓ top-down/s);
  });
});

describe('Differenzler', () => {
  test('three computers play for differences', () => {
    const end = json('jass differenzler --players 3 --rounds 2 --humans 0 --seed 1');
    expect(end.differences).toHaveLength(3);
    expect(end.differences[end.winners[0] - 1]).toBe(Math.min(...end.differences));
  });

  test("the dialogue keeps the others' predictions secret until the round ends", () => {
    const input = `${['200', '57', ...Array(9).fill('1')].join('\n')}\n`;
    const { stdout } = tapis(`jass differenzler --rounds 1 --seed 1 ${DECK}`, { input });
    expect(stdout).toContain('A prediction is a whole number from 0 to 157, not 200.');
    expect(stdout.match(/predict \d+|has predicted/g)).toEqual([
      'predict 57',
      ...Array(3).fill('has predicted'),
    ]);
    expect(stdout.match(/: predicted \d+, took \d+/g)).toHaveLength(4);
  });

  test.skipIf(noTmux)('on the screen, a prediction is typed or stepped', async () => {
    const { type, press, shows } = terminal();
    type(`tapis jass differenzler --seed 1 ${DECK}`);
    await shows(/Your prediction/);
    press('4', '8', 'BSpace', '6', 'Up', 'Right');
    await shows(/‹ 57 ›/);
    press('Enter');
    await shows(/You +0\/57.*Computer 2 +0\/\?/s);
  });
});
