import { describe, expect, test } from 'vitest';
import { parseCards as cards } from '../../../cards/notation.ts';
import { jass } from './rules.ts';

/** Seat 0 is forehand and holds the first nine cards; `scores` are those before the round. */
function round(hands, moves, options = {}, scores = [0, 0]) {
  const start = { ...jass.start({ ...options, drawDealer: true }), scores };
  const all = ['dealer 4', `shuffle ${hands}`, ...moves.split(' ').filter(Boolean)];
  return all.map(jass.parseMove).reduce(jass.play, start);
}

function playOut(from) {
  let state = from;
  while (state.phase === 'playing') state = jass.play(state, jass.moves(state)[0]);
  return state;
}

const suit = (letter) => [...'6789TJQKA'].map((rank) => letter + rank).join(' ');
const ONE_SUIT_EACH = [...'SDCH'].map(suit).join(' ');

/** Seat 0 has Stöck in hearts and no meld; seat 1 a run of three; seat 3 the ace of spades. */
const MIXED = `HK HQ H6 S6 S8 D6 D8 C7 C8   S9 S10 SJ D7 D10 C6 C10 H7 H9
               S7 SQ D9 DQ DA C9 CQ H8 HJ   SK SA DJ DK CJ CK CA H10 HA`;

describe('calling', () => {
  test('after a push the partner must choose, and forehand still leads', () => {
    expect(jass.turn(round(MIXED, 'push'))).toBe(2);
    expect(() => round(MIXED, 'push push')).toThrow('so you must choose');
    expect(jass.turn(round(MIXED, 'schieben Rosen'))).toBe(0);
  });

  test('Romandie plays suits only', () => {
    expect(() => round(MIXED, 'obenabe', { rules: 'romandie' })).toThrow('legal moves: spades');
  });

  test.each([
    ['plain', 1],
    ['swisslos', 3],
  ])('under %s the seven makes seat %d forehand', (rules, seat) => {
    const shuffle = { shuffled: cards(ONE_SUIT_EACH) };
    const first = jass.play(jass.start({ rules, melds: false }), shuffle);
    expect(jass.turn(first)).toBe(seat);
    const second = jass.play(playOut(jass.play(first, 'spades')), shuffle);
    expect(jass.turn(second)).toBe((seat + 1) % 4);
  });
});

describe('a match', () => {
  test.each([
    [{ rules: 'swisslos' }, 'obenabe', [771, 0]],
    [{}, 'hearts', [0, 257]],
    [{ matchBonus: false }, 'spades', [157, 0]],
  ])('with %j in %s scores %j', (options, contract, scores) => {
    expect(playOut(round(ONE_SUIT_EACH, contract, { ...options, melds: false })).scores).toEqual(
      scores,
    );
  });

  test('takes all nine tricks, not just all the points', () => {
    const hands = `S6 HJ H9 HA HK HQ H10 H8 H7   S9 H6 ${suit('D').slice(0, 20)}
                   S7 S10 SJ SQ SK SA DK DA C6   S8 ${suit('C').slice(3)}`;
    const opening = round(hands, 'hearts S6 S9 S7 S8 H6 S10 C7 HJ', { melds: false });
    expect(playOut(opening).scores).toEqual([157, 0]);
  });
});

describe('melds and Stöck', () => {
  test('the best meld is announced with the first card, and scores after the trick', () => {
    expect(round(MIXED, 'hearts S6 S9')).toMatchObject({
      round: { announced: [0, 20, 0, 0] },
      scores: [0, 0],
    });
    expect(round(MIXED, 'hearts S6 S9 S7 SK').scores).toEqual([0, 24]);
  });

  test.each([
    ['the earlier turn', {}, [600, 0]],
    ['both teams, by house rule', { sharedMelds: true }, [600, 600]],
  ])('equal melds go to %s', (_rule, options, melds) => {
    const { tallies } = round(ONE_SUIT_EACH, 'obenabe S6 D6 C6 H6', options).round;
    expect(tallies.map((tally) => tally.melds)).toEqual(melds);
  });

  test('Stöck scores with its second card', () => {
    const second = round(MIXED, 'hearts HK H7 H8 H10');
    expect(second.round.tallies[0].stoeck).toBe(0);
    expect(jass.play(second, 'H12').round.tallies[0].stoeck).toBe(20);
  });

  test('Stöck within a scoring meld counts then, and only once', () => {
    const first = round(ONE_SUIT_EACH, 'spades S6 D6 C6 H6', { target: 5000 });
    expect(first.round.tallies[0].stoeck).toBe(20);
    expect(playOut(first).scores).toEqual([600 + 20 + 257, 0]);
  });
});

describe('the end', () => {
  test('980 and Stöck win a game to 1,000 before a card is played', () => {
    const state = round(MIXED, 'hearts', {}, [980, 999]);
    expect(state.scores).toEqual([1000, 999]);
    expect(jass.outcome(state)).toEqual({ winners: [0, 2] });
  });

  test.each([
    ['stoeck-melds-trick', [1, 3]],
    ['stoeck-trick-melds', [0, 2]],
  ])('when both teams get there in the first trick, %s lets %j win', (counting, winners) => {
    const state = round(MIXED, 'clubs C7 C6 C9 CK', { counting }, [990, 980]);
    expect(jass.outcome(state)).toEqual({ winners });
  });

  test('a tournament goes to the higher total', () => {
    const state = playOut(
      round(ONE_SUIT_EACH, 'hearts', { rounds: 1, melds: false }, [2000, 1900]),
    );
    expect(jass.outcome(state)).toEqual({ winners: [1, 3] });
  });
});
