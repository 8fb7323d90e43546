import { expect, test } from 'vitest';
import { eventFrame } from './outbox.ts';

// The lengths at which RFC 6455 changes the head's form.
test.each([
  [125, '817d'],
  [126, '817e007e'],
  [65_535, '817effff'],
  [65_536, '817f0000000000010000'],
])('a frame of %i bytes begins with %s', (bytes, head) => {
  const json = JSON.stringify('é'.padEnd(bytes - '42["move",""]'.length - 1, 'x'));
  const frame = Buffer.concat([Buffer.from(head, 'hex'), Buffer.from(`42["move",${json}]`)]);
  expect(Buffer.concat(eventFrame('move', json)).equals(frame)).toBe(true);
  expect(Buffer.concat(eventFrame('move', [Buffer.from(json)])).equals(frame)).toBe(true);
});
