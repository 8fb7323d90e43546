import { formatPile } from '../../../../cards/notation.ts';
import { fold, text } from '../../../../core/text.ts';
import { score } from '../../../../games/blackjack/score.ts';
import type { SimpleMove, SimpleView } from '../../../../games/blackjack/simple/rules.ts';
import { verdict, words } from '../../../../games/blackjack/simple/words.ts';
import type { Dialogue } from '../../front.ts';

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

/** The sheet's dialogue, which is one hand long and does not show the computer's cards. */
export const dialogue: Dialogue<SimpleView, SimpleMove> = {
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
