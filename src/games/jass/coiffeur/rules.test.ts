import { describe, expect, test } from 'vitest';
import { verbatim } from '../../../core/text.ts';
import { presentWay } from '../round.ts';
import { coiffeur, refusalOf } from './rules.ts';
import { entryFor, rowsOf } from './sheet.ts';
import { narrate } from './words.ts';

const suit = (letter) => [...'6789TJQKA'].map((rank) => letter + rank).join(' ');
/** Seat 0 holds the diamonds, and so is forehand. */
const ONE_SUIT_EACH = [...'DSCH'].map(suit).join(' ');
const MIXED = `HK HQ H6 S6 S8 D6 D7 C7 C8   S9 S10 SJ D8 D10 C6 C10 H7 H9
               S7 SQ D9 DQ DA C9 CQ H8 HJ   SK SA DJ DK CJ CK CA H10 HA`;

function stateAfter(hands, moves, { rows = 8, sheet = [] } = {}) {
  const start = { ...coiffeur.start({ rows }), sheet };
  return [`shuffle ${hands}`, ...moves].map(coiffeur.parseMove).reduce(coiffeur.play, start);
}

function playOut(from) {
  let state = from;
  while (state.phase === 'playing') state = coiffeur.play(state, coiffeur.moves(state)[0]);
  return state;
}

const filled = (team, multipliers) => multipliers.map((it) => entryFor(team, it, 100));

test('the sheets', () => {
  const kinds = (rows) => rowsOf({ rows }).map(({ kind }) => kind);
  const plain = ['spades', 'clubs', 'diamonds', 'hearts', 'obenabe', 'undenufe'];
  expect(kinds(8)).toEqual([...plain, 'joker', 'joker']);
  expect(kinds(10)).toEqual([...plain, 'slalom', 'guschti', 'joker', 'joker']);
  expect([8, 10].map((rows) => coiffeur.moves(stateAfter(MIXED, [], { rows })).length)).toEqual([
    19, 31,
  ]);
});

describe('choosing', () => {
  test('a pass goes to an opponent, and whoever chooses leads', () => {
    expect(coiffeur.turn(stateAfter(MIXED, ['pass']))).toBe(1);
    expect(coiffeur.turn(stateAfter(MIXED, ['pass', 'pass', 'pass', 'clubs x2']))).toBe(3);
  });

  test('if everyone passes, the first must choose', () => {
    const state = stateAfter(MIXED, Array(4).fill('pass'));
    expect(coiffeur.turn(state)).toBe(0);
    expect(() => coiffeur.play(state, 'pass')).toThrow('you must choose');
  });

  test('a team whose sheet is full is not asked', () => {
    const sheet = filled(0, [1, 2, 3, 4, 5, 6, 7, 8]);
    const asked = [0, 1, 2].map((passes) =>
      stateAfter(MIXED, Array(passes).fill('pass'), { sheet }),
    );
    expect(asked.map(coiffeur.turn)).toEqual([1, 3, 1]);
    expect(asked.map((state) => coiffeur.moves(state).includes('pass'))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test.each([
    ['hearts x4', 'has already filled that row'],
    ['hearts x3', 'cannot be played in that row'],
    ['slalom-obenabe x7', 'cannot be played in that row'],
    ['hearts x9', 'no such row'],
    ['H6', 'not possible now'],
  ])('%s is refused: %s', (move, cause) => {
    const state = stateAfter(MIXED, [], { sheet: filled(0, [4]) });
    expect(() => coiffeur.play(state, move)).toThrow(cause);
    expect(refusalOf(coiffeur.view(state, 0), move)?.en).toContain(cause);
  });

  test.each([
    ['Rosen', 'hearts x4'],
    [' Cœur ×7 ', 'hearts x7'],
    ['carreaux X8', 'diamonds x8'],
    ['slalom obenabe', 'slalom-obenabe x7'],
    ['Guschti-Undenufe x10', 'guschti-undenufe x10'],
    ['schieben', 'pass'],
  ])('%j reads as %s', (typed, move) => expect(coiffeur.parseMove(typed)).toBe(move));
});

describe('writing', () => {
  test.each([
    [['diamonds x3'], [771, 0]],
    [['diamonds x8'], [2056, 0]],
    [['spades x1'], [0, 0]],
    [
      ['pass', 'obenabe x5'],
      [0, 1285],
    ],
  ])('after %j, only the choosing team writes: %j', (moves, scores) => {
    expect(playOut(stateAfter(ONE_SUIT_EACH, moves)).scores).toEqual(scores);
  });

  test('the deal passes on from forehand, not from whoever chose', () => {
    const first = playOut(stateAfter(MIXED, ['pass', 'pass', 'hearts']));
    expect(coiffeur.turn(coiffeur.play(first, coiffeur.parseMove(`shuffle ${MIXED}`)))).toBe(1);
  });

  test('the last row ends the game, for the higher total', () => {
    const sheet = [...filled(0, [1, 2, 4, 5, 6, 7, 8]), ...filled(1, [1, 2, 3, 4, 5, 6, 7, 8])];
    const end = playOut(stateAfter(ONE_SUIT_EACH, ['diamonds'], { sheet }));
    expect([end.scores, coiffeur.outcome(end)]).toEqual([[4071, 3600], { winners: [0, 2] }]);
  });
});

describe('Slalom and Guschti', () => {
  test.each([
    ['slalom-obenabe', 'ououououo'],
    ['slalom-undenufe', 'uouououou'],
    ['guschti-obenabe', 'ooooouuuu'],
    ['guschti-undenufe', 'uuuuuoooo'],
  ])('%s runs %s', (call, ways) => {
    const { round } = playOut(stateAfter(MIXED, [call], { rows: 10 }));
    const way = (_, index) => presentWay({ ...round, tricks: round.tricks.slice(0, index) })[0];
    expect(round.tricks.map(way).join('')).toBe(ways);
  });

  test('the second trick goes to the lowest card, and counts as the first would', () => {
    const moves = ['slalom-obenabe', ...'S8 S9 S7 SK CA C7 C6'.split(' ')];
    const before = stateAfter(MIXED, moves, { rows: 10 });
    const views = [before, coiffeur.play(before, 'C9')].map((state) => coiffeur.view(state));
    expect(narrate(...views, [...'ABCD'].map(verbatim)).map(({ en }) => en)).toEqual([
      'C plays the nine of clubs.',
      'B takes the trick (11 points).',
      'The next trick is top-down.',
    ]);
  });
});
