// The coach is as sure as it has reason to be.

import { describe, expect, test } from 'vitest';
import { parseCards } from '../../../cards/notation.ts';
import { advance, playMatch, startMatch, statesOf } from '../../../core/match.ts';
import { pick, seededRandom } from '../../../core/random.ts';
import { sum } from '../../../core/statistics.ts';
import { UNDER_TRUMP } from '../differenzler/state.ts';
import * as library from '../index.ts';
import { certaintiesOf } from './certainty.ts';
import { placementsAt } from './testing.ts';
import { chanceText } from './words.ts';

const { jass, bots } = library;
const coach = library.createCoach({ deals: 256 });

function schieber(options, shuffle, moves) {
  const parsed = [shuffle, ...moves.split(' ')].map(jass.parseMove);
  return parsed.reduce(advance, startMatch(jass, options));
}

async function reasonsAt(view) {
  const advice = await coach.advise(view, {
    moves: library.legalMoves(view),
    random: seededRandom(1),
  });
  return advice.map(({ reason, rebuttal }) => (reason ?? rebuttal).en);
}

const FORMS = [
  ['Schieber', jass, bots, library.createCoach, { rounds: 24, target: undefined }],
  ['Coiffeur', library.coiffeur, library.coiffeurBots, library.createCoiffeurCoach, { rows: 10 }],
  [
    'Differenzler',
    library.differenzler,
    library.differenzlerBots,
    library.createDifferenzlerCoach,
    { rounds: 24 },
  ],
];

describe.each(FORMS)('in %s', (_, game, bots, createCoach, options) => {
  // The benchmark has the numbers for each band of ten points. These few rounds are enough for one wide band.
  test('against medium, the memo is about as often right as it says', async () => {
    const match = await playMatch(startMatch(game, options), Array(4).fill(bots.medium), {
      seed: 1,
    });
    const [coach, random, placed] = [createCoach({ deals: 128 }), seededRandom(1), []];
    for (const state of statesOf(match).filter(
      ({ phase }, at) => phase === 'playing' && at % 3 === 0,
    )) {
      placed.push(...(await placementsAt(game, coach, state, random)));
    }
    expect(placed.filter((it) => it.percent === 100 && !it.wasThere)).toEqual([]);
    const likely = placed.filter(({ percent }) => percent >= 70 && percent < 100);
    const error = sum(likely.map(({ percent, wasThere }) => percent - 100 * wasThere));
    expect(likely.length).toBeGreaterThan(150);
    expect(Math.abs(error / likely.length)).toBeLessThan(8);
  });

  test('what is called certain turns out the same however the round goes on', async () => {
    const players = Array(4).fill(bots.random);
    const match = await playMatch(startMatch(game, options), players, { seed: 1 });
    const outcomes = new Set();
    for (const [at, state] of statesOf(match).slice(0, 200).entries()) {
      if (state.phase !== 'playing') continue;
      const [seat, played] = [game.turn(state), match.moves[at]];
      const view = game.view(state, seat);
      const { cardTakes } = certaintiesOf(
        view,
        game === library.differenzler ? UNDER_TRUMP : undefined,
      );
      for (const card of view.hand.filter((it) => cardTakes(it)(played))) {
        const takes = [1, 2, 3, 4].map((seed) => {
          const random = seededRandom(seed);
          let end = game.play(state, played);
          while (end.phase === 'playing') end = game.play(end, pick(game.moves(end), random));
          return end.round.tricks.find(({ cards }) => cards.includes(card))?.winner === seat;
        });
        expect(new Set(takes).size).toBe(1);
        outcomes.add(takes[0]);
      }
    }
    expect(outcomes.size).toBe(2);
  });
});

test('a partner who discards by rule of thumb is not taken to signal an ace', async () => {
  const start = schieber(
    { rules: 'swisslos' },
    'shuffle C13 C1 S10 H11 H10 H8 S12 H1 C8 D11 C9 C11 H7 C6 D9 D13 H12 D6 S13 S6 D8 S8 D12 S11 C12 D7 H9 C10 H13 H6 C7 D10 D1 S7 S1 S9',
    'diamonds D11 D7 D10 H8 D9 D8 D1 H11 D13 D12 C10',
  );
  const match = await playMatch(start, Array(4).fill(bots.medium));
  const states = statesOf(match)
    .slice(start.moves.length, 38)
    .filter((it) => jass.turn(it) === 0);
  expect(states).toHaveLength(7);
  for (const state of states) {
    const placed = await placementsAt(jass, coach, state, seededRandom(1));
    expect(placed.filter((it) => it.card === 'S1' && !it.wasThere && it.percent > 75)).toEqual([]);
  }
});

test('a small trump is not sure of a trick while higher ones lie behind it', async () => {
  const { state } = schieber(
    {},
    'shuffle D7 S6 S8 S10 H6 H8 C6 C8 D9 S11 D11 H11 C11 S12 S13 H9 H10 D10 S7 S9 H7 C7 C9 C10 D6 D8 S1 H1 H13 H12 D1 D13 D12 C1 C13 C12',
    'hearts D7 D10 D6 D1 C1',
  );
  const view = jass.view(state, 0);
  expect(certaintiesOf(view).cardTakes('H6')('H6')).toBe(false);
  expect((await reasonsAt(view)).join()).not.toContain('100 %');
});

test('the last player of a trick is sure of it', async () => {
  const hand = parseCards('SA S8 D6 D7 D8 C7 C8 C9 H6');
  const view = library.viewOf({ contract: 'obenabe', trick: parseCards('S10 S6 SK'), hand });
  expect(await reasonsAt(view)).toContain('takes the trick 100 % of the time, against 0 % with 8♠');
});

test.each([
  [1, 'over 95 %'],
  [0.87, '87 %'],
  [0, 'under 5 %'],
])('a share of %d in the playouts is written as %s', (share, written) => {
  expect(chanceText(share).en).toBe(written);
});

test('a single point is a reason too', async () => {
  const { state } = schieber(
    { rules: 'swisslos' },
    'shuffle D12 C10 D11 S7 H7 C6 C9 S6 H11 S13 C11 H8 D9 S1 C8 D6 D10 D8 D1 D7 H10 H9 H12 D13 C12 S9 S11 C13 C7 S8 S10 S12 H1 C1 H13 H6',
    'undenufe C9 C11 C12 C7 H6 H11 H8 H9 C1 C10 C8 D1 D6 D13 S10',
  );
  const [reason] = await reasonsAt(jass.view(state, 0));
  expect(reason).toBe('this trick gives the opponents about 27 points, against 28 with Q♦');
});
