import { expect, test } from 'vitest';
import { Canvas, padded, shorten, wrap } from './canvas.ts';

test.each(['Anna', 'Zoe\u0301e', '花子', '👨‍👩‍👧😀'])('%s takes four columns', (name) => {
  const canvas = new Canvas(1);
  expect(canvas.put(0, 0, name)).toBe(4);
  canvas.put(6, 0, '|');
  expect(canvas.lines(false)).toEqual([`${name}  |`]);
  expect(padded(name, 6)).toBe(`${name}  `);
  expect(wrap(`${name} ${name} ${name}`, 9)).toEqual([`${name} ${name}`, name]);
});

test('a wide character is never cut in half', () => {
  const canvas = new Canvas(1);
  canvas.put(0, 0, '山田花子');
  canvas.put(3, 0, 'ab');
  expect(canvas.lines(false)).toEqual(['山 ab 子']);
  expect([shorten('山田花子', 6), shorten('山田花子', 7)]).toEqual(['山田…', '山田花…']);
});
