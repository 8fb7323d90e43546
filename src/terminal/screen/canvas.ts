import { styleText } from 'node:util';
import stringWidth from 'fast-string-width';

export type Style = readonly Extract<Parameters<typeof styleText>[0], string>[];

interface Cell {
  readonly glyph: string;
  readonly style: Style;
}

const NO_STYLE: Style = [];
const BLANK: Cell = { glyph: ' ', style: NO_STYLE };

export const SCREEN_WIDTH = 80;

/** Created on first use, because that is slow and a plain dialogue does not need it. */
let segmenter: Intl.Segmenter | undefined;

/** Splits a text into columns. A wide character, such as an emoji, is followed by an empty one. */
function glyphs(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return [...segmenter.segment(text)].flatMap(({ segment }) =>
    Array.from({ length: stringWidth(segment) }, (_, column) => (column === 0 ? segment : '')),
  );
}

/** A grid of characters to draw on. New text covers old text, and is clipped at the edges. */
export class Canvas {
  private readonly rows: Cell[][];

  constructor(height: number) {
    this.rows = Array.from({ length: height }, () => Array<Cell>(SCREEN_WIDTH).fill(BLANK));
  }

  /** Writes from column `x` of row `y`, and returns the column after the text. */
  put(x: number, y: number, text: string, style: Style = NO_STYLE): number {
    const row = this.rows[y] ?? [];
    const cells = glyphs(text);
    if (cells.length === 0) return x;
    // A wide character that would be half covered is erased.
    if (row[x]?.glyph === '') row[x - 1] = BLANK;
    if (row[x + cells.length]?.glyph === '') row[x + cells.length] = BLANK;
    for (const [offset, glyph] of cells.entries()) {
      if (row[x + offset]) row[x + offset] = { glyph, style };
    }
    return x + cells.length;
  }

  centre(y: number, text: string, style?: Style, middle = SCREEN_WIDTH / 2): void {
    this.put(Math.max(0, middle - Math.ceil(stringWidth(text) / 2)), y, text, style);
  }

  /** Writes so that the text ends just before column `end`. */
  right(end: number, y: number, text: string, style?: Style): void {
    this.put(end - stringWidth(text), y, text, style);
  }

  /** The rows as text, cut to `width` columns. */
  lines(colour: boolean, width = SCREEN_WIDTH): string[] {
    return this.rows.map((row) => {
      const runs: { text: string; style: Style }[] = [];
      for (const { glyph, style } of row.slice(0, width)) {
        const run = runs.at(-1);
        if (run?.style === style) run.text += glyph;
        else runs.push({ text: glyph, style });
      }
      const paint = ({ text, style }: (typeof runs)[number]): string =>
        colour && style.length > 0 ? styleText([...style], text) : text;
      return runs.map(paint).join('').trimEnd();
    });
  }
}

/** Breaks a paragraph into lines at its spaces, but not before French punctuation. */
export function wrap(paragraph: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of paragraph.split(/ (?![:;!?])/)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && stringWidth(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

/** Truncates a name to `width` columns, with an ellipsis. */
export function shorten(name: string, width: number): string {
  const all = glyphs(name);
  if (all.length <= width) return name;
  const end = all[width - 1] === '' ? width - 2 : width - 1;
  return `${all.slice(0, end).join('')}…`;
}

/** `padEnd` for a text that may hold wide characters or combining marks. */
export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}
