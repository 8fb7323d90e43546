// Trains a form's network for the Jass search by self-play, from nothing but the rules, and writes
// src/games/jass/search/builds/FORM.bin. The same arguments give the same weights. With --from it
// goes on from a network of the same shape.
//
//   npx tsx scripts/train-jass.ts [FORM] [--rounds N] [--seed N] [--from FILE] [--out FILE]
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { oneOf } from '../src/core/options.ts';
import { FORMS, flagsOf, weightsFileOf } from './jass-kernel.ts';
import { compile } from './webassembly.ts';

interface Trainer {
  readonly memory: WebAssembly.Memory;
  weightsAddress(): number;
  weightsBytes(): number;
  seedRandom(seed: number): void;
  randomizeWeights(): void;
  adoptWeights(): void;
  train(rounds: number, rate: number, slack: number): void;
}

const STAGES = 100;
const RATE = { first: 0.04, last: 0.001 };
const SLACK = { first: 12, last: 3 };
/** A point counts twice in Schieber's lead, and Differenzler is decided by a few. */
const SLACK_SCALE = { schieber: 1, coiffeur: 0.6, differenzler: 0.4 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '1000000' },
    seed: { type: 'string', default: '1' },
    from: { type: 'string' },
    out: { type: 'string' },
  },
});
const form = oneOf(FORMS, positionals[0] ?? 'schieber', 'the form');

const binary = await compile(
  new URL('jass-training/trainer.as.ts', import.meta.url),
  flagsOf(form),
);
const trainer = (await WebAssembly.instantiate(binary)).instance.exports as unknown as Trainer;
const weights = new Uint8Array(
  trainer.memory.buffer,
  trainer.weightsAddress(),
  trainer.weightsBytes(),
);

trainer.seedRandom(Number(values.seed));
if (values.from) {
  const start = readFileSync(values.from);
  if (start.length !== weights.length)
    throw new RangeError(`${values.from} is not a network for ${form}`);
  weights.set(start);
  trainer.adoptWeights();
} else trainer.randomizeWeights();
for (let stage = 0; stage < STAGES; stage++) {
  const done = stage / (STAGES - 1);
  const rate = RATE.first + (RATE.last - RATE.first) * done;
  const slack = SLACK.first * (SLACK.last / SLACK.first) ** done;
  trainer.train(Math.ceil(Number(values.rounds) / STAGES), rate, slack * SLACK_SCALE[form]);
  writeFileSync(values.out ?? weightsFileOf(form), weights);
  process.stderr.write(`\r${stage + 1} %`);
}
process.stderr.write('\n');
