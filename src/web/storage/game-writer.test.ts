// This comes first, since it replaces modules that the others import.
import './testing.ts';
import { describe, expect, test } from 'vitest';
import { advance } from '../../core/match.ts';
import { fromRecord, toRecord } from '../../core/record.ts';
import { bankroll } from '../../games/blackjack/bankroll.ts';
import { blackjack } from '../../games/blackjack/rules.ts';
import { openFile } from '../history/open-file.ts';
import { exportAll } from './backup.ts';
import { deleteStored } from './delete.ts';
import { GameWriter } from './game-writer.ts';
import { addGame, listGames, readGame, wasRefused } from './games.ts';
import { deviceStore } from './local.ts';
import {
  all,
  chips,
  columnsOf,
  failWrites,
  games,
  newBrowser,
  oldStorage,
  saved,
  slates,
} from './testing.ts';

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
  const refused = async () => (await listGames()).map(({ id }) => id).filter(wasRefused);

  test('is listed as unsaved, is exported, and stored after a deletion', async () => {
    await addGame(saved('old', '1'));
    const failure = failWrites();
    await new GameWriter('played').write(saved('played', '12'), 0);
    expect(await addGame(saved('online', '123'))).toBe(false);
    expect(await deviceStore.write('lessons:jass', '["one"]')).toBe(false);
    expect((await all('games')).map(({ id }) => id)).toEqual(['old']);
    expect(await refused()).toEqual(['online', 'played']);
    expect(await (await exportAll()).text()).toMatch(/lessons:jass.*game:online.*game:played/s);
    failure.mockRestore();
    await deleteStored(['old'], []);
    expect(await games()).toEqual([saved('online', '123'), saved('played', '12')]);
    expect([await refused(), await all('values')]).toEqual([[], ['["one"]']]);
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
