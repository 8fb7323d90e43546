import { expect, test } from 'vitest';
import { figure, percentage } from './figures.ts';
import { QuickRandom } from './quick-random.ts';
import { addCounts, estimate, simulate } from './simulation.ts';

const dice = {
  name: 'dice',
  batchSize: () => 1000,
  play(_plan, { seed, index, games }) {
    const [random, faces] = [new QuickRandom(seed, index), new Float64Array(6)];
    for (let game = 0; game < games; game++) faces[random.below(6)]++;
    return faces;
  },
  merge: addCounts,
};

const roll = (settings) => simulate(dice, undefined, (faces) => [...faces], settings);

test('a seed gives the same result however the batches are shared out', async () => {
  const runner = (delay) => async (_name, plan, batch) => {
    for (let turn = 0; turn < delay; turn++) await undefined;
    return dice.play(plan, batch);
  };
  const alone = await roll({ games: 60_500, seed: 1 });
  expect(
    await roll({ games: 60_500, seed: 1, runners: [runner(20), runner(1), runner(5)] }),
  ).toEqual(alone);
  expect(await roll({ games: 60_500, seed: 2 })).not.toEqual(alone);
  for (const count of alone) expect(count / 60_500).toBeCloseTo(1 / 6, 2);
});

test('stopping gives the games played so far', async () => {
  const stop = new AbortController();
  const onProgress = (games) => games === 3000 && stop.abort();
  const stopped = await roll({ games: 1e9, seed: 1, signal: stop.signal, onProgress });
  expect(stopped).toEqual(await roll({ games: 3000, seed: 1 }));
});

test("an estimate has the sample's deviation and a 95 % interval", () => {
  const { mean, deviation, high } = estimate([
    [0, 50],
    [2, 50],
  ]);
  expect([mean, deviation, high]).toEqual([1, expect.closeTo(1.005, 3), expect.closeTo(1.197, 3)]);
});

test('figures are written as each language writes them, and never as minus zero', () => {
  expect(figure(-12_345.678, { digits: 2 })).toEqual({
    en: '−12,345.68',
    fr: '−12\u00a0345,68',
    de: expect.stringMatching(/^−12['’]345\.68$/),
  });
  expect(percentage(-0.0001, { signed: true }).en).toBe('0.0 %');
});
