import { createInterface } from 'node:readline';
import type { Ask } from '../games/terminal-game.ts';
import { Leave } from './stopping.ts';

let lines: AsyncIterator<string> | undefined;

/**
 * Asks a question of whoever is on standard input. One reader serves the whole run, since a pipe
 * delivers many answers at once. The end of input leaves the program.
 */
export const ask: Ask = async (prompt) => {
  process.stdout.write(prompt);
  // Without `terminal`, readline leaves echo and editing to the terminal, as screen readers expect.
  const options = { input: process.stdin, terminal: false, crlfDelay: Infinity };
  lines ??= createInterface(options)[Symbol.asyncIterator]();
  if (!process.stdin.destroyed) process.stdin.ref?.();
  const { value, done } = await lines.next();
  // An open input must not keep the program alive once it has nothing more to ask.
  if (!process.stdin.destroyed) process.stdin.unref?.();
  // A terminal echoes the Enter key, which ends the prompt's line. A pipe does not.
  if (!prompt.endsWith('\n') && (done || !process.stdin.isTTY)) process.stdout.write('\n');
  if (done) throw new Leave();
  return value.trim();
};
