import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { start, write } from './outside.ts';
import { json, scratchFolder, tapis } from './run.ts';

const PATIENT = '--seed 987654321 --threads 1 --timeout 120';
const FIRST = "export default (view, { moves }) => { console.log('thinking'); return moves[0]; }";

test('the arena ends with a mistake that can be put to the bot again', () => {
  const home = scratchFolder();
  write(home, 'ada.mjs', FIRST);
  const { stdout } = tapis(`arena connect4 ada.mjs medium --games 6 ${PATIENT}`, { home });
  expect(stdout).toMatch(/What ada.mjs did wrong most often\n\n1\. [A-Z].* in [1-6] of 6 losses\n/);
  expect(stdout).not.toContain('What medium');
  const [, played, command] = /Played: (.*?):.*?tapis (ask [^\n]*)/s.exec(stdout);
  const again = tapis(command, { home });
  expect(again.stdout).toMatch(new RegExp(`ada plays.*Played: ${played}:.*Better: `, 's'));
  expect(again.stderr).toContain('ada> thinking');
  expect(tapis(command.replace('ada.mjs', 'hard'), { home }).stdout).not.toContain(
    'leaves the threat',
  );
  write(home, 'bo.mjs', 'export default () => { throw Error("no") }');
  const failed = tapis(`${command.replace('ada.mjs', 'bo.mjs')} --lang fr`, { home });
  expect(failed.stdout).toMatch(/^Première faute : plantage\n/);
  write(home, 'eva.js', "process.stdin.once('data', () => process.exit(3))");
  const ended = tapis(`${command.replace('ada.mjs', 'eva.js')} --lang fr`, { home });
  expect(ended.stdout).toContain('Cause : arrêt avec le code de sortie 3');
  expect(tapis(`${command} --move 99`, { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no player has a move 99'),
  });
});

test.each([
  [
    'blackjack --games 20',
    /1\. Chose “Draw” instead of “Stand” in \d+ of \d+ decisions\n.*\n +Hand: /,
  ],
  [
    'differenzler --games 2',
    /\d\. Predicted too few points in \d of \d+ decisions\n.*\n +Hand of ada \d: /,
  ],
])('the arena of %s counts decisions, also those of an earlier run', (game, mistake) => {
  const home = scratchFolder();
  write(home, 'ada.mjs', FIRST);
  const line = `arena ${game} ada.mjs medium ${PATIENT} --save out`;
  json(line, { home });
  expect(tapis(line, { home }).stdout).toMatch(mistake);
});

describe("a tournament's folder", () => {
  const home = scratchFolder();
  const page = (file) => readFileSync(join(home, 'out', file), 'utf8');
  const PRIVATE = /SECRET|\.mjs|987654321/;
  const tournament = (games) =>
    tapis(`tournament connect4 class medium --games ${games} ${PATIENT} --save out`, { home });
  beforeAll(() => {
    write(home, 'class/Zoé.mjs', FIRST);
    write(
      home,
      'class/bo.mjs',
      'export default (view, { moves }) => { if (view.played.length === 9) throw Error("SECRET <b>"); return moves.at(-1); }',
    );
    write(home, 'class/eva.mjs', 'export default (UNFINISHED');
    expect(tournament(4).stdout).toMatch(
      /one for each student: 3 in out.students\n.*\n +tapis results out\n$/,
    );
  }, 300_000);

  test('has a public page that links to games and shows nothing private', () => {
    expect(page('index.html')).not.toMatch(PRIVATE);
    expect(page('index.html')).toMatch(/bo: \d+ of \d+ moves failed.*Left out<\/h2><p>eva</s);
    const links = page('index.html').match(/(?<=href=")[^"]*/g);
    expect(new Set(links).size).toBe(6);
    expect(JSON.parse(page(decodeURI(links[0]))).players[0].level).toBe('medium');
  });

  test('has a page for each student, with only their own faults', () => {
    expect(readdirSync(join(home, 'out/students')).sort()).toEqual([
      'Zoé.html',
      'bo.html',
      'eva.html',
    ]);
    expect(page('students/bo.html')).toMatch(/Error: SECRET &#60;b&#62;.*bo\.mjs:1/s);
    expect(page('students/eva.html')).toMatch(/could not take part.*UNFINISHED/s);
    const own = page('students/Zoé.html');
    expect(own).not.toMatch(PRIVATE);
    expect(own).toMatch(/Place [\d–]+ of 3.*losses<\/h3>.*<svg.*✗.*Against (bo|medium)/s);
    const [, record] = /download="position-1.json" href="data:[^,]*,([^"]*)/.exec(own);
    write(home, 'position.json', Buffer.from(record, 'base64'));
    expect(tapis('ask class/Zoé.mjs position.json', { home }).stdout).toMatch(
      /^Zoé plays.*Better/s,
    );
  });

  test('is served as it changes, without anything private', async () => {
    const { child } = start(['results', 'out', '--port', '0', '--no-open'], home);
    const banner = await new Promise((resolve) => child.stdout.once('data', resolve));
    const [url] = /http:[^#]*/.exec(banner);
    const read = async (path) => (await fetch(url + path)).text();

    const standings = await read('results/standings');
    expect(standings).not.toMatch(PRIVATE);
    expect(JSON.parse(standings)).toMatchObject({
      size: { fr: '3 joueurs, 12 parties' },
      finalists: ['medium', expect.any(String)],
    });
    tournament(6);
    expect(JSON.parse(await read('results/standings')).played).toBe(18);
    const { record, count } = JSON.parse(await read('results/game?a=Zoé&b=bo&game=6'));
    expect([count, record.players.map((it) => it.level).sort()]).toEqual([
      6,
      ['bot:Zoé', 'bot:bo'],
    ]);

    const refused = ['journal.jsonl', 'logs/bo.log', 'students/bo.html', 'results/journal.jsonl'];
    for (const path of [
      ...refused,
      'results/game?a=bo&b=eva&game=1',
      'results/game?a=bo&b=medium&game=7',
    ]) {
      expect([path, (await fetch(url + path)).status]).toEqual([path, 404]);
    }
    const headers = { host: 'elsewhere.example' };
    const foreign = await new Promise((resolve) =>
      get(`${url}results/standings`, { headers }, resolve),
    );
    expect(foreign.resume().statusCode).toBe(421);
    rmSync(join(home, 'out/games'), { recursive: true });
    expect(await read('results/game?a=bo&b=medium&game=1')).toMatch(
      /^{"error":{"en":"The results could not be read/,
    );
  });
});

test('results refuses a folder without a tournament', () => {
  expect(tapis('results .')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no tournament'),
  });
});

test("a replay follows any seat, by the bots' names", () => {
  const home = scratchFolder();
  json(`arena jass easy medium --games 2 ${PATIENT} --save out`, { home });
  const replay = (seat) =>
    tapis(`replay out/games/000001-easy-medium.json --seat ${seat}`, { home });
  expect(replay(2).stdout).toMatch(/easy 1.*medium 2/s);
  expect(replay(2).stdout).not.toContain('Computer');
  expect(replay(5)).toMatchObject({ status: 2, stderr: expect.stringContaining('no seat 5') });
});
