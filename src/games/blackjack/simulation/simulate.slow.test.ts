import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stack } from '../../../cards/shuffle-move.ts';
import { QuickRandom } from '../../../core/quick-random.ts';
import { seededRandom, shuffle } from '../../../core/random.ts';
import { bots } from '../bots.ts';
import { shapeOf } from '../casino/hand.ts';
import { activeHand } from '../casino/state.ts';
import { fullShoe, tableOf } from '../casino/table.ts';
import { counterAction, insures } from '../counting/plays.ts';
import { countAfter, isBalanced } from '../counting/systems.ts';
import { readFromShoe } from '../odds/notation.ts';
import { blackjack } from '../rules.ts';
import { points } from '../score.ts';
import { counterFor, simulateCasino } from './casino.ts';
import { PackedTable, RESULTS, WORST_LOSS } from './kernel.ts';
import { checkOptions } from './options.ts';
import { planOf } from './plan.ts';
import { PackedDeck, playSimpleHand, simulateSimple } from './simple.ts';

/** The count as the counter takes it from what the plain rules have shown. */
function countIn({ seen, options }, { system, levels }) {
  const count = countAfter(system, seen, options.decks);
  const whole = Math.floor(isBalanced(system) ? count.true : count.running);
  return Math.max(levels[0].count, Math.min(levels.at(-1).count, whole));
}

function counterMove(state, counter) {
  const count = countIn(state, counter);
  if (state.phase === 'insuring') return insures(counter, count) ? 'insure' : 'decline';
  const { round, options } = state;
  const hand = shapeOf(round.hands[activeHand(round, options)].cards.map(points));
  return counterAction(counter, hand, points(round.dealer[0]), blackjack.moves(state), count);
}

/** Every other shoe is sorted in stretches, so that splits and resplits are common. */
function shoeOf(decks, seed) {
  const cards = shuffle(fullShoe(decks), seededRandom(seed));
  if (seed % 2 === 0) return cards;
  const stretches = Array.from({ length: decks }, (_, at) => cards.slice(52 * at, 52 * at + 52));
  return stretches.flatMap((some) => some.sort((a, b) => points(a) - points(b)));
}

const ACES = { resplitAces: true, hitSplitAces: true };

test.each([
  {},
  { indices: 80, resplitAces: true, earlySurrender: true, system: 'halves' },
  { h17: true, surrender: true, das: false, maxHands: 3, pays: '6:5', hitSplitAces: true },
  { holeCard: false, surrender: true, maxHands: 2, double: '9-11', indices: 40, system: 'ko' },
  { holeCard: false, originalBetsOnly: true, earlySurrender: true, pays: '2:1', ...ACES },
])('the kernel deals, counts, plays and pays as the rules do, with %j', async (given) => {
  const options = checkOptions({ decks: 4, ...given });
  const counter = await counterFor(options);
  const plan = planOf(counter, options);
  const property = fc.property(fc.nat(), (seed) => {
    const shuffled = shoeOf(4, seed);
    const packed = new PackedTable(plan, new QuickRandom(1, 0), shuffled.map(points));
    const tally = packed.rounds;
    let state = blackjack.play(blackjack.start({ ...tableOf(options), chips: 1e6 }), { shuffled });
    while (state.phase === 'betting') {
      const level = countIn(state, counter) - plan.levels[0].count;
      state = blackjack.play(state, 'bet 10');
      while (!state.round.settlement) state = blackjack.play(state, counterMove(state, counter));
      tally[level * RESULTS + WORST_LOSS + state.round.settlement.net]++;
      packed.play(1);
      expect(packed.cardsDealt).toBe(state.seen.length);
    }
    expect(packed.rounds.join()).toBe(tally.join());
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("a packed hand of the sheet's game ends as the rules say", () => {
  class NotingDeck extends PackedDeck {
    dealt = [];
    draw() {
      this.dealt.push(super.draw());
      return this.dealt.at(-1);
    }
  }
  const property = fc.property(fc.nat(), (seed) => {
    const deck = new NotingDeck(new QuickRandom(seed, 0));
    const won = playSimpleHand(deck) > 0;
    const shuffled = stack(fullShoe(1), readFromShoe([deck.dealt.join(' ')], fullShoe(1))[0]);
    let state = blackjack.play(blackjack.start({ hands: 1 }), { shuffled });
    while (state.phase !== 'over') state = blackjack.play(state, bots.hard(state, {}));
    expect(state.result).toBe(won ? 'won' : 'lost');
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a shoe that runs out in mid-round deals the discards, and not the cards in play', async () => {
  const options = checkOptions({ decks: 1, others: 6 });
  const plan = planOf(await counterFor(options), options);
  // Seven players stand on 20 against 20, and then draw to more small cards than are left.
  const stacked = [...Array(16).fill(10), ...Array(36).fill(2)];
  const packed = new PackedTable(plan, new QuickRandom(1, 0), stacked);
  packed.play(2);
  // The 36 twos, and for the seats that had none to finish with, a few of the tens.
  expect(packed.cardsDealt).toSatisfy((dealt) => dealt > 36 && dealt <= 44);
});

test('other players take cards, and leave the odds off the top as they are', async () => {
  const options = checkOptions({ decks: 1, others: 3, penetration: 0 });
  const packed = new PackedTable(planOf(await counterFor(options), options), new QuickRandom(1, 0));
  packed.play(1);
  expect(packed.cardsDealt).toBeGreaterThanOrEqual(10);
  const given = { decks: 1, others: 3, penetration: 0 };
  const { low, exact, high } = await simulateCasino(given, { games: 2_000_000, seed: 1 });
  expect([low < exact, exact < high]).toEqual([true, true]);
});

test.each([
  { ...ACES, earlySurrender: true, double: '10-11' },
  { holeCard: false, earlySurrender: true, pays: '2:1', hitSplitAces: true },
  { holeCard: false, originalBetsOnly: true, surrender: true, pays: '1:1', double: '9-11' },
])('real rounds agree with the exact value, with %j', async (rules) => {
  const games = 8_000_000;
  const found = await simulateCasino({ decks: 1, penetration: 0, ...rules }, { games, seed: 1 });
  expect(Math.abs(found.mean - found.exact)).toBeLessThan((3 * found.deviation) / Math.sqrt(games));
});

test('index plays and sitting out each add to what a ramp wins', async () => {
  const run = (more) =>
    simulateCasino({ decks: 2, ramp: '1,2,4,8', ...more }, { games: 6_000_000, seed: 1 });
  const [ramp, indexed, wonging] = [
    await run(),
    await run({ indices: 18 }),
    await run({ wong: 1 }),
  ];
  expect(indexed.low).toBeGreaterThan(ramp.high);
  expect(wonging.low).toBeGreaterThan(ramp.high);
  const favourable = wonging.byCount.filter(({ count }) => count >= 1);
  expect(wonging.played).toBe(favourable.reduce((total, { games }) => total + games, 0));
  expect(ramp.score * ramp.n0).toBeCloseTo(1e6, 3);
});

test.each([
  [{ ramp: '1,2', spread: 4 }, '--ramp or --spread'],
  [{ ramp: '1,two' }, 'each a whole number from 1 to 1000, not "1,two"'],
  [{ wong: 1, penetration: 0 }, 'would sit out for ever'],
])('%j is refused', (given, cause) => {
  expect(() => checkOptions(given)).toThrow(cause);
});

test('with a shuffle before each round, both games agree with their exact values', async () => {
  const settings = { games: 3_000_000, seed: 1 };
  const casino = await simulateCasino({ decks: 1, penetration: 0 }, settings);
  for (const { games, low, exact, high } of [casino, await simulateSimple(settings)]) {
    expect([games, low < exact, exact < high]).toEqual([3_000_000, true, true]);
  }
  expect(casino.deviation).toBeCloseTo(1.15, 1);
});

test('a Hi-Lo spread beats the house, and a larger bankroll is safer', async () => {
  const run = (bankroll) =>
    simulateCasino({ decks: 2, spread: 8, bankroll }, { games: 2_000_000, seed: 1 });
  const [small, large] = [await run(50), await run(500)];
  expect(small.low).toBeGreaterThan(0);
  expect(small.tripRuin).toSatisfy((risk) => large.tripRuin < risk && risk < small.ruin);
  expect(large.ruin).toBeCloseTo(small.ruin ** 10, 10);
});
