import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aceHigh, deck } from '../../../cards/card.ts';
import { QuickRandom } from '../../../core/quick-random.ts';
import { seededRandom, shuffle } from '../../../core/random.ts';
import { sum } from '../../../core/statistics.ts';
import { bataille } from '../rules.ts';
import { Duel } from './duel.ts';
import { Melee } from './melee.ts';
import { DRAW, ENDLESS, playOut } from './packed.ts';
import { simulateBataille } from './simulate.ts';

function byTheRules(options) {
  let state = bataille.start(options);
  while (!state.ending) state = bataille.play(state, 'flip');
  const { result, winner } = state.ending;
  return result === 'endless' ? [ENDLESS] : [winner ?? DRAW, state.tricks];
}

test.each([
  [Duel, 2],
  [Melee, 6],
])('%o ends every deal as the rules do', (Packed, players) => {
  const property = fc.property(
    fc.array(fc.integer({ min: 1, max: Math.floor(32 / players) }), {
      minLength: 2,
      maxLength: players,
    }),
    fc.constantFrom('simple', 'classic', 'three-down'),
    fc.constantFrom('loses', 'draw'),
    fc.constantFrom('winner-first', 'last-pair-first', 'seat-order'),
    fc.nat(),
    (sizes, battle, runOut, pickup, seed) => {
      // The lowest ranks only, so that battles are many.
      const lowest = deck(32).toSorted((a, b) => aceHigh(a) - aceHigh(b));
      const cards = shuffle(lowest.slice(0, sum(sizes)), seededRandom(seed));
      const ranks = Uint8Array.from(cards, aceHigh);
      const piles = sizes.map((size) => cards.splice(0, size).join(' ')).join(' / ');
      const options = bataille.options({ piles, battle, runOut, pickup });
      const game = new Packed(options, new QuickRandom(seed, 0));
      game.deal(ranks, sizes);
      const result = playOut(game, true);
      expect(result === ENDLESS ? [result] : [result, game.tricks]).toEqual(byTheRules(options));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 600 });
});

test('both packed games make the same of a random pick-up', () => {
  const options = bataille.options({ pickup: 'random' });
  const [duel, melee] = [Duel, Melee].map((Packed) => {
    const random = new QuickRandom(1, 0);
    const [game, ranks] = [new Packed(options, random), Uint8Array.from(deck(32), aceHigh)];
    const lengths = Array.from({ length: 10_000 }, () => {
      random.shuffle(ranks, 32);
      game.deal(ranks, [16, 16]);
      playOut(game, false);
      return game.tricks;
    });
    return sum(lengths) / lengths.length;
  });
  expect(duel / melee).toBeCloseTo(1, 1);
});

test.each([{}, { cards: 52, players: 3, battle: 'classic' }])(
  'the longest deal replays, with %j',
  async (options) => {
    const { longest, histogram, byAces, endless } = await simulateBataille(options, {
      games: 3000,
      seed: 1,
    });
    expect(byTheRules({ ...options, piles: longest.piles })[1]).toBe(longest.tricks);
    expect(sum(histogram.map(({ games }) => games))).toBe(Math.round(3000 * (1 - endless)));
    expect(byAces.map(({ wins }) => wins)).toEqual(byAces.map(({ wins }) => wins).toSorted());
  },
);

test('a cycle too long to close is given up, by the rules and the simulator alike', async () => {
  const options = { cards: 52, players: 3, pickup: 'last-pair-first' };
  const { piles } = bataille.play(bataille.start(options), {
    shuffled: shuffle(deck(), seededRandom(1)),
  });
  const deal = { ...options, piles: piles.map((pile) => pile.join(' ')).join(' / ') };
  let state = bataille.start(deal);
  while (!state.ending) state = bataille.play(state, 'flip');
  expect([state.tricks, state.ending]).toEqual([50_000, { result: 'endless', cycle: undefined }]);
  expect(await simulateBataille(deal, { games: 1 })).toMatchObject({ endless: 1 });
});

test('when no game ends, there is no length', async () => {
  const piles = 'S11 S7 S9 / S8 S10';
  expect(byTheRules({ piles })).toEqual([ENDLESS]);
  const result = await simulateBataille({ piles }, { games: 3 });
  expect(result).toMatchObject({ endless: 1, meanTricks: undefined, histogram: [] });
});
