import { describe, expect, test } from 'vitest';
import { type Card, rankOf, suitOf } from '../../../../cards/card.ts';
import { PACKS } from '../../../../cards/pack.ts';
import { LANGUAGES } from '../../../../core/text.ts';
import { cardPoints, handPoints, strength } from '../../../../games/jass/contracts.ts';
import { trickPoints } from '../../../../games/jass/points.ts';
import { jass } from '../../../../games/jass/schieber/rules.ts';
import type { JassMove, JassState } from '../../../../games/jass/schieber/state.ts';
import { trickWinner } from '../../../../games/jass/tricks.ts';
import { firstRound } from './first-round.ts';

const [PERSON, RIGHT, PARTNER] = [0, 1, 2];

const after = (state: JassState, moves: readonly JassMove[]) =>
  moves.reduce((at, move) => jass.play(at, move), state);

/** A step by its number on the page, played through the rules. */
function step(number: number, pack: (typeof PACKS)[number] = 'french') {
  const exercise = firstRound(pack)[number - 1];
  const { options, moves, script } = exercise;
  const start = after(jass.start(options), moves.map(jass.parseMove));
  const turns = script.map((_, count) => after(start, script.slice(0, count)));
  const own = turns.findIndex((state) => jass.turn(state) === PERSON);
  const [asked, end] = [turns[own] ?? start, after(start, script)];
  const trick = end.round.tricks.at(-1);
  return {
    ...exercise,
    asked,
    end,
    answer: script[own],
    legal: own < 0 ? [] : jass.moves(asked),
    hand: asked.hands[PERSON],
    onTable: asked.round.trick.cards,
    trick,
    points: trick && trickPoints(trick.cards, end.round.tricks.length, 'hearts'),
    /** The legal cards with which the person would take the trick, were it to end there. */
    winning: () =>
      jass.moves(asked).filter((card) => {
        const { leader, cards } = asked.round.trick;
        return trickWinner({ leader, cards: [...cards, card as Card] }, 'hearts') === PERSON;
      }),
  };
}

const NUMBERS = firstRound('french').map((_, index) => index + 1);
const ofSuit = (cards, suit) => cards.filter((card) => suitOf(card) === suit);
const byStrength = (cards) =>
  cards.toSorted((a, b) => strength(b, 'hearts') - strength(a, 'hearts'));
const figures = (words: string) => (words.match(/\d+/g) ?? []).map(Number);

test.each(PACKS)('every step is legal, and every wrong move has its answer (%s)', (pack) => {
  for (const number of NUMBERS) {
    const { script, legal, answer, task, conclusion, objection } = step(number, pack);
    expect(legal.includes(answer)).toBe(script.length > 0);
    expect(conclusion !== undefined).toBe(script.length > 0);
    const objections = legal.filter((move) => move !== answer).map((move) => objection(move));
    for (const words of [task, ...(conclusion ? [conclusion] : []), ...objections]) {
      for (const language of LANGUAGES) {
        expect(figures(words[language]), words[language]).toEqual(figures(words.en));
        // Five lines on a small phone.
        expect(words[language].length, words[language]).toBeLessThan(165);
      }
    }
  }
});

test('the words name no card of the other pack', () => {
  const foreign = {
    french: /\b(Under|Ober|banner|bannière|roses|Rosen|bells|grelots|Schellen|acorns|shields)\b/i,
    swiss:
      /\b(jack|valet|Bube|queen|dame|hearts|cœur|Herz|clubs|Kreuz|diamonds|Karo|spades|Pik)\b/i,
  };
  for (const pack of PACKS) {
    const all = NUMBERS.map((number) => step(number, pack)).map((it) => [
      it.task,
      it.conclusion,
      it.legal.map((move) => it.objection?.(move)),
    ]);
    expect(JSON.stringify(all)).not.toMatch(foreign[pack]);
  }
});

describe('what the steps claim', () => {
  test('following suit: one card follows, and the highest of the suit takes the trick and leads', () => {
    const { asked, onTable, legal, answer, trick, end } = step(2);
    expect([asked.round.contract, asked.round.trick.leader, onTable[0]]).toEqual([
      'hearts',
      PARTNER,
      'D1',
    ]);
    expect(legal.filter((card) => suitOf(card) !== 'hearts')).toEqual([answer]);
    expect([trick.winner, jass.turn(end)]).toEqual([PARTNER, PARTNER]);
  });

  test('the order of a suit, in which only the ace beats the king', () => {
    const { onTable, legal, winning, answer, trick, task } = step(3);
    const order = byStrength(step(3).asked.dealt.flatMap((hand) => ofSuit(hand, 'spades')));
    expect(order.map(rankOf)).toEqual([1, 13, 12, 11, ...figures(task.en)]);
    expect(onTable.at(-1)).toBe('S13');
    expect(ofSuit(legal, 'spades')).toEqual(['S8', 'S1']);
    expect(ofSuit(winning(), 'spades')).toEqual([answer]);
    expect(trick.winner).toBe(PERSON);
  });

  test('any card may be led, and all follow the eight of spades', () => {
    const { legal, hand, answer, trick } = step(4);
    expect([legal, answer]).toEqual([hand, 'S8']);
    expect([ofSuit(trick.cards, 'spades').length, trick.winner]).toEqual([4, RIGHT]);
  });

  test('without the suit led anything goes, only trumps win, and the lowest beats the king', () => {
    const { onTable, hand, legal, winning, answer } = step(5);
    expect([onTable[0], ofSuit(hand, 'diamonds'), legal]).toEqual(['D13', [], hand]);
    expect(winning()).toEqual(ofSuit(hand, 'hearts'));
    expect([byStrength(winning()).at(-1), answer]).toEqual(['H6', 'H6']);
    expect(hand.filter((card) => suitOf(card) !== 'hearts')).toEqual(ofSuit(hand, 'clubs'));
    // "You may trump even when you could follow suit."
    expect(step(2).legal).toContain('H6');
  });

  test('the jack and the nine are the best trumps, draw all the others, and score the most', () => {
    const [jack, nine] = [step(6), step(7)];
    const trumps = byStrength(ofSuit(jack.asked.dealt.flat(), 'hearts'));
    expect(trumps.slice(0, 3)).toEqual([jack.answer, nine.answer, 'H1']);
    expect([jack.answer, nine.answer].map(rankOf)).toEqual([11, 9]);
    expect(ofSuit([...jack.trick.cards, ...nine.trick.cards], 'hearts')).toHaveLength(8);
    expect(jass.moves(jass.play(nine.asked, 'H9'))).toEqual(['H1']);
    expect([jack.trick.winner, nine.trick.winner]).toEqual([PERSON, PERSON]);
    const best = trumps.map((card) => cardPoints(card, 'hearts')).sort((a, b) => b - a);
    expect(figures(nine.conclusion.en)).toEqual(best.slice(0, 2));
    expect(figures(nine.conclusion.en)).toEqual([
      handPoints(['H11'], 'hearts'),
      handPoints(['H9'], 'hearts'),
    ]);
  });

  test('the points, and the one card that gives none to the ace', () => {
    const { task, legal, answer, asked, trick, points, conclusion, objection } = step(8);
    const named = ['C1', 'C10', 'C13', 'C12', 'C11'].map((card) => cardPoints(card, 'hearts'));
    expect(figures(task.en)).toEqual([...named, handPoints(['C9', 'C8', 'C7', 'C6'], 'hearts')]);
    expect(legal.filter((card) => cardPoints(card, 'hearts') === 0)).toEqual([answer]);
    expect([ofSuit(legal, 'clubs'), asked.hands[RIGHT].includes('C1')]).toEqual([legal, true]);
    expect(ofSuit(asked.hands.flat(), 'hearts')).toEqual([]);
    expect([trick.winner, points]).toEqual([RIGHT, handPoints(['C1', 'C13'], 'hearts')]);
    expect(figures(conclusion.en)).toEqual([points]);
    expect(objection('C12').en).toContain('Queen of clubs: 3 points');
  });

  test("the partner's trick is certain, and the ten is the most to give", () => {
    const { onTable, legal, winning, answer, trick, points, conclusion, objection } = step(9);
    expect([onTable.length, winning(), trick.winner]).toEqual([3, [], PARTNER]);
    expect([legal, answer]).toEqual([['C10', 'C12'], 'C10']);
    expect(figures(objection('C12').en)).toEqual([3, cardPoints('C10', 'hearts')]);
    expect(figures(conclusion.en)).toEqual([points]);
  });

  test('the last trick, and the sum', () => {
    const { task, trick, points, end, conclusion } = step(10);
    expect(figures(task.en)).toEqual([points - handPoints(trick.cards, 'hearts')]);
    expect([ofSuit(trick.cards, 'spades'), trick.winner]).toEqual([['S11'], PARTNER]);
    expect(figures(conclusion.en)).toEqual([end.scores[0] + end.scores[1], end.scores[0]]);
    expect(end.phase).toBe('over');
  });

  test('the hand to call has its jack and nine in one suit, and few aces and sixes', () => {
    const { hand, answer } = step(11);
    expect(hand.filter((card) => [9, 11].includes(rankOf(card)))).toEqual(['C9', 'C11']);
    expect([answer, ofSuit(hand, 'clubs')]).toEqual(['clubs', ['C7', 'C9', 'C11', 'C1']]);
    expect(hand.filter((card) => [1, 6].includes(rankOf(card)))).toEqual(['D6', 'C1']);
  });

  test('the hand to push has nothing, the partner must choose, and the person leads', () => {
    const { hand, asked, answer, end } = step(12);
    expect(hand.filter((card) => [1, 6, 9, 11].includes(rankOf(card)))).toEqual([]);
    const pushed = jass.play(asked, answer);
    expect([jass.turn(pushed), jass.moves(pushed).includes('push')]).toEqual([PARTNER, false]);
    expect([end.round.contract, jass.turn(end)]).toEqual(['diamonds', PERSON]);
  });

  test('the last step names no target, since the real game has the rules last chosen', () => {
    for (const task of Object.values(step(13).task)) expect(task).not.toMatch(/\d/);
  });
});
