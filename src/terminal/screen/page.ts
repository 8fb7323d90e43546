import { type Language, uncapitalised } from '../../core/text.ts';
import type { KeyHelp } from '../games/terminal-game.ts';
import { hasColour } from '../io/output.ts';
import { words } from '../words.ts';
import { Canvas, SCREEN_WIDTH, wrap } from './canvas.ts';

const SCREEN_HEIGHT = 24;
const TABLE_ROWS = 17;
const LOG_ROWS = 4;
const TEXT_WIDTH = SCREEN_WIDTH - 2;

/** What every full screen shows: a title, the table, a few lines of commentary, and the keys. */
export interface Page {
  readonly title: string;
  readonly corner: string;
  draw(canvas: Canvas): void;
  /** The commentary, of which only the last few lines are shown. */
  readonly log: readonly string[];
  readonly notice: string;
  readonly keys: readonly KeyHelp[];
  /** Paragraphs that cover everything else, such as the rules. */
  readonly overlay?: readonly string[] | undefined;
  readonly language: Language;
}

export function renderPage(page: Page, columns: number, rows: number): string[] {
  const show = (canvas: Canvas): string[] => canvas.lines(hasColour(), columns);
  const small = columns < SCREEN_WIDTH || rows < SCREEN_HEIGHT;
  const top = new Canvas(1);
  top.put(0, 0, ' '.repeat(SCREEN_WIDTH), BANNER);
  top.put(1, 0, small ? words.tooSmall[page.language] : page.title, BANNER);
  if (!small) top.right(SCREEN_WIDTH - 1, 0, page.corner, BANNER);

  const body = page.overlay
    ? show(overlayOf(page.overlay, page.language))
    : tableOf(page, rows, show);
  const margin = ' '.repeat(Math.max(0, Math.floor((columns - SCREEN_WIDTH) / 2)));
  return [...show(top), ...body].map((line) => margin + line);
}

const BANNER = ['bold', 'whiteBright', 'bgGreen'] as const;

function tableOf(page: Page, rows: number, show: (canvas: Canvas) => string[]): string[] {
  const table = new Canvas(TABLE_ROWS);
  page.draw(table);

  // If the window is too low, the commentary is dropped first, and then the top of the table.
  const logRows = Math.max(0, Math.min(LOG_ROWS, rows - SCREEN_HEIGHT + LOG_ROWS));
  const bottom = new Canvas(logRows + 2);
  const log = page.log.slice(-LOG_ROWS).flatMap((line) => wrap(line, TEXT_WIDTH));
  for (const [age, line] of log.toReversed().slice(0, logRows).entries()) {
    bottom.put(1, logRows - 1 - age, line, age === 0 ? [] : ['dim']);
  }
  bottom.put(1, logRows, page.notice, ['bold', 'yellow']);
  let x = 1;
  for (const [key, action] of page.keys) {
    x = bottom.put(x, logRows + 1, key, ['bold', 'green']);
    x = bottom.put(x + 1, logRows + 1, uncapitalised(action)[page.language]) + 2;
  }
  return [...show(table), ...show(bottom)].slice(1 - rows);
}

function overlayOf(paragraphs: readonly string[], language: Language): Canvas {
  const canvas = new Canvas(SCREEN_HEIGHT - 1);
  const wrapped = paragraphs.map((paragraph) =>
    paragraph.split('\n').flatMap((line) => wrap(line, TEXT_WIDTH)),
  );
  const spaced = wrapped.flatMap((lines) => ['', ...lines]);
  const lines = spaced.length < SCREEN_HEIGHT - 1 ? spaced : wrapped.flat();
  for (const [row, line] of lines.entries()) canvas.put(1, row, line);
  canvas.put(1, SCREEN_HEIGHT - 2, words.anyKey[language], ['dim']);
  return canvas;
}
