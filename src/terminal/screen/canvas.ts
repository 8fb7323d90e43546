import { styleText } from 'node:util';

export type Style = readonly Extract<Parameters<typeof styleText>[0], string>[];

interface Cell {
  readonly glyph: string;
  readonly style: Style;
}

const NO_STYLE: Style = [];
const BLANK: Cell = { glyph: ' ', style: NO_STYLE };

export const SCREEN_WIDTH = 80;

function glyphs(text: string): string[] {
  return [...text.normalize('NFC')];
}

/** A grid of characters to draw on. Later strokes cover earlier ones; the edges clip. */
export class Canvas {
  private readonly rows: Cell[][];

  constructor(height: number) {
    this.rows = Array.from({ length: height }, () => Array<Cell>(SCREEN_WIDTH).fill(BLANK));
  }

  /** Writes from column `x` of row `y`, and returns the column after the text. */
  put(x: number, y: number, text: string, style: Style = NO_STYLE): number {
    const row = this.rows[y];
    const cells = glyphs(text);
    for (const [offset, glyph] of cells.entries()) {
      if (row?.[x + offset]) row[x + offset] = { glyph, style };
    }
    return x + cells.length;
  }

  centre(y: number, text: string, style?: Style, middle = SCREEN_WIDTH / 2): void {
    this.put(Math.max(0, middle - Math.ceil(glyphs(text).length / 2)), y, text, style);
  }

  /** Writes so that the text ends just before column `end`. */
  right(end: number, y: number, text: string, style?: Style): void {
    this.put(end - glyphs(text).length, y, text, style);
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
    if (lines.length > 0 && joined.length <= width) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

/** A name cut to the room that there is for it. */
export function shorten(name: string, width: number): string {
  const all = glyphs(name);
  return all.length > width ? `${all.slice(0, width - 1).join('')}…` : name;
}
