import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../../core/errors.ts';
import { LANGUAGES } from '../../../../core/text.ts';
import { checkSlate, parseSlate, scoreOf, summarise } from './document.ts';

const FORMAT_1: string[] = Object.values(
  JSON.parse(readFileSync('test/fixtures/slate-1/browser-storage.json', 'utf8')),
).filter((json) => json.includes('"entries":[{'));

const FORMAT_2 = ['schieber', 'coiffeur', 'differenzler'].map((form) =>
  readFileSync(`test/fixtures/slate-2/${form}.json`, 'utf8'),
);

test('the slates of format 1 open whole', () => {
  expect(FORMAT_1.map((json) => summarise(json).detail.en)).toEqual([
    'Coiffeur · Team 1 388, Team 2 2056',
    'Differenzler · Zoé 7, Urs 10, Player 3 0',
    'Schieber · Anna + Beat 334, Team 2 891',
  ]);
  const [coiffeur, ...others] = FORMAT_1.map(parseSlate);
  expect(coiffeur.options.rows).toHaveLength(10);
  expect(coiffeur.entries).toEqual([
    { team: 0, row: 3, cards: { team: 0, taken: 97 } },
    { team: 1, row: 7, cards: { team: 1, taken: 'match' } },
  ]);
  expect(others).toMatchObject(
    FORMAT_1.slice(1).map((json) => ({ ...JSON.parse(json), version: 2 })),
  );
});

test('format 1 keeps its tricks without points, and loses the hearts that nobody named', () => {
  const opened = (form, options, entry) =>
    checkSlate({ version: 1, id: 'a', updated: 0, form, options, names: [], entries: [entry] });
  const zero = { predictions: [0, 100, 50], taken: [0, 100, null], emptyTricks: [0] };
  const { totals } = scoreOf(opened('differenzler', { players: 3, exactBonus: true }, zero));
  expect(totals).toEqual([-10, -10, 7]);
  const last = { players: 3, rounds: 1, exactBonus: true };
  const noTrick = opened('differenzler', last, { ...zero, emptyTricks: undefined });
  expect(scoreOf(noTrick)).toMatchObject({ totals: [0, -10, 7], winners: [1] });
  const hearts = { contract: 'hearts', melds: [20, 0] };
  expect(opened('jass', { rules: 'plain' }, hearts).entries).toEqual([{ melds: [20, 0] }]);
  expect(opened('jass', { rules: 'swisslos' }, hearts).entries).toEqual([hearts]);
});

test('the slates of format 2 open whole', () => {
  expect(FORMAT_2.map(parseSlate)).toEqual(FORMAT_2.map((json) => JSON.parse(json)));
  expect(FORMAT_2.map((json) => summarise(json).detail.en)).toEqual([
    'Schieber · Anna + Beat 231, Team 2 153',
    'Coiffeur · Team 1 154, Team 2 260',
    'Differenzler · Zoé -10, Player 2 7, Player 3 7',
  ]);
});

test('a newer format is told from a damaged one', () => {
  expect(() => parseSlate('{"version":3}')).toThrow('newer version');
  expect(() => parseSlate('{"version":2}')).toThrow('damaged');
});

test('a slate with any value changed is scored or refused with a reason', () => {
  const VALUE = /(?<=[:[,])(?:"[^"]*"(?!:)|-?\d+|null|true|false)/g;
  const junk = fc.oneof(
    fc.integer({ min: -2, max: 300 }),
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(null, 0.5, 1e300, 'match', 'obenabe', 'coiffeur', '__proto__', '\x1b[2J'),
  );
  const outcomes = new Set();
  const property = fc.property(
    fc.constantFrom(...FORMAT_1, ...FORMAT_2),
    fc.nat(),
    junk,
    (json, place, value) => {
      let left = place % json.match(VALUE).length;
      const changed = json.replace(VALUE, (it) => (left-- === 0 ? JSON.stringify(value) : it));
      try {
        const slate = parseSlate(changed);
        expect(scoreOf(slate).totals.every(Number.isInteger)).toBe(true);
        expect(parseSlate(JSON.stringify(slate))).toEqual(slate);
        expect(summarise(changed).detail.de).toMatch(/^\P{Cc}+$/u);
        outcomes.add('scored');
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        for (const language of LANGUAGES) expect(error.text[language]).toMatch(/^\P{Cc}{1,400}$/u);
        outcomes.add('refused');
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(outcomes.size).toBe(2);
});
