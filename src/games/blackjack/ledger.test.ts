import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { chipsOf, formatLedger, mergeLedgers, parseLedger } from './ledger.ts';

const stored = readFileSync('test/fixtures/format-1-ledger/bankroll.json', 'utf8');

test('a damaged ledger is refused, or else merges once and reads back the same', () => {
  const junk = fc.constantFrom('', '9', '-', '"', ':', '/', ' ', '1e99', 'null');
  const outcomes = new Set();
  const property = fc.property(fc.nat(stored.length), fc.nat(6), junk, (at, length, text) => {
    const json = stored.slice(0, at) + text + stored.slice(at + length);
    let merged: ReturnType<typeof parseLedger>;
    try {
      merged = mergeLedgers([], parseLedger(json));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      return void outcomes.add('refused');
    }
    outcomes.add('read');
    expect(chipsOf(mergeLedgers(merged, parseLedger(json)))).toBe(chipsOf(merged));
    expect(parseLedger(formatLedger(merged))).toEqual(merged);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(outcomes.size).toBe(2);
});
