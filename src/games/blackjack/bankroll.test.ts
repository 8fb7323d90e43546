import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advance, startMatch } from '../../core/match.ts';
import { randomFrom } from '../../core/random.ts';
import { formatRecord, fromRecord, parseRecord, toRecord } from '../../core/record.ts';
import { sum } from '../../core/statistics.ts';
import { bankroll } from './bankroll.ts';
import { openRound, roundsPlayed, staked } from './casino/state.ts';
import { blackjack } from './rules.ts';

const STORED = 'test/fixtures/format-1';
const recordOf = (match) => parseRecord(formatRecord(toRecord(match)));

/** A store in memory, which starts from what an earlier version kept or an export holds. */
function device(json?: string) {
  const rows = new Map();
  const it = {
    balance: undefined,
    failing: false,
    told: [],
    chips: () => it.balance.chips,
    rows: () => [...rows.values()],
    write(change) {
      for (const row of change?.rows ?? []) rows.set(`${row.game} ${row.round} ${row.id}`, row);
      it.balance = change?.balance ?? it.balance;
    },
    import: (text) => it.write(bankroll.merge({ ...it, rows: it.rows() }, bankroll.parse(text))),
    export: () => bankroll.format(it.rows()),
    book(account, match) {
      const own = it
        .rows()
        .filter((row) => row.game === account.game && row.round >= account.fromRound);
      const booking = account.book(match, { balance: it.balance, rows: own });
      it.told.push(...booking.remarks.map((remark) => remark.en));
      if (booking.stale || it.failing) return !booking.stale;
      it.write(booking.change);
      booking.committed();
      return true;
    },
  };
  if (json) it.import(json);
  return it;
}

/** Opens a record, or a new game with these options. */
function sit(host, from = {}, seed = 1) {
  const opened = from.moves
    ? fromRecord(blackjack, from)
    : startMatch(blackjack, { rules: 'casino', ...from });
  const account = bankroll.open(opened, from.moves ? {} : from);
  const random = randomFrom(seed, 0);
  const table = {
    stale: !host.book(account, opened),
    match: account.start(),
    book(match = table.match) {
      table.stale ||= !host.book(account, match);
      if (!table.stale) table.match = match;
    },
    view: () => table.match.game.view(table.match.state, 0),
    moves: () => table.match.game.moves(table.match.state),
    play(move) {
      table.book(advance(table.match, move));
      if (!table.stale && table.view().phase === 'shuffling') deal();
    },
    hands(count, bet = 'bet 10') {
      const end = roundsPlayed(table.view()) + count;
      while (!table.stale && roundsPlayed(table.view()) < end) {
        table.play([bet, 'decline', 'stand'].find((move) => table.moves().includes(move)));
      }
      return table;
    },
    net: () => table.match.state.chips - table.match.options.chips,
  };
  const deal = () => table.play(blackjack.chance(table.match.state, random));
  if (table.view().phase === 'shuffling') deal();
  return table;
}

/** What lines of play have shown for each deal: its results, and the stakes laid on it. */
function dealsOf(lines) {
  const deals = new Map();
  for (const { options, moves, players } of lines) {
    let state = blackjack.start(options);
    for (const move of moves) {
      const before = state;
      state = blackjack.play(state, move);
      const key = `${players[0].ledger.id} ${roundsPlayed(before)}`;
      const deal = deals.get(key) ?? { results: new Set(), stake: 0 };
      if (openRound(state)) deal.stake = Math.max(deal.stake, staked(state.round));
      if (roundsPlayed(state) > roundsPlayed(before)) deal.results.add(state.round.settlement.net);
      deals.set(key, deal);
    }
  }
  return [...deals.values()];
}

const netOf = (deals) => sum(deals.map(({ results, stake }) => [...results][0] ?? -stake));

/** Takes random steps: a new game, a copy of a record, a store that fails or recovers, a move. */
function checkRandomPlay(kinds, check) {
  const step = fc.tuple(fc.constantFrom(...kinds, ...Array(9).fill('move')), fc.nat(), fc.nat(3));
  const property = fc.property(fc.array(step, { minLength: 40, maxLength: 80 }), (steps) => {
    const host = device('{"version":1,"chips":5000}');
    const tables = [sit(host)];
    const past = [tables[0].match];
    for (const [kind, which, choice] of steps) {
      const table = tables[which % tables.length];
      if (kind === 'new') tables.push(sit(host, { decks: 1 }, choice));
      else if (kind === 'copy')
        tables.push(sit(host, recordOf(past.at(-1 - (choice % past.length)))));
      else if (kind === 'fail') host.failing = !host.failing;
      else table.play(table.moves()[choice % table.moves().length]);
      past.push(table.match);
    }
    host.failing = false;
    for (const table of [...tables, ...tables]) table.book();
    const deals = dealsOf(tables.map(({ match }) => match));
    expect(host.chips()).toBe(5000 + netOf(deals));
    expect(host.chips()).toBe(1000 + sum(host.rows().map(({ chips }) => chips)));
    for (const table of tables) if (!table.stale) expect(table.view().chips).toBe(host.chips());
    check(tables, deals);
  });
  fc.assert(property, { seed: 12, numRuns: 25 });
}

test('however copies of a game diverge, a deal shows one result, and that result counts', () => {
  let refused = 0;
  checkRandomPlay(['new', 'copy', 'copy'], (tables, deals) => {
    expect(deals.filter(({ results }) => results.size > 1)).toEqual([]);
    refused += tables.filter(({ stale }) => stale).length;
  });
  expect(refused).toBeGreaterThan(20);
});

test('a store that fails for a while loses no round', () => {
  checkRandomPlay(['new', 'fail'], (tables) =>
    expect(tables.some(({ stale }) => stale)).toBe(false),
  );
});

test('two games with the same deals are still two games', () => {
  const host = device();
  const [a, b] = [sit(host), sit(host)];
  expect(a.hands(3).net()).not.toBe(0);
  expect(b.hands(3).net()).toBe(a.net());
  expect(host.chips()).toBe(1000 + 2 * a.net());
});

test('a stake that one copy has surrendered cannot be won in another', () => {
  const host = device();
  const first = sit(host, { surrender: true }, 2);
  first.play('bet 100');
  sit(host, recordOf(first.match)).play('surrender');
  first.play('stand');
  expect([first.stale, host.chips()]).toEqual([true, 950]);
});

test('a copy from before a deal cannot bet on it again, with any amount', () => {
  const host = device();
  const first = sit(host);
  const [copy, open] = [recordOf(first.match), sit(host, recordOf(first.match))];
  first.hands(3);
  open.play('bet 500');
  expect([open.stale, sit(host, copy).stale]).toEqual([true, true]);
  expect(host.chips()).toBe(1000 + first.net());
});

test('a stake that is left stays paid, is mentioned, and is played out on resuming', () => {
  const host = device();
  const left = sit(host);
  left.play('bet 100');
  expect(bankroll.leaving(left.view()).en).toContain('stake of 100 chips');
  expect(sit(host).view().chips).toBe(900);
  expect(host.told).toEqual([bankroll.leaving(left.view()).en]);
  const resumed = sit(host, recordOf(left.match)).hands(1);
  expect(host.chips()).toBe(1000 + resumed.net());
  expect(bankroll.leaving(resumed.view())).toBeUndefined();
});

test.each([
  { chips: 30, highest: 30, refused: 'bet 40' },
  { chips: 9000, highest: 500, refused: 'bet 510' },
])('an older game goes on with the $chips chips of today', ({ chips, highest, refused }) => {
  const host = device();
  const older = sit(host, { chips: 200 }).hands(2, 'bet 50');
  sit(host, { chips });
  const resumed = sit(host, recordOf(older.match));
  expect(resumed.view().chips).toBe(chips);
  expect(resumed.view().chips - resumed.view().options.chips).toBe(older.net());
  expect(resumed.moves().at(-2)).toBe(`bet ${highest}`);
  expect(() => resumed.play(refused)).toThrow(`from 10 to ${highest}`);
  resumed.play(`bet ${highest}`);
  expect(fromRecord(blackjack, recordOf(resumed.match)).state).toEqual(resumed.match.state);
});

test('the house stakes a player who has run out', () => {
  const host = device('{"version":1,"chips":5}');
  expect(sit(host).view().chips).toBe(1000);
  expect(host.told).toEqual([expect.stringContaining('the house gives you 1,000')]);
});

test('the house gives nothing to an idle game while another has the last chips at stake', () => {
  const host = device('{"version":1,"chips":100}');
  const [idle, playing] = [sit(host), sit(host, {}, 2)];
  playing.play('bet 100');
  expect(openRound(playing.view())).toBeDefined();
  idle.book();
  expect([host.chips(), idle.moves()]).toEqual([0, ['leave']]);
});

test('a bare total already holds the rounds of an unmarked record, and its open stake', () => {
  const host = device(readFileSync(`${STORED}/bankroll.json`, 'utf8'));
  const record = parseRecord(readFileSync(`${STORED}/games/blackjack-casino.json`, 'utf8'));
  const table = sit(host, record);
  expect(host.chips()).toBe(1030);
  table.hands(2);
  sit(host, record);
  sit(host, recordOf(table.match));
  expect(host.chips()).toBe(table.match.state.chips);
});

test('a ledger of format 1 keeps both results of a deal that it settled twice', () => {
  const ledger = [{ id: 'g', entries: 'a/b:-50 a/c:100 d:-10', net: 40 }];
  const json = JSON.stringify({ version: 1, ledger, chips: 1040 });
  const host = device(json);
  host.import(json);
  expect(host.balance).toEqual({ chips: 1040, staked: 10, count: 3 });
});

test('merging adds what each device lacks, however often, and settles a shared deal once', () => {
  const bare = '{"version":1,"chips":1750}';
  const here = device(bare);
  const game = sit(here).hands(5);
  const there = device(here.export());
  sit(there, recordOf(game.match)).hands(3, 'bet 70');
  const other = sit(there, {}, 5).hands(4, 'bet 70');
  game.hands(3);
  for (const json of [there.export(), there.export(), bare, here.export()]) {
    here.import(json);
    expect(here.chips()).toBe(1750 + game.net() + other.net());
  }
  expect(game.hands(1).stale).toBe(false);
  expect(() => here.import('{"version":3,"chips":5}')).toThrow('newer Tapis');
});

test('merging keeps the rounds of a shared game that were dealt from different shuffles', () => {
  const here = device();
  const game = sit(here, { penetration: 0 }).hands(1);
  const [there, shared] = [device(here.export()), game.net()];
  const { moves, ...record } = recordOf(game.match);
  const fork = sit(there, { ...record, moves: moves.slice(0, -1) }, 7).hands(4, 'bet 70');
  game.hands(4);
  here.import(there.export());
  expect(fork.net()).not.toBe(shared);
  expect(here.chips()).toBe(1000 + game.net() + fork.net() - shared);
});

test('two copies of an empty bankroll that were both refilled merge into one refill', () => {
  const [here, there] = [device('{"version":1,"chips":5}'), device('{"version":1,"chips":5}')];
  for (const host of [here, there]) sit(host);
  here.import(there.export());
  expect(here.chips()).toBe(1000);
});

test('a record is full at 100 kB, unless its game has a fixed number of hands', () => {
  const table = { decks: 8, penetration: 0 };
  const game = sit(device(), table).hands(60);
  expect(bankroll.isFull(game.match)).toBe(false);
  expect(bankroll.isFull(game.hands(20).match)).toBe(true);
  expect(bankroll.isFull(sit(device(), { ...table, hands: 90 }).hands(80).match)).toBe(false);
});
