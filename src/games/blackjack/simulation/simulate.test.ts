import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stack } from '../../../cards/shuffle-move.ts';
import { QuickRandom } from '../../../core/quick-random.ts';
import { bots } from '../bots.ts';
import { fullShoe } from '../casino/table.ts';
import { hiLoCount } from '../counting.ts';
import { strategyChart } from '../odds/chart.ts';
import { readFromShoe } from '../odds/notation.ts';
import { blackjack } from '../rules.ts';
import { playbookOf } from './playbook.ts';
import { PackedTable } from './round.ts';
import { PackedShoe } from './shoe.ts';
import { playSimpleHand } from './simple.ts';
import { simulateCasino, simulateSimple } from './simulate.ts';

/** Notes what it deals. Half the time it repeats the first card, so that splits are common. */
class NotingShoe extends PackedShoe {
  dealt = [];
  pairs = undefined;
  draw() {
    const repeats = this.dealt.length > 1 && this.dealt.length < 8 && this.pairs?.below(2);
    this.dealt.push(repeats ? this.dealt[0] : super.draw());
    return this.dealt.at(-1);
  }
}

/** The same cards under the plain rules, played by the chart. */
function replay(options, values) {
  let state = blackjack.start(options);
  const shoe = fullShoe(state.options.decks ?? 1);
  state = blackjack.play(state, {
    shuffled: stack(shoe, readFromShoe([values.join(' ')], shoe)[0]),
  });
  while (state.phase !== 'over') {
    state = blackjack.play(state, bots.hard(state, { moves: blackjack.moves(state) }));
  }
  return state;
}

test.each([
  { decks: 6 },
  { decks: 4, h17: true, surrender: true, das: false, maxHands: 3, pays: '6:5' },
  { decks: 4, holeCard: false, surrender: true, maxHands: 2 },
])('a packed round takes the same cards and pays the same as the rules, with %j', (rules) => {
  const chart = strategyChart(rules);
  const book = playbookOf(chart);
  const property = fc.property(fc.nat(), fc.boolean(), (seed, pairs) => {
    const random = new QuickRandom(seed, 0);
    const shoe = Object.assign(new NotingShoe(rules.decks, random), {
      pairs: pairs ? random : undefined,
    });
    const net = new PackedTable(chart.table, book, shoe).playRound();
    const { round, seen } = replay({ ...rules, hands: 1 }, shoe.dealt);
    expect([net, shoe.dealt.length]).toEqual([round.settlement.net, seen.length]);
    if (!pairs) expect(shoe.running).toBe(hiLoCount(seen, rules.decks).running);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a packed hand of the sheet's game ends as the rules say", () => {
  const property = fc.property(fc.nat(), (seed) => {
    const deck = new NotingShoe(1, new QuickRandom(seed, 0));
    const won = playSimpleHand(deck) > 0;
    expect(replay({ hands: 1 }, deck.dealt).result).toBe(won ? 'won' : 'lost');
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a packed shoe that runs out in mid-round deals the discards, and not the cards in play', () => {
  const shoe = new PackedShoe(1, new QuickRandom(1, 0));
  const draw = (count) => Array.from({ length: count }, () => shoe.draw()).sort();
  const discards = draw(40);
  shoe.startRound();
  draw(12);
  expect(draw(40)).toEqual(discards);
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
