import type { Pile } from '../../../../cards/pile.ts';
import type { Text } from '../../../../core/text.ts';
import { LIMIT, score } from '../../../../games/blackjack/score.ts';
import type { SimpleMove, SimpleView } from '../../../../games/blackjack/simple/rules.ts';
import { words } from '../../../../games/blackjack/simple/words.ts';
import { drawRow } from '../../../screen/cards.ts';
import type { Screen } from '../../front.ts';

export const screen: Screen<SimpleView, SimpleMove> = {
  draw(canvas, { view, language }) {
    const side = (name: Text, hand: Pile, y: number): void => {
      const total = hand.length > 0 ? ` · ${score(hand)}` : '';
      canvas.centre(y, name[language] + total, score(hand) > LIMIT ? ['bold', 'red'] : ['bold']);
      const cards = hand.length > 0 ? hand.toReversed() : [undefined];
      drawRow(canvas, [40, y + 1], cards, { language, room: 76 });
    };
    side(words.computer, view.computer, 1);
    side(words.you, view.player, 8);
    canvas.centre(15, words.tally(view.tally)[language], ['green']);
  },
  choices: ({ phase }) =>
    phase === 'drawing'
      ? [
          { move: 'draw', key: 'd' },
          { move: 'stand', key: 's' },
        ]
      : [
          { move: 'again', key: 'enter' },
          { move: 'leave', key: 'l' },
        ],
  keys: ({ phase }) =>
    phase === 'drawing'
      ? [
          ['d', words.draw],
          ['s', words.stand],
        ]
      : [
          ['↵', words.again],
          ['l', words.leave],
        ],
  pause: (_before, after) => (after.phase === 'shuffling' ? 0 : 900),
};
