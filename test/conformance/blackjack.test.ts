import { describe, expect, test } from 'vitest';
import { without } from '../../src/cards/pile.ts';
import { simulateBataille } from '../../src/games/bataille/simulation/simulate.ts';
import { fullShoe } from '../../src/games/blackjack/casino/table.ts';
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
const { statistics = [] } = read('bataille.json');

/** The reference names a table by its flags. */
function tableFrom(flags) {
  const value = (flag) => new RegExp(`${flag} (\\S+)`).exec(flags)?.[1];
  return {
    decks: Number(value('--decks')),
    maxHands: value('--max-hands'),
    pays: value('--pays'),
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

  test.each(tables)('the table $table', ({ table, ev }) => {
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
