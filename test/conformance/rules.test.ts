import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { parseCard } from '../../src/cards/notation.ts';
import { bataille } from '../../src/games/bataille/rules.ts';
import { connect4 } from '../../src/games/connect4/rules.ts';
import { jass } from '../../src/games/jass/schieber/rules.ts';
import { noReference, reference } from './reference.ts';

test.skipIf(noReference)('every Bataille deal ends as published', () => {
  const { deals, publishedDeals } = JSON.parse(reference('bataille.json'));
  expect(deals.length + publishedDeals.length).toBe(14);
  for (const { expect: expected, ...options } of [...deals, ...publishedDeals]) {
    let state = bataille.start(options);
    while (!state.ending) state = bataille.play(state, 'flip');
    const { ending, tricks } = state;
    expect({ ...ending, winner: ending.winner + 1, tricks }).toMatchObject(expected);
  }
});

test.skipIf(noReference)('every card of 2,000 Jass rounds is legal, and every trick agrees', () => {
  const lines = String(gunzipSync(reference('jass-rounds.jsonl.gz')))
    .trim()
    .split('\n');
  expect(lines).toHaveLength(2000);
  const contracts = ['diamonds', 'hearts', 'spades', 'clubs', 'obenabe', 'undenufe'];
  // The logs number their seats against the order of play.
  const seatOf = (logged) => (4 - logged) % 4;
  for (const { game } of lines.map((line) => JSON.parse(line))) {
    const hands = [[], [], [], []];
    for (const { cards, first } of game.tricks) {
      for (const [turn, card] of cards.entries())
        hands[(seatOf(first) + turn) % 4].push(parseCard(card));
    }
    let state = [
      `dealer ${seatOf(game.dealer) + 1}`,
      { shuffled: hands.flat() },
      ...(game.forehand ? [] : ['push']),
      contracts[game.trump],
    ].reduce(jass.play, jass.start({ drawDealer: true, melds: false, matchBonus: false }));
    const tricks = game.tricks.map(({ cards }) => {
      const [first, before] = [jass.turn(state), state.scores];
      state = cards.map(parseCard).reduce(jass.play, state);
      const { winner } = state.round.tricks.at(-1);
      return [first, winner, state.scores[winner % 2] - before[winner % 2]];
    });
    expect(tricks).toEqual(
      game.tricks.map(({ first, win, points }) => [seatOf(first), seatOf(win), points]),
    );
  }
});

test('the positions of Puissance 4 on 7x6 are counted as in OEIS A212693', () => {
  let positions = [connect4.start({ size: '7x6' })];
  const counts = [1];
  while (counts.length < 10) {
    const next = new Map();
    for (const state of positions) {
      for (const column of connect4.moves(state)) {
        const after = connect4.play(state, column);
        next.set(after.board.columns.join('/'), after);
      }
    }
    positions = [...next.values()];
    counts.push(next.size);
  }
  expect(counts).toEqual([1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186]);
});
