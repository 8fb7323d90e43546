import fc from 'fast-check';
import { expect, test } from 'vitest';
import { href, parseAddress, seatHref } from './address.ts';

const ADDRESSES = [
  '#/',
  '#/history',
  '#/jass',
  '#/jass/game/mjl3k2x0-4f9qz1',
  '#/history/a-1',
  '#/history/a-1?move=0',
  '#/history/a-1/review',
  '#/history/a-1/review?move=12',
  '#/blackjack/chart',
  '#/blackjack/chart?decks=8&pays=6%3A5',
  '#/connect4/analysis/7x6/4453',
  '#/connect4/puzzles/3/42',
  '#/table/TQ5MH2XPUS',
];

test.each(ADDRESSES)('%s is read as it is written, whatever sticks to its end', (address) => {
  for (const tail of [
    '',
    '.',
    ').',
    '!',
    '%20',
    '…',
    '%E2%80%A6',
    '%C2%A0%C2%BB',
    '%E2%80%9D',
    '**',
    '_',
    '?utm=x',
    '&utm_source=a&utm_medium=b',
    '?utm=x.',
  ]) {
    expect(href(parseAddress(address + tail)), tail).toBe(address);
  }
});

test.each([
  ['', '#/'],
  ['#/chess', '#/'],
  ['#jass', '#/jass'],
  ['#/Jass/', '#/jass'],
  ['#/table/tq5mh2xpus.?fbclid=1', '#/table/TQ5MH2XPUS'],
  ['#/table/TQ5MH2XPUS%C2%A0ce%20soir', '#/table/TQ5MH2XPUS'],
  ['#/history/a-1?move=-1', '#/history/a-1'],
  ['#/history/a-1?move=%', '#/history/a-1'],
])('%j is %s', (typed, clean) => {
  expect(href(parseAddress(typed))).toBe(clean);
});

test('a private link gives its key once, and its page has the address of the invitation', () => {
  const route = parseAddress(`${seatHref('TQ5MH2XPUS', 'ab12')}%C2%BB`);
  expect(route).toEqual({ page: 'table', code: 'TQ5MH2XPUS', key: 'ab12' });
  expect(href(route)).toBe('#/table/TQ5MH2XPUS');
});

test('any fragment is a page, whose own address leads to it again', () => {
  const words = [
    '#',
    '/',
    '?',
    '&',
    '=',
    'jass',
    'History',
    'table',
    'game',
    'review',
    'move',
    '12',
    'a-b',
  ];
  const fragments = fc.array(fc.constantFrom(...words), { maxLength: 12 });
  const property = fc.property(fragments, (parts) => {
    const address = href(parseAddress(`#/${parts.join('')}`));
    expect(href(parseAddress(address))).toBe(address);
  });
  fc.assert(property, { seed: 19, numRuns: 2000 });
});
