// What every game must honour, under every kind of option.

import { describe, expect, test } from 'vitest';
import { deck } from '../src/cards/card.ts';
import { deal, sorted } from '../src/cards/pile.ts';
import { IllegalMoveError } from '../src/core/errors.ts';
import { randomPlayer, seesMove } from '../src/core/game.ts';
import { playMatch, startMatch, statesOf } from '../src/core/match.ts';
import { seededRandom, shuffle } from '../src/core/random.ts';
import { formatRecord, fromRecord, parseRecord, toRecord } from '../src/core/record.ts';
import { verbatim } from '../src/core/text.ts';
import { catalog, describeGame, GAME_NAMES, loadBots, loadGame } from '../src/games/catalog.ts';

const random = seededRandom(7);

/** Deals the same cards anew into piles of the same sizes. */
function mix(piles) {
  const cards = shuffle(piles.flat(), random);
  return piles.map((pile) => cards.splice(0, pile.length));
}

const JASS_CARDS = {
  cards: ({ dealt, hands, round }) =>
    dealt[0].length > 0 &&
    [...hands, ...[...round.tricks, round.trick].map(({ cards }) => cards)].flat(),
  deck: () => deck(36),
  disguise(state, seat) {
    const others = mix(state.hands.map((hand, other) => (other === seat ? [] : hand)));
    const hands = others.map((hand, other) => (other === seat ? state.hands[seat] : hand));
    return { ...state, hands, dealt: deal(shuffle(deck(36), random), hands.length) };
  },
};

/**
 * By game: its option sets, where its cards are (nothing while they are being shuffled), and a state
 * that differs only in what `seat` cannot see; and which of its seats' moves are secret.
 */
const GAMES = {
  blackjack: {
    options: [
      {},
      { hands: 3 },
      { rules: 'casino', hands: 12, chips: 5000 },
      { decks: 1, h17: true, surrender: true, pays: '6:5', das: false },
      { decks: 2, holeCard: false, maxHands: 2, penetration: 0, hands: 8 },
    ],
    cards({ phase, deck, player, computer, shoe, seen, hole = [] }) {
      if (phase === 'shuffling') return false;
      return (shoe ? [shoe, seen, hole] : [deck, player, computer]).flat();
    },
    deck: ({ decks = 1 }) => Array(decks).fill(deck(52)).flat(),
    disguise(state) {
      if (!state.shoe) return { ...state, deck: shuffle(state.deck, random) };
      const [shoe, [hole]] = mix([state.shoe, state.hole ? [state.hole] : []]);
      return { ...state, shoe, hole };
    },
  },
  jass: {
    options: [
      { target: 400 },
      { rules: 'swisslos', target: 600, counting: 'stoeck-trick-melds' },
      { rules: 'romandie', rounds: 2, meldScale: 'old', drawDealer: true },
      { rules: 'tournament', rounds: 1, melds: false, matchBonus: false },
      { rules: 'pique-double', target: 30, sharedMelds: true },
      { multipliers: '2 1 1 2 3 4', target: 900, rounds: 2 },
    ],
    ...JASS_CARDS,
  },
  coiffeur: { options: [{}, { rows: 10 }], seeds: [1], ...JASS_CARDS },
  differenzler: {
    options: [
      { rounds: 2 },
      { rounds: 2, players: 3, exactBonus: true },
      { rounds: 1, open: true },
    ],
    ...JASS_CARDS,
    secret: (move, { open }) => !open && /^predict/.test(move),
  },
  connect4: { options: [{}, { size: '7x6' }, { size: '4' }, { size: '12x5' }] },
  bataille: {
    options: [
      {},
      { cards: 52, players: 4, battle: 'classic' },
      { players: 4, pickup: 'random' },
      { pickup: 'last-pair-first', battle: 'classic' },
      { players: 4, pickup: 'seat-order', battle: 'three-down', runOut: 'draw' },
    ],
    // Stopping at random would end every game within a few tricks.
    player: (view) => (view.tricks < 150 ? 'flip' : 'stop'),
    cards({ phase, piles, lastTrick, ending }) {
      const loose = phase === 'gathering' || (ending?.result === 'draw' && !ending.stopped);
      const table = loose ? lastTrick.layers.flatMap(({ cards }) => cards) : [];
      return phase !== 'dealing' && [...piles.flat(), ...table.map(({ card }) => card)];
    },
    deck: ({ cards }) => deck(cards),
    disguise: (state) => ({ ...state, piles: mix(state.piles), landmark: undefined }),
  },
};

function frozen(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

describe.each(GAME_NAMES)('%s', async (name) => {
  const game = await loadGame(name);
  const facts = GAMES[name];

  test('the catalog lists its bots', async () => {
    expect(Object.keys(await loadBots(name))).toEqual(catalog[name].levels);
  });

  describe.each(facts.options)('with %j', async (options) => {
    const start = startMatch(game, options);
    const seats = [...start.players.keys()];
    const players = seats.map(() => facts.player ?? randomPlayer);
    const matches = await Promise.all(
      (facts.seeds ?? [1, 2, 3, 4]).map((seed) => playMatch(start, players, { seed })),
    );
    const states = matches.flatMap(statesOf);

    test('random play ends, and nothing can be played after it', () => {
      for (const { state, moves } of matches) {
        expect(game.outcome(state)).toBeDefined();
        expect(game.moves(state)).toEqual([]);
        expect(() => game.play(state, moves.at(-1))).toThrow(IllegalMoveError);
      }
    });

    test('a seat always has a move, and no move changes the state that it is played in', () => {
      for (const state of states.filter((state) => typeof game.turn(state) === 'number')) {
        const moves = game.moves(frozen(state));
        expect(game.outcome(state)).toBeUndefined();
        expect(new Set(moves.map(game.formatMove)).size).toBe(Math.max(1, moves.length));
        for (const move of moves) expect(game.play(state, move)).not.toBe(state);
      }
    });

    test('records round-trip', () => {
      for (const match of matches) {
        expect(fromRecord(game, parseRecord(formatRecord(toRecord(match))))).toEqual(match);
      }
    });

    test('a player cannot change the game through its view or its prompt', async () => {
      const wreck = (value) => {
        if (typeof value !== 'object' || value === null) return;
        for (const key of Object.keys(value)) {
          wreck(value[key]);
          value[key] = 'wrecked';
        }
        if (Array.isArray(value)) value.push('wrecked');
      };
      const vandals = players.map((player) => (view, prompt) => {
        const move = player(view, prompt);
        wreck(view);
        wreck(prompt.moves);
        return move;
      });
      expect(await playMatch(startMatch(game, options), vandals, { seed: 1 })).toEqual(matches[0]);
    });

    test('a move is shown to everyone, unless it is secret or made by chance', () => {
      const [match] = matches;
      for (const [index, state] of statesOf(match).slice(0, -1).entries()) {
        const mover = game.turn(state);
        const secret = facts.secret?.(match.moves[index], start.options);
        const shown = [...seats, undefined].filter((seat) => seesMove(game, state, seat));
        expect(shown).toEqual(mover === 'chance' ? [] : secret ? [mover] : [...seats, undefined]);
      }
    });

    test.runIf(facts.secret && !options.open)(
      'another secret move changes nothing that the others see or may play, until the round ends',
      async () => {
        const { narrate } = await describeGame(name);
        const names = seats.map(verbatim);
        const [match] = matches;
        const before = statesOf(match);
        const secrets = [...match.moves.keys()].filter((index) => game.isSecret(before[index]));
        expect(secrets.length).toBeGreaterThan(0);
        for (const first of secrets) {
          const others = [...seats, undefined].filter((it) => it !== game.turn(before[first]));
          const seen = (from, to) =>
            others.map((seat) => [
              game.view(to, seat),
              narrate(game.view(from, seat), game.view(to, seat), names),
              seat === game.turn(to) && game.moves(to),
            ]);
          let state = before[first];
          let move = game.moves(state).find((other) => other !== match.moves[first]);
          for (let at = first; typeof game.turn(before[at + 1]) === 'number'; at++) {
            const next = game.play(state, move);
            expect(seen(state, next)).toEqual(seen(before[at], before[at + 1]));
            [state, move] = [next, match.moves[at + 1]];
          }
        }
      },
    );

    if (!facts.cards) return;

    test('cards are conserved', () => {
      const whole = sorted(facts.deck(start.options)).join();
      const counted = states.map(facts.cards).filter(Boolean);
      expect(new Set(counted.map((cards) => sorted(cards).join()))).toEqual(new Set([whole]));
    });

    test('hidden cards never change a view', () => {
      for (const [index, state] of states.entries()) {
        const seat = [...seats, undefined][index % (seats.length + 1)];
        const [plain, disguised] = [state, facts.disguise(state, seat)];
        expect(JSON.stringify(game.view(disguised, seat))).toBe(
          JSON.stringify(game.view(plain, seat)),
        );
      }
    });
  });
});
