// Lets a report be put together without a language, which is chosen only when it is printed.
import { type Language, printable, type Text } from '../../core/text.ts';
import { fitted, print } from './output.ts';

/** A text or a string is one line. `false` and `undefined` are none, for a line with a condition. */
export type Lines =
  Text | string | false | undefined | readonly Lines[] | ((language: Language) => Lines);

/** Every line is made safe to print, so it may hold a user's text. */
export function linesIn(language: Language, lines: Lines): string[] {
  if (typeof lines === 'string') return [printable(lines).trimEnd()];
  if (!lines) return [];
  if (typeof lines === 'function') return linesIn(language, lines(language));
  if ('en' in lines) return linesIn(language, lines[language]);
  return lines.flatMap((it) => linesIn(language, it));
}

export function indented(...lines: readonly Lines[]): Lines {
  return (language) => linesIn(language, lines).map((line) => `  ${line}`);
}

/** Prints the lines, wrapped to fit the terminal. */
export function say(language: Language, ...lines: readonly Lines[]): void {
  print(...fitted(linesIn(language, lines)));
}
