import { itemAt } from '../../../core/errors.ts';
import { fold, labelled, text } from '../../../core/text.ts';
import type { BatailleMove, BatailleView } from '../../../games/bataille/rules.ts';
import { cardCount } from '../../../games/bataille/words.ts';
import type { Dialogue } from '../front.ts';

const PROMPT = text(
  "Enter plays a trick, 's' stops the game: ",
  "Entrée joue un pli, 's' arrête la partie : ",
  "Enter spielt einen Stich, 's' beendet das Spiel: ",
);

const ANSWERS = { flip: ['', 'f', 'flip'], stop: ['s', 'stop', 'arreter', 'stopp'] };

export const dialogue: Dialogue<BatailleView, BatailleMove> = {
  situation: ({ view, names, language }) => [
    view.counts
      .map((count, seat) => labelled(itemAt(names, seat), cardCount(count))[language])
      .join(' · '),
  ],
  prompt: ({ language }) => PROMPT[language],
  read: (answer) =>
    (['flip', 'stop'] as const).find((move) => ANSWERS[move].includes(fold(answer))),
};
