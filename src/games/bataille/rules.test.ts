import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../core/random.ts';
import { verbatim } from '../../core/text.ts';
import { playerName } from '../../core/words.ts';
import { bataille } from './rules.ts';
import { narrate, verdict } from './words.ts';

const flip = (piles, options) => bataille.play(bataille.start({ piles, ...options }), 'flip');
const written = ({ piles }) => piles.map((pile) => pile.join(' ')).join(' / ');

describe('two players', () => {
  test.each([
    ['a battle goes to the higher card', 'S1 S7 / H1 H8', {}, 1, 1],
    ['the ace beats the king', 'S1 / H13', {}, 0, 1],
    ['running out in mid-battle loses', 'S1 / H1 H7', {}, 1, 0],
    ['so does lacking the face-up card', 'S7 S1 / H7 H8 H9', { battle: 'classic' }, 1, 0],
  ])('%s', (_rule, piles, options, winner, tricks) => {
    expect(flip(piles, options)).toMatchObject({ ending: { result: 'win', winner }, tricks });
  });

  test.each(['S1 / H1', 'H1 / S1', 'C9 D2 / D9 C2'])('suits never settle %s', (piles) => {
    expect(flip(piles).ending.result).toBe('draw');
  });

  test.each([
    ['winner-first', 'S2 / H2 H1 H8 S1 S7'],
    ['last-pair-first', 'S2 / H2 H8 S7 H1 S1'],
    ['seat-order', 'S2 / H2 S1 S7 H1 H8'],
  ])('%s picks up as %s', (pickup, after) => {
    expect(written(flip('S1 S7 S2 / H1 H8 H2', { pickup }))).toBe(after);
  });

  test('a face-down card stays hidden', () => {
    const { layers } = bataille.view(flip('S1 S2 S3 / H1 H2 H4', { battle: 'classic' })).lastTrick;
    expect(layers.map((layer) => layer[0].card)).toEqual(['S1', undefined, 'S3']);
  });

  test('stopping gives the game to whoever has most cards', () => {
    const stop = (piles) => bataille.outcome(bataille.play(bataille.start({ piles }), 'stop'));
    expect([stop('S1 / H2 H3'), stop('S1 / H2')]).toEqual([{ winners: [1] }, { winners: [] }]);
  });

  test('an endless game ends with the length of its cycle', () => {
    let state = bataille.start({ piles: 'H6 H3 H2 / H4 H5' });
    const positions = [];
    for (; !state.ending; state = bataille.play(state, 'flip')) positions.push(written(state));
    const cycle = positions.length - positions.lastIndexOf(written(state));
    expect(state.ending).toEqual({ result: 'endless', cycle });
  });
});

describe("CodinGame's rules", () => {
  const rules = { battle: 'three-down', runOut: 'draw', pickup: 'seat-order' };

  test.each([
    ['9C KD AH QH 7S / 9D 7D 8H 10D 8S', { result: 'win', winner: 1 }, 1],
    ['9C KD AH QH / 9D 7D 8H 10D 8S', { result: 'draw' }, 0],
    ['3\r\nAD\r\nKC\r\nQC\r\n3\r\nKH\r\nQS\r\nJC\r\n', { result: 'win', winner: 0 }, 3],
    // One of the exercise's own tests.
    [
      `10H KD 6C 10S 8S AD QS 3D 7H KH 9D 2D JC KS 3S 2S QC AC JH 7D KC 10D 4C AS 5D 5S /
       2H 9C 8C 4S 5C AH JD QH 7C 5H 4H 6H 6S QD 9H 10C 4D JS 6D 3H 8H 3C 7S 9S 8D 2C`,
      { result: 'win', winner: 0 },
      52,
    ],
  ])('%j', (piles, ending, tricks) => {
    let state = bataille.start({ piles, ...rules });
    while (!state.ending) state = bataille.play(state, 'flip');
    expect(state).toMatchObject({ ending, tricks });
  });

  test('a pile must have the number of cards that is announced', () => {
    expect(() => bataille.start({ piles: '2 AD 1 KH' })).toThrow('with 2 cards, but has 1');
  });
});

describe('more players', () => {
  test('a draw between some players is a loss for the others', () => {
    const stopped = bataille.play(bataille.start({ piles: 'S2 / H2 H3 / D2 D3 / C2' }), 'stop');
    expect(bataille.outcome(stopped)).toEqual({ winners: [1, 2] });
    expect(bataille.outcome(flip('S7 / H9 / D9'))).toEqual({ winners: [1, 2] });
    expect(bataille.outcome(flip('S9 / H9 / D9'))).toEqual({ winners: [] });
  });

  test.each([
    ['only the highest battle', 'S9 S2 / H9 H3 / D7 D1', ' / H9 H3 D7 S9 S2 / D1'],
    ['a tie below the highest is no battle', 'S7 S2 / H7 H3 / D9', 'S2 / H3 / D9 S7 H7'],
    ['the last one in a battle takes it', 'S9 / H9 H3 / D7 D1', ' / H3 H9 D7 S9 / D1'],
    [
      'if a whole battle runs out, the others go on',
      'S9 / H9 / D7 D2 / C7 C3 C4',
      ' /  /  / C4 C7 C3 S9 H9 D7 D2',
    ],
  ])('%s', (_rule, piles, after) => {
    expect(written(flip(piles))).toBe(after);
  });

  test.each([
    [{ players: 3 }, [10, 10, 10]],
    [{ each: 5 }, [5, 5]],
  ])('%j deals %j', (options, counts) => {
    const start = bataille.start(options);
    const dealt = bataille.play(start, bataille.chance(start, seededRandom(1)));
    expect(bataille.view(dealt).counts).toEqual(counts);
  });
});

test('a game that ends on a tie says who could not fight the battle', () => {
  const before = bataille.start({ piles: 'S9 S7 / H9' });
  const views = [before, bataille.play(before, 'flip')].map((state) => bataille.view(state));
  expect(
    narrate(...views, ['A', 'B'].map(verbatim))
      .map(({ en }) => en)
      .slice(1, 3),
  ).toEqual(['B has no card left for the battle.', 'A takes 2 cards.']);
});

test.each([
  ['S9 / H7', 'Vous gagnez après 1 pli.'],
  ['S7 / H9', "L'ordinateur gagne après 1 pli."],
  ['S9 / H7 / D9', 'Vous et Ordinateur 3 gagnez à égalité après 0 pli.'],
])('players without a name stand in whole sentences: %s', (piles, sentence) => {
  const players = piles
    .split('/')
    .map((_, seat) => (seat === 0 ? { kind: 'human' } : { kind: 'bot', level: 'medium' }));
  const names = players.map((_, seat) => playerName(players, seat));
  expect(verdict(bataille.view(flip(piles)), names).fr).toBe(sentence);
});
