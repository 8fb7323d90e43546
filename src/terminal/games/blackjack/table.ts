// What the simple game, the casino and the trainer share in the terminal.

import type { Pile } from '../../../cards/pile.ts';
import { fold, joinedBy, type Language, type Text } from '../../../core/text.ts';
import { isBust } from '../../../games/blackjack/casino/hand.ts';
import { KEYS, moveNames, type NamedMove } from '../../../games/blackjack/words.ts';
import type { Canvas } from '../../screen/canvas.ts';
import { drawRow } from '../../screen/cards.ts';

const SYNONYMS: Readonly<Partial<Record<NamedMove, readonly string[]>>> = {
  draw: ['hit'],
  stand: ['stay', 'stehen', 'halten'],
  insure: ['y', 'yes', 'o', 'oui', 'j', 'ja'],
  decline: ['no', 'non', 'nein'],
};

/** The one of `moves` that an answer means, by its key or by its name in any language. */
export function moveNamed<Move extends NamedMove>(
  answer: string,
  moves: readonly Move[],
): Move | undefined {
  return moves.find((move) => {
    const names = [move, KEYS[move], ...Object.values(moveNames[move]), ...(SYNONYMS[move] ?? [])];
    return names.map(fold).includes(fold(answer));
  });
}

/** "d Draw". */
export function keyAndName(move: NamedMove, language: Language): string {
  return `${KEYS[move]} ${moveNames[move][language]}`;
}

/** "d Draw, s Stand: ". */
export function promptFor(moves: readonly NamedMove[], language: Language): string {
  const offers = moves.map((move) => keyAndName(move, language));
  return offers.join(', ') + (language === 'fr' ? ' : ' : ': ');
}

interface ShownHand {
  readonly name: Text;
  readonly total: Text;
  readonly cards: Pile;
  /** Whether a face-down card lies after them. */
  readonly hole?: boolean;
}

/** Draws a name and a total in row `y`, and the cards below. An empty hand shows a card's back. */
export function drawHand(canvas: Canvas, y: number, hand: ShownHand, language: Language): void {
  const { name, total, cards, hole = cards.length === 0 } = hand;
  const label = cards.length > 0 ? joinedBy(' · ', [name, total]) : name;
  canvas.centre(y, label[language], isBust(cards) ? ['bold', 'red'] : ['bold']);
  drawRow(canvas, [40, y + 1], hole ? [...cards, undefined] : cards, { language, room: 76 });
}
