import stringWidth from 'fast-string-width';
import { printable } from '../../core/text.ts';
import { wrap } from '../screen/canvas.ts';

/** A running count, by which the menu knows whether it would push a long text off the screen. */
export let printedLines = 0;

export function print(...lines: readonly string[]): void {
  printedLines += lines.length;
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

/** Wraps lines between words to fit the terminal. Lines for a pipe are left as they are. */
export function fitted(lines: readonly string[]): string[] {
  const { columns } = process.stdout;
  return lines.flatMap((line) => {
    if (!columns || stringWidth(line) <= columns) return [line];
    const indent = line.slice(0, line.search(/\S|$/));
    return wrap(line.trimStart(), columns - indent.length).map((part) => indent + part);
  });
}

/** Quotes a path or another argument, in a command that the user may copy into a shell. */
export function shellWord(word: string): string {
  if (process.platform === 'win32') return /[^\w.:\\/-]/.test(word) ? `"${printable(word)}"` : word;
  if (/^[\p{L}\p{N}_.:=+/-]+$/u.test(word)) return word;
  return `'${printable(word).replaceAll("'", "'\\''")}'`;
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

/** Prints a remark that is not part of a command's result. */
export function warn(line: string): void {
  process.stderr.write(`${line}\n`);
}

/** Whether there is a person at a terminal that can redraw in place. */
export function hasScreen(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';
}

/** False in a pipe and under `NO_COLOR`. */
export function hasColour(): boolean {
  return Boolean(process.stdout.isTTY) && process.stdout.hasColors();
}
