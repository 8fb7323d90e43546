import type { Text } from '../core/text.ts';
import type { Card } from './card.ts';

/** The cards of one suit, strongest first, with what each is worth. */
export interface Ranking {
  readonly title: Text;
  readonly cards: readonly { readonly card: Card; readonly points: number }[];
}

/** A paragraph of the rules. A front end that can draw cards shows its `figure` in its place. */
export interface Paragraph extends Text {
  readonly figure?: { readonly rankings: readonly Ranking[]; readonly caption: Text };
}
