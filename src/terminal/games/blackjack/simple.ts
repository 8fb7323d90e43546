import { formatPile } from '../../../cards/notation.ts';
import type { Pile } from '../../../cards/pile.ts';
import { fold, type Text, text, verbatim } from '../../../core/text.ts';
import { description } from '../../../games/blackjack/description.ts';
import { score } from '../../../games/blackjack/score.ts';
import type { SimpleMove, SimpleView } from '../../../games/blackjack/simple/rules.ts';
import { verdict } from '../../../games/blackjack/simple/words.ts';
import { KEYS, moveNames, type NamedMove, tableText } from '../../../games/blackjack/words.ts';
import type { Dialogue, Screen, TerminalGameOf } from '../terminal-game.ts';
import { coach } from './coach.ts';
import { drawHand, moveNamed } from './table.ts';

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
    if (view.phase === 'drawing') return moveNamed(answer, ['draw', 'stand']);
    return (['again', 'leave'] as const).find((move) => ANSWERS[move].includes(fold(answer)));
  },
  report(before, { view, language }) {
    if (before.phase !== 'drawing') return [];
    const drawn = view.player.length > before.player.length ? [handLine(view)] : [];
    const end = verdict(view);
    if (!end) return drawn;
    const tally = view.options.hands === 1 ? [] : [tableText.tally(view.tally)[language]];
    return [...drawn, end[language], ...tally];
  },
};

function choices({ phase }: SimpleView): { move: Extract<NamedMove, SimpleMove>; key: string }[] {
  const moves = phase === 'drawing' ? (['draw', 'stand'] as const) : (['again', 'leave'] as const);
  return moves.map((move) => ({ move, key: move === 'again' ? 'enter' : KEYS[move] }));
}

const screen: Screen<SimpleView, SimpleMove> = {
  draw(canvas, { view, language }) {
    const side = (name: Text, hand: Pile, y: number): void =>
      drawHand(
        canvas,
        y,
        { name, total: verbatim(score(hand)), cards: hand.toReversed() },
        language,
      );
    side(tableText.computer, view.computer, 1);
    side(tableText.you, view.player, 8);
    canvas.centre(15, tableText.tally(view.tally)[language], ['green']);
  },
  choices,
  keys: (view) =>
    choices(view).map(({ move, key }) => [key.replace('enter', '↵'), moveNames[move]]),
  pause: (_before, after) => (after.phase === 'shuffling' ? 0 : 900),
};

export const terminalGame: TerminalGameOf<'blackjack'> = {
  ...description,
  dialogue,
  screen,
  coach,
};
