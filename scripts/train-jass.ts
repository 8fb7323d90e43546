// Trains the network of the Jass search by self-play, from nothing but the rules, and writes
// src/games/jass/search/weights.bin. The same arguments give the same weights.
//
//   npx tsx scripts/train-jass.ts [--rounds N] [--seed N] [--out FILE]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { JASS_FLAGS, WEIGHTS_FILE } from './jass-kernel.ts';
import { compile } from './webassembly.ts';

interface Trainer {
  readonly memory: WebAssembly.Memory;
  weightsAddress(): number;
  weightsBytes(): number;
  seedRandom(seed: number): void;
  randomizeWeights(): void;
  train(rounds: number, rate: number, slack: number): void;
}

const STAGES = 100;
const RATE = { first: 0.04, last: 0.001 };
const SLACK = { first: 12, last: 3 };

const { values } = parseArgs({
  options: {
    rounds: { type: 'string', default: '1000000' },
    seed: { type: 'string', default: '1' },
    out: { type: 'string' },
  },
});

const binary = await compile(new URL('jass-training/trainer.as.ts', import.meta.url), JASS_FLAGS);
const trainer = (await WebAssembly.instantiate(binary)).instance.exports as unknown as Trainer;
const weights = new Uint8Array(
  trainer.memory.buffer,
  trainer.weightsAddress(),
  trainer.weightsBytes(),
);

trainer.seedRandom(Number(values.seed));
trainer.randomizeWeights();
for (let stage = 0; stage < STAGES; stage++) {
  const done = stage / (STAGES - 1);
  const rate = RATE.first + (RATE.last - RATE.first) * done;
  const slack = SLACK.first * (SLACK.last / SLACK.first) ** done;
  trainer.train(Math.ceil(Number(values.rounds) / STAGES), rate, slack);
  writeFileSync(values.out ?? WEIGHTS_FILE, weights);
  process.stderr.write(`\r${stage + 1} %`);
}
process.stderr.write('\n');
