// Runs a module's `Player` as a program, so that it can be stopped like any other.
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { seededRandom } from '../../core/random.ts';
import { callPlayer } from '../../core/rating/function-channel.ts';
import type { ModuleQuestion } from './dialects.ts';

const answer = process.stdout.write.bind(process.stdout);
// Whatever the module prints is its log.
process.stdout.write = process.stderr.write.bind(process.stderr);

const { default: player } = await import(pathToFileURL(process.argv[2] ?? '').href);
if (typeof player !== 'function') {
  console.error("the module's default export is not a function");
  process.exit(1);
}

// A module that is late is killed, so its signal never has to abort.
const { signal } = new AbortController();

for await (const line of createInterface({ input: process.stdin })) {
  const { view, moves, seed, milliseconds }: ModuleQuestion = JSON.parse(line);
  const prompt = { moves, random: seededRandom(seed), signal, milliseconds };
  answer(`${JSON.stringify(await callPlayer(player, view, prompt))}\n`);
}
// The module may have left a timer running.
process.exit();
