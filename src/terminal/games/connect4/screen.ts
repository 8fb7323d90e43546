import stringWidth from 'fast-string-width';
import { itemAt } from '../../../core/errors.ts';
import { capitalised, text } from '../../../core/text.ts';
import { type Cell, COLOURS, type Colour, discAt } from '../../../games/connect4/board.ts';
import type { ColumnAdvice } from '../../../games/connect4/coach/coach.ts';
import { describeStep } from '../../../games/connect4/coach/ideas.ts';
import type { Connect4Move, Connect4State } from '../../../games/connect4/rules.ts';
import { connect4, lastCell } from '../../../games/connect4/rules.ts';
import { favouredBy, type Threat, threatsOf } from '../../../games/connect4/threats.ts';
import { bestLine, colourNames } from '../../../games/connect4/words.ts';
import { type Canvas, type Style, shorten, wrap } from '../../screen/canvas.ts';
import { words } from '../../words.ts';
import type { Frame, Screen } from '../terminal-game.ts';

const STYLES: Readonly<Record<Colour, Style>> = { blue: ['blueBright'], red: ['redBright'] };
const GRID: Style = ['dim'];
const DROP = text('drop', 'lâcher', 'einwerfen');
const OWN_ROW = text(
  'threat on a good row',
  'menace sur une bonne rangée',
  'Drohung auf guter Zeile',
);
const OTHER_ROW = text('on a bad row', 'sur une mauvaise', 'auf schlechter Zeile');

/** A capital on a row that favours the threat's colour. It is B and R in all three languages. */
function threatMark(colour: Colour, favoured: boolean): string {
  return favoured ? colour.charAt(0).toUpperCase() : colour.charAt(0);
}

function disc(colour: Colour, { colour: coloured }: Frame<Connect4State, Connect4Move>): string {
  return coloured || colour === 'blue' ? '●' : '○';
}

function drawBoard(
  canvas: Canvas,
  frame: Frame<Connect4State, Connect4Move>,
  threats: readonly Threat[],
): void {
  const { view, selected, seat = 0 } = frame;
  const { width, height } = view.board;
  // Low boards have room for a line between the rows, which makes the cells square.
  const [across, down] = [4, height <= 7 ? 2 : 1];
  const left = 40 - (across * width) / 2;
  const floor = Math.floor((17 + down * height) / 2) - (down - 1);
  const same = (a: Cell | undefined, b: Cell): boolean => a?.column === b.column && a.row === b.row;

  for (let y = floor - down * height + down - 1; y < floor; y++) {
    const between = (floor - y) % down === 0 && down > 1;
    canvas.put(
      left,
      y,
      between ? `├${'───┼'.repeat(width - 1)}───┤` : `│${'   │'.repeat(width)}`,
      GRID,
    );
  }
  canvas.put(left, floor, `╰${'───┴'.repeat(width - 1)}───╯`, GRID);
  for (let column = 0; column < width; column++) {
    const x = left + across * column + 2;
    canvas.put(x, floor + 1, `${column + 1}`, column === selected ? ['bold'] : GRID);
    for (let row = 0; row < height; row++) {
      const [cell, y] = [{ column, row }, floor - 1 - down * row];
      const colour = discAt(view.board, cell);
      if (!colour) {
        if (down === 1) canvas.put(x, y, '·', GRID);
      } else if (view.line.some((won) => same(won, cell))) {
        canvas.put(x - 1, y, `[${disc(colour, frame)}]`, [...STYLES[colour], 'bold', 'inverse']);
      } else if (same(lastCell(view), cell)) {
        canvas.put(x - 1, y, `(${disc(colour, frame)})`, STYLES[colour]);
      } else canvas.put(x, y, disc(colour, frame), STYLES[colour]);
    }
  }
  for (const { column, row, colour } of threats) {
    // Both colours can threaten one cell, so each has its side of it.
    const x = left + across * column + (colour === 'blue' ? 1 : 3);
    const mark = threatMark(colour, favouredBy(view.board, row) === colour);
    canvas.put(x, floor - 1 - down * row, mark, [...STYLES[colour], 'bold']);
  }
  if (selected !== undefined) {
    const y = floor - down * height + down - 2;
    canvas.put(left + across * selected + 2, y, '▼', STYLES[itemAt(COLOURS, seat)]);
  }
}

export const screen: Screen<Connect4State, Connect4Move> = {
  draw(canvas, frame) {
    const { names, language, advice, hintStep } = frame;
    const line = (advice?.[0] as ColumnAdvice | undefined)?.line ?? [];
    const step = hintStep % (line.length + 1);
    const steps = line.slice(0, step);
    const view = steps.reduce(connect4.play, frame.view);
    const threats = advice && view.line.length === 0 ? threatsOf(view.board) : [];
    drawBoard(canvas, { ...frame, view, selected: step > 0 ? undefined : frame.selected }, threats);
    const room = 38 - 2 * view.board.width;
    const note = (x: number, said: string, style: Style): void => {
      for (const [y, part] of wrap(said, room - 2)
        .slice(0, 5)
        .entries())
        canvas.put(x, 1 + y, part, style);
    };
    if (line.length > 0)
      note(1, `h: ${bestLine[language]} ${step}/${line.length}`, step > 0 ? ['bold'] : GRID);
    if (step > 0) note(81 - room, capitalised(describeStep(frame.view, steps))[language], ['bold']);
    for (const [seat, colour] of COLOURS.entries()) {
      const middle = seat === 0 ? Math.ceil(room / 2) : 80 - Math.floor(room / 2);
      const active = connect4.turn(view) === seat;
      const name = shorten(itemAt(names, seat)[language], room - 2);
      canvas.centre(
        7,
        `${disc(colour, frame)} ${colourNames[colour][language]}`,
        STYLES[colour],
        middle,
      );
      canvas.centre(8, name, active ? ['bold'] : [], middle);
      if (active) canvas.centre(9, '‾'.repeat(stringWidth(name)), STYLES[colour], middle);
      if (!threats.some((threat) => threat.colour === colour)) continue;
      const legend = [OWN_ROW, OTHER_ROW].flatMap((meaning) =>
        wrap(`${threatMark(colour, meaning === OWN_ROW)} ${meaning[language]}`, room - 2),
      );
      for (const [y, part] of legend.entries()) canvas.centre(11 + y, part, GRID, middle);
    }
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
