import { shortName } from '../../../cards/names.ts';
import { itemAt } from '../../../core/errors.ts';
import { compose, labelled } from '../../../core/text.ts';
import type { BatailleMove, BatailleState, BatailleView } from '../../../games/bataille/rules.ts';
import { narrate, rulesText, verdict } from '../../../games/bataille/words.ts';
import type { Front } from '../front.ts';
import { dialogue } from './dialogue.ts';
import { screen } from './screen.ts';

export const front: Front<BatailleState, BatailleMove, BatailleView> = {
  dialogue,
  screen,
  rules: ({ options }) => rulesText(options),
  narrate,
  verdict,
  reveal: ({ piles }, names, language) =>
    piles.map((pile, seat) => {
      const cards = compose((language) => pile.map((card) => shortName(card)[language]).join(' '));
      return labelled(itemAt(names, seat), cards)[language];
    }),
  summary: ({ ending, tricks, counts }) => ({
    ...ending,
    winner: ending?.result === 'win' ? ending.winner + 1 : undefined,
    tricks,
    counts,
  }),
};
