import { expect, test } from 'vitest';
import { sumUp } from './summary.ts';

/** Red's moves from move `first` on, each as the standing after the best move and after its own. */
function redMoves(first, ...standings) {
  return standings.map(([best, played], turn) => ({
    index: first - 1 + 2 * turn,
    seat: 1,
    best: { standing: best },
    played: { standing: played },
  }));
}

const LOST = [-1, -1];

test.each([
  ['lost from the empty board', redMoves(2, LOST, LOST), 2, /Blue had a forced win/],
  ['set up as lost', redMoves(14, LOST, LOST), null, /starting position was already lost for red/],
  ['lost where nothing was proven', redMoves(2, [0.2, 0.1], LOST), null, /^Lost from move 4,/],
  ['lost by a mistake', redMoves(2, [0, -1], LOST), null, /^$/],
  ['lost, then saved', redMoves(2, LOST, [0, 0]), null, /^$/],
])('the summary of a game that was %s', (_how, reviewed, lostFromStart, said) => {
  const { json, facts } = sumUp(reviewed);
  expect(json).toEqual({ lostFromStart });
  expect(`${facts.flat().map(({ en }) => en)}`).toMatch(said);
});
