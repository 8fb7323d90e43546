import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../../core/errors.ts';
import { randomPlayer } from '../../../../core/game.ts';
import { playMatch, startMatch } from '../../../../core/match.ts';
import { LANGUAGES } from '../../../../core/text.ts';
import { coiffeur } from '../../../../games/jass/coiffeur/rules.ts';
import { differenzler } from '../../../../games/jass/differenzler/rules.ts';
import { teamPoints } from '../../../../games/jass/round.ts';
import { jass } from '../../../../games/jass/schieber/rules.ts';
import { checkSlate, parseSlate, resultOf, summarise, totalsOf } from './document.ts';

const STORED: string[] = Object.values(
  JSON.parse(readFileSync('test/fixtures/slate-1/browser-storage.json', 'utf8')),
).filter((json) => json.includes('"entries":[{'));

function slateOf(form, options, entries) {
  return checkSlate({ version: 1, id: 'a', updated: 0, form, options, names: [], entries });
}

async function played(game, options, seed) {
  const match = startMatch(game, options);
  const players = match.players.map(() => randomPlayer);
  return (await playMatch(match, players, { seed })).state;
}

describe.each([1, 2, 3, 4])('a slate kept beside game %i has its scores', (seed) => {
  test('Schieber', async () => {
    const options = { rounds: 10, multipliers: '2 1 1 2 3 4', matchBonus: seed % 2 === 0 };
    const { history, scores, winner } = await played(jass, options, seed);
    const entries = history.map(({ contract, tallies, tricks }) => {
      const team = tricks[0].winner % 2;
      const match = tricks.every(({ winner }) => winner % 2 === team);
      const stoeck = [0, 1].find((it) => tallies[it].stoeck > 0);
      const cards = { team, taken: match ? 'match' : tallies[team].tricks };
      return { contract, melds: tallies.map(({ melds }) => melds), stoeck, cards };
    });
    const slate = slateOf('jass', options, entries);
    expect(totalsOf(slate)).toEqual(scores);
    expect(resultOf(slate)?.en).toBe(`Won by Team ${winner + 1}`);
  });

  test('Coiffeur', async () => {
    const options = { rows: seed % 2 === 0 ? 8 : 10 };
    const { history, scores, winner } = await played(coiffeur, options, seed);
    const entries = history.map((round) => {
      const { team, multiplier, match } = round;
      return { team, multiplier, taken: match ? 'match' : teamPoints(round)[team] };
    });
    const slate = slateOf('coiffeur', options, entries);
    expect(totalsOf(slate)).toEqual(scores);
    expect(resultOf(slate)?.en).toBe(`Won by Team ${winner + 1}`);
  });

  test('Differenzler', async () => {
    const options = { players: 3 + (seed % 2), exactBonus: true };
    const { history, differences } = await played(differenzler, options, seed);
    const entries = history.map(({ predictions, taken, tricks, forehand }) => ({
      predictions,
      taken: taken.with(forehand, null),
      emptyTricks: tricks.map(({ winner }) => winner).filter((seat) => taken[seat] === 0),
    }));
    expect(totalsOf(slateOf('differenzler', options, entries))).toEqual(differences);
  });
});

const round = (changes) => ({ contract: 'hearts', melds: [0, 0], ...changes });
const cards = (taken, team = 0) => ({ cards: { team, taken } });
const said = [40, 40, 40, 40];

test.each([
  ['jass', [round(cards(158))], 'a round has 0 to 157 points, not 158'],
  ['jass', [round(cards(156))], 'no card is worth a single point'],
  ['jass', [round({ melds: [30, 0] })], 'no melds add up to 30'],
  ['jass', [round({ melds: [20, 50] })], 'only the team with the best meld'],
  ['jass', [round({ contract: 'obenabe', stoeck: 1 })], 'no Stöck without a trump'],
  ['jass', [round({ stoeck: 1 }), round(cards(60))], 'damaged'],
  ['coiffeur', [{ team: 0, multiplier: 9, taken: 60 }], 'no row ×9'],
  ['coiffeur', [0, 0].map((team) => ({ team, multiplier: 2, taken: 60 })), 'filled row ×2'],
  ['differenzler', [{ predictions: said, taken: [90, 70, null, null] }], 'add up to 160'],
  [
    'differenzler',
    [{ predictions: said.with(1, null), taken: [9, null, null, null] }],
    'predicts before',
  ],
  ['differenzler', [{ predictions: said.with(1, 200), taken: said.map(() => null) }], 'not 200'],
])('%s refuses %j', (form, entries, reason) => {
  expect(() => slateOf(form, {}, entries)).toThrow(reason);
});

test('a meld can win at once, and of two teams at the target the players name the first', () => {
  const result = (...entries) => resultOf(slateOf('jass', { target: 100 }, entries))?.en;
  expect(result(round(cards(80)), round({ melds: [20, 0] }))).toBe('Won by Team 1');
  expect(result(round(cards(80)), round(cards(120)))).toBeUndefined();
  expect(result(round(cards(80)), round({ ...cards(120), first: 1 }))).toBe('Won by Team 2');
});

test('an exact 0 earns the bonus only with a trick', () => {
  const zero = { predictions: [0, 100, 50], taken: [0, 100, null] };
  const totals = (entry) =>
    totalsOf(slateOf('differenzler', { players: 3, exactBonus: true }, [entry]));
  expect(totals(zero)).toEqual([0, -10, 7]);
  expect(totals({ ...zero, emptyTricks: [0] })).toEqual([-10, -10, 7]);
});

test('the slates of format 1 open whole', () => {
  expect(STORED.map((json) => JSON.stringify(parseSlate(json)))).toEqual(STORED);
  expect(STORED.map((json) => summarise(json).detail.en).sort()).toEqual([
    'Coiffeur · Team 1 388, Team 2 2056',
    'Differenzler · Zoé 7, Urs 10, Player 3 0',
    'Schieber · Anna + Beat 334, Team 2 891',
  ]);
});

test('a newer format is told from a damaged one', () => {
  expect(() => parseSlate('{"version":2}')).toThrow('newer version');
  expect(() => parseSlate('{"version":1}')).toThrow('damaged');
});

test('a slate with any value changed is scored or refused with a reason', () => {
  const VALUE = /(?<=[:[,])(?:"[^"]*"(?!:)|-?\d+|null|true|false)/g;
  const junk = fc.oneof(
    fc.integer({ min: -2, max: 300 }),
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(null, 0.5, 1e300, 'match', 'obenabe', 'coiffeur', '__proto__', '\x1b[2J'),
  );
  const outcomes = new Set();
  const property = fc.property(fc.constantFrom(...STORED), fc.nat(), junk, (json, place, value) => {
    let left = place % json.match(VALUE).length;
    const changed = json.replace(VALUE, (it) => (left-- === 0 ? JSON.stringify(value) : it));
    try {
      const slate = parseSlate(changed);
      expect(totalsOf(slate).every(Number.isInteger)).toBe(true);
      expect(parseSlate(JSON.stringify(slate))).toEqual(slate);
      expect(summarise(changed).detail.de).toMatch(/^\P{Cc}+$/u);
      outcomes.add('scored');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const language of LANGUAGES) expect(error.text[language]).toMatch(/^\P{Cc}{1,400}$/u);
      outcomes.add('refused');
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(outcomes.size).toBe(2);
});
