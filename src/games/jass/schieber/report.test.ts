import { expect, test } from 'vitest';
import { teamOf } from '../tricks.ts';
import { description } from './description.ts';
import { pointsOf, whyNotReported } from './report.ts';
import { jass } from './rules.ts';
import { randomMatch } from './testing.ts';

test('a report of a round that was played is accepted, and scores the same', async () => {
  for (let seed = 0; seed < 60; seed++) {
    const { options, state } = await randomMatch(seed, { rules: 'swisslos', rounds: 1 }, true);
    const [{ contract, tallies, stoeck, points }] = state.history;
    const team = tallies[1].match ? 1 : 0;
    const report = {
      contract,
      cards: { team, taken: tallies[team].match ? 'match' : tallies[team].tricks },
      melds: tallies.map(({ melds }) => melds),
      stoeck: stoeck === undefined ? undefined : teamOf(stoeck),
    };
    expect(whyNotReported(options, report)).toBeUndefined();
    expect(pointsOf(options, report)).toEqual(points);
  }
});

test.each([
  [{}, { cards: { team: 0, taken: 158 } }, '0 to 157'],
  [{}, { cards: { team: 0, taken: 156 } }, 'a single point'],
  [{}, { melds: [30, 0] }, 'no melds add up to 30'],
  [{}, { melds: [20, 50] }, 'only the team with the best meld'],
  [{}, { contract: 'obenabe', stoeck: 0 }, 'without a trump suit'],
  [{ melds: false }, { stoeck: 1 }, 'without melds'],
  [{ rules: 'romandie' }, { contract: 'undenufe' }, 'do not have that contract'],
])('under %j, %j is impossible', (options, change, cause) => {
  const report = { contract: 'hearts', melds: [0, 0], ...change };
  expect(whyNotReported(jass.options(options), report).en).toContain(cause);
});

test("a club's multipliers go spades, hearts, diamonds, clubs, top-down, bottom-up", () => {
  const options = jass.options({ rules: 'swisslos', multipliers: ' x1, 2;3  04 ×5 6' });
  expect(options.multipliers).toBe('1 2 3 4 5 6');
  const written = ['spades', 'hearts', 'diamonds', 'clubs', 'obenabe', 'undenufe'].map(
    (contract) => pointsOf(options, { contract, melds: [0, 0], cards: { team: 1, taken: 57 } })[0],
  );
  expect(written).toEqual([100, 200, 300, 400, 500, 600]);
});

test.each(['', '1 2 3', '1 2 3 4 5 6 7', '0 1 1 1 1 1', '1 1 1 1 1 1.5', '1 1 1 1 1 21'])(
  'multipliers %j are refused',
  (multipliers) => expect(() => jass.options({ multipliers })).toThrow('six whole numbers'),
);

test.each([
  [{ rules: 'swisslos' }, 'french', 'diamonds and hearts ×1, spades and clubs ×2'],
  [{ multipliers: '1 1 1 1 1 4' }, 'swiss', 'roses and top-down ×1, bottom-up ×4'],
  [{ meldScale: 'old' }, 'french', 'No card counts in two melds'],
  [{ target: 500, rounds: 3 }, 'french', 'reach 500 points wins. The game ends after round 3'],
  [{}, 'swiss', 'U=20 9=14 A=11 K=4 O=3 10=10 8 7 6'],
])('the rules for %j in the %s pack say %j', (options, pack, phrase) => {
  const paragraphs = description.rules(jass.options(options), pack);
  expect(paragraphs.map(({ en }) => en).join(' ')).toContain(phrase);
});
