import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Card } from '../../../cards/card.ts';
import { parseCards as cards } from '../../../cards/notation.ts';
import type { Pile } from '../../../cards/pile.ts';
import { itemAt } from '../../../core/errors.ts';
import { advance, playMatch, startMatch, statesOf } from '../../../core/match.ts';
import { sum } from '../../../core/statistics.ts';
import { JASS_DECK } from '../contracts.ts';
import { bots } from '../schieber/levels.ts';
import { jass, singleRound } from '../schieber/rules.ts';
import { search, setUp } from '../schieber/search.ts';
import { viewOf } from '../schieber/situation.ts';
import { type JassView, seatToMove } from '../schieber/state.ts';
import { randomMatch } from '../schieber/testing.ts';
import { loadKernel } from './kernel.ts';
import { packCards } from './setup.ts';

const kernel = await loadKernel('schieber');

function sampleDeals(view: JassView, count: number, weighted = true): Pile[][] {
  setUp(kernel, view, view.seat ?? 0);
  if (!weighted) kernel.setTemperatures(0, 0);
  kernel.seedRandom(1);
  const bits = JASS_DECK.map((card) => [card, packCards([card])] as const);
  const handOf = (seat: number): Pile =>
    bits.filter(([, bit]) => kernel.dealtTo(seat) & bit).map(([card]) => card);
  return Array.from({ length: count }, (_, index) => {
    if (index % 4 === 0) expect(kernel.startWalk()).toBeTruthy();
    kernel.walk(100);
    return [0, 1, 2, 3].map(handOf);
  });
}

function share(deals: readonly Pile[][], seat: number, card: Card): number {
  return deals.filter((hands) => itemAt(hands, seat).includes(card)).length / deals.length;
}

test('on any sampled deal, the same moves are legal and bring the same view', () => {
  const moment = fc.integer({ min: 1, max: 36 });
  const scale = fc.constantFrom('modern', 'old');
  const property = fc.asyncProperty(fc.nat(), moment, scale, async (seed, left, meldScale) => {
    const match = await randomMatch(seed, { rounds: 1, meldScale }, seed % 4 === 0);
    const state = itemAt(statesOf(match), match.moves.length - left);
    const seat = seatToMove(state);
    const view = jass.view(state, seat);
    for (const dealt of sampleDeals(view, 3)) {
      let twin = singleRound(match.options, undefined, { forehand: state.round.forehand, dealt });
      for (const move of match.moves.slice(1, -left)) twin = advance(twin, move);
      const { hand, round, scores } = jass.view(twin.state, seat);
      expect({ hand, round, scores }).toEqual({
        hand: view.hand,
        round: view.round,
        scores: view.scores,
      });
    }
  });
  return fc.assert(property, { seed: 1, numRuns: 300 });
});

test('who discards on a trump lead has no trump, except perhaps the jack', () => {
  const hand = cards('H6 H7 S6 S7 S8 D6 D7 C6 C7');
  const view = viewOf({ hand, contract: 'hearts', trick: cards('HA D9') });
  const deals = sampleDeals(view, 400, false);
  expect(share(deals, 1, 'H9')).toBe(0);
  expect(share(deals, 1, 'H11')).toBeGreaterThan(0.3);
});

test('without evidence, every seat is as likely to hold a card', () => {
  const deals = sampleDeals(viewOf({ hand: cards('H6 H7 S6 S7 S8 D6 D7 C6 C7') }), 1500);
  for (const seat of [1, 2, 3]) expect(share(deals, seat, 'S11')).toBeCloseTo(1 / 3, 1);
});

test('whoever chose the trump suit is given its jack far more often than chance would', () => {
  const hand = cards('H6 H7 S6 S7 S8 D6 D7 C6 C7');
  const view = viewOf({ hand, contract: 'hearts', pushed: true });
  expect(share(sampleDeals(view, 400, false), 2, 'H11')).toBeLessThan(0.42);
  expect(share(sampleDeals(view, 400), 2, 'H11')).toBeGreaterThan(0.55);
});

test('the earlier rounds of a game show how the others play, which locates their cards better', async () => {
  const start = startMatch(jass, { rounds: 10, target: undefined, melds: false });
  const match = await playMatch(start, Array(4).fill(bots.medium), { seed: 1 });
  const turns = statesOf(match).filter(
    ({ phase, history, round }) =>
      phase === 'playing' && history.length >= 3 && round.tricks.length === 4,
  );
  const found = async (history) => {
    const shares = [];
    for (const state of turns) {
      const view = jass.view(state, seatToMove(state));
      const shareOf = await search.sampleHands({ ...view, history: history(view) }, 1, 128);
      for (const [seat, hand] of state.hands.entries()) {
        if (seat !== view.seat) shares.push(...hand.map((card) => shareOf(seat, card)));
      }
    }
    return sum(shares) / shares.length;
  };
  const [recalled, forgotten] = [await found((view) => view.history), await found(() => [])];
  expect(recalled).toBeGreaterThan(forgotten);
});
