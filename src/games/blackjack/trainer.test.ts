import { expect, test } from 'vitest';
import { checkCards } from '../../cards/notation.ts';
import { seededRandom } from '../../core/random.ts';
import { fullShoe } from './casino/table.ts';
import { strategyChart } from './odds/chart.ts';
import { answer, questionName, startTraining } from './trainer.ts';

const chart = strategyChart({ decks: 1, maxHands: 2 });

test('a missed question comes back until it is answered twice', () => {
  const random = seededRandom(1);
  let training = startTraining(chart, random);
  const missed = questionName(training.question).en;
  training = answer(training, training.question.answer === 'draw' ? 'stand' : 'draw', random);
  const returns = [];
  while (training.asked < 20) {
    if (questionName(training.question).en === missed) returns.push(training.asked);
    training = answer(training, training.question.answer, random);
  }
  expect(returns).toEqual([3, 11]);
  expect(training).toMatchObject({ right: 19, missed: [] });
});

test('the cards come from one shoe, which is shuffled at its cut card', () => {
  const random = seededRandom(2);
  let training = startTraining(chart, random);
  for (let asked = 0; asked < 200; asked++) {
    checkCards(training.seen, fullShoe(1));
    expect(training.seen.length).toBeLessThan(29);
    training = answer(training, 'stand', random);
  }
});
