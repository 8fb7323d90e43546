import type { Pack } from '../../../cards/pack.ts';
import { itemAt } from '../../../core/errors.ts';
import { joinedBy, type Text, text } from '../../../core/text.ts';
import { description } from '../../../games/jass/coiffeur/description.ts';
import { legalMoves } from '../../../games/jass/coiffeur/rules.ts';
import { pointsInRow, type Row, rowsOf } from '../../../games/jass/coiffeur/sheet.ts';
import {
  type CoiffeurMove,
  type CoiffeurView,
  partsOf,
  seatToMove,
} from '../../../games/jass/coiffeur/state.ts';
import { callName, PASS, rowName } from '../../../games/jass/coiffeur/words.ts';
import { isContract, trumpSuit } from '../../../games/jass/contracts.ts';
import { presentWay, roundIsOver, roundNumber, teamPoints } from '../../../games/jass/round.ts';
import { type Team, teamOf } from '../../../games/jass/tricks.ts';
import {
  CONTRACT_SYMBOLS,
  contractName,
  labels,
  pointCount,
  roundName,
} from '../../../games/jass/words.ts';
import { type Canvas, shorten } from '../../screen/canvas.ts';
import { words as common } from '../../words.ts';
import type { TerminalGameOf, TerminalScene } from '../terminal-game.ts';
import { type Form, terminalGame } from './form.ts';
import {
  CHOSEN,
  contractLabel,
  drawFigure,
  HIGHLIGHT,
  type TableFrame,
  teamScores,
  teamsFrom,
} from './table.ts';

type CoiffeurFrame = TableFrame<CoiffeurView, CoiffeurMove>;

const words = {
  row: text('row', 'ligne', 'Zeile'),
  contract: text('contract', 'contrat', 'Spielart'),
  now: (way: Text): Text =>
    text(`this trick ${way.en}`, `ce pli ${way.fr}`, `dieser Stich ${way.de}`),
};

function cell({ sheet }: CoiffeurView, team: Team, { multiplier }: Row): string {
  return String(pointsInRow(sheet, team, multiplier) ?? '·');
}

const SIGNS = { ...CONTRACT_SYMBOLS, slalom: '↓↑↓', guschti: '↓↓↑', joker: '★' };

/** No font has signs for the Swiss suits, so the first letters of their German names are shown. */
function rowSign(row: Row, { pack }: CoiffeurFrame): string {
  const lettered = pack === 'swiss' && isContract(row.kind) && trumpSuit(row.kind);
  return lettered ? rowName(row, pack).de.slice(0, 4) : SIGNS[row.kind];
}

/** The score sheet stays in sight, to the left of the table. */
function drawScore(canvas: Canvas, frame: CoiffeurFrame): void {
  const { view, language } = frame;
  const { round, scores } = view;
  const rows = rowsOf(view.options);
  for (const [index, row] of rows.entries()) {
    canvas.right(2, 2 + index, `${row.multiplier}`, ['dim']);
    canvas.put(3, 2 + index, rowSign(row, frame));
  }
  canvas.put(0, 2 + rows.length, labels.total[language], ['dim']);
  canvas.right(17, 1, `${labels.us[language]} ${labels.them[language].padStart(5)}`, ['dim']);
  for (const [column, [team]] of teamsFrom(frame.seat).entries()) {
    const end = 11 + 6 * column;
    const chose = round.declarer !== undefined && teamOf(round.declarer) === team;
    for (const [index, row] of rows.entries()) {
      const played = chose && row.multiplier === round.multiplier;
      const shown = played && !roundIsOver(view) ? '▸' : cell(view, team, row);
      canvas.right(end, 2 + index, shown, played ? HIGHLIGHT : []);
    }
    const leads = scores[team] > Math.min(...scores);
    canvas.right(end, 2 + rows.length, `${scores[team]}`, leads ? CHOSEN : ['bold']);
  }
  drawContract(canvas, frame);
}

function drawContract(canvas: Canvas, frame: CoiffeurFrame): void {
  const { view, names, language, pack } = frame;
  const { contract, multiplier, declarer } = view.round;
  const count = `${roundName[language]} ${roundNumber(view)} / ${2 * view.options.rows}`;
  if (!contract || !multiplier || declarer === undefined) {
    canvas.right(79, 0, count, ['dim']);
    return;
  }
  const way = roundIsOver(view) ? undefined : presentWay(view.round);
  const label = isContract(contract)
    ? `${contractLabel(contract, frame)} ×${multiplier}`
    : callName(contract, multiplier, pack)[language];
  const chooser = shorten(itemAt(names, declarer)[language], 12);
  canvas.right(79, 0, label, HIGHLIGHT);
  const points = pointCount(teamPoints(view.round)[teamOf(declarer)])[language];
  canvas.right(79, 2, `${chooser} · ${points}`, ['dim']);
  if (way && !isContract(contract)) canvas.right(79, 3, contractLabel(way, frame), CHOSEN);
}

/** The legal calls, row by row, and then a pass. */
function linesOf(moves: readonly CoiffeurMove[]): CoiffeurMove[][] {
  const rows = [...new Set(moves.map((move) => partsOf(move)?.multiplier))];
  return rows.map((row) => moves.filter((move) => partsOf(move)?.multiplier === row));
}

function drawCalls(canvas: Canvas, frame: CoiffeurFrame): void {
  const { view, moves, selected, advice, language, pack } = frame;
  for (const [index, line] of linesOf(moves).entries()) {
    const chosen = line.find((move) => move === selected);
    const shown = chosen ?? advice?.find(({ move }) => line.includes(move))?.move ?? line[0];
    const parts = partsOf(shown);
    const row = parts && itemAt(rowsOf(view.options), parts.multiplier - 1);
    const named = parts && (line.length === 1 || chosen || advice);
    const name = named ? contractName(parts.contract, pack) : row ? rowName(row, pack) : PASS;
    const label = chosen && line.length > 1 ? `‹ ${name[language]} ›` : name[language];
    const times = row ? `×${row.multiplier}` : 'p';
    const content = `${chosen ? '▸' : ' '} ${times.padStart(3)} ${label}`;
    canvas.put(34, index, content, chosen ? CHOSEN : []);
    drawFigure(canvas, [30, index], shown, frame);
  }
}

/** Up and down go from row to row, a digit to its row, left and right along a row's contracts. */
function point(
  keys: readonly string[],
  selected: CoiffeurMove,
  view: CoiffeurView,
): CoiffeurMove | undefined {
  const [key = '', lines] = [keys.at(-1), linesOf(legalMoves(view))];
  const row = lines.findIndex((line) => line.includes(selected));
  const line = itemAt(lines, row);
  const around = <Item>(items: readonly Item[], index: number): Item =>
    itemAt(items, (index + items.length) % items.length);
  if (key === 'up' || key === 'down') return around(lines, row + (key === 'up' ? -1 : 1))[0];
  if (key === 'left' || key === 'right') {
    return around(line, line.indexOf(selected) + (key === 'left' ? -1 : 1));
  }
  if (!/^\d$/.test(key)) return undefined;
  return lines.flat().find((move) => partsOf(move)?.multiplier === (Number(key) || 10));
}

function drawResult(canvas: Canvas, { view, seat = 0, language }: CoiffeurFrame): void {
  const { team, points, multiplier } = itemAt(view.history, view.history.length - 1);
  const scorer = teamOf(seat) === team ? labels.us : labels.them;
  canvas.centre(12, scorer[language], [], 48);
  canvas.centre(13, `${points / multiplier} × ${multiplier} = ${points}`, ['bold'], 48);
}

/** In a dialogue, the score sheet is printed before each call. */
function context({ view, seat, language }: TerminalScene<CoiffeurView>, pack: Pack): string[] {
  if (view.phase === 'playing') return [];
  const line = (label: string, cellOf: (team: Team, name: Text) => string): string =>
    teamsFrom(seat).reduce((start, side) => start + cellOf(...side).padStart(7), label.padEnd(20));
  return [
    line('', (_, name) => name[language]),
    ...rowsOf(view.options).map((row) =>
      line(`${rowName(row, pack)[language]} ×${row.multiplier}`, (team) => cell(view, team, row)),
    ),
    line(labels.total[language], (team) => `${view.scores[team]}`),
  ];
}

const form: Form<CoiffeurView, CoiffeurMove> = {
  legalMoves,
  seatToMove,
  pass: 'pass',
  margin: 17,
  drawScore,
  drawCalls,
  drawResult,
  point,
  // A pass that is not allowed stays a choice, so that choosing it says why.
  callChoices: (moves) => [
    ...moves.filter(partsOf).map((move) => ({ move })),
    { move: 'pass', key: 'p' },
  ],
  callKeys: [
    ['↑↓', words.row],
    ['←→', words.contract],
    ['↵', common.choose],
  ],
  recap: teamScores,
  context,
  callLines: linesOf,
  contractText({ round }, pack) {
    const [{ contract, multiplier }, way] = [round, presentWay(round)];
    if (!contract || !multiplier || !way) return undefined;
    const call = callName(contract, multiplier, pack);
    return isContract(contract) ? call : joinedBy(', ', [call, words.now(contractName(way))]);
  },
};

export function inPack(pack: Pack): TerminalGameOf<'coiffeur'> {
  return terminalGame(description, form, pack);
}
