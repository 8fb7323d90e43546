import { expect, test } from 'vitest';
import { seededRandom } from '../../../core/random.ts';
import { connect4, position } from '../rules.ts';
import { createMistakeFinder } from './mistakes.ts';

const finder = createMistakeFinder();

test.each([
  ['141414', 2, 'missed an immediate win', [1]],
  ['14141', 5, "did not block the opponent's winning move", [1]],
  ['11823273', 4, "played under the opponent's winning cell", [1, 2, 3, 5, 6, 7, 8]],
  ['445', 8, 'allowed a double threat', [3, 6]],
  ['4455', 8, 'missed a double threat of its own', [3, 6]],
  ['141414', 1, undefined, []],
  // Blue has two threats, so no move is to blame.
  ['44553', 8, undefined, []],
  ['', 1, undefined, []],
])('after %s, column %i: %s', async (moves, column, kind, better) => {
  const state = position(moves);
  const prompt = { moves: connect4.moves(state), random: seededRandom(1) };
  const mistake = await finder.judge(state, column - 1, prompt);
  expect(mistake?.kind.en).toBe(kind);
  if (kind) expect(better).toContain(mistake.best.move + 1);
});

test('a diagram has each disc where it landed', () => {
  const names = ['ada', 'bo'].map((it) => ({ en: it, fr: it, de: it }));
  const { caption, board } = finder.diagram(position('445'), 1, names);
  expect(caption.en).toBe('bo plays red.');
  expect(board.discs).toEqual([
    { column: 3, row: 0, seat: 0 },
    { column: 3, row: 1, seat: 1 },
    { column: 4, row: 0, seat: 0 },
  ]);
});
