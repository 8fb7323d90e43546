import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { advance } from '../../core/match.ts';
import { formatRecord, fromRecord, toRecord } from '../../core/record.ts';
import { bankroll } from '../../games/blackjack/bankroll.ts';
import { blackjack } from '../../games/blackjack/rules.ts';
import { withProgress } from '../../games/blackjack/trainer/progress.ts';
import { checkSlate } from '../games/jass/slate/document.ts';
import { formatSlate } from '../games/jass/slate/revisions.ts';
import { openFile } from '../history/open-file.ts';
import { notices } from '../shell/notices.ts';
import { exportAll } from './backup.ts';
import { currentId, gameInProgress } from './current.ts';
import { publish, transact } from './database.ts';
import { deleteStored } from './delete.ts';
import { GameWriter } from './game-writer.ts';
import { addGame, listGames, readGame, refusedGames, unsavedGames } from './games.ts';
import { mergeRows } from './ledger.ts';
import { finishedLessons, finishLesson } from './lessons.ts';
import { deviceStore } from './local.ts';
import { importOldStorage } from './open.ts';

// The real list holds boards, which need a browser.
vi.mock('../games/list.ts', async () => {
  const { GAME_NAMES } = await import('../../games/catalog.ts');
  const documents = async () => (await import('../games/jass/slate/revisions.ts')).slateFormat;
  const listing = (name) => ({
    pages: name === 'jass' ? [{ name: 'slate', documents }] : [],
    load: async () => ({
      webGame: await (await import('../../games/catalog.ts')).describeGame(name),
    }),
  });
  return { webGames: Object.fromEntries(GAME_NAMES.map((name) => [name, listing(name)])) };
});

class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  removeItem(key) {
    delete this[key];
  }
}

const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');
const oldStorage = (name) => JSON.parse(fixture(`${name}/browser-storage.json`));

async function start() {
  await importOldStorage();
  await publish('everything');
}

/** Starts the app with an empty database, and with this in Web Storage. */
async function newBrowser(local = {}, session = {}) {
  await transact('readwrite', (it) =>
    Promise.all([...it.objectStoreNames].map((name) => it.objectStore(name).clear())),
  );
  unsavedGames.clear();
  vi.stubGlobal('window', {
    localStorage: Object.assign(new FakeStorage(), local),
    sessionStorage: Object.assign(new FakeStorage(), session),
  });
  await start();
}

/** Has the browser abort every transaction that writes, once `allowed` writes have been made. */
function failWrites(allowed = 0) {
  const { put } = IDBObjectStore.prototype;
  const aborted = new Set();
  let count = 0;
  // Only the browser itself could abort a transaction after that.
  vi.spyOn(IDBTransaction.prototype, 'commit').mockImplementation(() => {});
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (count++ >= allowed && !aborted.has(this.transaction)) {
      aborted.add(this.transaction);
      queueMicrotask(() => this.transaction.abort());
    }
    return put.apply(this, args);
  });
}

beforeEach(() => {
  vi.stubGlobal('navigator', {});
  return newBrowser();
});
afterEach(() => vi.restoreAllMocks());

const all = (store) => transact('readonly', (it) => it.objectStore(store).getAll());
const chips = async () => (await all('balances'))[0]?.chips;
const plain = ({ draft, revision, ...game }) => game;
const games = async () =>
  Promise.all((await listGames()).map(async ({ id }) => plain(await readGame(id))));
const slates = () => deviceStore.keys().filter((key) => key.startsWith('document:'));

/** What an export must carry. */
async function contents() {
  const keys = deviceStore.keys().filter((key) => !/^(current|setup|table|unreadable)/.test(key));
  return {
    games: (await games()).sort((a, b) => (a.id < b.id ? -1 : 1)),
    values: Object.fromEntries(keys.map((key) => [key, deviceStore.read(key)])),
    chips: await chips(),
  };
}

function saved(id, columns, updated = columns.length) {
  const players = [{ kind: 'human' }, { kind: 'human', name: 'Zoé "🃏"' }];
  const moves = [...columns];
  const record = { version: 1, game: 'connect4', options: { size: '8x8' }, players, moves };
  const tally = { won: 0, drawn: 0, lost: 0 };
  return { version: 1, id, updated, over: false, winners: [], tally, record };
}
const columnsOf = async (id) => (await readGame(id)).record.moves.join('');
const open = (content) => openFile(new Blob([content]));

describe('what the releases stored', () => {
  const EVERYTHING = Object.assign(
    {},
    ...['format-1', 'slate-1', 'browser-format-2', 'browser-progress-1'].map(oldStorage),
    { 'tapis:blackjack-trainer': fixture('trainer-1/blackjack-trainer.json') },
  );

  test('is imported whole, and the old keys stay', async () => {
    await newBrowser(EVERYTHING);
    expect(await games()).toHaveLength(7);
    for (const [name, json] of Object.entries(EVERYTHING)) {
      const key = name.replace('tapis:', '');
      if (/^(moves|settings|bankroll|tail)/.test(key)) continue;
      if (!key.startsWith('game:')) expect(deviceStore.read(key)).toBe(json);
      else if (JSON.parse(json).version === 1) {
        expect(plain(await readGame(key.slice(5)))).toEqual(JSON.parse(json));
      }
    }
    const { entries } = JSON.parse(fixture('browser-format-2/backup.json'));
    const inPieces = JSON.parse(entries['game:my3gwmgf-w9nikk']);
    expect(plain(await readGame(inPieces.id))).toEqual(inPieces);
    expect(await chips()).toBe(1000 + 10 * 500);
    expect(gameInProgress('bataille')).toBeDefined();
    expect({ ...window.localStorage }).toEqual(EVERYTHING);
    expect(notices.value).toEqual([]);
  });

  test('is imported once, and again only where an old tab has changed it', async () => {
    const old = (id, columns) => ({ [`tapis:game:${id}`]: JSON.stringify(saved(id, columns)) });
    await newBrowser({ ...old('a', '1'), ...old('b', '1'), ...old('c', '1'), 'tapis:x': 'old' });
    await deviceStore.write('x', 'new');
    await new GameWriter('b', (await readGame('b')).revision).write(saved('b', '12'), 0);
    await deleteStored(['c'], []);
    Object.assign(window.localStorage, old('a', '13'), old('b', '14'));
    await start();
    const lines = (await games()).map(({ id, record }) => id[0] + record.moves.join(''));
    expect(lines.sort()).toEqual(['a13', 'b12', 'b14']);
    expect(deviceStore.read('x')).toBe('new');
    expect(window.localStorage).not.toHaveProperty(['tapis:game:c']);
  });

  test.each([0, 3, 250, 530])('survives an import that is cut off at write %i', async (allowed) => {
    await newBrowser(EVERYTHING);
    const whole = await contents();
    const failure = failWrites(allowed);
    await newBrowser(EVERYTHING);
    expect(await contents()).toEqual({ games: [], values: {}, chips: undefined });
    failure.mockRestore();
    await start();
    expect(await contents()).toEqual(whole);
  });

  test('includes what only a tab had: later moves, an untouched deal and chips', async () => {
    const local = { 'tapis:game:a': JSON.stringify(saved('a', '1')) };
    await newBrowser(local, {
      'tapis:current:connect4': JSON.stringify(saved('a', '123')),
      'tapis:current:jass': JSON.stringify(saved('untouched', '')),
      'tapis:pending:bankroll': '{"version":1,"chips":70}',
    });
    expect(await games()).toEqual([saved('a', '123')]);
    expect(await readGame('untouched')).toMatchObject({ draft: 1 });
    expect(await chips()).toBe(70);
  });

  test('takes a tail only with its own bankroll', async () => {
    const stored = oldStorage('browser-progress-1');
    await newBrowser({ ...stored, 'tapis:bankroll': '{"version":1,"chips":70}' });
    expect(await chips()).toBe(70);
    await newBrowser({ ...stored, 'tapis:tail:bankroll': '{"ov' });
    expect(await chips()).toBe(JSON.parse(stored['tapis:bankroll']).chips);
    expect(deviceStore.read('damaged:tail:bankroll')).toBe('{"ov');
  });

  test('is read or kept as damaged, whatever is cut out of it, and so is its export', () => {
    const stored = { ...oldStorage('browser-format-2'), ...oldStorage('slate-1') };
    const keys = fc.constantFrom(...Object.keys(stored));
    const property = fc.asyncProperty(keys, fc.nat(), fc.nat(20), async (key, from, length) => {
      const at = from % stored[key].length;
      await newBrowser({
        ...stored,
        [key]: stored[key].slice(0, at) + stored[key].slice(at + length),
      });
      const damaged = deviceStore.keys().filter((it) => /^damaged:(game|document)/.test(it));
      expect((await games()).length + slates().length + damaged.length).toBe(4);
      const [before, file] = [await contents(), await exportAll()];
      await newBrowser();
      const { refused } = await openFile(file);
      expect((await games()).length + refused.size).toBe(before.games.length);
      expect((await contents()).values).toEqual(before.values);
    });
    return fc.assert(property, { seed: 19, numRuns: 30 });
  });
});

test('the database of version 1 and its export both open, with the same contents', async () => {
  const stores = Object.entries(JSON.parse(fixture('browser-database-1/database.json')));
  await transact('readwrite', async (transaction) => {
    for (const [name, rows] of stores) {
      const store = transaction.objectStore(name);
      for (const { key, value } of rows) await store.put(value, store.keyPath ? undefined : key);
    }
  });
  await start();
  const stored = await contents();
  expect([stored.games.length, slates().length, stored.chips]).toEqual([7, 3, 1035]);
  expect(gameInProgress('blackjack').tally).toEqual({ won: 5, drawn: 1, lost: 2 });
  await newBrowser();
  await open(fixture('browser-database-1/export.jsonl'));
  expect(await contents()).toEqual(stored);
});

describe('a game in two tabs', () => {
  test('is written only by the tab that is up to date', async () => {
    const first = new GameWriter('a');
    await first.write(saved('a', '1'), 0);
    const second = new GameWriter('a', (await readGame('a')).revision);
    const race = [first.write(saved('a', '12'), 0), second.write(saved('a', '17'), 0)];
    expect(await Promise.all(race)).toEqual([undefined, 'behind']);
    expect(await columnsOf('a')).toBe('12');
    expect(await second.sync()).toBe('behind');
  });

  /** A tab at a casino table whose next hand is twenty against nineteen. */
  async function casinoTab(id, record) {
    const opened = fromRecord(blackjack, record);
    const account = bankroll.open(opened);
    const writer = new GameWriter(id, (await readGame(id))?.revision);
    await writer.sync({ carryover: bankroll, account, match: opened });
    let match = account.start();
    return (move) => {
      match = advance(match, blackjack.parseMove(move));
      const game = { ...saved(id, ''), record: toRecord(match) };
      return writer.write(game, 0, { carryover: bankroll, account, match });
    };
  }
  async function openStake() {
    const { casinoRecord } = await import('../../../test/web/records.ts');
    const record = casinoRecord(['S10', 'S9', 'S11', 'S12']);
    const play = await casinoTab('a', { ...record, options: { rules: 'casino', surrender: true } });
    await play('bet 100');
    return { play, record: (await readGame('a')).record };
  }

  test.each([
    ['the same saved game', 'a', 'behind'],
    ['a copy of it', 'copy', 'stale'],
  ])('settles a stake once, in %s', async (_, id, conflict) => {
    const { play, record } = await openStake();
    const other = await casinoTab(id, record);
    expect(await other('surrender')).toBeUndefined();
    expect(await play('stand')).toBe(conflict);
    expect(await chips()).toBe(950);
    expect((await readGame('a')).record.moves).not.toContain('stand');
  });

  test.each([0, 1, 2, 3])('stores a move with its chips or not at all (write %i)', async (at) => {
    const { play } = await openStake();
    const failure = failWrites(at);
    await play('stand');
    expect([await chips(), (await all('moves'))[0].includes('stand')]).toEqual([900, false]);
    failure.mockRestore();
    await deleteStored([], []);
    expect([await chips(), (await all('moves'))[0].includes('stand')]).toEqual([1100, true]);
  });
});

describe('what the browser refuses', () => {
  test('is not listed as stored, but is exported, and stored after a deletion', async () => {
    await addGame(saved('old', '1'));
    const failure = failWrites();
    await new GameWriter('played').write(saved('played', '12'), 0);
    expect(await addGame(saved('online', '123'))).toBe(false);
    expect(await deviceStore.write('lessons:jass', '["one"]')).toBe(false);
    expect((await listGames()).map(({ id }) => id)).toEqual(['old']);
    expect(refusedGames().map(({ id }) => id)).toEqual(['played', 'online']);
    expect(await (await exportAll()).text()).toMatch(/lessons:jass.*game:played.*game:online/s);
    failure.mockRestore();
    await deleteStored(['old'], []);
    expect(await games()).toEqual([saved('online', '123'), saved('played', '12')]);
    expect([refusedGames(), await all('values')]).toEqual([[], ['["one"]']]);
  });

  test.each([1, 2])('costs an export of format %i its games, not its slates', async (version) => {
    await newBrowser({ ...oldStorage('slate-1'), ...oldStorage('format-1') });
    const stored = Object.entries({ ...oldStorage('format-1'), ...oldStorage('slate-1') });
    const entries = Object.fromEntries(
      stored.flatMap(([key, json]) =>
        /:(game|document):/.test(key) ? [[key.slice(6), json]] : [],
      ),
    );
    const format1 = new Blob([JSON.stringify({ format: 'tapis-backup', version, entries })]);
    const file = version === 1 ? format1 : await exportAll();
    await newBrowser();
    const failure = failWrites(5);
    expect(await openFile(file)).toMatchObject({ counts: { added: 3 }, refused: { size: 6 } });
    expect(slates()).toHaveLength(3);
    failure.mockRestore();
    expect(await openFile(file)).toMatchObject({ counts: { added: 6, present: 3 } });
  });
});

describe('an export', () => {
  // Few ids and few columns, so that two browsers often hold lines of the same game.
  const lines = fc.array(fc.constantFrom('1', '2'), { maxLength: 5 });
  const browsers = fc.record({
    games: fc.dictionary(fc.constantFrom('a', 'a--x', 'b', 'c'), lines),
    rounds: fc.subarray([10, -20, 40, -80, 160]),
  });
  async function fill({ games: lines, rounds }) {
    await newBrowser();
    for (const [id, moves] of Object.entries(lines)) await addGame(saved(id, moves));
    const rows = rounds.map((won) => ({ game: `${won}`, round: 1, id: 'a', chips: won, end: 'b' }));
    await transact('readwrite', (it) => mergeRows(it, bankroll, rows));
  }

  test('brings back everything, loses nothing, and changes nothing a second time', () => {
    const property = fc.asyncProperty(browsers, browsers, async (theirs, ours) => {
      await fill(theirs);
      const [original, file] = [await contents(), await exportAll()];
      await newBrowser();
      await openFile(file);
      expect(await contents()).toEqual(original);

      await fill(ours);
      expect(await openFile(file)).toEqual({ counts: expect.anything(), refused: new Map() });
      const merged = await contents();
      const kept = merged.games.map(({ id, record }) => id[0] + record.moves.join(''));
      for (const [id, moves] of [theirs, ours].flatMap((it) => Object.entries(it.games))) {
        expect(kept.some((line) => line.startsWith(id[0] + moves.join('')))).toBe(true);
      }
      const rounds = [...new Set([...theirs.rounds, ...ours.rounds])];
      expect(merged.chips ?? 1000).toBe(rounds.reduce((a, b) => a + b, 1000));
      for (const again of [file, await exportAll()]) {
        expect(await openFile(again)).toMatchObject({ counts: { added: 0, chips: 0 } });
        expect(await contents()).toEqual(merged);
      }
    });
    return fc.assert(property, { seed: 12, numRuns: 40 });
  });

  test('of many batches comes back whole, and leaves the seats at tables out', async () => {
    const many = Array.from({ length: 520 }, (_, at) => saved(`g${at}`, '123', at));
    const local = many.map((game) => [`tapis:game:${game.id}`, JSON.stringify(game)]);
    await newBrowser({ ...Object.fromEntries(local), 'tapis:table-token': 'secret' });
    const file = await exportAll();
    expect(await file.text()).not.toContain('secret');
    await newBrowser();
    await openFile(file);
    expect(await games()).toEqual(many.reverse());
  });

  test('joins lessons and drills with those that are there', async () => {
    const drills = fixture('trainer-1/blackjack-trainer.json');
    await newBrowser({ ...oldStorage('browser-progress-1'), 'tapis:blackjack-trainer': drills });
    const file = await exportAll();
    await newBrowser();
    finishLesson('connect4', 'other');
    const own = { asked: 3, right: 2, missed: [] };
    await deviceStore.write('blackjack-trainer', withProgress(undefined, 'other', own));
    expect(await openFile(file)).toMatchObject({ counts: { progress: 2, chips: 1 } });
    expect(finishedLessons('connect4')).toEqual(['other', 'threats']);
    expect(JSON.parse(deviceStore.read('blackjack-trainer')).drills).toEqual([
      { key: 'other', ...own },
      ...JSON.parse(drills).drills,
    ]);
    expect(await openFile(file)).toMatchObject({ counts: { progress: 0, chips: 0 } });
  });

  test('gives a table its game in progress, unless it has one', async () => {
    await newBrowser(oldStorage('format-1'));
    const [file, before] = [await exportAll(), currentId('blackjack')];
    await newBrowser();
    await openFile(file);
    expect([gameInProgress('blackjack')?.id, gameInProgress('jass')]).toEqual([before, undefined]);
    const later = JSON.stringify({ ...plain(await readGame(before)), id: 'z', updated: 2e12 });
    await open(
      JSON.stringify({ format: 'tapis-backup', version: 1, entries: { 'game:z': later } }),
    );
    expect([(await readGame('z')).id, currentId('blackjack')]).toEqual(['z', before]);
  });

  test('of format 1 opens, with the moves and chips that its browser had', async () => {
    await newBrowser(oldStorage('browser-format-2'));
    const before = await contents();
    await newBrowser();
    await open(fixture('browser-format-2/backup.json'));
    expect(await contents()).toEqual({ ...before, chips: 1025 });
  });

  test('opens as Windows saves it, but not in a legacy encoding', async () => {
    await addGame(saved('a', '12'));
    const [before, written] = [await contents(), await (await exportAll()).text()];
    const windows = `\ufeff\r\n${written.replaceAll('\n', '\r\n\r\n')}`;
    for (const encoding of ['utf8', 'utf16le']) {
      await newBrowser();
      expect(await open(Buffer.from(windows, encoding))).not.toHaveProperty('fault');
      expect(await contents()).toEqual(before);
    }
    await expect(open(Buffer.from(written, 'latin1'))).rejects.toThrow('UTF-8');
  });

  test('that is cut short gives what it has, and says so', async () => {
    for (const id of ['a', 'b']) await addGame(saved(id, '12'));
    const written = await (await exportAll()).text();
    for (const [end, added] of [
      [written.lastIndexOf('{"end'), 2],
      [written.length - 40, 1],
    ]) {
      await newBrowser();
      const { counts, fault } = await open(written.slice(0, end));
      expect([counts.added, fault.en]).toEqual([added, 'the export is damaged or cut short']);
    }
  });

  test('names the entries that cannot be read, and brings back the rest', async () => {
    const entries = {
      bankroll: '{"version":9}',
      'game:cut': '{"vers',
      'game:illegal': JSON.stringify(saved('illegal', '9')),
      'game:chess': JSON.stringify(saved('chess', '')).replace('connect4', 'chess'),
      'document:jass:slate:s': 'nonsense',
      'document:jass:other:s': '{}',
      'lessons:jass': '{}',
      settings: '{}',
    };
    const good = { 'game:a': JSON.stringify(saved('a', '1')) };
    const file = { format: 'tapis-backup', version: 1, entries: { ...entries, ...good } };
    const { refused } = await open(JSON.stringify(file));
    expect([...refused.keys()].sort()).toEqual(Object.keys(entries).sort());
    expect(await contents()).toEqual({ games: [saved('a', '1')], values: {}, chips: undefined });
  });

  test.each([
    ['{"format": "tapis-backup", "version": 1, "entr', 'damaged or cut short'],
    ['{"format": "tapis-backup", "version": 1, "entries": {"game:a": 1}}', 'damaged or cut short'],
    ['{"format":"tapis-backup","version":3}\n{}', 'newer version'],
  ])('%j is refused', (content, cause) => expect(open(content)).rejects.toThrow(cause));
});

describe('a download', () => {
  test('of a game opens, and is not added twice', async () => {
    const file = formatRecord(saved('a', '12').record);
    const { id } = await open(file);
    expect([await open(file), await columnsOf(id)]).toEqual([{ page: 'replay', id }, '12']);
  });

  const [key, first] = Object.entries(oldStorage('slate-1'))
    .map(([name, json]) => [name.replace('tapis:', ''), json])
    .find(([, json]) => json.includes('coiffeur'));

  /** The slate's next state, with other rounds. */
  function changed(stored, updated, change) {
    const slate = checkSlate(JSON.parse(stored));
    return formatSlate({ ...slate, updated, entries: change(slate.entries) }, stored);
  }
  const shorter = changed(first, 2e12, (rounds) => rounds.slice(1));
  const elsewhere = changed(first, 2e12 + 1, (rounds) => rounds.slice(0, 1));
  const begun = JSON.parse(first);
  const earlier = JSON.stringify({ ...begun, updated: 1, entries: begun.entries.slice(0, 1) });

  test.each([
    ['that the browser lacks is added', undefined, first, [first]],
    ['that is the same is passed over', first, first, [first]],
    ['that has been corrected here since is passed over', shorter, first, [shorter]],
    ['that an earlier version has gone on with is passed over', first, earlier, [first]],
    ['that has gone on elsewhere replaces it', first, shorter, [shorter]],
    ['that has gone on in both places is kept beside it', shorter, elsewhere, [shorter, elsewhere]],
  ])('of a slate %s', async (_, ours, theirs, kept) => {
    if (ours) await deviceStore.write(key, ours);
    for (const _time of [1, 2]) await open(theirs);
    expect(slates().map(deviceStore.read)).toEqual(kept);
  });
});
