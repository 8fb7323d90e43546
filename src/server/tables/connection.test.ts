import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRequest } from './connection.ts';
import { LIMITS } from './limits.ts';

const REQUESTS = [
  { kind: 'swap', seat: 2 },
  { kind: 'rematch' },
  { kind: 'past', position: 70, count: 64 },
  { kind: 'peek', code: 'ABCDEFGHJK', from: 0 },
  { kind: 'move', position: 3, move: 'H11' },
];

const fits = (value, like) =>
  typeof like === 'number' ? Number.isSafeInteger(value) && value >= 0 : typeof value === 'string';

test('a request that is nested too deeply to measure is too large', () => {
  const options = JSON.parse('['.repeat(8000) + ']'.repeat(8000));
  const read = () => readRequest({ kind: 'setup', game: '', level: '', options }, 1024);
  expect(read).toThrow(expect.objectContaining({ reason: 'too-large' }));
});

test('a request with one key set to anything is read only if that key is its own, and of its type', () => {
  const keys = fc.constantFrom('seat', 'position', 'code', 'from', 'move', 'person');
  const values = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer());
  const property = fc.property(
    fc.constantFrom(...REQUESTS),
    keys,
    values,
    (request, key, value) => {
      const changed = { ...request, [key]: value };
      const read = () => readRequest(changed, LIMITS.messageBytes);
      if (key in request && fits(value, request[key])) expect(read()).toEqual(changed);
      else expect(read).toThrow(expect.objectContaining({ reason: 'malformed' }));
    },
  );
  fc.assert(property, { seed: 19, numRuns: 500 });
});
