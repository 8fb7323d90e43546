import { InputError } from '../../core/errors.ts';
import { text } from '../../core/text.ts';
import { textLines } from '../../node/text-lines.ts';
import { Leave } from './stopping.ts';

const LONGEST_ANSWER = 100_000;

const tooLong = text(
  `a line of the input is too long (the limit is ${LONGEST_ANSWER} characters)`,
  `une ligne de l'entrée est trop longue (la limite est de ${LONGEST_ANSWER} caractères)`,
  `eine Zeile der Eingabe ist zu lang (die Grenze liegt bei ${LONGEST_ANSWER} Zeichen)`,
);

let lines: AsyncIterator<string> | undefined;

/**
 * Asks a question of whoever is on standard input. One reader serves the whole run, since a pipe
 * delivers many answers at once. The end of input leaves the program.
 */
export async function ask(prompt: string): Promise<string> {
  process.stdout.write(prompt);
  // Echo and editing are left to the terminal, as screen readers expect.
  lines ??= textLines(process.stdin, LONGEST_ANSWER)[Symbol.asyncIterator]();
  if (!process.stdin.destroyed) process.stdin.ref?.();
  const { value, done } = await lines.next().finally(() => {
    // An open input must not keep the program alive once it has nothing more to ask.
    if (!process.stdin.destroyed) process.stdin.unref?.();
  });
  // A terminal echoes the Enter key, which ends the prompt's line. A pipe does not.
  if (!prompt.endsWith('\n') && (done || !process.stdin.isTTY)) process.stdout.write('\n');
  if (done) throw new Leave();
  if (value.length > LONGEST_ANSWER) throw new InputError(tooLong);
  return value.trim();
}
