import { describe, expect, test } from 'vitest';
import { without } from '../../src/cards/pile.ts';
import { simulateBataille } from '../../src/games/bataille/simulation/simulate.ts';
import { fullShoe } from '../../src/games/blackjack/casino/table.ts';
import {
  analyseCount,
  correlation,
  deriveCounter,
} from '../../src/games/blackjack/counting/analysis.ts';
import { systemNamed } from '../../src/games/blackjack/counting/systems.ts';
import { rowName, strategyChart } from '../../src/games/blackjack/odds/chart.ts';
import { readFromShoe } from '../../src/games/blackjack/odds/notation.ts';
import { casinoOdds, simpleOdds, tableOdds } from '../../src/games/blackjack/odds/odds.ts';
import { noReference, reference } from './reference.ts';

const read = (name) => (noReference ? {} : JSON.parse(reference(name)));
const {
  simpleWin,
  simpleHands = [],
  tables = [],
  hands = [],
  chartSixDecks,
} = read('blackjack.json');
const counting = read('blackjack-counting.json');
const { statistics = [] } = read('bataille.json');

/** The reference names a table by its flags. */
function tableFrom(flags) {
  const value = (flag) => new RegExp(`${flag} (\\S+)`).exec(flags)?.[1];
  return {
    decks: Number(value('--decks')),
    maxHands: value('--max-hands'),
    pays: value('--pays'),
    double: value('--double'),
    resplitAces: flags.includes('--resplit-aces'),
    h17: flags.includes('--h17'),
    surrender: flags.includes('--surrender'),
    das: !flags.includes('--no-das'),
    holeCard: !flags.includes('--no-hole-card'),
  };
}

function closeTo(actions) {
  return Object.fromEntries(
    Object.entries(actions).map(([name, value]) => [name, expect.closeTo(value, 10)]),
  );
}

describe.skipIf(noReference)('Blackjack', () => {
  test("the sheet's game", () => {
    expect(simpleOdds().actions.draw).toBeCloseTo(simpleWin, 10);
  });

  test.each(simpleHands)("the sheet's hand $hand", ({ hand, actions }) => {
    const [cards] = readFromShoe([hand.join(' ')], fullShoe(1));
    expect(simpleOdds(cards).actions).toEqual(closeTo(actions));
  });

  test.each([...tables, ...(counting.tables ?? [])])('the table $table', ({ table, ev }) => {
    expect(tableOdds(tableFrom(table)).ev).toBeCloseTo(ev, 10);
  });

  test.each(hands)('$hand against $up at $table', ({ table, hand, up, shoe, actions }) => {
    const rules = tableFrom(table);
    const full = fullShoe(rules.decks);
    const values = shoe?.flatMap((copies, place) => Array(copies).fill(place + 1));
    const left = values ? readFromShoe([values.join(' ')], full)[0] : full;
    const [cards, [upcard]] = readFromShoe([hand.join(' '), `${up}`], left);
    const odds = casinoOdds({ hand: cards, up: upcard, seen: without(full, left) }, rules);
    expect(odds.actions).toEqual(closeTo(actions));
  });

  test('the chart for six decks', () => {
    const rows = strategyChart().rows.map((row) => [rowName(row), row.entries.join(' ')]);
    expect(rows).toEqual(chartSixDecks);
  });
});

describe.skipIf(noReference)('counting at Blackjack', () => {
  const { hands: splits = [], removal = [], systems = [], hiLoIndices = [] } = counting;

  test.each(splits)('splitting $hand against $up at $table', ({ table, hand, up, actions }) => {
    const rules = tableFrom(table);
    const [cards, [upcard]] = readFromShoe([hand.join(' '), `${up}`], fullShoe(rules.decks));
    expect(casinoOdds({ hand: cards, up: upcard }, rules).actions).toMatchObject(closeTo(actions));
  });

  test.each(removal)('the effects of removal at $table', async ({ table, effects }) => {
    const found = await analyseCount(tableFrom(table));
    expect(found.effects).toEqual(effects.map((effect) => expect.closeTo(effect, 10)));
  });

  test.each(systems)('the system $name', ({ name, tags, ...published }) => {
    const tens = [0, 0, 0, 0, 0, 0, 0, 0, 0, -1];
    expect(systemNamed(name).tags).toEqual(tags);
    const betting = correlation(tags, removal[0].effects) - published.bettingCorrelation;
    const insurance = correlation(tags, tens) - published.insuranceCorrelation;
    expect(Math.max(Math.abs(betting), Math.abs(insurance))).toBeLessThan(0.01);
  });

  test("Hi-Lo's indices for six decks are within one of the published ones", async () => {
    const { plays } = await deriveCounter({ decks: 6 });
    expect(plays[0]).toMatchObject({ hand: 'insurance', index: 3 });
    for (const { index, ...play } of hiLoIndices) {
      const near = expect.toSatisfy((found) => Math.abs(found - index) <= 1);
      expect(plays).toContainEqual(expect.objectContaining({ ...play, index: near }));
    }
  });
});

describe.skipIf(noReference)('the Bataille simulator', () => {
  test.each(statistics)('$cards cards, $battle, $pickup', async (known) => {
    const { cards, battle, pickup, meanTricks, standardError, median } = known;
    const games = known.games / 10;
    const found = await simulateBataille({ cards, battle, pickup }, { games, seed: 1 });
    // A tenth of the games has ten times the variance, and the reference's own comes on top.
    expect(Math.abs(found.meanTricks - meanTricks)).toBeLessThan(3 * standardError * Math.sqrt(11));
    expect(found.medianTricks / median).toBeCloseTo(1, 1);
  });
});
