import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deltaOf, withDelta } from './delta.ts';

/** Few keys and values, so that two pieces of data often have parts in common. */
const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, 'a', false),
    fc.array(tie('data'), { maxLength: 3 }),
    fc.record(
      { a: tie('data'), b: fc.option(tie('data'), { nil: undefined }) },
      { requiredKeys: [], noNullPrototype: true },
    ),
  ),
}));

test('a delta that went through JSON turns any data into any other, and spoils neither', () => {
  const property = fc.property(data, data, (before, after) => {
    const untouched = structuredClone(before);
    const sent = JSON.parse(JSON.stringify(deltaOf(before, after)));
    expect(withDelta(before, sent)).toEqual(after);
    expect(before).toEqual(untouched);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('it holds only what changed, however the two were built', () => {
  const before = { trick: ['S1'], scores: [10, 20] };
  expect(deltaOf(before, { trick: ['S1', 'H6'], scores: [10, 20] })).toEqual({
    trick: { 1: ['H6'] },
  });
});
