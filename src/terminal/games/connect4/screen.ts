import stringWidth from 'fast-string-width';
import { itemAt } from '../../../core/errors.ts';
import { capitalised, text } from '../../../core/text.ts';
import { COLOURS, type Colour, isSameCell } from '../../../games/connect4/board.ts';
import type { ColumnAdvice } from '../../../games/connect4/coach/coach.ts';
import { describeStep } from '../../../games/connect4/coach/ideas.ts';
import type { Connect4Move, Connect4State } from '../../../games/connect4/rules.ts';
import { connect4, lastCell } from '../../../games/connect4/rules.ts';
import { isStrong, type Threat, threatsOf } from '../../../games/connect4/threats.ts';
import { coachLabels, colourNames } from '../../../games/connect4/words.ts';
import { type Canvas, type Style, shorten, wrap } from '../../screen/canvas.ts';
import { words } from '../../words.ts';
import type { Frame, Screen } from '../terminal-game.ts';

const STYLES: Readonly<Record<Colour, Style>> = { blue: ['blueBright'], red: ['redBright'] };
const GRID: Style = ['dim'];
const DROP = text('drop', 'lâcher', 'einwerfen');

type Connect4Frame = Frame<Connect4State, Connect4Move>;

/** A strong threat is a capital. The letters are B and R in all three languages. */
function threatMark(colour: Colour, strong: boolean): string {
  return strong ? colour.charAt(0).toUpperCase() : colour.charAt(0);
}

function disc(colour: Colour, { colour: coloured }: Connect4Frame): string {
  return coloured || colour === 'blue' ? '●' : '○';
}

function drawBoard(canvas: Canvas, frame: Connect4Frame, threats: readonly Threat[]): void {
  const { view, selected, seat = 0 } = frame;
  const { width, height, columns } = view.board;
  // Low boards have room for a line between the rows, which makes the cells square.
  const down = height <= 7 ? 2 : 1;
  const left = 40 - 2 * width;
  const floor = Math.floor((17 + down * height) / 2) - (down - 1);
  const xOf = (column: number): number => left + 4 * column + 2;
  const yOf = (row: number): number => floor - 1 - down * row;

  for (let row = 0; row < height; row++) {
    canvas.put(left, yOf(row), `│${(down === 1 ? ' · │' : '   │').repeat(width)}`, GRID);
    if (down > 1 && row > 0)
      canvas.put(left, yOf(row) + 1, `├${'───┼'.repeat(width - 1)}───┤`, GRID);
  }
  canvas.put(left, floor, `╰${'───┴'.repeat(width - 1)}───╯`, GRID);
  for (const [column, discs] of columns.entries()) {
    const x = xOf(column);
    canvas.put(x, floor + 1, `${column + 1}`, column === selected ? ['bold'] : GRID);
    for (const [row, colour] of discs.entries()) {
      const [mark, style, cell] = [disc(colour, frame), STYLES[colour], { column, row }];
      if (view.line.some((won) => isSameCell(cell, won))) {
        canvas.put(x - 1, yOf(row), `[${mark}]`, [...style, 'bold', 'inverse']);
      } else if (isSameCell(cell, lastCell(view))) canvas.put(x - 1, yOf(row), `(${mark})`, style);
      else canvas.put(x, yOf(row), mark, style);
    }
  }
  for (const threat of threats) {
    const { column, row, colour } = threat;
    // Both colours can threaten one cell, so each has its side of it.
    const x = xOf(column) + (colour === 'blue' ? -1 : 1);
    const mark = threatMark(colour, isStrong(view.board, threat));
    canvas.put(x, yOf(row), mark, [...STYLES[colour], 'bold']);
  }
  if (selected === undefined) return;
  canvas.put(xOf(selected), yOf(height - 1) - 1, '▼', STYLES[itemAt(COLOURS, seat)]);
}

/** Each player's name stands beside the board, with the legend of their threats. */
function drawPlayers(canvas: Canvas, frame: Connect4Frame, threats: readonly Threat[]): void {
  const { view, names, language } = frame;
  const room = sideRoom(view);
  for (const [seat, colour] of COLOURS.entries()) {
    const middle = seat === 0 ? Math.ceil(room / 2) : 80 - Math.floor(room / 2);
    const active = connect4.turn(view) === seat;
    const name = shorten(itemAt(names, seat)[language], room - 2);
    const label = `${disc(colour, frame)} ${colourNames[colour][language]}`;
    canvas.centre(7, label, STYLES[colour], middle);
    canvas.centre(8, name, active ? ['bold'] : [], middle);
    if (active) canvas.centre(9, '‾'.repeat(stringWidth(name)), STYLES[colour], middle);
    if (!threats.some((threat) => threat.colour === colour)) continue;
    const legend = [
      ...wrap(`${threatMark(colour, true)} ${coachLabels.strongThreat[language]}`, room - 2),
      ...wrap(`${threatMark(colour, false)} ${coachLabels.weakThreat[language]}`, room - 2),
    ];
    for (const [y, part] of legend.entries()) canvas.centre(11 + y, part, GRID, middle);
  }
}

/** The number of free characters on each side of the board. */
function sideRoom({ board }: Connect4State): number {
  return 38 - 2 * board.width;
}

export const screen: Screen<Connect4State, Connect4Move> = {
  draw(canvas, frame) {
    const { language, advice, hintStep } = frame;
    const line = (advice?.[0] as ColumnAdvice | undefined)?.line ?? [];
    const step = hintStep % (line.length + 1);
    const steps = line.slice(0, step);
    const view = steps.reduce(connect4.play, frame.view);
    const threats = advice && view.line.length === 0 ? threatsOf(view.board) : [];
    const shown = { ...frame, view, selected: step > 0 ? undefined : frame.selected };
    drawBoard(canvas, shown, threats);
    drawPlayers(canvas, shown, threats);

    const room = sideRoom(view);
    function note(x: number, said: string): void {
      const lines = wrap(said, room - 2).slice(0, 6);
      for (const [y, part] of lines.entries())
        canvas.put(x, 1 + y, part, step > 0 ? ['bold'] : GRID);
    }
    if (line.length > 0) note(1, `h: ${coachLabels.bestLine[language]} ${step}/${line.length}`);
    if (step > 0) note(81 - room, capitalised(describeStep(frame.view, steps))[language]);
  },
  choices: ({ board }) =>
    board.columns.map((_, move) => ({ move, key: move < 10 ? `${(move + 1) % 10}` : undefined })),
  keys: ({ board }) => [
    [`1-${Math.min(9, board.width)}`, words.play],
    ['←→', words.choose],
    ['↵', DROP],
  ],
  cursor: ({ played, board }) => played.at(-2) ?? Math.floor((board.width - 1) / 2),
  pause: () => 350,
};
