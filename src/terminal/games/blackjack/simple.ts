import { formatPile } from '../../../cards/notation.ts';
import type { Pile } from '../../../cards/pile.ts';
import { fold, type Text, text } from '../../../core/text.ts';
import { description } from '../../../games/blackjack/description.ts';
import { LIMIT, score } from '../../../games/blackjack/score.ts';
import type { SimpleMove, SimpleView } from '../../../games/blackjack/simple/rules.ts';
import { verdict, words } from '../../../games/blackjack/simple/words.ts';
import { drawRow } from '../../screen/cards.ts';
import type { Dialogue, Screen, TerminalGameOf } from '../terminal-game.ts';
import { coach } from './coach.ts';

const DRAW_OR_STAND = text(
  "Enter 'd' for draw, 's' for stand: ",
  "Tapez 'd' pour tirer, 's' pour rester : ",
  "'d' zum Ziehen, 's' zum Stehenbleiben: ",
);
const AGAIN = text(
  'Another hand? (y/n): ',
  'Une autre main ? (o/n) : ',
  'Noch eine Runde? (j/n): ',
);

const ANSWERS = {
  draw: ['d', 'draw', 'hit', 'tirer', 'ziehen'],
  stand: ['s', 'stand', 'stay', 'rester', 'stehen'],
  again: ['y', 'yes', 'o', 'oui', 'j', 'ja', 'again'],
  leave: ['n', 'no', 'non', 'nein', 'leave'],
};

function handLine({ player }: SimpleView): string {
  return `${formatPile(player)} -- Score: ${score(player)}`;
}

/** The exercise sheet's dialogue, which is one hand long and does not show the computer's cards. */
const dialogue: Dialogue<SimpleView, SimpleMove> = {
  recap: ({ view }) => (view.player.length > 0 ? [handLine(view)] : []),
  prompt: ({ view, language }) => (view.phase === 'drawing' ? DRAW_OR_STAND : AGAIN)[language],
  read(answer, { view }) {
    const moves =
      view.phase === 'drawing' ? (['draw', 'stand'] as const) : (['again', 'leave'] as const);
    return moves.find((move) => ANSWERS[move].includes(fold(answer)));
  },
  report(before, { view, language }) {
    if (before.phase !== 'drawing') return [];
    const drawn = view.player.length > before.player.length ? [handLine(view)] : [];
    const end = verdict(view);
    if (!end) return drawn;
    const tally = view.options.hands === 1 ? [] : [words.tally(view.tally)[language]];
    return [...drawn, end[language], ...tally];
  },
};

const screen: Screen<SimpleView, SimpleMove> = {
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

export const terminalGame: TerminalGameOf<'blackjack'> = {
  ...description,
  dialogue,
  screen,
  coach,
};
