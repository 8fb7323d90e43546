// The card table on the full screen, which all forms share.

import { suitOf } from '../../../cards/card.ts';
import { type Pack, shortNameInPack } from '../../../cards/pack.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import { type Text, text } from '../../../core/text.ts';
import { type Contract, trumpSuit } from '../../../games/jass/contracts.ts';
import type { TableView } from '../../../games/jass/round.ts';
import { seatAfter, type Team, teamOf } from '../../../games/jass/tricks.ts';
import { CONTRACT_SYMBOLS, cardList, contractName } from '../../../games/jass/words.ts';
import { type Canvas, SCREEN_WIDTH, shorten } from '../../screen/canvas.ts';
import { CARD_WIDTH, drawCard } from '../../screen/cards.ts';
import { words as common } from '../../words.ts';
import type { Choice, Frame, KeyHelp } from '../terminal-game.ts';

export interface TableFrame<View = TableView, Move = unknown> extends Frame<View, Move> {
  readonly pack: Pack;
}

/** Where a form puts the table, and what it says of the seats. */
export interface Layout {
  /** The first column that the table may use. */
  readonly left?: number;
  readonly toMove: Seat | undefined;
  /** What follows a seat's name. */
  note?(seat: Seat): string;
}

/** Where the card and the name go, from the table's middle column. */
const PLACES = {
  bottom: { card: [-2, 6], name: [0, 9] },
  right: { card: [5, 4], name: [19, 5] },
  top: { card: [-2, 2], name: [0, 1] },
  left: { card: [-9, 4], name: [-18, 5] },
} as const;

/** Counter-clockwise from the viewer. */
function placesFor(seats: number): (typeof PLACES)[keyof typeof PLACES][] {
  const { bottom, right, top, left } = PLACES;
  return seats === 3 ? [bottom, right, left] : [bottom, right, top, left];
}

const CARD_KEYS = '1234567890ab';
export const HIGHLIGHT = ['bold', 'yellow'] as const;
export const CHOSEN = ['bold', 'green'] as const;

const words = {
  us: text('Us', 'Nous', 'Wir'),
  them: text('Them', 'Eux', 'Gegner'),
  partner: text('partner', 'partenaire', 'Partner'),
  lastTrick: text('Last trick', 'Dernier pli', 'Letzter Stich'),
};

/** The viewer's team, then the other. */
export function teamsFrom(seat: Seat = 0): readonly (readonly [Team, Text])[] {
  return [
    [teamOf(seat), words.us],
    [teamOf(seatAfter(seat)), words.them],
  ];
}

export function partnerNote(seat: Seat, { seat: viewer = 0, language }: TableFrame): string {
  return seat === seatAfter(viewer, 2) ? `, ${words.partner[language]}` : '';
}

/** "♥ hearts", "↓ top-down" or, since the Swiss suits have no signs, "roses". */
export function contractLabel(contract: Contract, { pack, language }: TableFrame): string {
  const name = contractName(contract, pack)[language];
  return pack === 'swiss' && trumpSuit(contract) ? name : `${CONTRACT_SYMBOLS[contract]} ${name}`;
}

/** The round being played, or else the last one. */
export function roundNumber({ phase, history }: TableView): number {
  return history.length + (phase === 'dealing' || phase === 'over' ? 0 : 1);
}

function middleOf(left = 0): number {
  return Math.floor((left + SCREEN_WIDTH) / 2);
}

export function drawTrick(canvas: Canvas, frame: TableFrame, layout: Layout): void {
  const { view, seat: viewer = 0, names, language, pack } = frame;
  const { trick, tricks } = view.round;
  const [last, seats, middle] = [tricks.at(-1), names.length, middleOf(layout.left)];
  // A finished trick stays on the table until the next lead.
  const shown = trick.cards.length === 0 && last ? last : trick;
  for (const [place, at] of placesFor(seats).entries()) {
    const seat = seatAfter(viewer, place, seats);
    const card = shown.cards[(seat - shown.leader + seats) % seats];
    const look = { language, pack, small: true, faded: shown === last && seat !== last.winner };
    if (card) drawCard(canvas, [middle + at.card[0], at.card[1]], card, look);
    const active = layout.toMove === seat;
    const name = shorten(itemAt(names, seat)[language], 14) + (layout.note?.(seat) ?? '');
    canvas.centre(
      at.name[1],
      active ? `▸${name}` : name,
      active ? CHOSEN : [],
      middle + at.name[0],
    );
  }
  if (!last || shown === last) return;
  canvas.right(79, 7, words.lastTrick[language], ['dim']);
  const cards = last.cards.map((card) => shortNameInPack(card, pack)[language]);
  const lines =
    pack === 'swiss'
      ? [cards.slice(0, 2).join(' '), cards.slice(2).join(' ')]
      : [cardList(last.cards, language)];
  for (const [row, line] of lines.entries()) canvas.right(79, 8 + row, line, ['dim']);
}

/** After a hint: what the coach makes of a move, in a few characters. */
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

/** Cards overlap where the room is short. */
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

/** The whole hand, so that an illegal card can say why it is. */
export function cardChoices({ hand }: TableView): Choice<(typeof hand)[number]>[] {
  return hand.map((move, index) => ({ move, key: CARD_KEYS.charAt(index) }));
}

export const CARD_HELP: readonly KeyHelp[] = [
  ['←→', common.choose],
  ['↵', common.play],
];

/** On the suit that was led, so that an idle Enter does not waste a trump. */
export function cardCursor<Move>({ hand, round }: TableView, moves: readonly Move[]): Move {
  const [lead] = round.trick.cards;
  const following = hand.find((card) => lead && suitOf(card) === suitOf(lead));
  return moves.find((move) => move === following) ?? itemAt(moves, 0);
}

export function pause(before: TableView, after: TableView): number {
  if (after.history.length > before.history.length) return Infinity;
  return after.round.tricks.length > before.round.tricks.length ? 1400 : 700;
}
