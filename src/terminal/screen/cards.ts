import { type Card, isRed, rankOf, suitOf } from '../../cards/card.ts';
import { SUIT_SYMBOLS } from '../../cards/names.ts';
import { indexInPack, type Pack } from '../../cards/pack.ts';
import type { Language } from '../../core/text.ts';
import type { Canvas, Style } from './canvas.ts';

export const CARD_WIDTH = 7;

interface Look {
  readonly language: Language;
  readonly pack?: Pack;
  /** Three rows and five columns, instead of five and seven. */
  readonly small?: boolean;
  /** For a card that cannot be played. */
  readonly faded?: boolean;
}

/** Fonts have no Swiss suit symbols, so a card spells its suit. A small card has only `name`. */
const SWISS_SUITS = {
  spades: { name: 'Schil', rest: 'ten', ink: 'black' },
  diamonds: { name: 'Eich', rest: 'eln', ink: 'green' },
  clubs: { name: 'Schel', rest: 'len', ink: 'blue' },
  hearts: { name: 'Rosen', rest: '', ink: 'red' },
} as const;

/** Draws a card with its top left corner at `x`, `y`. Without a `card` it draws a back. */
export function drawCard(
  canvas: Canvas,
  [x, y]: readonly [number, number],
  card: Card | undefined,
  { language, pack = 'french', small = false, faded = false }: Look,
): void {
  const inner = small ? 3 : CARD_WIDTH - 2;
  let face = Array<string>(small ? 1 : 3).fill('░'.repeat(inner));
  let label: string | undefined;
  let style: Style = ['whiteBright', 'bgBlue'];
  if (card) {
    const suit = suitOf(card);
    const index = indexInPack(rankOf(card), pack)[language];
    const swiss = pack === 'swiss' ? SWISS_SUITS[suit] : undefined;
    const corner = (index + (swiss ? '' : SUIT_SYMBOLS[suit])).padEnd(inner);
    const middle = swiss?.name.padEnd(inner) ?? `  ${SUIT_SYMBOLS[suit]}  `;
    face = small ? [corner] : [corner, middle, (swiss?.rest ?? index).padStart(inner)];
    label = small ? swiss?.name.padEnd(inner + 2) : undefined;
    const ink = swiss?.ink ?? (isRed(suit) ? 'red' : 'black');
    style = faded ? ['dim', ...(ink === 'black' ? [] : [ink])] : [ink, 'bgWhiteBright'];
  }
  const [edge, side] = faded ? ['╌', '╎'] : ['─', '│'];
  const rows = [
    `╭${edge.repeat(inner)}╮`,
    ...face.map((row) => side + row + side),
    label ?? `╰${edge.repeat(inner)}╯`,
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
