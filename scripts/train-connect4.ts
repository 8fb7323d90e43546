// Trains the network of Puissance 4 further, from nothing but the rules and the exact search.
// src/games/connect4/solver/README.md has the commands.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { writeWhole } from '../src/node/files.ts';
import { EIGHT_FLAGS, NETWORK_FILE } from './connect4-kernels.ts';
import { compile } from './webassembly.ts';

interface Trainer {
  weightsAddress(): number;
  weightsBytes(): number;
  seedRandom(seed: number): void;
  setUp(resumed: boolean): void;
  train(steps: number, rate: number): number;
}

const STAGES = 200;
const RATE = { first: 0.0015, last: 0.00002 };
const PAGES = 256;

const options = new Command('train-connect4')
  .option('--steps <n>', 'steps of the descent, each on 4,096 positions', Number, 13_000)
  .option('--checkpoint <file>', 'where to keep the work so far, and to resume from')
  .option('--from <file>', 'the weights to start from', fileURLToPath(NETWORK_FILE))
  .option('--out <file>', 'the weights to write', fileURLToPath(NETWORK_FILE))
  .parse()
  .opts<{ steps: number; checkpoint?: string; from: string; out: string }>();

const memory = new WebAssembly.Memory({ initial: PAGES });
const binary = await compile(
  new URL('connect4-training/trainer.as.ts', import.meta.url),
  EIGHT_FLAGS,
);
const { instance } = await WebAssembly.instantiate(binary, { env: { memory } });
const trainer = instance.exports as unknown as Trainer;

// A checkpoint is the trainer's whole memory, whose first byte counts the stages done.
const bytes = new Uint8Array(memory.buffer);
bytes.set(readFileSync(options.from), trainer.weightsAddress());
if (options.checkpoint && existsSync(options.checkpoint)) {
  bytes.set(readFileSync(options.checkpoint));
}
const done = bytes[0] ?? 0;
trainer.setUp(done > 0);
for (let stage = done + 1; stage <= STAGES; stage++) {
  trainer.seedRandom(stage);
  const rate = RATE.first + ((RATE.last - RATE.first) * stage) / STAGES;
  const error = trainer.train(options.steps / STAGES, rate);
  bytes[0] = stage;
  if (options.checkpoint) writeWhole(options.checkpoint, bytes);
  writeFileSync(
    options.out,
    new Uint8Array(memory.buffer, trainer.weightsAddress(), trainer.weightsBytes()),
  );
  const seconds = Math.round(process.cpuUsage().user / 1e6);
  console.error(`stage ${stage} of ${STAGES}: error ${error.toFixed(4)}, ${seconds} s of CPU`);
}
