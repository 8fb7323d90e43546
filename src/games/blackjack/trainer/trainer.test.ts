import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { checkCards } from '../../../cards/notation.ts';
import { seededRandom } from '../../../core/random.ts';
import { fullShoe, tableOf } from '../casino/table.ts';
import { countAfter, systemNamed } from '../counting/systems.ts';
import { strategyChart } from '../odds/chart.ts';
import * as tasks from '../tasks.ts';
import { chartDrill, chooseDrill, runningDrill, trueDrill } from './drills.ts';
import { progressIn } from './progress.ts';
import { Trainer } from './trainer.ts';

const table = tableOf({ decks: 1, maxHands: 2 });
const chart = chartDrill(strategyChart(table), systemNamed('hi-lo'));
const indices = await chooseDrill(
  tableOf({ surrender: true }),
  { drill: 'indices', system: 'hi-lo', indices: 18 },
  tasks,
);
const running = runningDrill(systemNamed('halves'), 2);

function storeOf(json) {
  const store = { json, failures: [] };
  store.update = (change) => Object.assign(store, { json: change(store.json) });
  store.failed = (error) => store.failures.push(error.message);
  return store;
}

test.each([chart, running, trueDrill(6), indices])(
  'in "$key", a miss comes back until it is answered twice, whoever asks it then',
  (drill) => {
    const store = storeOf();
    const random = seededRandom(1);
    new Trainer(drill, random, store).answer('leave');
    const returns = [];
    const [{ topic }] = progressIn(store.json, drill.key).missed;
    function pickTopic(dice) {
      const fresh = drill.pickTopic(dice);
      return fresh === topic ? pickTopic(dice) : fresh;
    }
    for (let asked = 1; asked < 12; asked++) {
      const draft = vi.fn(drill.draft);
      const noting = { ...drill, draft, pickTopic };
      const trainer = new Trainer(noting, random, store);
      if (draft.mock.lastCall[0] === topic) returns.push(asked);
      trainer.answer(trainer.question.answer);
    }
    expect(returns).toEqual([3, 11]);
    expect(progressIn(store.json, drill.key)).toEqual({ asked: 12, right: 11, missed: [] });
  },
);

test('the cards come from one shoe, which is shuffled at its cut card', () => {
  const trainer = new Trainer(chart, seededRandom(2));
  for (let asked = 0; asked < 200; asked++) {
    checkCards(trainer.seen, fullShoe(1));
    expect(trainer.seen.length).toBeLessThan(29);
    trainer.answer('stand');
  }
});

test('the running count is that of all the cards shown since the shuffle', () => {
  const trainer = new Trainer(running, seededRandom(3));
  for (let asked = 0; asked < 30; asked++) {
    expect(trainer.question.answer).toBe(
      countAfter(systemNamed('halves'), trainer.seen, 2).running,
    );
    trainer.answer(0);
  }
});

test.each([
  ['7 2.5', 2],
  ['6 2.5', 1],
  ['-1 1', -1],
])('a count and a tray of %s make a true count of %i', (topic, answer) => {
  expect(trueDrill(6).draft(topic).ask().answer).toBe(answer);
});

test('an index play is asked on both sides of its index, among moves that hold the answer', () => {
  const random = seededRandom(4);
  const answers = Array.from({ length: 20 }, () => {
    const { moves, answer } = indices.draft('hard16 10 stand', random).ask(['S10', 'S6', 'S13']);
    return `${moves} ${answer}`;
  });
  expect(new Set(answers)).toEqual(new Set(['draw,stand draw', 'draw,stand stand']));
});

test('the index drill has the indices that Counting gives for its penetration', async () => {
  const shallow = tableOf({ decks: 2, h17: true, double: '10-11' });
  const options = { drill: 'indices', system: 'hi-lo', indices: 30, penetration: 50 };
  const { plays } = await tasks.deriveCounter({ ...shallow, ...options });
  const { index } = plays.find(({ hand, up }) => hand === 'hard12' && up === 2);
  const drill = await chooseDrill(shallow, options, tasks);
  const { solution } = drill.draft('hard12 2 stand', seededRandom(1)).ask(['S10', 'H2', 'D2'], []);
  expect([index, solution.en]).toEqual([3, expect.stringContaining('(index +3)')]);
  expect(drill.key).toContain('penetration=50');
});

test('an unbalanced system has no true count to drill', async () => {
  await expect(chooseDrill(table, { drill: 'true', system: 'ko' }, tasks)).rejects.toThrow(
    'KO is unbalanced',
  );
});

describe('stored progress', () => {
  const stored = readFileSync('test/fixtures/trainer-1/blackjack-trainer.json', 'utf8');

  test('of format 1 opens whole, and an answer changes only its own drill', () => {
    const store = storeOf(stored);
    const trainer = new Trainer(trueDrill(6), seededRandom(1), store);
    expect(trainer.progress).toMatchObject({ asked: 3, right: 0, missed: { length: 3 } });
    trainer.answer(trainer.question.answer);
    expect(progressIn(store.json, 'true decks=6')).toMatchObject({ asked: 4, right: 1 });
    expect(progressIn(store.json, 'chart')).toEqual(progressIn(stored, 'chart'));
    expect(progressIn(stored, 'chart').asked).toBe(4);
  });

  test('from two windows adds up', () => {
    const store = storeOf();
    const both = [1, 2].map((seed) => new Trainer(chart, seededRandom(seed), store));
    for (const trainer of [...both, ...both]) trainer.answer('stand');
    expect(progressIn(store.json, chart.key).asked).toBe(4);
  });

  test('whatever it holds, is read or else reported once and left alone', () => {
    const spliced = fc
      .tuple(
        fc.nat(stored.length),
        fc.nat(6),
        fc.constantFrom('', '9', '-', '"', '1e99', 'null', ' x'),
      )
      .map(([at, length, text]) => stored.slice(0, at) + text + stored.slice(at + length));
    const topic = fc.oneof(
      fc.string(),
      fc.array(fc.integer({ min: -1, max: 11 })).map((it) => it.join(' ')),
    );
    const drills = [chart, running, trueDrill(6), indices];
    const strange = topic.map((it) => {
      const missed = [{ topic: it, streak: 0, due: 0 }];
      return JSON.stringify({
        version: 1,
        drills: drills.map(({ key }) => ({ key, asked: 1, right: 0, missed })),
      });
    });
    const texts = fc.oneof(spliced, strange, fc.json(), fc.constant('{"version":2,"drills":[]}'));
    const property = fc.property(texts, fc.constantFrom(...drills), (json, drill) => {
      const store = storeOf(json);
      const trainer = new Trainer(drill, seededRandom(1), store);
      trainer.answer(trainer.question.answer);
      if (store.failures.length === 0)
        expect(progressIn(store.json, drill.key)).toEqual(trainer.progress);
      else
        expect([store.json, store.failures]).toEqual([json, [expect.stringContaining('damaged')]]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
