import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../core/errors.ts';
import { seededRandom } from '../core/random.ts';
import { card, deck, randomCard } from './card.ts';
import { cardName, findSuit, longName } from './names.ts';
import { formatPile, parseCard, parseCards } from './notation.ts';
import { nameInPack, PACKS, shortNameInPack } from './pack.ts';
import { deal, draw, drawRandom, insert, sorted, swap, top } from './pile.ts';
import { stack } from './shuffle-move.ts';

describe('a card', () => {
  test.each([
    [4, 1],
    [-1, 1],
    [0, 0],
    [0, 14],
    [0, 1.5],
  ])('has no suit %d with value %d', (suit, value) => {
    expect(() => card(suit, value)).toThrow(InputError);
  });

  test('has a name in three languages', () => {
    expect(['en', 'fr', 'de'].map((language) => cardName('H12', language))).toEqual([
      'queen of hearts',
      'dame de cœurs',
      'Herz-Dame',
    ]);
  });

  test('elides its French "de" before a vowel', () => {
    expect(nameInPack('S1', 'swiss').fr).toBe("as d'écus");
    expect(['as d’écus', 'as de écus'].map(parseCard)).toEqual(['S1', 'S1']);
  });

  test('sorts by suit as the Jass sheet says, then with the ace high', () => {
    expect(sorted(new Set(['H6', 'S1', 'C7', 'S13', 'D6', 'S6']))).toEqual([
      'S6',
      'S13',
      'S1',
      'D6',
      'C7',
      'H6',
    ]);
  });

  test('drawn at random can be any card of the deck', () => {
    const random = seededRandom(1);
    const seen = new Set(Array.from({ length: 500 }, () => randomCard(32, random)));
    expect(seen).toEqual(new Set(deck(32)));
  });
});

describe('notation', () => {
  test.each([
    ['S12', ['S12', 'sq', 'QS', 'Q♠', 'D♠', '♠d', ' q♠\ufe0f ', '12s']],
    ['H10', ['10H', 'TH', 'h10', '10♡']],
    ['H11', ['V♥', 'B♥', 'jh']],
    ['D13', ['R♦', 'KD', 'DK']],
    ['C1', ['AC', 'ca', '1c']],
  ])('%s is also %j', (code, spellings) => {
    for (const spelling of spellings) expect(parseCard(spelling)).toBe(code);
  });

  test.each([
    ['S1 S14', 'unknown card "S14"'],
    ['DS', 'ambiguous card "DS"'],
    ['SQ Q♠', 'S12 is given twice'],
    ['S5', 'S5 is not in this game'],
  ])('%s is refused', (typed, cause) => {
    expect(() => parseCards(typed, deck(36))).toThrow(cause);
  });

  test('lists split at spaces, commas, semicolons and arrows', () => {
    expect(parseCards('\ufeff->S1->h2, d3;c4\r\n\tS5 ')).toEqual(['S1', 'H2', 'D3', 'C4', 'S5']);
  });

  test('a printed pile reads back', () => {
    const readsBack = (pile) => void expect(parseCards(formatPile(pile))).toEqual(pile);
    fc.assert(fc.property(fc.shuffledSubarray([...deck()]), readsBack), { seed: 1 });
  });

  test('suits are read in three languages', () => {
    expect(['Cœur', 'COEURS', 'Rosen', '♥', 'trefle', 'Schaufel'].map(findSuit)).toEqual([
      'hearts',
      'hearts',
      'hearts',
      'hearts',
      'clubs',
      'spades',
    ]);
  });
});

describe('a pile', () => {
  test.each([
    [32, 'H7'],
    [36, 'H6'],
    [52, 'H2'],
  ])('of %d runs down to %s', (size, lowest) => {
    expect(new Set(deck(size)).size).toBe(size);
    expect(deck(size).slice(-2)).toEqual([lowest, 'H1']);
  });

  test('gives nothing when it is empty', () => {
    expect([top([]), draw([]), drawRandom([])]).toEqual([undefined, undefined, undefined]);
  });

  test('refuses a position that it does not have', () => {
    expect(() => swap(['S1', 'S2'], 0, 2)).toThrow('no position 2');
    expect(() => insert(['S1'], 'S2', -1)).toThrow('no position -1');
    expect(insert(['S1'], 'S2', 1)).toEqual(['S1', 'S2']);
  });

  test.each([0, 5, 1.5, -4, 72])('of 36 cannot be dealt into %d parts', (parts) => {
    expect(() => deal(deck(36), parts)).toThrow('equal parts');
  });

  test('can be stacked', () => {
    expect(stack(['S1', 'S2', 'S3'], ['S3', 'S2'])).toEqual(['S3', 'S2', 'S1']);
  });
});

test.each([
  ['Rosen-Under', 'H11'],
  ['schellen-6', 'C6'],
  ['Eichel Banner', 'D10'],
  ['SCHILTEN-O', 'S12'],
  ['Herz-König', 'H13'],
  ['queen of spades', 'S12'],
  ['dame de cœur', 'H12'],
])('%s is %s', (name, code) => expect(parseCard(name)).toBe(code));

test('every name that a pack gives a card reads back as that card', () => {
  for (const code of deck()) {
    const names = PACKS.flatMap((pack) => [nameInPack(code, pack), shortNameInPack(code, pack)]);
    for (const name of names.flatMap(Object.values)) expect(parseCard(name)).toBe(code);
  }
});

test("French suits are in the singular, but for the Jass sheet's own form", () => {
  expect([longName('S12').fr, cardName('S12', 'fr')]).toEqual(['dame de pique', 'dame de piques']);
});
