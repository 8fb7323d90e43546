import { type Card, isRed, rankOf, suitOf } from '../../cards/card.ts';
import { rankIndex, SUIT_SYMBOLS } from '../../cards/names.ts';
import type { Language } from '../../core/text.ts';
import type { Canvas, Style } from './canvas.ts';

export const CARD_WIDTH = 7;

interface Look {
  readonly language: Language;
  /** Three rows and five columns, instead of five and seven. */
  readonly small?: boolean;
  /** For a card that cannot be played. */
  readonly faded?: boolean;
}

/** Draws a card with its top left corner at `x`, `y`; face down if there is no `card`. */
export function drawCard(
  canvas: Canvas,
  [x, y]: readonly [number, number],
  card: Card | undefined,
  { language, small = false, faded = false }: Look,
): void {
  const inner = small ? 3 : CARD_WIDTH - 2;
  let face = Array<string>(small ? 1 : 3).fill('░'.repeat(inner));
  let style: Style = ['whiteBright', 'bgBlue'];
  if (card) {
    const [index, suit] = [rankIndex(rankOf(card))[language], SUIT_SYMBOLS[suitOf(card)]];
    const corner = (index + suit).padEnd(inner);
    face = small ? [corner] : [corner, `  ${suit}  `, index.padStart(inner)];
    const red = isRed(suitOf(card));
    style = faded
      ? ['dim', ...(red ? ['red' as const] : [])]
      : [red ? 'red' : 'black', 'bgWhiteBright'];
  }
  const [edge, side] = faded ? ['╌', '╎'] : ['─', '│'];
  const rows = [
    `╭${edge.repeat(inner)}╮`,
    ...face.map((row) => side + row + side),
    `╰${edge.repeat(inner)}╯`,
  ];
  for (const [row, text] of rows.entries()) canvas.put(x, y + row, text, style);
}

/** Draws cards side by side about a middle column, overlapping them if `room` is short. */
export function drawRow(
  canvas: Canvas,
  [middle, y]: readonly [number, number],
  cards: readonly (Card | undefined)[],
  look: Look & { readonly room: number },
): void {
  const gaps = Math.max(1, cards.length - 1);
  const step = Math.min(CARD_WIDTH + 1, Math.floor((look.room - CARD_WIDTH) / gaps));
  const left = middle - Math.ceil((step * (cards.length - 1) + CARD_WIDTH) / 2);
  for (const [index, card] of cards.entries())
    drawCard(canvas, [left + index * step, y], card, look);
}
