import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advance, startMatch } from '../../core/match.ts';
import { randomFrom } from '../../core/random.ts';
import { formatRecord, fromRecord, parseRecord, toRecord } from '../../core/record.ts';
import { bankroll } from './bankroll.ts';
import { staked } from './casino/round.ts';
import { openRound, roundsPlayed } from './casino/state.ts';
import { blackjack } from './rules.ts';

const STORED = 'test/fixtures/format-1';
const recordOf = (match) => parseRecord(formatRecord(toRecord(match)));

function device(stored?: string) {
  const it = {
    stored,
    failing: false,
    told: [],
    chips: () => JSON.parse(it.stored).chips,
    tell: (remark) => it.told.push(remark.en),
    update(change) {
      const changed = change(it.stored);
      if (!it.failing) it.stored = changed;
    },
  };
  return it;
}

/** Opens a record, or a new game with these options. */
function sit(host, from = {}, seed = 1) {
  const opened = from.moves
    ? fromRecord(blackjack, from)
    : startMatch(blackjack, { rules: 'casino', ...from });
  const account = bankroll.open(opened, host, from.moves ? {} : from);
  const random = randomFrom(seed, 0);
  const table = {
    match: account.match,
    book: () => account.book(table.match),
    view: () => table.match.game.view(table.match.state, 0),
    moves: () => table.match.game.moves(table.match.state),
    play(move) {
      table.match = advance(table.match, move);
      table.book();
      if (table.view().phase === 'shuffling') deal();
    },
    hands(count, bet = 'bet 10') {
      const end = roundsPlayed(table.view()) + count;
      while (roundsPlayed(table.view()) < end) {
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

/** The truth, worked out from the lines of play alone: distinct results, and stakes without one. */
function sumOf(lines) {
  const [results, stakes] = [new Map(), new Map()];
  for (const { options, moves, players } of lines) {
    let [state, path, deal] = [blackjack.start(options), players[0].ledger.id, ''];
    for (const move of moves) {
      const before = state;
      state = blackjack.play(state, move);
      path += `,${blackjack.formatMove(move)}`;
      if (before.phase === 'betting') deal = path;
      if (openRound(state)) stakes.set(deal, Math.max(stakes.get(deal) ?? 0, staked(state.round)));
      if (roundsPlayed(state) === roundsPlayed(before)) continue;
      results.set(path, state.round.settlement.net);
      stakes.set(deal, Infinity);
    }
  }
  const open = [...stakes.values()].filter(Number.isFinite).map((stake) => -stake);
  return [...results.values(), ...open].reduce((a, b) => a + b, 0);
}

test('whatever is copied, resumed or fails, the chips are the start plus each round once', () => {
  const step = fc.tuple(fc.nat(11), fc.nat(), fc.nat(3));
  const property = fc.property(fc.array(step, { minLength: 40, maxLength: 80 }), (steps) => {
    const host = device('{"version":1,"chips":5000}');
    const tables = [sit(host)];
    const records = [recordOf(tables[0].match)];
    for (const [kind, which, choice] of steps) {
      const table = tables[which % tables.length];
      if (kind === 0) tables.push(sit(host, { decks: 1 }, choice));
      else if (kind === 1) tables.push(sit(host, records[which % records.length]));
      else if (kind === 2) host.failing = !host.failing;
      else table.play(table.moves()[choice % table.moves().length]);
      records.push(recordOf(table.match));
    }
    host.failing = false;
    for (const table of [...tables, ...tables]) table.book();
    const truth = 5000 + sumOf(tables.map(({ match }) => match));
    expect(host.chips()).toBe(truth);
    for (const table of tables) expect(table.view().chips).toBe(truth);
  });
  fc.assert(property, { seed: 12, numRuns: 25 });
});

test('two games with the same deals are still two games', () => {
  const host = device();
  const [a, b] = [sit(host), sit(host)];
  expect(a.hands(3).net()).not.toBe(0);
  expect(b.hands(3).net()).toBe(a.net());
  expect(host.chips()).toBe(1000 + 2 * a.net());
});

test('a round played again in a copy counts once, and the person is told', () => {
  const host = device();
  const first = sit(host);
  const copy = recordOf(first.match);
  first.hands(3);
  sit(host, copy).hands(3);
  expect(host.chips()).toBe(1000 + first.net());
  expect(host.told.at(-1)).toContain('counts only once');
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

test('merging counts what two copies share once, in either order and however often', () => {
  const bare = '{"version":1,"chips":1750}';
  const here = device(bare);
  const game = sit(here).hands(5);
  const [exported, there] = [here.stored, device(here.stored)];
  const fork = sit(there, recordOf(game.match)).hands(4, 'bet 70');
  game.hands(3);
  const merged = bankroll.merge(here.stored, there.stored);
  const chips = (json) => JSON.parse(json).chips;
  expect(chips(merged)).toBe(1750 + sumOf([game.match, fork.match]));
  expect(chips(bankroll.merge(there.stored, here.stored))).toBe(chips(merged));
  for (const again of [bare, exported, merged]) expect(bankroll.merge(merged, again)).toBe(merged);
  expect(chips(bankroll.merge(undefined, merged))).toBe(chips(merged));
  expect(() => bankroll.merge(merged, '{"version":2,"chips":5}')).toThrow('newer Tapis');
});
