// The search in Coiffeur and Differenzler.

import { describe, expect, test } from 'vitest';
import { arena } from '../../../core/arena.ts';
import { randomPlayer } from '../../../core/game.ts';
import { playMatch, startMatch, statesOf } from '../../../core/match.ts';
import { seededRandom } from '../../../core/random.ts';
import { createCoach as coiffeurCoach } from '../coiffeur/coach.ts';
import { thresholdsOf } from '../coiffeur/row-values.ts';
import { coiffeur } from '../coiffeur/rules.ts';
import { setUpTable as setUpCoiffeur } from '../coiffeur/search.ts';
import { entryFor } from '../coiffeur/sheet.ts';
import { JASS_DECK } from '../contracts.ts';
import { createCoach as differenzlerCoach } from '../differenzler/coach.ts';
import { bots } from '../differenzler/levels.ts';
import { differenzler } from '../differenzler/rules.ts';
import { createPlayer, setUpTable as setUpDifferenzler } from '../differenzler/search.ts';
import { loadKernel } from './kernel.ts';
import { packCards, packMove } from './setup.ts';

function randomMatch(game, options, seed) {
  const start = startMatch(game, options);
  return playMatch(start, Array(start.players.length).fill(randomPlayer), { seed });
}

/** Plays a match's cards in the kernel too, and calls `check` after each round. */
async function follow(match, setUpTable, check) {
  const { game, moves } = match;
  const kernel = await loadKernel(game.name);
  const states = statesOf(match);
  for (const [index, move] of moves.entries()) {
    const [state, next] = [states[index], states[index + 1]];
    if (state.phase === 'playing') {
      expect(kernel.legalCards()).toBe(packCards(game.moves(state)));
      kernel.playCard(packMove(move));
      if (next.phase !== 'playing') check(kernel, next.history.at(-1));
    } else if (next.phase === 'playing') {
      setUpTable(kernel, game.view(next));
      kernel.startRound(...[...next.dealt, []].slice(0, 4).map(packCards));
    }
  }
}

function advise(coach, game, state, seed = 1) {
  const prompt = { moves: game.moves(state), random: seededRandom(seed) };
  return coach.advise(game.view(state, game.turn(state)), prompt);
}

/** Seat 0 gets `hand`, which makes it forehand if it holds the seven of diamonds. */
function dealt(game, hand, start = game.start()) {
  const own = hand.split(' ').map(game.parseMove);
  return game.play(start, { shuffled: [...new Set([...own, ...JASS_DECK])] });
}

describe('Coiffeur', () => {
  const coach = coiffeurCoach({ deals: 128 });
  const HEARTS = 'HJ H9 HA HK HQ H10 SA CA D7';

  test('the packed rules agree with the plain ones', async () => {
    for (let seed = 0; seed < 6; seed++) {
      await follow(await randomMatch(coiffeur, { rows: 10 }, seed), setUpCoiffeur, (kernel, it) =>
        expect(kernel.roundPoints(it.team) * it.multiplier).toBe(it.points),
      );
    }
  });

  test('a great hand takes the dearest joker, and every call is ranked', async () => {
    const advice = await advise(coach, coiffeur, dealt(coiffeur, HEARTS));
    expect([advice[0].move, advice.length]).toEqual(['hearts x8', 19]);
    expect(coach.mistake(advice.at(-1), advice[0]).en).toMatch(/gives away about \d+ points/);
  });

  test('forced to choose with nothing, it gives up a cheap row', async () => {
    const hand = dealt(coiffeur, 'S8 S10 SQ D7 DQ C8 C10 H8 HQ');
    const [best] = await advise(coach, coiffeur, Array(4).fill('pass').reduce(coiffeur.play, hand));
    expect(best.move).toBe('spades x1');
  });

  test('it passes a hand that does not suit its last row', async () => {
    const sheet = [1, 2, 3, 4, 5, 7, 8].map((row) => entryFor(0, row, 100));
    const [best] = await advise(
      coach,
      coiffeur,
      dealt(coiffeur, HEARTS, { ...coiffeur.start(), sheet }),
    );
    expect(best.move).toBe('pass');
  });

  /** The last round, in which seat 0 must play hearts and its team is `behind` by some points. */
  function lastRound(behind) {
    const rows = [1, 2, 3, 4, 5, 6, 7, 8];
    const sheet = [
      ...rows.filter((row) => row !== 4).map((row) => entryFor(0, row, 100)),
      ...rows.map((row) => entryFor(1, row, 100)),
    ];
    const start = { ...coiffeur.start(), sheet, scores: [3000, 3000 + behind] };
    return dealt(coiffeur, 'HJ H9 HA H6 SA S7 C8 C9 D7', start);
  }

  test('in the last round, the chance to win is that of making up the gap', async () => {
    const chances = [];
    for (const behind of [40, 480, 800, 1100]) {
      const state = coiffeur.play(lastRound(behind), 'hearts x4');
      const [card] = await advise(coach, coiffeur, state);
      const calls = await advise(coach, coiffeur, lastRound(behind));
      expect(card.verdict.en).toMatch(/to win the game$/);
      expect(
        Math.abs(calls.find(({ move }) => move !== 'pass').winChance - card.winChance),
      ).toBeLessThan(0.2);
      chances.push(card.winChance);
    }
    expect([chances[0], chances[3]]).toEqual([1, 0]);
    expect(chances[1]).toBeGreaterThan(chances[2] + 0.1);
    expect(chances[2]).toBeGreaterThan(0);
  });

  test("the defenders' chance is the rest", async () => {
    const state = ['hearts x4', 'H11'].reduce(coiffeur.play, lastRound(40));
    expect((await advise(coach, coiffeur, state))[0].winChance).toBe(0);
  });

  test('a pass is worth less when the opponents have much to gain from a look', () => {
    const first = (theirs) =>
      thresholdsOf([0, 1, 0, 1].map((team) => ({ team, gains: team ? theirs : [-50, 50] })))[0];
    expect(first([-400, 400])).toBeLessThan(first([-10, 10]) - 100);
  });
});

describe('Differenzler', () => {
  const coach = differenzlerCoach({ deals: 64 });

  test.each([3, 4])('for %d, the packed rules agree with the plain ones', async (players) => {
    const match = await randomMatch(differenzler, { players, rounds: 40, exactBonus: true }, 1);
    await follow(
      match,
      setUpDifferenzler,
      (kernel, { predictions, differences, taken, tricks }) => {
        expect(predictions.map((it, seat) => kernel.roundDifference(seat, it))).toEqual(
          differences,
        );
        const bonus = (seat) => (tricks.some(({ winner }) => winner === seat) ? -10 : 0);
        expect(taken.map((it, seat) => kernel.roundDifference(seat, it))).toEqual(
          taken.map((_, seat) => bonus(seat)),
        );
      },
    );
  });

  test.each([
    ['HJ H9 HA HK HQ H10 SA CA D7', 115, 157],
    ['S6 S7 S8 D6 D7 D8 C6 C7 C8', 0, 0],
  ])('with %s it predicts %d to %d', async (hand, least, most) => {
    const state = differenzler.play(dealt(differenzler, hand), 'trump hearts');
    const advice = await advise(coach, differenzler, state);
    const points = Number(advice[0].move.split(' ')[1]);
    expect([points >= least && points <= most, advice.length]).toEqual([true, 158]);
  });

  test.each([{ players: 3 }, { open: true }])(
    'with %j, the coach ranks the legal moves at every turn',
    async (options) => {
      const match = await randomMatch(differenzler, { ...options, rounds: 1 }, 2);
      for (const state of statesOf(match).slice(2, -1)) {
        const advice = await advise(coach, differenzler, state);
        expect(advice.map(({ move }) => move).sort()).toEqual(
          [...differenzler.moves(state)].sort(),
        );
        expect(advice.every(({ value }) => value <= 0 && value >= -157)).toBe(true);
      }
    },
  );

  function shortGame(seed) {
    const start = startMatch(differenzler, { rounds: 2, open: true });
    return playMatch(start, Array(4).fill(bots.medium), { seed });
  }

  test('in the last round it accepts a larger difference to win more often', async () => {
    // Two cards are close in points here, so it takes more deals to tell them apart.
    const coach = differenzlerCoach({ deals: 1024 });
    const state = statesOf(await shortGame(31))[71];
    const forGame = await advise(coach, differenzler, state);
    const forPoints = await advise(coach, differenzler, {
      ...state,
      options: { ...state.options, rounds: 12 },
    });
    expect(forPoints[0].winChance).toBeUndefined();
    const closest = forGame.find(({ move }) => move === forPoints[0].move);
    expect(forGame[0].winChance).toBeGreaterThan(closest.winChance + 0.3);
    expect(coach.mistake(closest, forGame[0]).en).toMatch(/^lowers the chance to win/);
  });

  test('at the last card of an open game, it knows who wins', async () => {
    for (let seed = 0; seed < 12; seed++) {
      const match = await shortGame(seed);
      const last = statesOf(match).at(-2);
      const [{ winChance }] = await advise(coach, differenzler, last);
      const { winners } = differenzler.outcome(match.state);
      expect(winChance).toBe(Number(winners.includes(differenzler.turn(last))));
    }
  });

  test('even on 64 deals a move, it misses by less than medium', async () => {
    const quick = createPlayer({ deals: 64 });
    const { means } = await arena(differenzler, quick, bots.medium, { games: 120, seed: 1 });
    expect(means[0].mean).toBeLessThan(means[1].mean);
  });
});
