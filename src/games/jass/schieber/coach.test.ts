import { expect, test } from 'vitest';
import { parseCards as cards } from '../../../cards/notation.ts';
import { itemAt } from '../../../core/errors.ts';
import { playMatch } from '../../../core/match.ts';
import { text } from '../../../core/text.ts';
import { reviewRound } from '../coach/after-round.ts';
import { reword } from '../coach/coaching.ts';
import { allowanceFor } from '../coach/team-reasons.ts';
import { createCoach, type JassAdvice } from './coach.ts';
import { bots } from './levels.ts';
import { jass, singleRound } from './rules.ts';
import { viewOf } from './situation.ts';
import type { JassView } from './state.ts';
import { promptFor, randomMatch, roundOf } from './testing.ts';

const coach = createCoach({ deals: 256 });

function advise(view: JassView, seed?: number): Promise<readonly JassAdvice[]> {
  return coach.advise(view, promptFor(view, seed));
}

const LAST_TO_PLAY = viewOf({
  contract: 'hearts',
  trick: cards('S6 SA S7'),
  hand: cards('S10 S8 HJ H6 D7 D8 C7 C8 C9'),
});

test('a hint ranks every legal card by expected points, and says why', async () => {
  const advice = await advise(LAST_TO_PLAY);
  expect(advice.map(({ move }) => move).sort()).toEqual(['H11', 'H6', 'S10', 'S8']);
  expect(advice.map(({ value }) => value)).toEqual(
    advice.map((it) => it.value).sort((a, b) => b - a),
  );
  const best = itemAt(advice, 0);
  expect(best.move).toBe('S10');
  expect(advice.find(({ move }) => move === 'S8')?.rebuttal?.en).toBe(
    'this trick brings your team about 21 points, against 11 with 8♠',
  );
  expect(best.points.own - best.points.theirs).toBeCloseTo(best.value);
  expect(best.verdict.en).toMatch(/^about \d+ points against \d+$/);
  expect(coach.mistake(itemAt(advice, 3), best)?.en).toMatch(/^gives away about \d+ points$/);
});

test('a hint ranks the contracts', async () => {
  const [best] = await advise(viewOf({ hand: cards('HJ H9 HA H7 H6 SA D6 C7 C8') }));
  expect(best?.move).toBe('hearts');
  expect(best?.reason?.de).toMatch(/^5 Trümpfe mit Puur und Näll; .*, statt \d/);
});

test('bottom-up without a long suit, the lead that is advised is the one that is explained', async () => {
  const view = viewOf({ contract: 'undenufe', hand: cards('S8 S9 D6 D7 C9 C10 CJ H6 H8') });
  const [best, ...others] = await advise(view);
  expect(best?.reason?.en).toMatch(/\d.*, against (under )?\d/);
  expect(others.filter(({ reason, rebuttal }) => reason || !rebuttal)).toEqual([]);
});

test('with one suit in hand, no card is called a signal', async () => {
  const view = viewOf({ contract: 'hearts', trick: cards('SA'), hand: cards('D6 D7 D10 DQ') });
  const said = (await advise(view)).map(({ reason, rebuttal }) => (reason ?? rebuttal)?.en);
  expect(said).toHaveLength(4);
  for (const reason of said) expect(reason).toMatch(/^(?!.*discard).*(equal|as good as|against)/);
});

test('a convention is named only against a card that breaks it', async () => {
  const hand = cards('H6 HQ SA SK S7 D8 D9 C7 C8');
  const view = viewOf({ contract: 'hearts', hand });
  const advice = await advise({ ...view, round: { ...view.round, pushed: true } });
  expect(advice[0]?.move).toMatch(/^H/);
  const told = advice.filter(({ rebuttal }) => rebuttal?.en.endsWith('after a push, lead a trump'));
  expect(told.map(({ move }) => move).sort()).toEqual(hand.slice(2).sort());
});

test('keeping a convention excuses a loss only beside a card that breaks it', async () => {
  const view = viewOf({ contract: 'obenabe', hand: cards('SA SK SQ S10 S6 DA D6 C7 H7') });
  const advice = await advise(view);
  expect(advice[0]?.move).toMatch(/^S1[23]?$/);
  const ace = advice.find(({ move }) => move === 'D1');
  expect(ace && ace.tolerance - ace.margin).toBeCloseTo(4);
  expect(allowanceFor(view, 0, 'D1', 'C7')).toBe(16);
  expect(advice.find(({ move }) => move === 'C7')?.rebuttal?.en).toMatch(
    /master cards come first$/,
  );
});

test('a reason is worded for either pack', () => {
  const reason = text('10♥ and A♠, “clubs”', 'V♦, cœur', 'D♣, Pik');
  expect(reword(reason)).toEqual(reason);
  expect(reword(reason, 'swiss')).toEqual(
    text('roses-10 and shields-A, “bells”', 'glands-U, roses', 'Schellen-O, Schilten'),
  );
});

test('near the target the figures are chances to win', async () => {
  const best = itemAt(await advise({ ...LAST_TO_PLAY, scores: [999, 980] }), 0);
  expect([best.verdict.en, best.figure?.value.en]).toEqual(['about 99 % to win the game', '99%']);
});

test('between equal cards no sample makes a mistake out of the noise', async () => {
  const view = viewOf({ contract: 'obenabe', hand: cards('S7 S9 SQ D7 D9 DQ C7 C9 CQ') });
  for (let seed = 0; seed < 6; seed++) {
    const advice = await advise(view, seed);
    const best = itemAt(advice, 0);
    const twins = advice.filter(({ move }) => `${move}`.slice(1) === `${best.move}`.slice(1));
    expect(twins.map((twin) => coach.mistake(twin, best))).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  }
});

test('a review finds the blunder, costliest first, among the decisions of the seats asked for', async () => {
  const hands = [
    'HJ H9 HA HK H6 SA SK DA CA',
    'S6 S7 S8 D6 D7 D8 C6 C7 H7',
    'S9 S10 SJ D9 D10 C8 C9 C10 H8',
    'SQ DJ DQ DK CJ CQ CK H10 HQ',
  ];
  const start = roundOf(hands, 'undenufe', { melds: false });
  const match = await playMatch(start, Array(4).fill(bots.medium));
  const { decisions, mistakes } = await reviewRound(match, coach, 0, [0], { seed: 1 });
  expect(mistakes[0]).toMatchObject({ played: { move: 'undenufe' }, best: { move: 'hearts' } });
  for (const { best, played } of mistakes) expect(best.reason).toBe(played.rebuttal);
  expect(mistakes[0]?.best.reason?.en).toMatch(/, against .* with “bottom-up”$/);
  expect(mistakes.every(({ seat, view }) => seat === 0 && view.seat === 0)).toBe(true);
  expect(decisions).toBeLessThan(10);
});

test('the same deal again has the cards and the forehand of that round', async () => {
  const match = await randomMatch(1, { rounds: 3 });
  const { dealt, forehand } = itemAt(match.state.history, 1);
  const { state } = singleRound(match.options, match.players, { dealt, forehand });
  expect([state.hands, jass.turn(state), state.scores]).toEqual([dealt, forehand, [0, 0]]);
});
