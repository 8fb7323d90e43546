import { expect, test } from 'vitest';
import { stack } from '../../cards/shuffle-move.ts';
import { review } from '../../core/coach.ts';
import { advance, playMatch, startMatch } from '../../core/match.ts';
import { bots } from './bots.ts';
import { fullShoe } from './casino/table.ts';
import { coach } from './coach.ts';
import { readFromShoe } from './odds/notation.ts';
import { reckon } from './reckoning.ts';
import { blackjack } from './rules.ts';

function played(options, ranks, moves) {
  const match = startMatch(blackjack, options);
  const shoe = fullShoe(match.options.decks ?? 1);
  const shuffle = { shuffled: stack(shoe, readFromShoe([ranks], shoe)[0]) };
  return [shuffle, ...moves].reduce(advance, match);
}

test('a lucky mistake still costs what it costs on average', async () => {
  const match = played({ rules: 'casino' }, 'K 6 K K A K', ['bet 100', 'draw']);
  const reviewed = await review(match, coach);
  expect(reviewed.map(({ mistake }) => mistake.en)).toEqual([
    'Draw on 10,10 against 6 costs 155.51 chips on average',
  ]);
  expect(reckon(match, reviewed)).toEqual({
    unit: 'chips',
    result: 100,
    expected: expect.closeTo(-0.403, 3),
    skill: expect.closeTo(-155.509, 3),
    luck: expect.closeTo(255.912, 3),
  });
});

test('a pair is called a pair', async () => {
  const reviewed = await review(played({ decks: 6 }, '8 6 8 K K', ['bet 10', 'stand']), coach);
  expect(reviewed[0].mistake.en).toMatch(/^Stand on 8,8 against 6 /);
});

test('an unfinished round is judged, but not yet reckoned', async () => {
  const match = played({ rules: 'casino' }, '6 A 5 9', ['bet 100', 'insure']);
  const reviewed = await review(match, coach);
  expect(reviewed[0].best.move).toBe('decline');
  expect(reviewed[0].played.value).toBeCloseTo(50 * ((3 * 96) / 309 - 1), 10);
  expect(reckon(match, reviewed)).toMatchObject({ result: 0, skill: 0 });
});

test("in the sheet's game, a mistake costs winning chances", async () => {
  const reviewed = await review(played({}, 'K 2', ['draw', 'draw', 'stand']), coach);
  expect(reviewed.flatMap(({ mistake }) => mistake?.en ?? [])).toEqual([
    'Stand on 12 wins 3.5 % of the time instead of 37.4 %',
  ]);
});

test.each([
  { hands: 30 },
  { decks: 1, surrender: true, hands: 60 },
  { earlySurrender: true, resplitAces: true, double: '9-11', hands: 60 },
])('with %j, the best level makes no mistake and the easy one does', async (options) => {
  const mistakes = async (bot) => {
    const match = await playMatch(startMatch(blackjack, options), [bot], { seed: 2 });
    return (await review(match, coach)).filter(({ mistake }) => mistake).length;
  };
  expect(await mistakes(bots.best)).toBe(0);
  expect(await mistakes(bots.easy)).toBeGreaterThan(3);
});

test('a stiff hand is told who is likely to bust', async () => {
  const [{ played: draw, best }] = await review(
    played({ decks: 6 }, 'K 6 6 K 2', ['bet 10', 'draw']),
    coach,
  );
  // 189 of the 309 unseen cards are a 6 or more, and tables give a six 42 % to bust.
  expect(draw.reason.en).toBe('61 % of the cards left would bust the hand');
  expect(best.reason.en).toBe('the dealer busts 42 % of the time');
});
