import fc from 'fast-check';
import { expect, test } from 'vitest';
import { itemAt } from '../../../core/errors.ts';
import { statesOf } from '../../../core/match.ts';
import type { JassOptions } from '../schieber/options.ts';
import { jass } from '../schieber/rules.ts';
import type { Choice } from '../schieber/search.ts';
import { setUpTable } from '../schieber/search.ts';
import type { JassState } from '../schieber/state.ts';
import { randomMatch } from '../schieber/testing.ts';
import { loadKernel } from './kernel.ts';
import { packCards, packMove } from './setup.ts';

const kernel = await loadKernel('schieber');

const houseRules = fc.record<Partial<JassOptions>>({
  rules: fc.constantFrom('plain', 'swisslos', 'undenufe-x4', 'pique-double'),
  melds: fc.constantFrom(true, true, true, false),
  meldScale: fc.constantFrom('modern', 'old'),
  sharedMelds: fc.boolean(),
  matchBonus: fc.boolean(),
  counting: fc.constantFrom('stoeck-melds-trick', 'stoeck-trick-melds'),
});

function startPacked(state: JassState): void {
  setUpTable(kernel, jass.view(state));
  kernel.startRound(...state.dealt.map(packCards));
}

/** Plays the match's cards in the kernel too, and checks at each turn what it takes for legal. */
function follow(states: readonly JassState[], moves: readonly unknown[]): void {
  for (const [index, move] of moves.entries()) {
    const [state, next] = [itemAt(states, index), itemAt(states, index + 1)];
    if (state.phase === 'calling' && next.round.contract) startPacked(next);
    if (state.phase !== 'playing') continue;
    expect(kernel.legalCards()).toBe(packCards(jass.moves(state) as never));
    kernel.playCard(packMove(move as Choice));
  }
}

test('the packed rules allow the same cards and score the same points as the plain ones', () => {
  const property = fc.asyncProperty(
    fc.nat(),
    houseRules,
    fc.boolean(),
    async (seed, rules, rich) => {
      const match = await randomMatch(seed, { ...rules, rounds: 1 }, rich);
      follow(statesOf(match), match.moves);
      expect([kernel.roundPoints(0), kernel.roundPoints(1)]).toEqual(match.state.scores);
    },
  );
  return fc.assert(property, { seed: 1, numRuns: 500 });
});

test('the same team reaches the target first', () => {
  const target = fc.integer({ min: 1, max: 300 });
  const property = fc.asyncProperty(fc.nat(), houseRules, target, async (seed, rules, target) => {
    const match = await randomMatch(seed, { ...rules, target }, seed % 2 === 0);
    follow(statesOf(match), match.moves);
    expect(kernel.gameWinner()).toBe(match.state.winner);
  });
  return fc.assert(property, { seed: 2, numRuns: 400 });
});

function minimax(state: JassState): number {
  const seat = jass.turn(state);
  if (typeof seat !== 'number') return state.scores[0] - state.scores[1];
  const leads = jass.moves(state).map((move) => minimax(jass.play(state, move)));
  return seat % 2 === 0 ? Math.max(...leads) : Math.min(...leads);
}

test('the endgame solver agrees with a plain exhaustive search', () => {
  const cardsLeft = fc.integer({ min: 1, max: 12 });
  const property = fc.asyncProperty(fc.nat(), houseRules, cardsLeft, async (seed, rules, left) => {
    const match = await randomMatch(seed, { ...rules, rounds: 1 });
    const states = statesOf(match);
    follow(states, match.moves.slice(0, -left));
    kernel.solveRound();
    expect(kernel.roundPoints(0) - kernel.roundPoints(1)).toBe(
      minimax(itemAt(states, match.moves.length - left)),
    );
  });
  return fc.assert(property, { seed: 3, numRuns: 80 });
});

test('every random round is worth 157 points', () => {
  setUpTable(kernel, jass.view(jass.start({ melds: false, matchBonus: false, rounds: 1 })));
  expect(kernel.playRandomRounds(10_000)).toBe(157 * 10_000);
});
