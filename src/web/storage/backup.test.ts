// This comes first, since it replaces modules that the others import.
import './testing.ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatRecord } from '../../core/record.ts';
import { bankroll } from '../../games/blackjack/bankroll.ts';
import { withProgress } from '../../games/blackjack/trainer/progress.ts';
import { checkSlate, formatSlate } from '../games/jass/slate/document.ts';
import { openFile } from '../history/open-file.ts';
import { exportAll } from './backup.ts';
import { currentId, gameInProgress } from './current.ts';
import { addGame, readGame } from './games.ts';
import { finishedLessons, finishLesson } from './lessons.ts';
import { deviceStore } from './local.ts';
import { restore } from './restore.ts';
import {
  columnsOf,
  contents,
  fixture,
  games,
  newBrowser,
  oldStorage,
  open,
  plain,
  saved,
  slates,
} from './testing.ts';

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
    await restore([['bankroll', bankroll.format(rows)]]);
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
      expect((await open(Buffer.from(windows, encoding))).fault).toBeUndefined();
      expect(await contents()).toEqual(before);
    }
    await expect(open(Buffer.from(written, 'latin1'))).rejects.toThrow('UTF-8');
  });

  test('that is cut short gives what it has, and says so', async () => {
    for (const id of ['a', 'b']) await addGame(saved(id, '12'));
    const written = Buffer.from(await (await exportAll()).arrayBuffer());
    for (const [end, added] of [
      [written.lastIndexOf('{"end'), 2],
      [written.length - 40, 1],
      // In the middle of the two bytes of an é.
      [written.lastIndexOf('é') + 1, 1],
    ]) {
      await newBrowser();
      const { counts, fault } = await open(written.subarray(0, end));
      expect([counts.added, fault.en]).toEqual([added, 'the export is damaged or incomplete']);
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
    ['{"format": "tapis-backup", "version": 1, "entr', 'damaged or incomplete'],
    ['{"format": "tapis-backup", "version": 1, "entries": {"game:a": 1}}', 'damaged or incomplete'],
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
