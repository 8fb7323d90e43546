import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { formatLedger, mergeLedgers, parseLedger } from './ledger.ts';

const stored = readFileSync('test/fixtures/format-1-ledger/bankroll.json', 'utf8');

test('a damaged ledger is refused, or else merges once and reads back the same', () => {
  const junk = fc.constantFrom('', '9', '-', '"', ':', '/', ' ', '1e99', 'null');
  const outcomes = new Set();
  const property = fc.property(fc.nat(stored.length), fc.nat(6), junk, (at, length, text) => {
    const json = stored.slice(0, at) + text + stored.slice(at + length);
    let rows: ReturnType<typeof parseLedger>;
    try {
      rows = parseLedger(json);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      return void outcomes.add('refused');
    }
    outcomes.add('read');
    const merged = mergeLedgers({ balance: undefined, rows: [] }, rows);
    expect(merged.balance.chips).toBe(JSON.parse(json).chips);
    expect(mergeLedgers(merged, rows)).toBeUndefined();
    expect(parseLedger(formatLedger(rows))).toEqual(rows);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(outcomes.size).toBe(2);
});
