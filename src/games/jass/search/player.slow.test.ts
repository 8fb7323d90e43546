import { describe, expect, test } from 'vitest';
import { parseCards as cards } from '../../../cards/notation.ts';
import { deal, without } from '../../../cards/pile.ts';
import { arena } from '../../../core/arena.ts';
import { itemAt } from '../../../core/errors.ts';
import { advance, playMatch, startMatch, statesOf } from '../../../core/match.ts';
import { seededRandom, shuffle } from '../../../core/random.ts';
import { type Contract, JASS_DECK } from '../contracts.ts';
import { bots } from '../schieber/levels.ts';
import type { JassOptions } from '../schieber/options.ts';
import { jass, singleRound } from '../schieber/rules.ts';
import { createPlayer, runPlayouts, search } from '../schieber/search.ts';
import { type Situation, viewOf } from '../schieber/situation.ts';
import { type JassMatch, type JassMove, type JassView, seatToMove } from '../schieber/state.ts';
import { promptFor, randomMatch, roundOf } from '../schieber/testing.ts';
import { type Estimate, estimate } from './estimates.ts';

const quick = createPlayer({ deals: 64 });

function viewToMove({ state }: JassMatch): JassView {
  return jass.view(state, seatToMove(state));
}

function hard(situation: Situation, options?: Partial<JassOptions>): JassMove | Promise<JassMove> {
  const view = viewOf(situation, options);
  return bots.hard(view, promptFor(view));
}

/** The same calls and cards on a deal whose hidden cards lie otherwise, if the rules allow them. */
function twinOf(match: JassMatch, count: number, seed: number): JassMatch | undefined {
  const moves = match.moves.slice(1, count);
  const { forehand, dealt } = itemAt(match.state.history, 0);
  const replay = (hands: typeof dealt): JassMatch =>
    moves.reduce(
      (soFar, move) => advance(soFar, move),
      singleRound(match.options, undefined, { forehand, dealt: hands }),
    );
  const { state } = replay(dealt);
  const hidden = state.hands.map((hand, seat) => (seat === seatToMove(state) ? [] : hand));
  const pool = seed === 0 ? hidden.flat() : shuffle(hidden.flat(), seededRandom(seed));
  const hands = dealt.map((hand, seat) => {
    const own = itemAt(hidden, seat);
    return [...without(hand, own), ...pool.splice(0, own.length)];
  });
  try {
    return replay(hands);
  } catch {
    return undefined;
  }
}

test('it cannot cheat: with the hidden cards changed, the same seed gives the same move', async () => {
  let compared = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const match = await randomMatch(seed, { rounds: 1, melds: false });
    const count = 1 + (seed % 20);
    const [real, ...twins] = Array.from({ length: 30 }, (_, it) => twinOf(match, count, it));
    const twin = twins.find((it) => it !== undefined);
    if (!real || !twin) continue;
    expect(twin.state.hands).not.toEqual(real.state.hands);
    const think = async (view: JassView): Promise<unknown> => [
      await estimate(runPlayouts, view, promptFor(view, seed), { deals: 64 }),
      await quick(view, promptFor(view, seed)),
    ];
    expect(await think(viewToMove(twin))).toEqual(await think(viewToMove(real)));
    compared++;
  }
  expect(compared).toBeGreaterThan(20);
});

test('even on 64 deals a move, it takes clearly more points than medium', async () => {
  const { low } = await arena(jass, quick, bots.medium, { games: 80, seed: 1 });
  expect(low).toBeGreaterThan(0.5);
});

test('helpers share the deals, each with luck of its own', async () => {
  const seeds: number[] = [];
  const helper: typeof runPlayouts = (job) => {
    seeds.push(job.seed);
    expect(job.batches).toBe(2);
    return runPlayouts(job);
  };
  const view = viewOf({ hand: cards('SA D7 C9'), contract: 'obenabe' });
  await estimate(runPlayouts, view, promptFor(view), { deals: 192, helpers: [helper, helper] });
  expect(new Set(seeds).size).toBe(2);
});

describe('an elimination', () => {
  /** Gives the moves of each job, if `a` is worth 0 and the others about the given payoffs. */
  async function fieldsOf(payoffs: Record<string, number>, handicaps: Record<string, number> = {}) {
    const fields: string[] = [];
    const run: typeof runPlayouts = async ({ moves, batches }) => {
      fields.push(moves.join(''));
      return Array.from({ length: batches }, (_, batch) =>
        moves.map((move) => {
          const noise = move === 'a' ? 0 : batch % 2 ? 4 : -4;
          const payoff = (payoffs[`${move}`] ?? 0) + noise;
          return { payoff, own: 0, theirs: 0, winChance: 0, matchChance: 0, rating: 0 };
        }),
      );
    };
    const view = viewOf({ hand: cards('SA D7 C9'), contract: 'obenabe' });
    const handicap = (move: string) => handicaps[move] ?? 0;
    const elimination = { deals: 768, negligible: 0.1, prior: 0, handicap };
    await estimate(run, view, { moves: ['a', 'b', 'c'], random: seededRandom(1) }, {}, elimination);
    return fields;
  }

  test('ends as soon as one move is clearly best', async () => {
    expect(await fieldsOf({ b: -9, c: -9 })).toEqual(['abc']);
  });

  test('spends its deals on the moves that stay level', async () => {
    expect(await fieldsOf({ b: -0.5, c: -9 })).toEqual(['abc', 'ab', 'ab']);
  });

  test('keeps a worse move that a convention asks for', async () => {
    expect(await fieldsOf({ b: -0.5, c: -9 }, { a: 8, b: 16 })).toEqual(['abc', 'ac', 'ac']);
  });
});

test('a search that is no longer wanted stops', async () => {
  const view = viewOf({ hand: cards('SA D7 C9'), contract: 'obenabe' });
  const stop = new AbortController();
  const searching = estimate(
    runPlayouts,
    view,
    { ...promptFor(view), signal: stop.signal },
    { deals: 1e12 },
  );
  stop.abort(new Error('enough'));
  await expect(searching).rejects.toThrow('enough');
});

describe('calls', () => {
  test.each([
    ['HJ H9 HA H7 H6 SA D6 C7 C8', 'hearts'],
    ['SA SK SQ S8 DA DK CA C7 H10', 'obenabe'],
    ['S6 S7 S8 SQ D6 D7 C6 CK H10', 'undenufe'],
    ['S7 S10 DQ D8 C9 CK H8 HJ HQ', 'push'],
  ])('with %s it calls %s', async (hand, call) => {
    expect(await hard({ hand: cards(hand) })).toBe(call);
  });

  test('a multiplier turns it to the second best suit', async () => {
    const hand = cards('HJ H9 HA H7 SJ S9 S8 DA C7');
    expect(await hard({ hand })).toBe('hearts');
    expect(await hard({ hand }, { rules: 'pique-double' })).toBe('spades');
  });

  test('it calls for Stöck when those 20 points win the game', async () => {
    const hand = cards('HJ H9 HA H7 H6 SK SQ D8 C10');
    expect(await hard({ hand })).toBe('hearts');
    const view: JassView = { ...viewOf({ hand }), scores: [985, 999] };
    expect(await bots.hard(view, promptFor(view))).toBe('spades');
  });
});

test('near the target it takes the points that win at once', async () => {
  const situation = { hand: cards('HJ H7 H6 S7 S8 D6 D7 C6 C7'), trick: cards('S6 S9 SJ') };
  const early = viewOf({ ...situation, contract: 'hearts' });
  expect(await bots.hard(early, promptFor(early))).not.toBe('H11');
  const late: JassView = { ...early, scores: [999, 980] };
  expect(await bots.hard(late, promptFor(late))).toBe('H11');
});

describe('as a partner', () => {
  test.each([
    'HK H7 S6 S8 SQ D7 D10 C8 CJ',
    'HJ H7 SA S8 SQ D7 D10 C8 CJ',
    'H8 SA SK S7 DA D7 D10 C8 CJ',
  ])('it leads a trump after a push, with %s', async (hand) => {
    expect(await hard({ hand: cards(hand), contract: 'hearts', pushed: true })).toMatch(/^H/);
  });

  test('that trump is its best one, unless that is costly', () => {
    const view = viewOf({
      hand: cards('HK H7 S6 S8 SQ D7 D10 C8 CJ'),
      contract: 'hearts',
      pushed: true,
    });
    const pick = (HK: number, H7: number): JassMove =>
      search.choose(view, costing({ S6: 0, H7, HK })).move;
    expect([pick(6, 2), pick(12, 2), pick(30, 20)]).toEqual(cards('HK H7 S6'));
  });

  test.each([
    [3, 'obenabe', 'D1'],
    [4, 'undenufe', 'C6'],
  ])('with seed %i it opens %s with the master of its long suit', async (seed, ...opening) => {
    const start = startMatch(jass, { rules: 'swisslos', rounds: 1 });
    const dealt = statesOf(await playMatch(start, Array(4).fill(bots.medium), { seed })).at(-1);
    const { forehand, dealt: hands } = itemAt(dealt?.history ?? [], 0);
    const [contract, lead] = opening as [Contract, string];
    expect(await hard({ hand: itemAt(hands, forehand), contract }, { rules: 'swisslos' })).toBe(
      lead,
    );
  });

  test.each([
    ['a master', { S8: 0, CA: 12 }, 'CA'],
    ['a master only within the limit', { S8: 0, CA: 20 }, 'S8'],
    ['the long suit', { S8: 0, CA: 5, DA: 6.5 }, 'DA'],
    ['the long suit only within the limit', { CA: 0, DA: 3 }, 'CA'],
    ['the best master of a run', { S8: 0, DK: 5, DA: 5.5 }, 'DA'],
  ])('without trumps it opens with %s', (_name, costs, lead) => {
    const view = viewOf({ hand: cards('S8 SK DA DK D9 D7 CA C7 H6'), contract: 'obenabe' });
    expect([search.choose(view, costing(costs)).move]).toEqual(cards(lead));
  });

  test.each([1, 2, 3])('it never spoils a sure match (deal %i)', async (seed) => {
    const own = 'HJ H9 HA HK H6 SA SK DA CA';
    const others = deal(shuffle(without(JASS_DECK, cards(own)), seededRandom(seed)), 3);
    const match = roundOf([own, ...others.map((hand) => hand.join(' '))], 'hearts');
    const { state } = await playMatch(match, [quick, bots.medium, bots.random, bots.medium], {
      seed,
    });
    expect(state.round.tallies[0].match).toBe(100);
  });

  /** Estimates in which each card costs the given points of lead. */
  function costing(costs: Readonly<Record<string, number>>): Estimate[] {
    return Object.entries(costs).map(([card, cost]) => ({
      move: itemAt(cards(card), 0),
      payoff: -cost,
      own: 80 - cost / 2,
      theirs: 80 + cost / 2,
      winChance: 0,
      matchChance: 0,
      margin: 0,
    }));
  }

  const HANDS = [
    'S6 S7 D6 D7 C6 H6 H7 H8 H9',
    'S8 S9 D8 D9 C7 C8 C9 C10 H10',
    'SA S10 DA D10 CJ CQ CK CA HJ',
    'SJ SQ SK DJ DQ DK HQ HK HA',
  ];

  test.each([
    ["plays back its partner's suit", 'obenabe S6 S8 SA SJ', 'D10', 'S10'],
    ['discards from the suit that it does not want led', 'obenabe C6 C7 CA', 'HQ', 'SJ'],
    ["does not trump its partner's trick", 'hearts S6 S8 SA SJ DA DJ', 'H6', 'D6'],
  ])('it %s, unless that is costly', (_name, moves, odd, usual) => {
    const view = viewToMove(roundOf(HANDS, moves, { melds: false }));
    const pick = (cost: number): JassMove =>
      search.choose(view, costing({ [odd]: 0, [usual]: cost })).move;
    expect([pick(0.5), pick(6)]).toEqual(cards(`${usual} ${odd}`));
  });
});
