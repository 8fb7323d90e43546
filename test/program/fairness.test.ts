// What one bot can and cannot do to the others, to the results and to the teacher.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { EVENTUALLY, needs, program, python, start, write } from './outside.ts';
import { json, scratchFolder, tapis } from './run.ts';

const logOf = (home, name) => readFileSync(join(home, `out/logs/${name}.log`), 'utf8');
const standingOf = ({ standings }, wanted) => standings.find(({ name }) => name === wanted);

test('a bot reaches neither the class, the results, the home folder nor the network', async ({
  skip,
}) => {
  needs(skip, 'python3', 'bwrap');
  const home = scratchFolder();
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  write(home, 'diary.txt', '');
  write(home, 'class/bo.py', python());
  const probe = `import socket
def works(action):
    try: return bool(action()) or True
    except OSError: return False
print(json.dumps({
    "own": works(lambda: open("memory.json", "x")),
    "class": works(lambda: open("${home}/class/bo.py")) or works(lambda: open("bo.py")),
    "results": works(lambda: open("${home}/out/journal.jsonl")),
    "home": works(lambda: open("${home}/diary.txt")),
    "network": works(lambda: socket.create_connection(("127.0.0.1", ${server.address().port}))),
    "token": "TEACHER_TOKEN" in os.environ,
}), file=sys.stderr)`;
  write(home, 'class/ada.py', python(probe));
  const env = { TEACHER_TOKEN: 'made-up' };
  const reach = (player) => {
    const line = `tournament connect4 ${player} --games 2 --timeout 120 --save out`;
    const { stderr } = tapis(line, { home, env });
    return [stderr, ...new Set(logOf(home, 'ada').trim().split('\n'))];
  };
  const [announced, ...confined] = reach('class');
  expect(announced).toMatch(/^The bots are confined by bubblewrap/);
  const nothing = { class: false, results: false, home: false, network: false, token: false };
  expect(confined.map((line) => JSON.parse(line))).toEqual([{ own: true, ...nothing }]);

  // The same probe finds all of them when it is run as typed.
  const [warned, free] = reach('"exec:python3 class/ada.py" easy');
  expect(warned).toMatch(/^Not confined.*: ada\n/);
  expect(Object.keys(nothing).filter((key) => !JSON.parse(free)[key])).toEqual([]);
});

test('a bot cannot take more than its memory, alone or with its children', ({ skip }) => {
  skip(process.platform !== 'linux', 'only Linux caps memory');
  needs(skip, 'python3');
  const home = scratchFolder();
  const take = (megabytes) => `kept = b"x" * ${megabytes}_000_000`;
  write(home, 'class/modest.py', python('', take(10)));
  write(home, 'class/greedy.py', python('', take(100)));
  write(home, 'class/forking.py', python('', `os.fork(); os.fork(); ${take(30)}; time.sleep(600)`));
  const line = 'tournament blackjack class --games 1 --seed 1 --memory 64 --timeout 120 --save out';
  const result = json(line, { home });
  expect(standingOf(result, 'modest').faults).toBe(0);
  expect(logOf(home, 'greedy')).toContain('MemoryError');
  expect(standingOf(result, 'forking').firstFault).toMatchObject({ sent: 'memory > 64 MB' });
});

test('no process plays two seats or meets a deal twice', () => {
  const home = scratchFolder();
  const bot = program(
    home,
    `const { seat, hand, round } = turn.view;
    if (hand.length === 9 && round.contract) fs.appendFileSync('seen', JSON.stringify([process.pid, seat, hand]) + '\\n');
    console.log(turn.moves[0])`,
  );
  json(
    [
      'tournament',
      'jass',
      bot,
      'easy',
      'random',
      '--games',
      '4',
      '--timeout',
      '120',
      '--threads',
      '1',
    ],
    { home },
  );
  const seen = readFileSync(join(home, 'seen'), 'utf8').trim().split('\n');
  const distinct = (length) => new Set(seen.map((it) => `${JSON.parse(it).slice(0, length)}`)).size;
  // Two pairings of four seats, each with two deals.
  expect([distinct(1), distinct(2), distinct(3), seen.length]).toEqual([8, 8, 16, 16]);
});

test('a bot is paused while another thinks', ({ skip }) => {
  skip(process.platform !== 'linux', 'the test reads /proc');
  const home = scratchFolder();
  const restless = program(
    home,
    "fs.writeFileSync('pid' + turn.seat, String(process.pid)); console.log(turn.moves[0])",
    'restless',
  );
  // It answers only once it has seen the other stopped.
  const watchful = program(
    home,
    `const file = 'pid' + (1 - turn.seat);
    const isStopped = () => / T /.test(fs.readFileSync('/proc/' + fs.readFileSync(file) + '/stat', 'utf8'));
    while (fs.existsSync(file) && !isStopped());
    console.log(turn.moves[0])`,
    'watchful',
  );
  const { conductB } = json(
    ['arena', 'connect4', restless, watchful, '--games', '2', '--seed', '1', '--timeout', '5'],
    { home },
  );
  expect(conductB).toMatchObject({ moves: expect.toSatisfy((it) => it > 2), faults: 0 });
});

test('a suspended run charges nobody', async () => {
  const home = scratchFolder();
  const bot = program(
    home,
    `if (n === 2) fs.writeFileSync('asked', '');
    while (n === 2 && !fs.existsSync('go'));
    console.log('stand')`,
  );
  const args = [
    'arena',
    'blackjack',
    bot,
    'medium',
    '--games',
    '4',
    '--seed',
    '1',
    '--threads',
    '1',
  ];
  const { child, ended } = start([...args, '--timeout', '3', '--json'], home);
  await expect.poll(() => existsSync(join(home, 'asked')), EVENTUALLY).toBe(true);
  child.kill('SIGSTOP');
  await sleep(3500);
  write(home, 'go', '');
  child.kill('SIGCONT');
  expect(JSON.parse(await ended).conductA.faults).toBe(0);
});
