// The card table on the full screen, which all forms share.

import type { Pack } from '../../../cards/pack.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import { labelled, type Text, text, verbatim } from '../../../core/text.ts';
import { type Contract, trumpSuit } from '../../../games/jass/contracts.ts';
import type { TableView } from '../../../games/jass/round.ts';
import {
  BOTH_TEAMS,
  type ByTeam,
  seatAfter,
  type Team,
  teamOf,
} from '../../../games/jass/tricks.ts';
import {
  CONTRACT_SYMBOLS,
  cardList,
  contractName,
  labels,
  teamName,
} from '../../../games/jass/words.ts';
import { type Canvas, SCREEN_WIDTH, type Style, shorten } from '../../screen/canvas.ts';
import { CARD_WIDTH, drawCard } from '../../screen/cards.ts';
import type { Frame, TerminalScene } from '../terminal-game.ts';

export interface TableFrame<View = TableView, Move = unknown> extends Frame<View, Move> {
  readonly pack: Pack;
}

/** Where a form puts the table, and what it says about the seats. */
export interface Layout<View> {
  /** How many columns on the left the table must leave free. */
  readonly margin?: number;
  /** Whether the seats opposite each other play together. */
  readonly partners: boolean;
  seatToMove(view: View): Seat | undefined;
  /** A remark that follows a seat's name. */
  note?(view: View, seat: Seat): Text | undefined;
}

/** Where a seat's card and name go, from the table's middle column. Play goes counter-clockwise. */
const BOTTOM = { card: [-2, 6], name: [0, 9] } as const;
const RIGHT = { card: [5, 4], name: [19, 5] } as const;
const TOP = { card: [-2, 2], name: [0, 1] } as const;
const LEFT = { card: [-9, 4], name: [-18, 5] } as const;

export const CARD_KEYS = '1234567890ab';
export const HIGHLIGHT = ['bold', 'yellow'] as const;
export const CHOSEN = ['bold', 'green'] as const;

const partnerName = text('partner', 'partenaire', 'Partner');

/** The viewer's team, then the other. */
export function teamsFrom(seat: Seat = 0): readonly (readonly [Team, Text])[] {
  return [
    [teamOf(seat), labels.us],
    [teamOf(seatAfter(seat)), labels.them],
  ];
}

export function teamScores(scene: TerminalScene<{ readonly scores: ByTeam<number> }>): string[] {
  const { view, names, language } = scene;
  return BOTH_TEAMS.map(
    (team) => labelled(teamName(team, names), verbatim(view.scores[team]))[language],
  );
}

/** "♥ hearts", "↓ top-down" or, since the Swiss suits have no signs, "roses". */
export function contractLabel(contract: Contract, { pack, language }: TableFrame): string {
  const name = contractName(contract, pack)[language];
  return pack === 'swiss' && trumpSuit(contract) ? name : `${CONTRACT_SYMBOLS[contract]} ${name}`;
}

/** Draws cells one under another from row `y`, each ending just before column `end`. */
export function drawColumn(
  canvas: Canvas,
  [end, y]: readonly [number, number],
  cells: readonly (string | number)[],
  styleOf: (row: number) => Style = () => [],
): void {
  for (const [row, cell] of cells.entries()) canvas.right(end, y + row, `${cell}`, styleOf(row));
}

function middleOf(margin = 0): number {
  return Math.floor((margin + SCREEN_WIDTH) / 2);
}

export function drawTrick<View extends TableView>(
  canvas: Canvas,
  { view, seat: viewer = 0, names, language, pack }: TableFrame<View>,
  layout: Layout<View>,
): void {
  const { trick, tricks } = view.round;
  const [last, seats, middle] = [tricks.at(-1), names.length, middleOf(layout.margin)];
  // A finished trick stays on the table until the next lead.
  const shown = trick.cards.length === 0 && last ? last : trick;
  const places = seats === 3 ? [BOTTOM, RIGHT, LEFT] : [BOTTOM, RIGHT, TOP, LEFT];
  for (const [place, at] of places.entries()) {
    const seat = seatAfter(viewer, place, seats);
    const card = shown.cards[(seat - shown.leader + seats) % seats];
    const look = { language, pack, small: true, faded: shown === last && seat !== last.winner };
    if (card) drawCard(canvas, [middle + at.card[0], at.card[1]], card, look);
    const active = layout.seatToMove(view) === seat;
    const role = layout.partners && at === TOP ? `, ${partnerName[language]}` : '';
    const note = layout.note?.(view, seat)?.[language];
    const name = shorten(itemAt(names, seat)[language], 14) + role + (note ? ` (${note})` : '');
    canvas.centre(
      at.name[1],
      active ? `▸${name}` : name,
      active ? CHOSEN : [],
      middle + at.name[0],
    );
  }
  if (!last || shown === last) return;
  // The Swiss cards have longer names, and need two lines.
  const lines = pack === 'swiss' ? [last.cards.slice(0, 2), last.cards.slice(2)] : [last.cards];
  const cards = lines.map((line) => cardList(line, language, pack));
  drawColumn(canvas, [79, 7], [labels.lastTrick[language], ...cards], () => ['dim']);
}

/** After a hint, draws the coach's figure for a move. */
export function drawFigure(
  canvas: Canvas,
  [x, y]: readonly [number, number],
  move: unknown,
  { advice: ranking = [], language }: TableFrame,
): void {
  const advice = ranking.find((it) => it.move === move);
  if (!advice?.figure) return;
  canvas.centre(y, advice.figure.value[language], advice === ranking[0] ? HIGHLIGHT : ['bold'], x);
}

/** The cards overlap if there is not enough room. */
export function drawHand(canvas: Canvas, frame: TableFrame, margin = 0): void {
  const { view, moves, selected, language, pack } = frame;
  const choosing = moves.length > 0 && view.phase === 'playing';
  const room = SCREEN_WIDTH - margin - CARD_WIDTH;
  const step = Math.min(CARD_WIDTH + 1, Math.floor(room / Math.max(1, view.hand.length - 1)));
  const left = middleOf(margin) - Math.floor((step * (view.hand.length - 1) + CARD_WIDTH) / 2);
  for (const [index, card] of view.hand.entries()) {
    const [x, y] = [left + index * step, card === selected ? 10 : 11];
    const legal = moves.includes(card);
    drawCard(canvas, [x, y], card, { language, pack, faded: choosing && !legal });
    if (legal) canvas.put(x + 3, 16, CARD_KEYS.charAt(index), CHOSEN);
    drawFigure(canvas, [x + 4, y + 4], card, frame);
  }
}
