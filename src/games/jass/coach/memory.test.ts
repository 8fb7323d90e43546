import { expect, test } from 'vitest';
import { parseCards } from '../../../cards/notation.ts';
import { playMatch, startMatch, statesOf } from '../../../core/match.ts';
import { seededRandom } from '../../../core/random.ts';
import { verbatim } from '../../../core/text.ts';
import * as library from '../index.ts';
import { roundOf } from '../schieber/testing.ts';

const NAMES = ['Anna', 'Beat', 'Carla', 'Dani'].map(verbatim);
const SETTINGS = { deals: 128 };
const coach = library.createCoach(SETTINGS);

async function recall(coach, game, state) {
  const prompt = { moves: game.moves(state), random: seededRandom(1) };
  const names = NAMES.slice(0, state.hands.length);
  const facts = await coach.recall(game.view(state, game.turn(state)), prompt, names);
  return Object.fromEntries(facts.map(([label, value]) => [label.en, value.en]));
}

const HANDS = [
  'H9 HA H6 SA S6 D6 D7 CK C7',
  'HJ HQ S7 S8 D8 D9 DK C6 C8',
  'H7 H10 S9 DA D10 DJ CA CQ C9',
  'H8 HK S10 SJ SQ SK DQ C10 CJ',
];

test('it has the trumps, the masters, the voids and what the partner showed', async () => {
  const moves = 'hearts D6 D8 DA DQ D10 S10 D7 D9 C9 C10 CK C6 SA S7 S9 SJ';
  const { state } = roundOf(HANDS, `${moves} S6 S8 CQ SQ CJ`, { melds: false });
  expect(await recall(coach, library.jass, state)).toMatchObject({
    'Trumps still out': '7♥ 8♥ 10♥ J♥ Q♥ K♥',
    'Master cards still out': 'K♠ K♦ A♣ J♥',
    'Your master cards': 'none',
    'Carla is out of': 'spades',
    'Dani is out of': 'diamonds',
    Lead: 'your partner asks for diamonds',
    Discards: 'your partner does not want clubs',
  });
});

test('a suit is never both asked for and refused', async () => {
  const moves = 'hearts D6 D8 DA DQ D10 S10 D7 D9 C9 C10 CK C6 SA S7 S9 SJ S6 S8 DJ SQ CJ';
  const facts = await recall(coach, library.jass, roundOf(HANDS, moves, { melds: false }).state);
  expect([facts.Lead, facts.Discards]).toEqual(['your partner asks for diamonds', undefined]);
});

test('whoever did not follow trumps may still have the jack', async () => {
  const hands = HANDS.with(1, 'HJ SK S7 S8 D8 D9 DK C6 C8').with(3, 'H8 HK S10 SJ SQ HQ DQ C10 CJ');
  const { state } = roundOf(hands, 'hearts H9 S7 H7 H8', { melds: false });
  expect((await recall(coach, library.jass, state))['Beat is out of']).toBe(
    'hearts (but perhaps J♥)',
  );
});

test('after a push, the partner who chose probably has the jack', async () => {
  const { state } = roundOf(
    HANDS.with(0, 'H6 S6 SA D6 D7 CK C7 S7 D8')
      .with(1, 'H7 HQ H10 S8 DA D9 DK C6 C8')
      .with(2, 'HJ H9 HA S9 D10 DJ CA CQ C9'),
    'push hearts',
    { melds: false },
  );
  expect((await recall(coach, library.jass, state))['Carla probably has']).toMatch(
    /J♥ \([6-9]\d %\)/,
  );
});

test.each([
  ['Schieber', library.jass, library.bots, coach, { rounds: 1 }],
  ['Coiffeur', library.coiffeur, library.coiffeurBots, library.createCoiffeurCoach(SETTINGS), {}],
  [
    'Differenzler',
    library.differenzler,
    library.differenzlerBots,
    library.createDifferenzlerCoach(SETTINGS),
    { rounds: 1, players: 3 },
  ],
])(
  'in %s it is true, and moving hidden cards changes nothing',
  async (_, game, bots, coach, options) => {
    const players = Array(options.players ?? 4).fill(bots.medium);
    const match = await playMatch(startMatch(game, options), players, { seed: 2 });
    const states = statesOf(match)
      .slice(0, 36)
      .filter(({ phase }, at) => phase === 'playing' && at % 5 === 0);
    expect(states.length).toBeGreaterThan(4);
    for (const state of states) {
      const facts = await recall(coach, game, state);
      const [a, b] = [1, 2].map((step) => (game.turn(state) + step) % players.length);
      const swapped = (piles) => {
        const [x, y] = [state.hands[a][0], state.hands[b][0]];
        return piles.map((pile) => pile.map((card) => (card === x ? y : card === y ? x : card)));
      };
      const moved = { ...state, hands: swapped(state.hands), dealt: swapped(state.dealt) };
      expect(await recall(coach, game, moved)).toEqual(facts);

      for (const [seat, hand] of state.hands.entries()) {
        const certain = facts[`${NAMES[seat].en} probably has`]?.match(/\S+(?= \(100)/g) ?? [];
        expect(hand).toEqual(expect.arrayContaining(parseCards(certain.join(' '))));
      }
    }
  },
);
