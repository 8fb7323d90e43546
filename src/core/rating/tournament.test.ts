import { describe, expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { itemAt } from '../errors.ts';
import { randomPlayer } from '../game.ts';
import { seededRandom } from '../random.ts';
import { Lead, Ratio } from '../statistics.ts';
import { faultCount } from './faults.ts';
import { drawSeed, hashedRandom } from './seeds.ts';
import { tournament } from './tournament.ts';

/** Each seat names a number, and the highest wins. With luck, a die is first added to each. */
function highest({ seats = 2, luck = true, ...rest } = {}) {
  const totals = ({ dice, named }) => named.map((it, seat) => it + (dice?.[seat] ?? 0));
  return {
    name: 'highest',
    options: () => ({}),
    seats: () => seats,
    start: () => ({ named: [] }),
    turn: ({ dice, named }) =>
      luck && !dice ? 'chance' : named.length < seats ? named.length : undefined,
    moves: () => [1, 2, 3, 4, 5, 6],
    chance: (_state, random) => Array.from({ length: seats }, () => random(6)),
    play: (state, move) =>
      Array.isArray(move) ? { ...state, dice: move } : { ...state, named: [...state.named, move] },
    view: () => ({}),
    outcome(state) {
      const all = totals(state);
      return { winners: [...all.keys()].filter((seat) => all[seat] === Math.max(...all)) };
    },
    formatMove: String,
    ...rest,
  };
}

const always = (move) => () => move;
const never = () => new Promise(() => {});

describe('a tournament', () => {
  test.each([2, 3, 4])('ranks at %i seats, and marks equals', async (seats) => {
    const players = { low: always(1), twin: always(4), top: always(6), other: always(4) };
    const { games, standings } = await tournament(highest({ seats }), players, {
      games: 99,
      seed: 1,
    });
    expect(games).toBe(6 * 100);
    expect(standings.map((it) => [it.name, it.rank, it.worstRank, it.games])).toEqual([
      ['top', 1, 1, 300],
      ['twin', 2, 3, 300],
      ['other', 2, 3, 300],
      ['low', 4, 4, 300],
    ]);
    // The same deals from both sides leave no luck between equals.
    expect(standings[1].against.slice(1, 3)).toEqual([null, expect.closeTo(0.5, 9)]);
    expect(standings[0].against[3] + standings[3].against[0]).toBeCloseTo(1, 9);
  });

  test('seldom tells equal players apart', async () => {
    const players = Object.fromEntries([...'abcdef'].map((name) => [name, randomPlayer]));
    let [apart, held] = [0, 0];
    for (let seed = 0; seed < 60; seed++) {
      const { standings } = await tournament(highest(), players, { games: 40, seed });
      if (standings.some(({ rank, worstRank }) => rank > 1 || worstRank < 6)) apart++;
      held += standings.filter(({ low, high }) => low <= 0.5 && high >= 0.5).length;
    }
    expect(apart).toBeLessThanOrEqual(3);
    expect(held / 360).toBeGreaterThan(0.94);
  });

  test("ranks by the game's own measure, the lowest first if it says so", async () => {
    const measure = { name: 'cost', lowestWins: true, of: ({ named }) => named };
    const game = highest({ seats: 3, rating: () => ({ options: {}, measure }) });
    const result = await tournament(game, { dear: always(5), cheap: always(2) }, { games: 30 });
    expect(result).toMatchObject({
      measure: 'cost',
      standings: [
        { name: 'cheap', rank: 1, score: 2, against: [null, -3] },
        { name: 'dear', rank: 2, score: 5 },
      ],
    });
    expect(await arena(game, always(5), always(2), { games: 4 })).toMatchObject({
      share: 0,
      means: [{ mean: 5 }, { mean: 2 }],
    });
  });

  test('takes no repeated game for evidence, nor does the arena', async () => {
    const [game, a, b] = [highest({ luck: false }), always(6), always(1)];
    const { repeated, standings } = await tournament(game, { a, b }, { games: 100 });
    expect(repeated).toBe(98);
    expect(standings[0]).toMatchObject({ score: 1, rank: 1, worstRank: 2 });
    const [many, two] = await Promise.all([100, 2].map((games) => arena(game, a, b, { games })));
    expect(many).toEqual({ ...two, games: 100, repeated: 98, low: expect.closeTo(two.low, 9) });
    expect(standings[0].low).toBeCloseTo(two.low, 9);
  });

  test('stops at once, with the games so far', async () => {
    const stop = new AbortController();
    let asked = 0;
    const stuck = () => {
      if (++asked < 7) return 1;
      stop.abort();
      return never();
    };
    const settings = { games: 100, signal: stop.signal };
    expect((await tournament(highest(), { stuck, b: always(2) }, settings)).games).toBe(6);
  });

  test('rates two players as the arena does', async () => {
    const settings = { games: 60, seed: 3 };
    const { standings } = await tournament(highest(), { a: always(5), b: randomPlayer }, settings);
    const { score: share, low, high } = standings[0];
    expect(await arena(highest(), always(5), randomPlayer, settings)).toEqual({
      games: 60,
      share,
      low,
      high,
    });
  });

  test('places a clear winner of a short run first alone', async () => {
    // Each game is another, as with openings, and the second loses only to the first.
    const openings = async function* () {
      for (let deal = 0; ; deal++) yield [[deal, deal]];
    };
    const game = highest({ rating: () => ({ options: {}, openings }) });
    const weak = [...'abcdefghijk'].map((name) => [name, (_, { random }) => 1 + random(4)]);
    const players = { ...Object.fromEntries(weak), top: always(6), second: always(5) };
    const { standings } = await tournament(game, players, { games: 10, seed: 1 });
    expect(standings[0]).toMatchObject({
      name: 'top',
      score: 1,
      games: 120,
      rank: 1,
      worstRank: 1,
    });
    expect(standings.at(-1).rank).toBeLessThan(5);
  });

  test.each([2, 5])(
    'seldom tells equals apart on %i deals, though each has its favourites',
    async (deals) => {
      // On a given deal a player names the same number against everyone.
      const game = highest({ view: ({ dice }) => dice });
      let apart = 0;
      for (let seed = 0; seed < 100; seed++) {
        const players = [...'abcdefgh'].map((name, index) => [
          name,
          ([one, two]) => 1 + hashedRandom(seed, `${index} ${one} ${two}`)(6),
        ]);
        const { standings } = await tournament(game, Object.fromEntries(players), {
          games: 2 * deals,
          seed,
        });
        if (standings.some(({ rank, worstRank }) => rank > 1 || worstRank < 8)) apart++;
      }
      expect(apart).toBeLessThanOrEqual(8);
    },
  );

  test('places last a player that forfeits, and counts its games for nobody', async () => {
    let asked = 0;
    const fading = () => (++asked > 30 ? itemAt([], 0) : 6);
    const [good, settings] = [
      { a: always(4), b: always(3) },
      { games: 30, seed: 1 },
    ];
    const { standings } = await tournament(
      highest(),
      { ...good, fading, lost: always(7) },
      settings,
    );
    const without = await tournament(highest(), good, settings);
    const figures = ({ name, rank, games, score, low }) => [name, rank, games, score, low];
    expect(standings.slice(0, 2).map(figures)).toEqual(without.standings.map(figures));
    const last = { rank: 3, worstRank: 4, score: 0, forfeited: true };
    expect(standings.slice(2)).toMatchObject([last, last]);
  });

  test('draws a seed of 53 bits, all of which decide the cards', () => {
    expect(Math.max(...Array.from({ length: 64 }, drawSeed))).toBeGreaterThan(2 ** 52);
    const first = (seed) => hashedRandom(seed, 'cards 0')(2 ** 32);
    expect(new Set([1, 1 + 2 ** 32, 1 + 2 ** 52].map(first)).size).toBe(3);
  });

  test('refuses a lone player', async () => {
    await expect(tournament(highest(), { a: always(1) }, { games: 2 })).rejects.toThrow('not 1');
  });
});

describe('a fault', () => {
  async function faultsOf(bad, milliseconds = 60_000) {
    const settings = { games: 50, seed: 1, milliseconds };
    const { standings } = await tournament(highest(), { bad, good: always(6) }, settings);
    return standings.find(({ name }) => name === 'bad');
  }

  test.each([
    ['illegal', always(7), { illegal: 50, skipped: 0 }, '7'],
    ['unreadable', always(undefined), { unreadable: 20 }, 'undefined'],
    ['crash', () => itemAt([], 0), { crash: 20 }, 'RangeError: No item at 0 among 0'],
  ])('that is %s is counted and explained', async (kind, bad, faultsByKind, sent) => {
    expect(await faultsOf(bad)).toMatchObject({
      forfeited: true,
      faultsByKind,
      firstFault: { kind, seat: 0, view: {}, sent, expected: [...'123456'] },
    });
  });

  test('of lateness is waited for five times, and to the end of that deal', async () => {
    expect((await faultsOf(never, 5)).faultsByKind).toMatchObject({ late: 6, skipped: 0 });
  });

  test('now and then is forgiven', async () => {
    let asked = 0;
    const { faultsByKind } = await faultsOf(() => (++asked % 2 === 0 ? itemAt([], 0) : 1));
    expect([faultsByKind.crash, faultCount({ faults: faultsByKind })]).toEqual([25, 25]);
  });
});

describe('statistics', () => {
  test.each([
    [2, 12.706],
    [5, 2.776],
    [12, 2.201],
  ])("a mean of %i trials has Student's interval", (count, quantile) => {
    const ratio = new Ratio();
    for (let value = 0; value < count; value++) ratio.add(value, 1);
    const { mean, high } = ratio.mean();
    expect((high - mean) / Math.sqrt((count + 1) / 12)).toBeCloseTo(quantile, 2);
  });

  test('luck passes for a lead at most 5 times in 100, and three wins prove nothing', () => {
    const random = seededRandom(1);
    const pValue = (leads) => {
      const lead = new Lead();
      for (const value of leads) lead.addGroup([value]);
      return lead.pValue();
    };
    const trial = () => pValue(Array.from({ length: 200 }, () => random(21) - 10));
    const fooled = Array.from({ length: 1000 }, trial).filter((it) => it < 0.05).length;
    expect(fooled).toBeGreaterThan(20);
    expect(fooled).toBeLessThanOrEqual(50);
    expect(pValue([1, 1, 1])).toBeGreaterThan(0.05);
  });
});
