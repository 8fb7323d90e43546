import { describe, expect, test } from 'vitest';
import { without } from '../../../cards/pile.ts';
import { fullShoe } from '../casino/table.ts';
import { blackjack } from '../rules.ts';
import { points } from '../score.ts';
import { chartValue, strategyChart } from './chart.ts';
import { readFromShoe } from './notation.ts';
import { casinoOdds, simpleOdds, tableOdds } from './odds.ts';

function odds(ranks, upcard, table = {}, out = '') {
  const [hand, [up], seen] = readFromShoe([ranks, upcard, out], fullShoe(table.decks ?? 6));
  return casinoOdds({ hand, up, seen }, table);
}

test("best play wins 47.09121006 % of the sheet's game", () => {
  expect(simpleOdds().actions.draw).toBeCloseTo(0.4709121006, 10);
});

test("a split agrees with Eric Farmer's calculator", () => {
  expect(odds('8 8', 'K')).toMatchObject({
    best: 'split',
    actions: { split: expect.closeTo(-0.4748937508, 9) },
  });
});

test('the cards that have gone change the best play', () => {
  expect(odds('K 6', 'K').best).toBe('draw');
  expect(odds('K 6', 'K', {}, '5 5 4').best).toBe('stand');
});

test('early surrender costs exactly half, and the other choices still face the peek', () => {
  const [early, late] = [odds('K 6', 'A', { earlySurrender: true }), odds('K 6', 'A')];
  const blackjack = 95 / 309;
  expect(early.actions.surrender).toBe(-0.5);
  expect(early.actions.draw).toBeCloseTo((1 - blackjack) * late.actions.draw - blackjack, 12);
  expect(odds('K 3 3', 'A', { earlySurrender: true })).toEqual(odds('K 3 3', 'A'));
});

test("with original bets only, a round is worth what the peeking table's is", () => {
  const table = { decks: 1, surrender: true, resplitAces: true };
  const { ev } = tableOdds({ ...table, holeCard: false, originalBetsOnly: true });
  expect(ev).toBeCloseTo(tableOdds(table).ev, 14);
});

test('insurance is valued under an ace, by the tens that are unseen', () => {
  expect(odds('K K', 'A', { decks: 1 }, '5 5').insurance).toBeCloseTo((3 * 14) / 47 - 1, 14);
  expect(odds('K K', 'K')).not.toHaveProperty('insurance');
});

describe('against every order of a small shoe, dealt by the rules themselves', () => {
  /** Deals one card at a time, branching on its value, and lets `choose` play. */
  function average(state, unseen, choose) {
    if (state.round.settlement) return state.round.settlement.net / 10;
    if (state.phase === 'playing')
      return average(blackjack.play(state, choose(state)), unseen, choose);
    let total = 0;
    for (const value of new Set(unseen.map(points))) {
      const alike = unseen.filter((card) => points(card) === value);
      // Declining changes nothing, but makes the dealer go on with the one card that he is given.
      const next = blackjack.play({ ...state, phase: 'insuring', shoe: [alike[0]] }, 'decline');
      total += (alike.length / unseen.length) * average(next, without(unseen, [alike[0]]), choose);
    }
    return total;
  }

  test.each([2, 3, 4])('splitting tens to %i hands, with no hole card', (maxHands) => {
    const table = { decks: 2, holeCard: false, maxHands };
    const rest = 'K K K K K 9 9 9 9 9 9 8 8 8 8 8 8 A';
    const [hand, [up], unseen] = readFromShoe(['K K', 'K', rest], fullShoe(2));
    const seen = without(fullShoe(2), [...hand, up, ...unseen]);
    const ready = { ...blackjack.start(table), phase: 'betting', shoe: [hand[0], up, hand[1]] };
    const splitOrStand = (state) => (blackjack.moves(state).includes('split') ? 'split' : 'stand');
    const expected = average(blackjack.play(ready, 'bet 10'), unseen, splitOrStand);
    expect(casinoOdds({ hand, up, seen }, table).actions.split).toBeCloseTo(expected, 12);
  });

  test.each([{}, { resplitAces: true }, { resplitAces: true, originalBetsOnly: true }])(
    'splitting aces, with %j',
    (rules) => {
      const table = { decks: 2, holeCard: false, ...rules };
      const rest = 'A A A K K K K K K K K 9 9 9 9 9 9 8 8 8';
      const [hand, [up], unseen] = readFromShoe(['A A', 'K', rest], fullShoe(2));
      const seen = without(fullShoe(2), [...hand, up, ...unseen]);
      const ready = { ...blackjack.start(table), phase: 'betting', shoe: [hand[0], up, hand[1]] };
      const expected = average(blackjack.play(ready, 'bet 10'), unseen, () => 'split');
      expect(casinoOdds({ hand, up, seen }, table).actions.split).toBeCloseTo(expected, 12);
    },
  );
});

test.each([
  ['SA SA', 'S2', { decks: 1 }, 'S1 is given twice'],
  ['A A A A', 'A', { decks: 1 }, 'that many of card "A"'],
  ['K Q 2', '5', {}, 'already bust, with 22'],
  ['K', '5', {}, 'at least two cards'],
  ['K X', '5', {}, 'unknown card "X"'],
])('%s against %s is refused', (hand, up, table, cause) => {
  expect(() => odds(hand, up, table)).toThrow(cause);
});

test('a shoe that may not last is refused, or flagged if only splits could empty it', () => {
  const leaving = (count) => fullShoe(1).slice(count);
  expect(() => tableOdds({ decks: 1 }, leaving(4))).toThrow('too few cards');
  expect(tableOdds({ decks: 1 }, leaving(16))).toEqual({
    ev: expect.toSatisfy(Number.isFinite),
    exact: false,
  });
});

test("a chart follows the table's rules, and gives away little to best play", () => {
  const chart = strategyChart({ h17: true, surrender: true });
  const againstAce = (kind, value) =>
    chart.rows.find((row) => row.kind === kind && row.value === value).entries.at(-1);
  const entries = [againstAce('hard', 11), againstAce('hard', 17), againstAce('pair', 8)];
  expect(entries).toEqual(['Dh', 'Rs', 'Rp']);
  expect(chart.ev - chartValue(chart)).toSatisfy((loss) => loss > 0 && loss < 1e-4);
});
