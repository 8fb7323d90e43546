import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { MAX_RECORD_BYTES } from '../../core/record.ts';
import { text } from '../../core/text.ts';
import { bankroll } from '../../games/blackjack/bankroll.ts';
import { chipsOf, enter, formatLedger, parseLedger } from '../../games/blackjack/ledger.ts';
import { withProgress } from '../../games/blackjack/trainer/progress.ts';
import { readArchive, storeGame } from './archive.ts';
import { formatBackup, isBackup, restoreBackup } from './backup.ts';
import { readCarried, updateCarried } from './carried.ts';
import { currentGame, deleteGame, saveCurrent } from './current.ts';
import { finishedLessons, finishLesson } from './lessons.ts';
import { deviceStore, tabStore } from './local.ts';

// The real list holds boards, which need a browser.
vi.mock('../games/list.ts', () => {
  const summarise = async (json) => {
    if (!json.startsWith('{')) throw new InputError(text('no slate', '', ''));
    return {};
  };
  return { webGames: { jass: { pages: [{ name: 'slate', summarise }] } } };
});

let written = 0;
let quota = Infinity;

class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    const size = Object.values({ ...this, [key]: value }).join('').length;
    if (size > quota) throw new DOMException('', 'QuotaExceededError');
    written += value.length;
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** A page that has just loaded, in a browser that holds `stored`. */
function openBrowser(stored = {}) {
  const fresh = () => ({ localStorage: new FakeStorage(), sessionStorage: new FakeStorage() });
  vi.stubGlobal('window', fresh());
  for (const store of [deviceStore, tabStore]) for (const key of store.keys()) store.remove(key);
  Object.assign(window.localStorage, stored);
  [written, quota] = [0, Infinity];
}

const snapshot = () => ({ ...window.localStorage });

beforeEach(() => {
  vi.stubGlobal('navigator', {});
  openBrowser();
});

function saved(id, moves, game = 'connect4') {
  const players = [{ kind: 'human' }, { kind: 'human', name: 'Zoé "🃏"' }];
  const record = { version: 1, game, options: { size: '8x8' }, players, moves };
  const tally = { won: 0, drawn: 0, lost: 0 };
  return { version: 1, id, updated: moves.length, over: false, winners: [], tally, record };
}

/** As long as those of eight decks that are shuffled for every hand. */
const handsOf = (count) =>
  Array.from({ length: count }, (_, hand) => [
    `shuffle ${hand} `.padEnd(1400, 'S1 '),
    'bet 10',
    'stand',
  ]).flat();

function play(moves) {
  return moves.reduce(
    (previous, _, index) => saveCurrent(saved('', moves.slice(0, index + 1)), previous, true),
    undefined,
  );
}

test('ten times the hands write at most fifteen times the bytes, and all are kept', () => {
  const [few, many] = [12, 120].map((hands) => {
    openBrowser();
    const last = play(handsOf(hands));
    expect(readArchive()).toEqual({ games: [last], unreadable: [] });
    expect(currentGame('connect4')).toEqual(last);
    deleteGame(last);
    expect([...deviceStore.keys(), ...tabStore.keys()]).toEqual(['current:connect4']);
    return written;
  });
  expect(many / few).toBeLessThanOrEqual(15);
});

test('wherever storage fills up, it holds a game that can be read', () => {
  const moves = handsOf(8);
  for (let room = 2000; room < 12_000; room += 370) {
    openBrowser();
    quota = room;
    expect(play(moves).record.moves).toEqual(readArchive().games[0].record.moves);
    openBrowser(snapshot());
    const kept = readArchive().games[0].record.moves;
    expect(kept).toEqual(moves.slice(0, kept.length));
  }
});

test('a game that found no room is stored once another is deleted', () => {
  const old = play(handsOf(4));
  quota = Object.values(snapshot()).join('').length;
  const last = play(handsOf(3));
  deleteGame(old);
  openBrowser(snapshot());
  expect(readArchive()).toEqual({ games: [last], unreadable: [] });
});

test('a save that waited for room does not go over the moves of another tab', () => {
  const first = play(['1']);
  quota = 0;
  const waiting = saveCurrent(saved('', ['1', '2']), first, true);
  quota = Infinity;
  window.localStorage.setItem(
    `tapis:game:${first.id}`,
    JSON.stringify({ ...saved(first.id, ['1', '7']), updated: 9 }),
  );
  saveCurrent(saved('', ['1', '2', '3']), waiting, true);
  expect(readArchive().games.map(({ record }) => record.moves.join(''))).toEqual(['17', '123']);
});

test('a game past the limit of a record keeps its last readable save', () => {
  const last = play(handsOf(4));
  expect(storeGame(saved(last.id, ['x'.repeat(MAX_RECORD_BYTES)]))).toBe(false);
  expect(readArchive()).toEqual({ games: [last], unreadable: [] });
});

test('a game that lacks a piece is listed as unreadable', () => {
  const { id } = play(handsOf(7));
  deviceStore.remove(`moves:${id}:0`);
  expect(readArchive()).toMatchObject({ games: [], unreadable: [{ id }] });
});

/** Books rounds of 10 chips each into a game. */
function win(game, from, count) {
  for (let round = from; round < from + count; round++) {
    const entry = new Map([[`deal${round}/end${round}`, 10]]);
    updateCarried(bankroll, (json) =>
      formatLedger(enter(json ? parseLedger(json) : [], game, entry)),
    );
  }
}
const chips = () => chipsOf(parseLedger(readCarried(bankroll)));
const fixture = (name) => readFileSync(`test/fixtures/${name}.json`, 'utf8');

test('a round writes no more to a long bankroll than to a short one', () => {
  const [short, long] = [300, 3000].map((rounds) => {
    const entries = new Map(Array.from({ length: rounds }, (_, at) => [`deal${at}/end${at}`, 10]));
    openBrowser({ 'tapis:bankroll': formatLedger(enter([], 'old', entries)) });
    win('new', 0, 100);
    expect(chips()).toBe(1000 + 10 * (rounds + 100));
    return written;
  });
  expect(long / short).toBeLessThan(1.1);
});

test('a bankroll reads as it was last written, wherever it changed and whatever found no room', () => {
  const change = fc.record({ cut: fc.nat(6000), added: fc.nat(6000), full: fc.boolean() });
  const carryover = { name: 'bankroll', merge: (_stored, pending) => pending };
  const property = fc.property(fc.array(change, { maxLength: 20 }), (changes) => {
    openBrowser();
    let [json, lastStored] = ['x'.repeat(9000), undefined];
    for (const [index, { cut, added, full }] of changes.entries()) {
      json = json.slice(0, Math.max(0, json.length - cut)) + `${index},`.repeat(added / 2);
      quota = full ? 0 : Infinity;
      if (updateCarried(carryover, () => json)) lastStored = json;
      expect(readCarried(carryover)).toBe(json);
    }
    openBrowser(snapshot());
    expect(readCarried(carryover)).toBe(lastStored);
  });
  fc.assert(property, { seed: 19, numRuns: 100 });
});

test('a stored tail counts only with its own bankroll, and a damaged one is left alone', () => {
  const stored = JSON.parse(fixture('browser-progress-1/browser-storage'));
  openBrowser(stored);
  expect(chips()).toBe(1000 + 10 * 500);
  openBrowser({ ...stored, 'tapis:bankroll': '{"version":1,"chips":70}' });
  expect(chips()).toBe(70);
  const damaged = { ...stored, 'tapis:tail:bankroll': '{"ov' };
  openBrowser(damaged);
  expect(() => win('new', 0, 1)).toThrow(InputError);
  expect(snapshot()).toEqual(damaged);
});

test('lessons and drills go through a backup, and join those that are there', async () => {
  const drills = fixture('trainer-1/blackjack-trainer');
  const stored = JSON.parse(fixture('browser-progress-1/browser-storage'));
  openBrowser({ ...stored, 'tapis:blackjack-trainer': drills });
  const backup = await formatBackup();
  openBrowser();
  finishLesson('connect4', 'other');
  const own = { asked: 3, right: 2, missed: [] };
  deviceStore.write('blackjack-trainer', withProgress(undefined, 'other', own));
  expect(await restoreBackup(backup)).toMatchObject({ progress: true, refused: new Map() });
  expect(finishedLessons('connect4')).toEqual(['other', 'threats']);
  expect(JSON.parse(deviceStore.read('blackjack-trainer')).drills).toEqual([
    { key: 'other', ...own },
    ...JSON.parse(drills).drills,
  ]);
  expect(chips()).toBe(1000 + 10 * 500);
  expect(await restoreBackup(backup)).toMatchObject({ progress: false, carried: false });
});

// Few ids and few columns, so that two browsers often hold lines of the same game.
const lines = fc.array(fc.constantFrom('1', '2'), { maxLength: 5 });
const browsers = fc.record({
  games: fc.dictionary(fc.constantFrom('a', 'a--x', 'b', 'c'), lines),
  slates: fc.dictionary(fc.constantFrom('s', 's--x', 't'), fc.constantFrom('{1}', '{2}', '{3}')),
  rounds: fc.subarray([10, -20, 40, -80, 160]),
});

function fill({ games, slates, rounds }) {
  openBrowser();
  for (const [id, moves] of Object.entries(games)) storeGame(saved(id, moves));
  for (const [id, json] of Object.entries(slates))
    deviceStore.write(`document:jass:slate:${id}`, json);
  const entries = new Map(rounds.map((chips) => [`deal${Math.abs(chips)}/end`, chips]));
  deviceStore.write('bankroll', formatLedger(enter([], 'game', entries)));
  return snapshot();
}

test('a backup brings back everything, loses nothing, and changes nothing a second time', () =>
  fc.assert(
    fc.asyncProperty(browsers, browsers, async (theirs, ours) => {
      const original = fill(theirs);
      const backup = await formatBackup();
      openBrowser();
      await restoreBackup(backup);
      expect(snapshot()).toEqual(original);

      fill(ours);
      expect((await restoreBackup(backup)).refused.size).toBe(0);
      const merged = snapshot();
      for (const { games, slates } of [theirs, ours]) {
        for (const [id, moves] of Object.entries(games)) {
          const kin = readArchive().games.filter((game) => game.id[0] === id[0]);
          expect(kin.some(({ record }) => record.moves.join('').startsWith(moves.join('')))).toBe(
            true,
          );
        }
        expect(Object.values(merged)).toEqual(expect.arrayContaining(Object.values(slates)));
      }
      const rounds = [...new Set([...theirs.rounds, ...ours.rounds])];
      expect(chipsOf(parseLedger(merged['tapis:bankroll']))).toBe(
        rounds.reduce((a, b) => a + b, 1000),
      );

      for (const again of [backup, await formatBackup()]) {
        expect(await restoreBackup(again)).toMatchObject({ added: 0, carried: false });
        expect(snapshot()).toEqual(merged);
      }
    }),
    { seed: 12, numRuns: 60 },
  ));

test('what the first release stored goes through a backup whole', async () => {
  openBrowser(JSON.parse(fixture('format-1/browser-storage')));
  const [before, backup] = [readArchive(), await formatBackup()];
  expect(backup).not.toContain('table-token');
  openBrowser();
  expect(await restoreBackup(backup)).toMatchObject({ added: 6, refused: new Map() });
  expect(readArchive()).toEqual(before);
});

test('a stored game of format 2 and its export both open, with the same moves and chips', async () => {
  openBrowser(JSON.parse(fixture('browser-format-2/browser-storage')));
  const [archive, before] = [readArchive(), deviceStore.read('bankroll')];
  expect(archive.games[0].record.moves.filter((move) => move.startsWith('bet'))).toHaveLength(7);
  openBrowser();
  expect(await restoreBackup(fixture('browser-format-2/backup'))).toMatchObject({
    added: 1,
    refused: new Map(),
  });
  expect(readArchive()).toEqual(archive);
  expect(chipsOf(parseLedger(deviceStore.read('bankroll')))).toBe(JSON.parse(before).chips);
});

test('whatever is cut out of a stored text or an export, it is read or refused with a cause', async () => {
  const stored = Object.assign(
    {},
    ...['format-2', 'progress-1'].map((name) =>
      JSON.parse(fixture(`browser-${name}/browser-storage`)),
    ),
  );
  openBrowser(stored);
  const backup = await formatBackup();
  const cut = (json, at, length) =>
    json.slice(0, at % json.length) + json.slice((at % json.length) + length);
  const orRefused = (error) => expect(error).toBeInstanceOf(InputError);
  const keys = fc.constantFrom(...Object.keys(stored));
  await fc.assert(
    fc.asyncProperty(keys, fc.nat(), fc.nat(20), async (key, at, length) => {
      const damaged = { ...stored, [key]: cut(stored[key], at, length) };
      openBrowser(damaged);
      const { games, unreadable } = readArchive();
      expect(games.length + unreadable.length).toBe(1);
      await formatBackup();
      expect(snapshot()).toEqual(damaged);
      await restoreBackup(cut(backup, at, length)).catch(orRefused);
    }),
    { seed: 19, numRuns: 40 },
  );
});

test('entries that cannot be read are named and left out, and the rest is brought back', async () => {
  const entries = {
    bankroll: '{"version":9}',
    'game:cut': '{"vers',
    'game:illegal': JSON.stringify(saved('illegal', ['9'])),
    'game:chess': JSON.stringify(saved('chess', [], 'chess')),
    'document:jass:slate:s': 'nonsense',
    'document:jass:other:s': '{}',
    'lessons:jass': '{}',
    settings: '{}',
  };
  const good = { 'game:a': JSON.stringify(saved('a', ['1'])) };
  const backup = { format: 'tapis-backup', version: 1, entries: { ...entries, ...good } };
  const { refused } = await restoreBackup(JSON.stringify(backup));
  expect([...refused.keys()]).toEqual(Object.keys(entries));
  expect(deviceStore.keys()).toEqual(['game:a']);
});

test.each([
  ['{"format": "tapis-backup", "version": 1, "entr', 'damaged or cut short'],
  ['{"format": "tapis-backup", "version": 1, "entries": {"game:a": 1}}', 'damaged or cut short'],
  ['{"format": "tapis-backup", "version": 2}', 'newer version'],
])('%s is refused', async (json, cause) => {
  expect(isBackup(json)).toBe(true);
  await expect(restoreBackup(json)).rejects.toThrow(cause);
});

test('a backup that does not fit says so, and fits once there is room', async () => {
  const original = fill({ games: { a: ['1'], b: ['2'] }, slates: {}, rounds: [10] });
  const backup = await formatBackup();
  openBrowser();
  quota = 500;
  expect(await restoreBackup(backup)).toMatchObject({ added: 1, refused: { size: 1 } });
  quota = Infinity;
  expect(await restoreBackup(backup)).toMatchObject({ added: 1, present: 1 });
  expect(snapshot()).toEqual(original);
});
